#pragma once

#include "read/html/page_details.hpp"
#include "read/html/page_graphs.hpp"

namespace doxdiff {

/// Reads the block of documentation at the cursor, leaving out what Doxygen adds to the author's
/// words: cross-references, graphs and source listings.
Description read_description(HtmlCursor& cursor, PageGraphs& graphs);

/// Reads the `div.memitem` at the cursor.
MemberDetail read_member_detail(HtmlCursor& cursor, PageGraphs& graphs);

} // namespace doxdiff
