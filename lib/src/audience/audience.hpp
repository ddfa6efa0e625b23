#pragma once

#include "cxx/symbol_table.hpp"
#include "model/node_table.hpp"

namespace doxdiff {

/// Whether a qualified name lies in a `detail` or `internal` namespace.
bool is_internal_name(std::string_view name);

/// Says which of one side's declarations are meant for users.
class Audience {
public:
  /// `is_public_file` has an entry for each of `files`.
  Audience(const SymbolTable& symbols, const NodeTable& files, std::vector<bool> is_public_file);

  const SymbolTable& symbols() const { return m_symbols; }
  /// For a member it is its class's; `no_node` where it is unknown.
  NodeId declaring_file(const Symbol& symbol) const;
  /// Whether users can include the file.
  bool is_header(NodeId file) const { return m_is_header[file]; }
  bool is_public_file(NodeId file) const { return m_is_public_file[file]; }
  bool is_in_source_file(const Symbol& symbol) const;

  bool is_public(const Symbol& symbol) const;
  /// Whether what holds the symbol is public, whatever its own access.
  bool is_in_public_scope(const Symbol& symbol) const;

private:
  const SymbolTable& m_symbols;
  std::vector<bool> m_is_public_file;
  std::vector<bool> m_is_header;
};

} // namespace doxdiff
