#include "model/subject_kind.hpp"

#include "support/paths.hpp"

#include <array>

namespace doxdiff {

std::string_view name_of(SubjectKind kind) {
  static constexpr std::array<std::string_view, 18> names{
      "header",   "source", "edge",    "page",       "namespace", "class",
      "struct",   "union",  "concept", "function",   "method",    "constructor",
      "variable", "field",  "enum",    "enumerator", "alias",     "macro"};
  return names.at(static_cast<std::size_t>(kind));
}

SubjectKind kind_of_file(std::string_view path) {
  return file_role(path) == FileRole::header ? SubjectKind::header : SubjectKind::source;
}

SubjectKind kind_of(const Symbol& symbol) {
  const bool is_member = symbol.is(Trait::member);
  switch (symbol.kind) {
  case SymbolKind::namespace_: return SubjectKind::namespace_;
  case SymbolKind::class_: return SubjectKind::class_;
  case SymbolKind::struct_: return SubjectKind::struct_;
  case SymbolKind::union_: return SubjectKind::union_;
  case SymbolKind::concept_: return SubjectKind::concept_;
  case SymbolKind::function:
    return symbol.is_constructor()                   ? SubjectKind::constructor
           : is_member && !symbol.is(Trait::friend_) ? SubjectKind::method
                                                     : SubjectKind::function;
  case SymbolKind::variable: return is_member ? SubjectKind::field : SubjectKind::variable;
  case SymbolKind::enum_: return SubjectKind::enum_;
  case SymbolKind::enumerator: return SubjectKind::enumerator;
  case SymbolKind::using_:
  case SymbolKind::alias: return SubjectKind::alias;
  case SymbolKind::macro: break;
  }
  return SubjectKind::macro;
}

std::string_view kind_name(const Symbol& symbol) {
  return name_of(kind_of(symbol));
}

} // namespace doxdiff
