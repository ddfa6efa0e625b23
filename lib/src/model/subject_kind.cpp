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

} // namespace doxdiff
