#include "support/encoding.hpp"

#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <iterator>

namespace doxdiff {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

enum class ByteOrder { little, big };

template <typename Unit>
std::string wide_to_utf8(std::string_view bytes, ByteOrder order) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
    const std::size_t place = i % sizeof(Unit);
    const std::size_t shift = 8 * (order == ByteOrder::little ? place : sizeof(Unit) - 1 - place);
    Unit& unit = units[i / sizeof(Unit)];
    unit = static_cast<Unit>(unit | (char32_t{static_cast<unsigned char>(bytes[i])} << shift));
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

/// Takes one character off the text; empty, and one byte only, where it is not UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text) {
  const char* next = text.data();
  const char32_t code = Utf8::decode(next, text.data() + text.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(code);
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return valid ? std::optional(code) : std::nullopt;
}

char32_t printable(char32_t code) {
  constexpr char32_t control_pictures = 0x2400;
  constexpr char32_t replacement = 0xFFFD;
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  if (code == 0xA0 || code == 0x2028 || code == 0x2029 || (code >= '\t' && code <= '\r')) {
    return ' ';
  }
  if (code < ' ') {
    return control_pictures + code;
  }
  return (code >= 0x7F && code < 0xA0) || reorders || code == 0xFFFE || code == 0xFFFF ? replacement
                                                                                       : code;
}

std::optional<char32_t> referenced_character(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, char32_t>, 18> named{{{"lt", '<'},
                                                                                {"gt", '>'},
                                                                                {"amp", '&'},
                                                                                {"quot", '"'},
                                                                                {"apos", '\''},
                                                                                {"nbsp", 0xA0},
                                                                                {"ndash", 0x2013},
                                                                                {"mdash", 0x2014},
                                                                                {"lsquo", 0x2018},
                                                                                {"rsquo", 0x2019},
                                                                                {"ldquo", 0x201C},
                                                                                {"rdquo", 0x201D},
                                                                                {"copy", 0xA9},
                                                                                {"reg", 0xAE},
                                                                                {"trade", 0x2122},
                                                                                {"raquo", 0xBB},
                                                                                {"hellip", 0x2026},
                                                                                {"times", 0xD7}}};
  if (consume_prefix(name, "#")) {
    const int base = consume_prefix(name, "x") || consume_prefix(name, "X") ? 16 : 10;
    std::uint32_t code = 0;
    const char* end = name.data() + name.size();
    const auto result = std::from_chars(name.data(), end, code, base);
    const bool valid = result.ec == std::errc() && result.ptr == end && code != 0 &&
                       boost::locale::utf::is_valid_codepoint(code);
    return valid ? std::optional<char32_t>(code) : std::nullopt;
  }
  const auto* found = std::find_if(named.begin(), named.end(),
                                   [&](const auto& entry) { return entry.first == name; });
  return found == named.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::string_view decode_file(std::string_view bytes, std::string& storage) {
  using namespace std::string_view_literals;
  const auto zero_at = [&](std::size_t i) {
    return bytes.size() >= 4 && bytes[i] == 0 && bytes[i + 2] == 0 && bytes[1 - i] != 0;
  };
  if (consume_prefix(bytes, "\xFF\xFE\0\0"sv)) {
    bytes = storage = wide_to_utf8<char32_t>(bytes, ByteOrder::little);
  } else if (consume_prefix(bytes, "\0\0\xFE\xFF"sv)) {
    bytes = storage = wide_to_utf8<char32_t>(bytes, ByteOrder::big);
  } else if (consume_prefix(bytes, "\xFF\xFE") || zero_at(1)) {
    bytes = storage = wide_to_utf8<char16_t>(bytes, ByteOrder::little);
  } else if (consume_prefix(bytes, "\xFE\xFF") || zero_at(0)) {
    bytes = storage = wide_to_utf8<char16_t>(bytes, ByteOrder::big);
  }
  consume_prefix(bytes, "\xEF\xBB\xBF");
  while (bytes.ends_with('\0')) {
    bytes.remove_suffix(1);
  }
  if (trim(bytes).empty()) {
    throw Error("the file is empty");
  }
  if (bytes.find('\0') != std::string_view::npos) {
    throw Error("the file holds binary data");
  }
  return bytes;
}

std::string clean_text(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    std::size_t plain = 0;
    while (plain < text.size() && ((text[plain] > ' ' && text[plain] < 0x7F) ||
                                   (text[plain] == ' ' && plain > 0 && text[plain - 1] != ' '))) {
      ++plain;
    }
    result.append(text.substr(0, plain));
    text.remove_prefix(plain);
    if (text.empty()) {
      break;
    }
    const auto byte = static_cast<unsigned char>(text.front());
    const char32_t code = printable(take_code_point(text).value_or(byte));
    if (code != ' ' || (!result.empty() && result.back() != ' ')) {
      append_utf8(result, code);
    }
  }
  if (result.ends_with(' ')) {
    result.pop_back();
  }
  return result;
}

bool is_valid_utf8(std::string_view text) {
  // Nearly all text is ASCII, and this loop is one that the compiler vectorises.
  unsigned char bits = 0;
  for (const char c : text) {
    bits |= static_cast<unsigned char>(c);
  }
  text = bits < 0x80 ? std::string_view() : text;
  while (!text.empty()) {
    if (is_ascii(text.front())) {
      text.remove_prefix(1);
    } else if (!take_code_point(text)) {
      return false;
    }
  }
  return true;
}

void append_utf8(std::string& text, char32_t code_point) {
  Utf8::encode(code_point, std::back_inserter(text));
}

void append_unescaped(std::string& text, std::string_view markup) {
  constexpr std::size_t longest_reference = 10;
  for (std::size_t at = markup.find('&'); at != std::string_view::npos; at = markup.find('&')) {
    text.append(markup.substr(0, at));
    markup.remove_prefix(at + 1);
    const std::size_t end = markup.substr(0, longest_reference).find(';');
    const auto code =
        end == std::string_view::npos ? std::nullopt : referenced_character(markup.substr(0, end));
    append_utf8(text, code.value_or('&'));
    markup.remove_prefix(code ? end + 1 : 0);
  }
  text.append(markup);
}

} // namespace doxdiff
