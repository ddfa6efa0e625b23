#pragma once

#include "diff/evidence/testimony.hpp"
#include "diff/roster.hpp"
#include "support/paths.hpp"

#include <span>

namespace doxdiff {

/// Looks things up among one side's declarations.
class ApiIndex : public SymbolTable {
public:
  ApiIndex(const Snapshot& set, Testimony testimony, const Roster& files, Side side);

  const Snapshot& set() const { return m_set; }
  const Roster& files() const { return m_files; }
  const Testimony& testimony() const { return m_testimony; }

  /// Whether the listings show that its tokens are the same on both sides, whatever the docs made
  /// of them. Only a documented symbol can be so, as a scanned one is simply compared.
  bool is_unchanged(const Symbol& symbol) const;

  /// The match of the declaring file; `no_node` where it is unknown.
  NodeId file_of(const Symbol& symbol) const;
  /// Whether this side has the file, by its match, and lists no declaration in it.
  bool declares_nothing(NodeId file) const;
  bool is_in_other_language(const Symbol& symbol) const;
  bool is_in_source_file(const Symbol& symbol) const;
  /// Whether users can include the file, by this side's node.
  bool is_header(NodeId file) const { return m_roles[file] == FileRole::header; }
  /// Whether the open headers' own `#include`s lead from one file to the other, by this side's
  /// nodes.
  bool lists_include_path(NodeId from, NodeId to) const {
    return !m_testimony.includes.shortest_path(from, to).empty();
  }

  bool is_public(const Symbol& symbol) const;
  /// Whether what holds the symbol is public, whatever its own access.
  bool is_in_public_scope(const Symbol& symbol) const;

private:
  const Snapshot& m_set;
  Testimony m_testimony;
  const Roster& m_files;
  Side m_side;
  std::vector<FileRole> m_roles;
  std::vector<bool> m_declares;
};

using ApiIndexes = Both<ApiIndex>;
/// One of the two may be null.
using SymbolPair = Both<const Symbol*>;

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
