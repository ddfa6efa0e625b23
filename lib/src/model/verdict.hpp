#pragma once

#include "model/finding.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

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
  /// It is of a header whose path the project does not promise.
  path_not_promised,
  /// It is of the code that a macro stands for, which like a function's body is no part of its use.
  macro_code,
  /// A compiler took every use on both sides.
  compiles,

  // Why it is unknown.
  /// It is in another language, and none of that language's rules calls it a break.
  other_language,
  /// It hangs on templates or constraints, which only a compiler can work out.
  computed,
  /// It hangs on the type that `auto` or `decltype` stands for, or on one that users do not name.
  deduced,
  /// It hangs on which of several overloads takes a call.
  overloads,
  /// It hangs on a base or a macro that the headers do not define.
  may_be_inherited,
  /// An argument may have been written in braces.
  braces,
  /// A value that could not be computed is written otherwise.
  value_unknown,
  /// A variable is a wider number than users read it into.
  narrowed_on_reading,
  /// Two bases may have members of one name.
  new_base,
  /// A Python module may import what it no longer defines.
  may_be_imported,
  /// It is of a basic system header, which one that stays may include.
  may_be_brought_in,
  /// It is of a base that graphs show, and they do not say that it was a public one.
  access_unknown,
  /// Nothing more can be said.
  unsettled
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
  /// Of a parameter, a result or a field whose type became another named type: the conversion that
  /// would make it no break. With no second type, it is a copy. Until a compiler answers, it counts
  /// as a break.
  std::optional<TypeChange> open_question;
  /// For a break, the `#if` that the old declaration stands under, where the usual configuration
  /// leaves it out.
  std::string condition;
  /// For a removal, what kind of thing the name is now, if it is one.
  std::optional<SubjectKind> successor;
  /// For a dropped include, the classes and enums that users no longer get through it.
  std::vector<std::string> lost_types;
  /// Why a compiler could not check it.
  std::string compiler_error;
  /// Code that was built against the old headers still runs, whatever the rules say of its kind.
  bool keeps_binaries = false;

  /// Whether it counts as a break.
  bool breaks() const { return compatibility == Compatibility::breaks || open_question; }
  static Verdict holds(Reason reason) { return {.reason = reason}; }
  static Verdict unknown(Reason reason) {
    return {.compatibility = Compatibility::unknown, .reason = reason};
  }
};

} // namespace doxdiff
