#pragma once

#include "compat/meaning/program.hpp"

namespace doxdiff {

/// An expression, by its resolved type, which is no reference.
struct Argument {
  TypeNode type;
  bool is_lvalue = false;
  /// What users write for it, such as `nullptr`; empty for a variable.
  std::string literal;
};

/// The expression that a call gives, where it returns that type.
Argument result_of_type(const TypeNode& type);

/// An implicit conversion.
struct Conversion {
  /// The better ones first.
  enum class Rank : std::uint8_t { exact, promotion, standard, user, ellipsis, unknown, none };

  Rank rank = Rank::none;
  /// Breaks ties within a rank; lower is better.
  int distance = 0;
  /// It can change the value: it narrows, or makes a pointer a `bool`.
  bool is_lossy = false;
  /// Whether the copy or the move that it needs is possible, which plays no part in choosing it.
  Answer can_pass = Answer::yes;
  /// Where the rank is unknown: only a constructor or a conversion function could give one.
  bool is_at_best_user = false;
};

enum class UserConversions : bool { barred, allowed };

Conversion convert(const Program& program, const Argument& argument, const TypeNode& target,
                   UserConversions user = UserConversions::allowed);

/// Whether it initialises the target, and keeps its value.
Answer converts_safely(const Conversion& conversion);

TypeNode unqualified(TypeNode type);

} // namespace doxdiff
