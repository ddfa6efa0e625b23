#pragma once

#include "read/compound.hpp"
#include "read/html_cursor.hpp"

namespace doxdiff {

/// Reads a `table.memberdecls` into members, and a file's classes into `inner`.
void read_member_table(HtmlCursor& cursor, Compound& compound);

} // namespace doxdiff
