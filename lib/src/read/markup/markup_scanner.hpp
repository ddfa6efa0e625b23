#pragma once

#include "support/text.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace doxdiff {

/// The first eight letters of a lower-case tag name in one number, which makes tags quick to match.
constexpr std::uint64_t tag_code(std::string_view name) {
  std::uint64_t code = 0;
  for (const char c : name.substr(0, 8)) {
    code = (code << 8) | static_cast<unsigned char>(c | 0x20);
  }
  return code;
}

/// Whether the byte can be part of a tag's or an attribute's name.
constexpr bool is_name_character(char c) {
  return is_word(c) || c == ':' || c == '-' || c == '.';
}

struct MarkupToken {
  enum class Type : std::uint8_t { text, open, close, comment, end };

  Type type = Type::end;
  std::uint64_t tag = 0;
  /// A tag's name, or the still escaped text.
  std::string_view text;
  std::string_view attributes;

  bool opens(std::uint64_t code) const { return type == Type::open && tag == code; }
  bool closes(std::uint64_t code) const { return type == Type::close && tag == code; }
  bool self_closing() const { return attributes.ends_with('/'); }
  /// Still escaped; empty when the tag has no such attribute.
  std::string_view attribute(std::string_view lower_name) const;
  std::string_view first_class() const;
};

/// Takes the next attribute off a tag's attribute text. False when none is left.
bool take_attribute(std::string_view& attributes, std::string_view& name, std::string_view& value);

/// Splits HTML, or XML that is not well formed, into tokens. It takes any letter case and quoting,
/// skips scripts and styles, and treats a "<" that starts no tag as text.
class MarkupScanner {
public:
  explicit MarkupScanner(std::string_view markup) : m_rest(markup) {}

  MarkupToken next();
  /// Goes on at the next place that holds exactly this, and says whether there is one.
  bool skip_to(std::string_view markup);

private:
  MarkupToken take_text(std::size_t from);
  MarkupToken take_tag();
  std::string_view take_through(std::size_t from, std::string_view end);

  std::string_view m_rest;
};

} // namespace doxdiff
