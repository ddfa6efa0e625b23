#pragma once

#include "cxx/scan/declared.hpp"
#include "cxx/scan/scanner.hpp"

namespace doxdiff {

/// What a pair of braces at the level of declarations stands for.
struct Scope {
  enum class Kind : std::uint8_t { namespace_, class_ };

  Kind kind = Kind::namespace_;
  /// Qualified. A class whose name is still to come ends in `unnamed_class`.
  std::string name;
  /// Empty outside a class.
  std::string class_name;
  std::string inline_namespaces;
  Access access = Access::public_;
  bool is_anonymous_namespace = false;
  bool has_c_linkage = false;
  /// No class around it is a private member.
  bool is_reachable = true;
  /// For a class: the specifiers before its keyword, and the place of its symbol.
  Tokens specifiers;
  std::size_t symbol = 0;
};

inline constexpr std::string_view unnamed_class = "@";

/// Collects a header's symbols, and gives each its scope, line and placement.
class HeaderBuilder {
public:
  explicit HeaderBuilder(TokenStream& stream);

  /// Returns its place.
  std::size_t add(NamedSymbol&& named, const Statement& statement, const Scope& scope);
  void add(Declared declared, const Statement& statement, const Scope& scope);
  void add_unread(TokenSpan words, const Statement& statement, const Scope& scope);
  void add_enumerators(std::size_t owner, const std::vector<Statement>& items,
                       const Statement& statement, const Scope& scope);
  void add_macros(const MacroTable& table, std::size_t header);

  Symbol& symbol(std::size_t place) { return m_header.symbols[place]; }

  // These settle a class or an enum that has no name of its own, once its declarator is known.
  void name_by_typedef(std::size_t type, std::string_view name);
  /// Its members become those of the scope around it; `holder` is its variable's name, if any.
  void dissolve(std::size_t type, std::string_view holder);

  ScannedHeader release();

private:
  std::string packing_at(std::size_t index) const;

  TokenStream& m_stream;
  std::vector<const Directive*> m_packing;
  ScannedHeader m_header;
};

} // namespace doxdiff
