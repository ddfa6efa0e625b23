#pragma once

#include "diff/comparison.hpp"
#include "support/paths.hpp"

#include <span>

namespace doxdiff {

/// Looks things up among one side's declarations.
class ApiIndex {
public:
  ApiIndex(const Comparison& comparison, Side side);

  const Snapshot& set() const { return m_set; }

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
  bool is_public(const Symbol& symbol) const;
  /// Whether what holds the symbol is public, whatever its own access.
  bool is_in_public_scope(const Symbol& symbol) const;

  /// What this side says of a symbol that only `shown_in` has.
  Verdict judge_missing(const Symbol& symbol, const ApiIndex& shown_in) const;

private:
  /// The kinds of symbol that pages show only when asked to.
  enum class Hidden : std::uint8_t {
    private_,
    file_static,
    anonymous,
    local_class,
    undocumented,
    count
  };

  std::vector<Hidden> reasons_to_hide(const Symbol& symbol) const;
  Verdict judge_by_container(const Symbol& symbol, const ApiIndex& shown_in) const;

  const Comparison& m_comparison;
  Side m_side;
  const Snapshot& m_set;
  std::vector<FileRole> m_roles;
  std::vector<bool> m_declares;
  std::array<bool, static_cast<std::size_t>(Hidden::count)> m_shows{};
};

using ApiIndexes = Both<ApiIndex>;
using SymbolPair = Both<const Symbol*>;

} // namespace doxdiff
