#pragma once

#include "compat/meaning/conversions.hpp"

namespace doxdiff {

/// A call as a user writes it.
struct Call {
  /// The class or namespace that qualifies the name, or the object's class.
  std::string scope;
  std::string name;
  /// Unset for a call with no object.
  std::optional<Argument> object;
  std::vector<Argument> arguments;
  /// An operator applied to its arguments, the first of which may be the object of a member.
  bool is_expression = false;
  /// A constructor's call in the form `T t = {...}`, which takes no explicit one.
  bool is_implicit = false;
  /// The template that it was written for, whose parameters its arguments' types may name.
  const Symbol* written_for = nullptr;
};

struct Resolution {
  enum class Result : std::uint8_t { resolved, unknown, no_match, ambiguous, unusable };

  Result result = Result::no_match;
  /// Set where it is resolved, or unusable for being deleted or not static.
  Found function;
  /// One for each argument.
  std::vector<Conversion> conversions;
  /// Where it is unknown for a conversion's sake: the argument's place, and the parameter's type.
  std::optional<std::pair<std::size_t, Type>> question;
};

/// Holds the call against every overload that its name finds.
Resolution resolve_call(const Program& program, const Call& call);

/// Whether a function of this name is used through an expression, and may be a member or not.
bool is_expression_operator(std::string_view name);

} // namespace doxdiff
