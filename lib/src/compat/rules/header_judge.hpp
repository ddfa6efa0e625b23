#pragma once

#include "diff/index/api_index.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// Gives the verdicts on files and edges.
class HeaderJudge {
public:
  /// `indexes` is null where declarations are not compared.
  explicit HeaderJudge(const ApiIndexes* indexes);

  Verdict judge(const Difference& difference) const;

private:
  Verdict judge_dropped_include(const Difference& edge, const LostInclude& include) const;

  /// For the old headers whose declarations are known, by their names in reports: code that names
  /// something that the header offers users. It is empty where all its macros only decorate.
  StringMap<std::string> m_uses;
  /// By the same names, the public classes and enums that both sides define in that header alone.
  StringMap<std::vector<std::string>> m_types;
  StringSet m_marked_private;
};

} // namespace doxdiff
