#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// A fenced Mermaid flowchart of the first few changed includes, with the files on their explaining
/// paths and the unchanged includes between all of those. Empty when there is nothing to draw.
std::string mermaid_diagram(const ChangeSet& changes, const std::vector<const Change*>& includes);

/// The dependencies between folders that came or went, and the others among the same folders.
std::string mermaid_folders(const MergedGraph& folders);

} // namespace doxdiff
