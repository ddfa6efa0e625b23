#include "cxx/scan/bare_code.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// The length of a backslash and the line end after it; 0 where there is none.
std::size_t splice_length(std::string_view text) {
  const std::size_t end = text.starts_with('\\') ? text.find_first_not_of(" \t\r", 1) : npos;
  return end != npos && text[end] == '\n' ? end + 1 : 0;
}

class CommentStripper {
public:
  explicit CommentStripper(std::string_view text) : m_text(text) {
    m_code.reserve(text.size() / 2);
  }

  std::string strip() {
    while (m_at < m_text.size()) {
      step(m_text[m_at]);
    }
    m_code.erase(m_code.find_last_not_of(" \n") + 1);
    return std::move(m_code);
  }

private:
  void step(char c) {
    const std::string_view rest = m_text.substr(m_at);
    if (is_word(c)) {
      std::size_t length = 1;
      while (length < rest.size() &&
             (is_word(rest[length]) || (is_digit(c) && rest[length] == '\''))) {
        ++length;
      }
      copy(length);
    } else if (c == '\n') {
      end_line();
      m_in_directive = false;
      ++m_at;
    } else if (is_space(c)) {
      add_space();
      while (m_at < m_text.size() && is_space(m_text[m_at]) && m_text[m_at] != '\n') {
        ++m_at;
      }
    } else if (c != '/' && c != '\\' && c != '#' && c != '"' && c != '\'') {
      m_code += c;
      ++m_at;
    } else if (rest.starts_with("//")) {
      skip_line_comment();
    } else if (rest.starts_with("/*")) {
      const std::size_t end = rest.find("*/", 2);
      skip_comment(end == npos ? rest.size() : end + 2);
    } else if (const std::size_t length = splice_length(rest); length > 0) {
      m_code += "\\\n";
      m_at += length;
    } else {
      m_in_directive = m_in_directive || (c == '#' && at_line_start());
      copy(c == '"' || c == '\'' ? std::max<std::size_t>(literal_length(m_text, m_at), 1) : 1);
    }
  }

  bool at_line_start() const { return m_code.empty() || m_code.back() == '\n'; }

  void copy(std::size_t length) {
    m_code.append(m_text, m_at, length);
    m_at += length;
  }

  void add_space() {
    if (!at_line_start() && m_code.back() != ' ') {
      m_code += ' ';
    }
  }

  void end_line() {
    if (m_code.ends_with(' ')) {
      m_code.pop_back();
    }
    m_code += '\n';
  }

  void skip_line_comment() {
    std::size_t end = m_text.find('\n', m_at);
    while (end != npos && m_text[m_text.find_last_not_of('\r', end - 1)] == '\\') {
      end = m_text.find('\n', end + 1);
    }
    skip_comment(std::min(end, m_text.size()) - m_at);
  }

  /// A directive goes on past the line ends in a comment.
  void skip_comment(std::size_t length) {
    const std::string_view comment = m_text.substr(m_at, length);
    for (auto count = std::ranges::count(comment, '\n'); count > 0; --count) {
      m_code += m_in_directive ? "\\" : "";
      end_line();
    }
    add_space();
    m_at += length;
  }

  std::string_view m_text;
  std::size_t m_at = 0;
  std::string m_code;
  bool m_in_directive = false;
};

/// Listings turn tabs into spaces, inside literals too, so that no spacing there can be compared.
std::string with_clean_lines(std::string code) {
  if (all_of(code, [](char c) { return c == '\n' || (c >= ' ' && c < 0x7F); }) &&
      !contains(code, "  ")) {
    return code;
  }
  std::string cleaned;
  for (std::string_view rest = code; !rest.empty();) {
    const std::size_t end = rest.find('\n');
    cleaned += clean_text(rest.substr(0, end)) + (end == npos ? "" : "\n");
    rest = end == npos ? "" : rest.substr(end + 1);
  }
  return cleaned;
}

} // namespace

std::string bare_code(std::string_view text) {
  return with_clean_lines(CommentStripper(text).strip());
}

std::size_t literal_length(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  constexpr std::size_t longest_delimiter = 16;
  const std::size_t open = rest.front() == '"' && at > 0 && text[at - 1] == 'R'
                               ? rest.substr(0, longest_delimiter + 2).find_first_of("() \\\"\n", 1)
                               : npos;
  if (open != npos && rest[open] == '(') {
    const std::string closing = ")" + std::string(rest.substr(1, open - 1)) + "\"";
    const std::size_t end = rest.find(closing, open);
    return end == npos ? rest.size() : end + closing.size();
  }
  for (std::size_t i = 1; i < rest.size() && rest[i] != '\n'; ++i) {
    if (rest[i] == rest.front()) {
      return i + 1;
    }
    i += rest[i] == '\\' ? std::max<std::size_t>(splice_length(rest.substr(i)), 2) - 1 : 0;
  }
  return 0;
}

std::size_t end_of_line(std::string_view code, std::size_t at) {
  const std::size_t end = std::min(code.find('\n', at), code.size());
  if (at >= end || !contains(code.substr(at, end - at), "R\"")) {
    return std::max(end, std::min(at, code.size()));
  }
  while (at < code.size() && code[at] != '\n') {
    at += code[at] == '"' ? std::max<std::size_t>(literal_length(code, at), 1) : 1;
  }
  return at;
}

} // namespace doxdiff
