#pragma once

#include "read/html/page_details.hpp"
#include "read/markup/html_cursor.hpp"

namespace doxdiff {

/// Reads a `table.memberdecls` into members, and a file's classes into `inner`.
void read_member_table(HtmlCursor& cursor, Compound& compound, std::vector<MemberRun>& runs);

} // namespace doxdiff
