#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

// The start of a declaration: its template headers, and the head of a class or an enum. All take
// tokens without attributes.

struct TemplateHeaders {
  /// What stands between the brackets of each.
  std::vector<TokenSpan> lists;
  /// A requires clause that follows them.
  TokenSpan constraint;
  TokenSpan rest;
};

/// Unknown macros before them are passed over.
TemplateHeaders without_template_headers(TokenSpan words);

/// Where the name at `start` ends, with its scopes and template arguments. It ends in `::` before
/// `operator` or `*`.
std::size_t end_of_name(TokenSpan words, std::size_t start);

/// The place of `namespace`, `class`, `struct`, `union` or `enum`, where a `{` after the words
/// would open such a thing; else `words.size()`.
std::size_t scope_keyword(TokenSpan words);

/// What follows `class` or `enum`.
struct TypeHead {
  /// Empty where it has none.
  TokenSpan name;
  bool is_final = false;
  /// Macros before the name, each with its arguments.
  std::vector<TokenSpan> macros;
  /// The bases, or the underlying type.
  TokenSpan after_colon;
};

/// Empty where the words go on as a function's or a variable's declaration does.
std::optional<TypeHead> parse_type_head(TokenSpan words);

/// The names are as written.
std::vector<Base> parse_bases(TokenSpan list, Access usual);

/// Empty for any other word.
std::optional<Access> access_named(std::string_view word);

} // namespace doxdiff
