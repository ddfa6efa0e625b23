#pragma once

#include "compat/meaning/answer.hpp"
#include "cxx/type_node.hpp"

#include <optional>
#include <string_view>

namespace doxdiff {

// What is known of the built-in and the standard types, which no set defines.

/// What a standard typedef is on every common platform. `may_be_bare` lets `std::` be left out.
std::optional<TypeNode> standard_alias(std::string_view name, bool may_be_bare);

struct Arithmetic {
  /// On 64-bit Linux.
  int bits = 0;
  bool is_floating = false;
};

/// Empty for any other type.
std::optional<Arithmetic> arithmetic_of(const TypeNode& type);

/// "vector" for `std::vector<int>`; empty for what is not of the standard library.
std::string_view standard_name(const TypeNode& type);

struct StandardClass {
  bool is_copyable = true;
  bool is_movable = true;
  bool is_default_constructible = true;
  /// It can be copied only if its template arguments can.
  bool holds_arguments = false;
};

/// Null for a type that is not in the table.
const StandardClass* standard_class(const TypeNode& type);

/// The base of a standard exception class, as "runtime_error" of "system_error"; else empty.
std::string_view standard_base(std::string_view name);

/// Whether it is a base such as `boost::noncopyable`, which is only there to forbid copies.
bool only_forbids_copies(const TypeNode& type);

} // namespace doxdiff
