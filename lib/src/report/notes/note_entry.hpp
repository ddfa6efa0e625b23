#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// One bullet of the release notes.
struct NoteEntry {
  std::string markdown;
  std::vector<const Change*> changes;
  /// The bullets under it, which have none of their own.
  std::vector<NoteEntry> children;
};

} // namespace doxdiff
