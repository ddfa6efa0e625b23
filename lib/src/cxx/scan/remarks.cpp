#include "cxx/scan/remarks.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <utility>

namespace doxdiff {
namespace {

/// No first sentence that is worth showing is longer.
constexpr std::size_t longest_remark = 300;

/// Either may be empty.
struct CodeAndComment {
  std::string_view code;
  std::string_view comment;
};

CodeAndComment parted(std::string_view line) {
  std::size_t start = line.find("//");
  std::string_view rest = line;
  if (start == std::string_view::npos && consume_suffix(rest, "*/")) {
    start = rest.rfind("/*");
  }
  if (start == std::string_view::npos || std::ranges::count(line.substr(0, start), '"') % 2 != 0) {
    return {line, {}};
  }
  return {trim(line.substr(0, start)), rest.substr(start + 2)};
}

/// It is words for a reader: no doc comment, ruler, code, or note for a tool or for the authors.
bool is_prose(std::string_view comment) {
  const std::string_view text = trim(comment);
  return !text.empty() && is_letter(text.front()) && !text.ends_with(';') &&
         !any_of(std::array{"TODO", "FIXME", "XXX", "NOLINT", "IWYU", "clang-", "namespace "},
                 [&](const char* lead) { return text.starts_with(lead); });
}

bool may_declare_one(std::string_view code) {
  const bool is_list = contains(code, "{") && contains(code, ",") && !contains(code, "(");
  return !is_list && !code.starts_with('}') && !code.starts_with('*') &&
         (!code.starts_with('#') || contains(code, "define"));
}

class RemarkFinder {
public:
  void read(int number, std::string_view line) {
    const auto [code, comment] = parted(line);
    // A comment above a run of declarations is a heading.
    const bool ends_run =
        code.empty() || code.starts_with('}') || (code.starts_with('#') && !may_declare_one(code));
    if (m_open_line != 0 && m_is_ended) {
      close(ends_run);
    }
    if (code.empty()) {
      return line.empty() ? m_above.clear() : gather(comment);
    }
    if (code.starts_with("template") && code.ends_with('>')) {
      return;
    }
    if (m_open_line == 0 && may_declare_one(code) && is_prose(comment)) {
      add(number, comment);
    } else if (m_open_line == 0 && may_declare_one(code) && is_prose(m_above) &&
               std::ranges::count(m_above, ' ') > 2) {
      m_open_line = number;
      m_open = m_above;
    }
    m_above.clear();
    if (m_open_line != 0) {
      follow(code);
    }
  }

  std::map<int, std::string> finish() {
    close(true);
    return std::move(m_remarks);
  }

private:
  void gather(std::string_view comment) {
    const std::string_view text = trim(comment);
    if (any_of(text, is_letter) && m_above.size() < longest_remark) {
      // A notice in capitals, such as "EXPERIMENTAL", is no part of the sentence after it.
      const bool is_notice = m_above.empty() && !any_of(text, is_lower) && is_letter(text.back());
      m_above.append(" ").append(text).append(is_notice ? ":" : "");
    }
  }

  /// Finds the end of the declaration under a comment.
  void follow(std::string_view code) {
    m_depth += std::ranges::count(code, '(') - std::ranges::count(code, ')');
    if (code.ends_with('{')) {
      return close(true);
    }
    m_is_ended =
        m_depth <= 0 && (contains(";,}:", code.substr(code.size() - 1)) || code.starts_with('#'));
  }

  void close(bool stands_alone) {
    if (const int line = std::exchange(m_open_line, 0); line != 0 && stands_alone) {
      add(line, m_open);
    }
    m_is_ended = false;
    m_depth = 0;
  }

  void add(int line, std::string_view comment) {
    if (std::string text = clean_text(comment.substr(0, longest_remark)); contains(text, " ")) {
      m_remarks[line] = std::move(text);
    }
  }

  std::map<int, std::string> m_remarks;
  /// The comments since the last line of code, or the last blank one.
  std::string m_above;
  // The declaration that has comments above it, until the line after it is seen; line 0 for none.
  int m_open_line = 0;
  std::string m_open;
  std::ptrdiff_t m_depth = 0;
  bool m_is_ended = false;
};

} // namespace

std::map<int, std::string> remarks_in(std::string_view header) {
  RemarkFinder finder;
  for (int number = 1; !header.empty(); ++number) {
    finder.read(number, trim(take_line(header)));
  }
  return finder.finish();
}

} // namespace doxdiff
