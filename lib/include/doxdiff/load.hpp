#pragma once

#include <doxdiff/doc_set.hpp>
#include <doxdiff/options.hpp>

namespace doxdiff {

/// Reads a folder, a map, a tag file, a snapshot, `ARCHIVE[:FOLDER]`, git's `REV[:PATH]` or a URL.
/// Source is documented first, by the installed Doxygen. Throws Error when it is missing, or holds
/// neither Doxygen output nor headers.
DocSet load(const std::string& location, const LoadOptions& options = {});

/// Reads sets that are to be compared. It is quicker than `load` on each, takes "." beside a
/// revision for the work tree, and reads in each source the headers that it reads in another.
std::vector<DocSet> load_all(const std::vector<std::string>& locations,
                             const LoadOptions& options = {});

/// The two revisions of `A..B`, or the merge base and B of `A...B`; none for what is no range.
std::vector<std::string> ends_of_range(const std::string& range,
                                       const std::string& repository = ".");

/// The locations of the doc sets in a folder, archive or git tree that has a folder for each.
/// Throws Error when there are fewer than two.
std::vector<std::string> find_versions(const std::string& location,
                                       const LoadOptions& options = {});

/// `$XDG_CACHE_HOME/doxdiff` or `~/.cache/doxdiff`; empty when there is no home.
std::string default_cache_folder();

} // namespace doxdiff
