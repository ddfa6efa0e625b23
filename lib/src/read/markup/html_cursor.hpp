#pragma once

#include "read/markup/markup_scanner.hpp"

#include <string>
#include <vector>

namespace doxdiff {

namespace html {
inline constexpr std::uint64_t a = tag_code("a");
inline constexpr std::uint64_t area = tag_code("area");
inline constexpr std::uint64_t b = tag_code("b");
inline constexpr std::uint64_t code = tag_code("code");
inline constexpr std::uint64_t dd = tag_code("dd");
inline constexpr std::uint64_t div = tag_code("div");
inline constexpr std::uint64_t dl = tag_code("dl");
inline constexpr std::uint64_t dt = tag_code("dt");
inline constexpr std::uint64_t h3 = tag_code("h3");
inline constexpr std::uint64_t img = tag_code("img");
inline constexpr std::uint64_t li = tag_code("li");
inline constexpr std::uint64_t map = tag_code("map");
inline constexpr std::uint64_t ol = tag_code("ol");
inline constexpr std::uint64_t p = tag_code("p");
inline constexpr std::uint64_t span = tag_code("span");
inline constexpr std::uint64_t table = tag_code("table");
inline constexpr std::uint64_t td = tag_code("td");
inline constexpr std::uint64_t tr = tag_code("tr");
inline constexpr std::uint64_t ul = tag_code("ul");
} // namespace html

/// Text with the places of its links and bold runs. White space is as the page has it.
struct Fragment {
  struct Mark {
    /// Empty for a bold run.
    std::string_view href;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::string text;
  std::vector<Mark> marks;

  std::string_view slice(std::size_t begin, std::size_t end = std::string::npos) const {
    return std::string_view(text).substr(begin, end - begin);
  }
};

/// Walks a page's tokens, one element at a time where that is handier.
class HtmlCursor {
public:
  explicit HtmlCursor(std::string_view page) : m_scanner(page), m_token(m_scanner.next()) {}

  const MarkupToken& token() const { return m_token; }
  bool at_end() const { return m_token.type == MarkupToken::Type::end; }
  void advance() { m_token = m_scanner.next(); }

  /// Whether the cursor is at an open tag whose first class is `name`.
  bool at(std::uint64_t tag, std::string_view name) const {
    return m_token.opens(tag) && m_token.first_class() == name;
  }

  /// Steps inside the current element, and calls `visit` at each token in it. The visitor may
  /// advance over whole elements; where it returns false the cursor advances by one token.
  template <typename Visit>
  void walk_element(const Visit& visit) {
    const std::uint64_t tag = m_token.tag;
    const bool empty = m_token.self_closing();
    advance();
    for (int depth = 1, lists = 0, divs = 0;
         !empty && !at_end() && !ends_implicitly(tag, lists > 0);) {
      // A browser ends a span that was left open with the block around it.
      if (tag == html::span && divs == 0 && m_token.closes(html::div)) {
        return;
      }
      if (m_token.closes(tag) && --depth == 0) {
        advance();
        return;
      }
      if (!visit()) {
        depth += m_token.opens(tag) && !m_token.self_closing() ? 1 : 0;
        lists += !is_at_list_tag() ? 0 : m_token.opens(m_token.tag) ? 1 : -1;
        divs += m_token.tag != html::div || m_token.self_closing() ? 0
                : m_token.opens(html::div)                         ? 1
                                                                   : -1;
        advance();
      }
    }
  }

  /// These take the element at the cursor.
  void skip_element();
  /// Quicker, for a <map>: it does not nest, and a page's maps are a third of its bytes.
  void skip_map();
  Fragment take_fragment();
  /// Cleaned.
  std::string take_text();

  /// Appends the current token's text, or a space for a tag that parts words.
  void append_token(std::string& text) const;

private:
  /// Cells, rows, items and paragraphs need no end tag. Minifiers drop it, and some Doxygen
  /// versions misplace it.
  bool ends_implicitly(std::uint64_t tag, bool in_inner_list) const;
  bool is_at_list_tag() const {
    return m_token.tag == html::dl || m_token.tag == html::ul || m_token.tag == html::ol;
  }

  MarkupScanner m_scanner;
  MarkupToken m_token;
};

/// The id or name of an <a> that is a link's target.
std::string_view anchor_of(const MarkupToken& token);

} // namespace doxdiff
