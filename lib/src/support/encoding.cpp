#include "support/encoding.hpp"

#include "support/containers.hpp"

#include <doxdiff/error.hpp>

#include <libxml/HTMLparser.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <simdjson.h>

namespace doxdiff {
namespace {

/// Takes one character off the text; empty where the bytes taken are not UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, length, text.size(), code);
  text.remove_prefix(length);
  return code < 0 ? std::nullopt : std::optional<char32_t>(code);
}

void append_utf8(std::string& text, char32_t code) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code);
  text.append(bytes.data(), length);
}

constexpr char32_t replacement = 0xFFFD;

char32_t printable(char32_t code) {
  constexpr char32_t control_pictures = 0x2400;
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
  // These are nearly all that code has, and libxml2 seeks a name through its whole table.
  if (is_one_of(name, {"lt", "gt", "amp"})) {
    return name == "lt" ? '<' : name == "gt" ? '>' : '&';
  }

  if (consume_prefix(name, "#")) {
    const int base = consume_prefix(name, "x") || consume_prefix(name, "X") ? 16 : 10;
    std::uint32_t code = 0;
    const char* end = name.data() + name.size();
    const auto result = std::from_chars(name.data(), end, code, base);
    const bool valid = result.ec == std::errc() && result.ptr == end && code != 0 &&
                       code <= UCHAR_MAX_VALUE && !U_IS_SURROGATE(code);
    return valid ? std::optional<char32_t>(code) : std::nullopt;
  }
  const htmlEntityDesc* entity =
      htmlEntityLookup(reinterpret_cast<const xmlChar*>(std::string(name).c_str()));
  return entity == nullptr ? std::nullopt : std::optional<char32_t>(entity->value);
}

/// HTML lets the name of a Latin-1 character do without its semicolon, and minifiers use that.
/// Gives the character and the name's length.
std::pair<char32_t, std::size_t> unended_reference(std::string_view text) {
  constexpr std::size_t longest_name = 6;
  for (std::size_t length = std::min(text.size(), longest_name); length >= 2; --length) {
    const std::string_view name = text.substr(0, length);
    const auto code =
        all_of(name, is_word) && name != "apos" ? referenced_character(name) : std::nullopt;
    if (code && *code <= 0xFF) {
      return {*code, length};
    }
  }
  return {'&', 0};
}

} // namespace

std::string decoded(std::string_view bytes, const std::string& declared) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark_size = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark_size, &status);
  const icu::UnicodeString characters(bytes.data() + mark_size, size - mark_size,
                                      marked != nullptr ? marked : declared.c_str());
  if (characters.isBogus() != 0) {
    throw Error("its encoding, " + declared + ", is unknown");
  }
  if (characters.indexOf(u'\0') >= 0) {
    throw Error("the file holds binary data, or is UTF-16 with no byte-order mark");
  }
  std::string text;
  return characters.toUTF8String(text);
}

std::string_view decoded_output(std::string_view bytes, std::string& storage) {
  const bool needs_no_change = simdjson::validate_utf8(bytes) && !bytes.starts_with("\uFEFF") &&
                               bytes.find('\0') == std::string_view::npos;
  const std::string_view text = needs_no_change ? bytes : (storage = decoded(bytes));
  if (trim(text).empty()) {
    throw Error("the file is empty");
  }
  return text;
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

    const char32_t code = printable(take_code_point(text).value_or(replacement));
    if (code != ' ' || (!result.empty() && result.back() != ' ')) {
      append_utf8(result, code);
    }
  }
  if (result.ends_with(' ')) {
    result.pop_back();
  }
  return result;
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink sink(&result);
  icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return result;
}

std::string ascii_of(std::string_view text) {
  std::string ascii;
  std::ranges::copy_if(text, std::back_inserter(ascii), is_ascii);
  return ascii;
}

bool may_be_same_text(std::string_view a, std::string_view b) {
  return a == b ||
         ((has_lost_characters(a) || has_lost_characters(b)) && ascii_of(a) == ascii_of(b));
}

void append_unescaped(std::string& text, std::string_view markup, bool is_page_text) {
  constexpr std::size_t longest_reference = 10;
  for (std::size_t at = markup.find('&'); at != std::string_view::npos; at = markup.find('&')) {
    text.append(markup.substr(0, at));
    markup.remove_prefix(at + 1);
    const std::size_t end = markup.substr(0, longest_reference).find(';');
    const auto code =
        end == std::string_view::npos ? std::nullopt : referenced_character(markup.substr(0, end));
    const auto [character, length] =
        code ? std::pair(*code, end + 1) : unended_reference(is_page_text ? markup : "");
    append_utf8(text, character);
    markup.remove_prefix(length);
  }
  text.append(markup);
}

std::string unescaped(std::string_view markup) {
  std::string text;
  append_unescaped(text, markup);
  return text;
}

} // namespace doxdiff
