#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Says what each side makes of the symbols that only the other has.
class SymbolJudge {
public:
  explicit SymbolJudge(const ApiIndexes& indexes);

  /// What `side` says of a symbol that only the other side has.
  Evidence judge_missing(Side side, const Symbol& symbol) const;
  bool is_absent_from(Side side, const Symbol& symbol) const {
    return judge_missing(side, symbol).is_absent();
  }

  /// What the docs of `side` say of a symbol that the other side's docs have.
  Evidence judge_by_docs_and_listings(Side side, const Symbol& symbol) const;
  Evidence judge_by_docs(Side side, const Symbol& symbol) const;

  /// What to make of a symbol that has lost its documentation, with its declaration still there.
  Evidence judge_lost_documentation(const SymbolPair& symbols) const;

  /// Whether a namespace that only `side` has may be no more than its notation's doing.
  bool is_hollow_namespace(Side side, const Symbol& symbol) const;

  /// The side that cannot be trusted on what has this symbol's name, if there is one.
  std::optional<Side> side_that_misread(const Symbol& symbol) const;

private:
  /// The kinds of symbol that a set may show only when asked to.
  enum class Hidden : std::uint8_t { private_, file_static, anonymous, local_class, undocumented };

  const Capabilities& can(Side side) const { return m_indexes[side].set().capabilities; }
  std::vector<Hidden> reasons_to_hide(Side side, const Symbol& symbol) const;
  bool may_have_been_hidden(Side side, const Symbol& symbol) const;
  bool may_be_known_by_typedef(Side side, const Symbol& symbol) const;
  Evidence judge_by_container(Side side, const Symbol& symbol) const;

  const ApiIndexes& m_indexes;
  Both<EnumArray<Hidden, bool, 5>> m_shows{};
  /// Whether either side shows one that has no documentation.

  bool m_shows_bare_class = false;
  bool m_shows_bare_member = false;
  /// By their targets.
  std::multimap<std::string, const Symbol*> m_lost_aliases;
};

} // namespace doxdiff
