#include "read/markup/markup_scanner.hpp"

#include "read/markup/xml_document.hpp"

#include <algorithm>
#include <array>

namespace doxdiff {
namespace {

/// Every byte of every tag is tested, and a table is quicker than comparisons.
using ByteSet = std::array<bool, 256>;

constexpr ByteSet bytes_where(bool (*test)(char)) {
  ByteSet set{};
  for (std::size_t byte = 0; byte < set.size(); ++byte) {
    set[byte] = test(static_cast<char>(byte));
  }
  return set;
}

constexpr ByteSet name_characters = bytes_where(is_name_character);
constexpr ByteSet tag_marks =
    bytes_where([](char c) { return c == '<' || c == '>' || c == '"' || c == '\''; });

bool is_in(const ByteSet& set, char c) {
  return set[static_cast<unsigned char>(c)];
}

void skip_spaces(std::string_view& text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
}

} // namespace

bool take_attribute(std::string_view& attributes, std::string_view& name, std::string_view& value) {
  skip_spaces(attributes);
  if (attributes.empty()) {
    return false;
  }
  std::size_t end = 0;
  while (end < attributes.size() && attributes[end] != '=' && !is_space(attributes[end])) {
    ++end;
  }
  name = attributes.substr(0, end);
  value = {};
  attributes.remove_prefix(end);
  skip_spaces(attributes);
  if (!attributes.starts_with('=')) {
    return true;
  }
  attributes.remove_prefix(1);
  skip_spaces(attributes);
  if (attributes.starts_with('"') || attributes.starts_with('\'')) {
    end = std::min(attributes.find(attributes.front(), 1), attributes.size());
    value = attributes.substr(1, end - 1);
  } else {
    end = std::min(attributes.find_first_of(" \t\r\n"), attributes.size());
    value = attributes.substr(0, end);
    if (end == attributes.size()) {
      consume_suffix(value, "/");
    }
  }
  attributes.remove_prefix(std::min(end + 1, attributes.size()));
  return true;
}

std::string_view MarkupToken::first_class() const {
  std::string_view classes = attributes;
  // Doxygen nearly always writes this attribute first.
  classes = consume_prefix(classes, " class=\"") ? classes : attribute("class");
  skip_spaces(classes);
  std::size_t end = 0;
  while (end < classes.size() && classes[end] != '"' && !is_space(classes[end])) {
    ++end;
  }
  return classes.substr(0, end);
}

std::string_view MarkupToken::attribute(std::string_view lower_name) const {
  std::string_view rest = attributes;
  std::string_view name;
  std::string_view value;
  while (take_attribute(rest, name, value)) {
    if (name.size() == lower_name.size() && equal_ignoring_case(name, lower_name)) {
      return value;
    }
  }
  return {};
}

MarkupToken MarkupScanner::next() {
  if (m_rest.empty()) {
    return {};
  }
  if (m_rest.front() != '<' || m_rest.size() < 3) {
    return take_text(1);
  }
  if (is_letter(m_rest[m_rest[1] == '/' ? 2 : 1])) {
    return take_tag();
  }
  if (m_rest.starts_with("<!--")) {
    return {MarkupToken::Type::comment, 0, take_through(4, "-->"), {}};
  }
  if (m_rest[1] == '!' || m_rest[1] == '?') {
    return {MarkupToken::Type::comment, 0, take_through(2, ">"), {}};
  }
  return take_text(1);
}

MarkupToken MarkupScanner::take_text(std::size_t from) {
  const std::string_view text = m_rest.substr(0, m_rest.find('<', from));
  m_rest.remove_prefix(text.size());
  return {MarkupToken::Type::text, 0, text, {}};
}

std::string_view MarkupScanner::take_through(std::size_t from, std::string_view end) {
  const std::size_t at = std::min(m_rest.find(end, from), m_rest.size());
  const std::string_view inside = m_rest.substr(from, at - from);
  m_rest.remove_prefix(std::min(at + end.size(), m_rest.size()));
  return inside;
}

MarkupToken MarkupScanner::take_tag() {
  const std::string_view rest = m_rest;
  const bool closing = rest[1] == '/';
  const std::size_t start = closing ? 2 : 1;
  std::size_t at = start;
  while (at < rest.size() && is_in(name_characters, rest[at])) {
    ++at;
  }
  const std::string_view name(rest.data() + start, at - start);
  for (;; ++at) {
    while (at < rest.size() && !is_in(tag_marks, rest[at])) {
      ++at;
    }
    if (at == rest.size() || rest[at] == '>') {
      break;
    }
    if (rest[at] == '<') {
      return take_text(at);
    }
    if (rest[at - 1] == '=' || is_space(rest[at - 1])) {
      const std::size_t close = rest.find(rest[at], at + 1);
      at = close == std::string_view::npos ? at : close;
    }
  }
  const MarkupToken token{closing ? MarkupToken::Type::close : MarkupToken::Type::open,
                          tag_code(name),
                          name,
                          {name.end(), rest.begin() + at}};
  m_rest.remove_prefix(std::min(at + 1, rest.size()));
  constexpr std::uint64_t script = tag_code("script");
  constexpr std::uint64_t style = tag_code("style");
  if ((token.opens(script) || token.opens(style)) && !token.self_closing()) {
    m_rest.remove_prefix(std::min(
        find_ignoring_case(m_rest, token.tag == script ? "</script" : "</style"), m_rest.size()));
  }
  return token;
}

bool MarkupScanner::skip_to(std::string_view markup) {
  const std::size_t at = find_in_long_text(m_rest, markup);
  if (at != std::string_view::npos) {
    m_rest.remove_prefix(at);
  }
  return at != std::string_view::npos;
}

} // namespace doxdiff
