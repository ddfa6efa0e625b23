#pragma once

#include "report/notes/bullets.hpp"
#include "report/notes/note_entry.hpp"

namespace doxdiff {

/// Whether it is an addition that breaks nothing, and has a sentence to show.
bool is_described(const Change& change);

/// The additions that belong to no feature. The most important have their descriptions, and the
/// others are named, by class or header.
std::vector<NoteEntry> addition_entries(std::vector<const Change*> added,
                                        const BulletWriter& writer, bool lists_all);

} // namespace doxdiff
