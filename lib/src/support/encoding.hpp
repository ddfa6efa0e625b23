#pragma once

#include "support/text.hpp"

namespace doxdiff {

/// The text of a file as UTF-8, without its byte order mark. What ICU converts goes into `storage`.
/// Throws Error for an empty or binary file.
std::string_view decode_file(std::string_view bytes, std::string& storage);

/// Makes text safe to print anywhere: bytes that are not UTF-8 replaced by U+FFFD, control
/// characters made visible, and white space trimmed and collapsed to single spaces.
std::string clean_text(std::string_view text);

bool is_valid_utf8(std::string_view text);

/// Whether cleaning replaced something in the text, so that only its ASCII is known.
inline bool has_lost_characters(std::string_view text) {
  return contains(text, "\uFFFD");
}
std::string ascii_of(std::string_view text);
/// Equal, as far as their characters are known.
bool may_be_same_text(std::string_view a, std::string_view b);

/// Appends HTML or XML text with its character references resolved.
/// In a page's text, as in a browser, "&amp" needs no semicolon.
void append_unescaped(std::string& text, std::string_view markup, bool is_page_text = false);
std::string unescaped(std::string_view markup);

} // namespace doxdiff
