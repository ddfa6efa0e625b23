#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// The text of a file without its byte order mark; UTF-16 and UTF-32 are converted into `storage`.
/// Throws Error for an empty or binary file.
std::string_view decode_file(std::string_view bytes, std::string& storage);

/// Makes text safe to print anywhere: valid UTF-8 (stray bytes read as Latin-1), control
/// characters made visible, and white space trimmed and collapsed to single spaces.
std::string clean_text(std::string_view text);

bool is_valid_utf8(std::string_view text);

void append_utf8(std::string& text, char32_t code_point);

/// Appends HTML or XML text with its character references resolved.
void append_unescaped(std::string& text, std::string_view markup);

} // namespace doxdiff
