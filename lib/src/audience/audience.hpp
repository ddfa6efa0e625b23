#pragma once

#include "audience/symbol_privacy.hpp"
#include "cxx/symbol_table.hpp"
#include "model/snapshot.hpp"

#include <unordered_set>

namespace doxdiff {

/// Says which of one side's declarations are meant for users.
class Audience {
public:
  /// `privacy` has an entry for each of the set's files. With no public paths, customs count too.
  Audience(const SymbolTable& symbols, const Snapshot& set, std::vector<Privacy> privacy,
           bool has_public_paths);

  const SymbolTable& symbols() const { return m_symbols; }
  /// For a member it is its class's; `no_node` where it is unknown.
  NodeId declaring_file(const Symbol& symbol) const;
  /// Whether users can include the file.
  bool is_header(NodeId file) const { return m_is_header[file]; }
  /// Whether users get what it declares, by including it or a header that brings it in.
  bool is_within_reach(NodeId file) const { return m_is_within_reach[file]; }
  bool is_in_source_file(const Symbol& symbol) const;

  /// Never `experimental`.
  Privacy privacy_of(const Symbol& symbol) const;
  bool is_public(const Symbol& symbol) const { return privacy_of(symbol) == Privacy::none; }
  /// Whether what holds the symbol is public, whatever its own access.
  bool is_in_public_scope(const Symbol& symbol) const {
    return privacy_of_place(symbol) == Privacy::none;
  }

private:
  Privacy privacy_of_place(const Symbol& symbol) const;
  Privacy privacy_in(NodeId file, const Symbol& symbol) const;
  bool calls_hidden_member(const Symbol& macro) const;
  void find_prefixes();

  const SymbolTable& m_symbols;
  std::vector<Privacy> m_privacy;
  bool m_has_public_paths;
  /// The private and protected members that are named as such, as `size_` and `m_size` are.
  std::unordered_set<std::string_view> m_hidden_members;
  std::vector<bool> m_is_header;
  std::vector<bool> m_is_within_reach;
  /// The first words that many global names of the public headers have, such as "git".
  StringSet m_prefixes;
};

} // namespace doxdiff
