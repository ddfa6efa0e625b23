#pragma once

#include "report/notes/note_entry.hpp"
#include "report/wording/phraser.hpp"

namespace doxdiff {

/// The one bullet for all the includes that public headers dropped. Headers that lose the same
/// share a line under it.
NoteEntry dropped_includes_entry(const std::vector<const Change*>& dropped,
                                 const std::vector<ReachChange>& reach, const Phraser& phraser,
                                 bool lists_all);

} // namespace doxdiff
