#pragma once

#include "read/html_cursor.hpp"
#include "read/page_details.hpp"

namespace doxdiff {

/// Reads a `table.memberdecls` into members, and a file's classes into `inner`.
void read_member_table(HtmlCursor& cursor, Compound& compound, std::vector<MemberRun>& runs);

} // namespace doxdiff
