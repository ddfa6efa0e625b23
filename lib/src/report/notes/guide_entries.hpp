#pragma once

#include "report/notes/note_entry.hpp"
#include "report/wording/phraser.hpp"

namespace doxdiff {

/// New, removed and renamed guides, and new sections.
std::vector<NoteEntry> guide_entries(const ChangeSet& changes, const Phraser& phraser,
                                     bool lists_all);

} // namespace doxdiff
