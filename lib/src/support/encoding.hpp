#pragma once

#include "support/text.hpp"

namespace doxdiff {

/// A file's text as UTF-8. Its encoding is what a byte-order mark says, else the declared one, and
/// what is not valid there becomes U+FFFD. Throws Error for a binary file.
std::string decoded(std::string_view bytes, const std::string& declared = "UTF-8");

/// The same for a file of Doxygen's, which is never empty. It is copied, into `storage`, only if
/// that changes it.
std::string_view decoded_output(std::string_view bytes, std::string& storage);

/// Makes text safe to print anywhere: bytes that are not UTF-8 replaced by U+FFFD, control
/// characters made visible, and white space trimmed and collapsed to single spaces.
std::string clean_text(std::string_view text);

/// With each accent joined to its letter (NFC), as systems save the same word either way.
std::string composed(std::string_view text);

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
