#pragma once

#include "diff/index/api_index.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// Gives the verdicts on files and edges.
class HeaderJudge {
public:
  /// `old_api` is null where declarations are not compared.
  explicit HeaderJudge(const ApiIndex* old_api);

  Verdict judge(const Difference& difference) const;

private:
  Verdict judge_dropped_include(const Difference& edge, const LostInclude& include) const;

  /// For the old headers whose declarations are known, by their names in reports: code that names
  /// something that the header offers users. It is empty where all its macros only decorate.
  StringMap<std::string> m_uses;
};

} // namespace doxdiff
