#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// Text that Markdown shows as it is, on one line, and that mentions nobody on GitHub.
std::string markdown_text(std::string_view text);

/// The same for an author's sentence, whose words with signs of code become code spans and so need
/// no entities.
std::string markdown_prose(std::string_view text);

/// A code span, whatever backticks the text holds.
std::string markdown_code(std::string_view text);

inline constexpr std::size_t max_line_length = 260;

/// The text of a bullet, in lines that stay within the limit with `indent` before each.
std::string wrapped(std::string_view markdown, std::string_view indent);

/// A block of code, which nothing in the text can end. It reads well as plain text too.
std::string indented_code(std::string_view text);

/// A line of a table. The cells are Markdown already.
std::string markdown_row(const std::vector<std::string>& cells);

/// The first two lines of a table.
std::string markdown_table_head(const std::vector<std::string>& titles);

} // namespace doxdiff
