#pragma once

#include "diff/roster.hpp"
#include "support/paths.hpp"

#include <span>

namespace doxdiff {

/// Looks things up among one side's declarations.
class ApiIndex {
public:
  ApiIndex(const Snapshot& set, const Roster& files, Side side);

  const Snapshot& set() const { return m_set; }
  const Roster& files() const { return m_files; }

  std::span<const Symbol> named(std::string_view scope, std::string_view name) const {
    return m_set.named(scope, name);
  }
  std::span<const Symbol> members_of(std::string_view scope) const {
    return m_set.members_of(scope);
  }
  /// The class or namespace of that qualified name, or null.
  const Symbol* scope_named(std::string_view qualified) const;
  /// The class that the symbol is a member of, or null.
  const Symbol* owner_of(const Symbol& symbol) const;
  /// The project's classes that the class derives from, directly or not, nearest first.
  std::vector<const Symbol*> ancestors_of(const Symbol& type) const;
  /// The type that a name means when it is written in a scope, or null.
  const Symbol* resolve_type(std::string_view name, std::string_view scope) const;

  /// The match of the declaring file; `no_node` where it is unknown.
  NodeId file_of(const Symbol& symbol) const;
  /// Whether this side has the file, by its match, and lists no declaration in it.
  bool declares_nothing(NodeId file) const;
  bool is_in_other_language(const Symbol& symbol) const;
  bool is_in_source_file(const Symbol& symbol) const;
  /// Whether users can include the file, by this side's node.
  bool is_header(NodeId file) const { return m_roles[file] == FileRole::header; }
  bool is_public(const Symbol& symbol) const;
  /// Whether what holds the symbol is public, whatever its own access.
  bool is_in_public_scope(const Symbol& symbol) const;

private:
  const Snapshot& m_set;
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
