#pragma once

#include "cxx/type.hpp"

#include <memory>
#include <optional>

namespace doxdiff {

/// What names mean at the place where a type or an expression is written.
class NameContext {
public:
  struct NamedType {
    std::string qualified_name;
    /// For an alias that can be seen through: its target, and where that is written.
    Type target;
    std::unique_ptr<NameContext> target_context;
  };

  virtual ~NameContext() = default;

  /// For a parameter of a template or a function, a mark that its place decides and not its name.
  /// It starts with "$".
  virtual std::optional<std::string> mark_of_parameter(std::string_view name) const = 0;
  virtual std::optional<NamedType> find_type(std::string_view name) const = 0;
};

enum class Aliases { kept, replaced };

/// The type with each name in full, parameters as their marks, and the parameters of function
/// types as callers see them. An opaque node gets a part for each of its names and other tokens.
TypeNode canonical_form(const TypeNode& type, const NameContext& context, Aliases aliases);

/// The type that a parameter declared with this one has: an array or a function is a pointer, and
/// its own `const` does not count.
TypeNode as_parameter(TypeNode type);

/// The type as `constexpr` or a `const` before its alias makes it.
TypeNode with_const(TypeNode type);

/// Whether two canonical forms may be one type. A name that its context does not know equals any
/// longer one that ends in it, as `string` does `std::string`.
bool is_same_type(const TypeNode& a, const TypeNode& b);

} // namespace doxdiff
