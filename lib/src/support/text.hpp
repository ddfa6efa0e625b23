#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

// These ignore the locale, so that results do not depend on it.
constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_letter(char c) {
  return is_lower(c) || is_upper(c);
}
constexpr bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}
/// Whether the byte is one after the first of a UTF-8 character.
constexpr bool is_continuation(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}
/// Whether the byte can be part of an identifier.
constexpr bool is_word(char c) {
  return is_lower(c) || is_upper(c) || is_digit(c) || c == '_' || !is_ascii(c);
}
constexpr char to_lower(char c) {
  return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Takes the prefix off `text` if it is there, and says whether it was.
inline bool consume_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

inline bool consume_suffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  text.remove_suffix(found ? suffix.size() : 0);
  return found;
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

/// Takes the first line off `text`, with its line end.
std::string_view take_line(std::string_view& text);

std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
/// Like `find`, but not slowed by a first character that is common.
std::size_t find_in_long_text(std::string_view text, std::string_view part, std::size_t from = 0);
std::size_t find_ignoring_case(std::string_view text, std::string_view lower_part,
                               std::size_t from = 0);

/// The non-empty pieces between separators.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between line feeds, empty ones too.
std::vector<std::string> split_lines(std::string_view text);

/// fmt 9's own passes a null pointer to memmove for a part that is an empty view.
template <typename Strings>
std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  std::string_view between;
  for (const auto& part : parts) {
    text.append(between).append(part);
    between = separator;
  }
  return text;
}

/// Empty unless the whole text is a decimal number that fits.
std::optional<int> parse_int(std::string_view text);

/// "1 file", "2 files", "2 classes".
std::string count_of(std::size_t count, std::string_view noun);

/// "55,215".
std::string figure(std::size_t number);

std::string md5_hex(std::string_view bytes);

/// The numbers in a version such as "v1.9.7-rc", up to the first part that is none.
std::vector<int> version_numbers(std::string_view version);

inline std::string without_digits(std::string text) {
  std::erase_if(text, is_digit);
  return text;
}

inline std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

} // namespace doxdiff
