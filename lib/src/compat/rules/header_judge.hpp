#pragma once

#include "compat/meaning/program.hpp"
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
  /// The declarations that an old header has for users: none, where all its macros only decorate.
  struct Offer {
    std::vector<const Symbol*> symbols;
    /// The set would show any other.
    bool is_whole = false;
  };

  std::vector<const Symbol*> lost_from(const Offer& offer, const Match& includer) const;
  Verdict judge_dropped_include(const Difference& edge, const LostInclude& include) const;

  const ApiIndexes* m_indexes;
  std::optional<Program> m_program;
  /// By the headers' names in reports.
  StringMap<const Match*> m_matches;
  StringMap<Offer> m_offers;
  /// By the same names, the public classes and enums that both sides define in that header alone.
  StringMap<std::vector<std::string>> m_types;
  StringSet m_marked_private;
};

} // namespace doxdiff
