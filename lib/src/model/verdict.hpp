#pragma once

#include "model/finding.hpp"

namespace doxdiff {

/// Whether the ordinary uses of what changed still compile, and mean the same.
enum class Compatibility : std::uint8_t { breaks, holds, unknown };

/// Who says so.
enum class Basis : std::uint8_t { rules, compiler };

enum class Reason : std::uint8_t {
  /// The table of rules says no more and no less.
  as_ruled,

  // Why uses hold, though a breaking rule fired.
  /// Each still resolves, to something equivalent.
  use_holds,
  same_value,
  /// It is of a version number or a count, which are there to change.
  meant_to_change,
  /// It is of a reserved name, or of a macro that only decorates declarations.
  not_for_users,
  /// It is of the code that a macro stands for, which like a function's body is no part of its use.
  macro_code,
  /// It is in another language, and none of that language's rules calls it a break.
  other_language,
  /// A compiler took its witness on both sides.
  compiles,

  // Why it is unknown.
  /// It hangs on templates that only a compiler can work out.
  computed,
  /// It hangs on the type that `auto` or `decltype` stands for.
  deduced,
  /// It is of a basic system header, which one that stays may include.
  may_be_brought_in,
  /// It is of a base that graphs show, and they do not say that it was a public one.
  access_unknown
};

/// What a difference does to users' code. compat/ gives it.
struct Verdict {
  Compatibility compatibility = Compatibility::holds;
  Basis basis = Basis::rules;
  Reason reason = Reason::as_ruled;
  /// For a break that a compiler can show, a user's translation unit that shows it.
  std::string witness;
  /// It also changes what some code means, and so is a break even where the witness compiles.
  bool is_silent = false;
  /// A conversion that would make it no break, between types that neither set defines. With
  /// no second type, it is a copy.
  std::optional<TypeChange> open_question;
  /// For a break, the `#if` that the old declaration stands under, where the usual configuration
  /// leaves it out.
  std::string condition;
  /// For a removal, what kind of thing the name is now, if it is one.
  std::optional<SubjectKind> successor;
  /// For a dropped include, the classes and enums that users no longer get through it.
  std::vector<std::string> lost_types;

  bool breaks() const { return compatibility == Compatibility::breaks; }
  static Verdict holds(Reason reason) { return {.reason = reason}; }
  static Verdict unknown(Reason reason) {
    return {.compatibility = Compatibility::unknown, .reason = reason};
  }
};

} // namespace doxdiff
