#pragma once

#include "cxx/symbol.hpp"

#include <cstdint>
#include <string_view>

namespace doxdiff {

/// What a change is of.
enum class SubjectKind : std::uint8_t {
  header,
  source,
  edge,
  page,
  namespace_,
  class_,
  struct_,
  union_,
  concept_,
  function,
  method,
  constructor,
  variable,
  field,
  enum_,
  enumerator,
  alias,
  macro
};

/// Its name in JSON.
std::string_view name_of(SubjectKind kind);

/// A header or a source.
SubjectKind kind_of_file(std::string_view path);

SubjectKind kind_of(const Symbol& symbol);
/// The word that reports use: "class", "method", "field" and so on.
std::string_view kind_name(const Symbol& symbol);

} // namespace doxdiff
