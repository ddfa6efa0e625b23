#pragma once

#include "model/document.hpp"
#include "read/markup/html_cursor.hpp"

#include <functional>

namespace doxdiff {

/// Says of the element at the cursor that Doxygen added it to the author's words. It hears whether
/// that is still before all of those.
using AdditionTest = std::function<bool(const HtmlCursor& cursor, bool is_at_start)>;

/// The description in the element at the cursor.
Document read_document(HtmlCursor cursor, const AdditionTest& is_addition);

/// The description that fills a page, as a guide's or an example's does.
Document read_page_document(std::string_view page);

/// The description of a group, which no element sets apart from the lists of its members.
Document read_group_document(std::string_view page);

} // namespace doxdiff
