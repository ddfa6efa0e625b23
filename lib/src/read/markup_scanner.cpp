#include "read/markup_scanner.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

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
  const bool closing = m_rest[1] == '/';
  const std::size_t start = closing ? 2 : 1;
  std::size_t at = start;
  while (at < m_rest.size() && is_name_character(m_rest[at])) {
    ++at;
  }
  const std::size_t name_end = at;
  for (; at < m_rest.size() && m_rest[at] != '>'; ++at) {
    const char c = m_rest[at];
    if (c == '<') {
      return take_text(at);
    }
    if ((c == '"' || c == '\'') && (m_rest[at - 1] == '=' || is_space(m_rest[at - 1]))) {
      const std::size_t close = m_rest.find(c, at + 1);
      at = close == std::string_view::npos ? at : close;
    }
  }
  const std::string_view name = m_rest.substr(start, name_end - start);
  const MarkupToken token{closing ? MarkupToken::Type::close : MarkupToken::Type::open,
                          tag_code(name), name, m_rest.substr(name_end, at - name_end)};
  m_rest.remove_prefix(std::min(at + 1, m_rest.size()));
  const bool script = token.opens(tag_code("script"));
  if ((script || token.opens(tag_code("style"))) && !token.self_closing()) {
    m_rest.remove_prefix(
        std::min(find_ignoring_case(m_rest, script ? "</script" : "</style"), m_rest.size()));
  }
  return token;
}

} // namespace doxdiff
