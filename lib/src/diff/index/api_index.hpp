#pragma once

#include "audience/audience.hpp"
#include "diff/align/roster.hpp"
#include "diff/index/declarations.hpp"
#include "model/finding.hpp"
#include "support/paths.hpp"

namespace doxdiff {

/// Looks things up among one side's declarations.
class ApiIndex : public SymbolTable {
public:
  ApiIndex(const Snapshot& set, Declarations declarations, const Roster& files, Side side);
  ApiIndex(const ApiIndex&) = delete;
  ApiIndex& operator=(const ApiIndex&) = delete;

  const Snapshot& set() const { return m_set; }
  const Audience& audience() const { return m_audience; }
  const Roster& files() const { return m_files; }
  const Declarations& declarations() const { return m_declarations; }

  /// Whether the listings show that its tokens are the same on both sides, whatever the docs made
  /// of them. Only a documented symbol can be so, as a scanned one is simply compared.
  bool is_unchanged(const Symbol& symbol) const;

  /// The match of the declaring file; `no_node` where it is unknown.
  NodeId file_of(const Symbol& symbol) const;
  /// Whether this side has the file, by its match, and lists no declaration in it.
  bool declares_nothing(NodeId file) const;
  bool is_in_other_language(const Symbol& symbol) const;

private:
  const Snapshot& m_set;
  Declarations m_declarations;
  const Roster& m_files;
  Side m_side;
  Audience m_audience;
  std::vector<bool> m_declares;
};

using ApiIndexes = Both<ApiIndex>;
/// One of the two may be null.
using SymbolPair = Both<const Symbol*>;

/// What findings are about.
struct Subjects {
  SymbolPair symbols{};
  /// The enums of enumerators, and else the symbols themselves.
  SymbolPair holders = symbols;
};

inline Sets sets_of(const ApiIndexes& indexes) {
  return {&indexes.old_.set(), &indexes.new_.set()};
}

/// The new side, unless only the old one has the symbol.
inline Side latest_side(const SymbolPair& symbols) {
  return symbols.new_ != nullptr ? Side::new_ : Side::old_;
}
inline const Symbol& latest_of(const SymbolPair& symbols) {
  return *symbols[latest_side(symbols)];
}

} // namespace doxdiff
