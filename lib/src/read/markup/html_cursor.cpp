#include "read/markup/html_cursor.hpp"

#include "support/encoding.hpp"

namespace doxdiff {

bool HtmlCursor::ends_implicitly(std::uint64_t tag, bool in_inner_list) const {
  if (tag == html::li || tag == html::dd || tag == html::dt) {
    return !in_inner_list &&
           (m_token.opens(html::li) || m_token.opens(html::dd) || m_token.opens(html::dt) ||
            (is_at_list_tag() && m_token.closes(m_token.tag)));
  }
  if (tag == html::td || tag == html::tr) {
    return m_token.opens(html::tr) || m_token.closes(html::table) ||
           (tag == html::td && (m_token.opens(html::td) || m_token.closes(html::tr)));
  }
  return tag == html::p && (m_token.opens(html::p) || m_token.tag == html::div ||
                            m_token.tag == html::table || m_token.tag == html::dl);
}

void HtmlCursor::skip_element() {
  walk_element([] { return false; });
}

void HtmlCursor::skip_map() {
  if (m_token.text == "map" && !m_token.self_closing()) {
    m_scanner.skip_to("</map");
  }
  skip_element();
}

void HtmlCursor::append_token(std::string& text) const {
  if (m_token.type == MarkupToken::Type::text) {
    append_unescaped(text, m_token.text, true);
    return;
  }
  switch (m_token.tag) {
  case 0:
  case html::a:
  case html::b:
  case html::code:
  case html::span:
  case tag_code("em"):
  case tag_code("tt"):
  case tag_code("wbr"): break;
  default: text += ' ';
  }
}

Fragment HtmlCursor::take_fragment() {
  Fragment fragment;
  bool in_mark = false;
  walk_element([&] {
    const bool is_link = m_token.opens(html::a);
    const std::string_view href = is_link ? m_token.attribute("href") : std::string_view();
    if (!in_mark && (!href.empty() || m_token.opens(html::b))) {
      fragment.marks.push_back({href, fragment.text.size(), fragment.text.size()});
      in_mark = true;
    } else if (in_mark && (m_token.closes(html::a) || m_token.closes(html::b))) {
      fragment.marks.back().end = fragment.text.size();
      in_mark = false;
    }
    append_token(fragment.text);
    return false;
  });
  return fragment;
}

std::string HtmlCursor::take_text() {
  std::string text;
  walk_element([&] {
    // Listings hide tooltips and line numbers in their text.
    if (at(html::div, "ttc") || at(html::span, "lineno")) {
      skip_element();
      return true;
    }
    append_token(text);
    return false;
  });
  return clean_text(text);
}

std::string_view anchor_of(const MarkupToken& token) {
  if (!token.opens(html::a)) {
    return {};
  }
  const std::string_view id = token.attribute("id");
  return id.empty() ? token.attribute("name") : id;
}

} // namespace doxdiff
