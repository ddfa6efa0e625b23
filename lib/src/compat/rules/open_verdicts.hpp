#pragma once

#include "compat/rules/outcome.hpp"

namespace doxdiff {

/// Why a breaking rule's change only may break, where its uses could not be worked out. Unset where
/// it counts as a break all the same: its name is gone, or a type became another named type.
std::optional<Reason> doubt_about(const Programs& programs, const Subjects& subjects,
                                  const Outcome& outcome);

/// Whether the new side has nothing of that name, and nothing that could supply it.
bool is_name_gone(const Programs& programs, const Subjects& subjects);

/// Why a change that no rule calls a break may be one; unset where no ordinary use can tell.
std::optional<Reason> doubt_about_harmless(const Programs& programs, const Subjects& subjects,
                                           const Findings& findings);

/// Why the rules cannot stand by a use that fails as they reckon; unset where they can.
std::optional<Reason> doubt_about_break(const Programs& programs, const Subjects& subjects,
                                        const Findings& findings);

} // namespace doxdiff
