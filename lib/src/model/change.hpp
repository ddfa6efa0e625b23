#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Whether the change is of a header or a source file as a whole.
bool is_file(const Change& change);
/// "header" or "source".
std::string_view file_kind(std::string_view path);

/// Whether the rule is the change's first or one of its others.
bool has_rule(const Change& change, std::string_view rule);
/// Confirmed and breaking.
bool is_break(const Change& change);

/// How many files or classes an edge affects; 0 where that is unknown.
std::size_t affected_by(const Change& change);
/// The line on the new side; 0 when it is unknown or there is none.
int new_line_of(const Change& change);

/// Adds a phrase to the detail, unless it is empty.
void add_detail(std::string& detail, std::string_view phrase);

} // namespace doxdiff
