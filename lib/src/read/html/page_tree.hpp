#pragma once

#include "read/html/page.hpp"
#include "read/markup/html_cursor.hpp"

namespace doxdiff {

/// Appends the rows of the index page's `table.directory` at the cursor.
void read_tree(HtmlCursor& cursor, std::vector<TreeRow>& tree);

} // namespace doxdiff
