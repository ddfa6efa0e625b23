#pragma once

#include "model/difference.hpp"
#include "model/doubt.hpp"
#include "model/operands.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

// What two sets can be compared on, going by their capabilities.

/// They are known to have been read by different parsers.
bool parsers_differ(const Sets& sets);
bool share_notation(const Sets& sets);
/// Equal source prints alike on both sides.
bool print_alike(const Sets& sets);

bool both_have_declarations(const Sets& sets);
bool both_list_pages(const Sets& sets);
/// Members of different access have an order among each other.
bool order_spans_access(const Sets& sets);
/// Each side shows all its files that have an edge, so that no namesake is out of sight.
bool show_all_namesakes(const Sets& sets);
bool roots_are_given(const Sets& sets);

std::optional<Side> side_without_file_index(const Sets& sets);
bool shows_private_members(const Snapshot& set);

/// Whether some page that the set names is missing or damaged, or its list of guides is.
bool lacks_pages(const Snapshot& set);
bool lists_pages(const Snapshot& set);

/// A name that it lacks may have lost no more than its comment, as in a tag file.
bool may_hide_undocumented(const Snapshot& set);
/// Whether the set's Doxyfile is known to leave out a file of that path, and the other's is not.
bool settings_leave_out(const Snapshot& set, const Snapshot& other_set, std::string_view path);

/// What limits the comparison as a whole. `misread` is the side on which members went uncompared
/// for being misread.
std::vector<Caveat> find_caveats(const Sets& sets, const Both<std::string>& build_roots,
                                 std::optional<Side> misread);

bool shows_undocumented(const Snapshot& set);

/// Whether the two sides' pictures are known to come from different versions of Graphviz.
bool layout_engines_differ(const Sets& sets);

} // namespace doxdiff
