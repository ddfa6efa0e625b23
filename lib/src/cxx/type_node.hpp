#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace doxdiff {

/// A C++ type as a tree.
struct TypeNode {
  enum class Kind : std::uint8_t {
    /// What cannot be parsed as a type, such as an expression; `text` is its spelling.
    opaque,
    /// `text` is "unsigned long" or the like.
    builtin,
    /// `text` is a name with any scopes before it.
    name,
    /// The template, then its arguments.
    instance,
    /// `text` is a name inside the one part, as "iterator" is inside `std::set<int>`.
    member,
    // Each of these has the type that it is made from as its first part.
    pointer,
    lvalue_reference,
    rvalue_reference,
    /// The class follows.
    member_pointer,
    /// The bound follows, as an opaque node.
    array,
    /// The parameters follow; `text` has what stands after them, such as "noexcept".
    function,
    /// The `...` of a C function has no part.
    pack
  };

  Kind kind = Kind::opaque;
  std::string text;
  std::vector<TypeNode> parts;
  bool is_const = false;
  bool is_volatile = false;

  bool is_reference() const {
    return kind == Kind::lvalue_reference || kind == Kind::rvalue_reference;
  }
  /// Whether it is made from another type by a declarator, as a pointer or an array is.
  bool is_compound() const { return kind >= Kind::pointer && !parts.empty(); }
  bool operator==(const TypeNode&) const = default;
};

} // namespace doxdiff
