#pragma once

#include "cxx/scan/heads.hpp"
#include "cxx/scan/statement.hpp"
#include "cxx/symbol.hpp"

namespace doxdiff {

/// A symbol with neither scope nor access yet, and the word that names it.
struct NamedSymbol {
  Symbol symbol;
  std::string_view name;
};

/// What one statement declares.
struct Declared {
  std::vector<NamedSymbol> symbols;
  /// Calls of unknown macros, which may declare anything.
  std::vector<TokenSpan> calls;
  /// It is none of the things that the scanner knows.
  bool is_unread = false;
  /// What a `using namespace` or a `using enum` names.
  std::string nominated;
  /// The class that it is a deduction guide of.
  std::string guided;
};

/// Reads a statement that opens no scope. `words` are its own, or those with a type put before
/// them. `class_name` is empty outside a class.
Declared declared_by(const Statement& statement, TokenSpan words, std::string_view class_name);

/// Reads the head of a class or an enum, from its keyword on. Its `scope` is what its name has.
NamedSymbol type_declared_by(const Statement& statement, const TemplateHeaders& headers,
                             TokenSpan head);

/// Empty where the item is no enumerator.
std::optional<Symbol> enumerator_declared_by(const Statement& item);

/// The calls among macros that may declare something.
std::vector<TokenSpan> calls_among(TokenSpan macros);

} // namespace doxdiff
