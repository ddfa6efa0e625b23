#pragma once

#include "read/html/page_details.hpp"
#include "read/html/page_graphs.hpp"

namespace doxdiff {

/// Whether the box after this anchor holds a whole class, as INLINE_SIMPLE_STRUCTS and
/// INLINE_GROUPED_CLASSES put on the page of a file, a namespace or a group.
bool is_class_anchor(std::string_view anchor);

/// Reads such a box. The compound has no page and no name, which the index gives.
Compound read_inline_class(HtmlCursor& cursor, PageGraphs& graphs);

} // namespace doxdiff
