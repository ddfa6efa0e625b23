#include "read/html/page_addresses.hpp"

#include "doxygen/page_names.hpp"
#include "read/markup/html_cursor.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

bool is_heading_tag(const MarkupToken& token) {
  return token.tag >= tag_code("h1") && token.tag <= tag_code("h6");
}

/// Such as "_deprecated000003", which ties an item to its list.
bool is_list_item_anchor(std::string_view id) {
  return id.starts_with('_') && id.size() > 6 && all_of(id.substr(id.size() - 6), is_digit);
}

/// The end tag of an element that holds no anchor, and no link of an author's; else empty. Those
/// are most of a page's bytes.
std::string_view end_of_generated(const MarkupToken& token, std::string_view kind) {
  switch (token.tag) {
  case html::map: return "</map>";
  case html::p: return is_one_of(kind, {"reference", "definition"}) ? "</p>" : "";
  case html::table: return kind == "memname" ? "</table>" : "";
  case html::div: return is_one_of(kind, {"line", "ttc"}) ? "</div>" : "";
  case html::td: return kind.ends_with("ItemRight") ? "</td>" : "";
  case html::tr:
    return kind.starts_with("separator:") || contains(kind, " inherit ") ? "</tr>" : "";
  default: return kind == "memtitle" ? "</h2>" : "";
  }
}

void add_word(std::string& words, std::string_view word) {
  words.append(words.empty() ? "" : " ").append(word);
}

class AddressScanner {
public:
  explicit AddressScanner(std::string_view text)
      : m_scanner(text), m_has_end_tags(text.rfind("<!-- contents -->") != std::string_view::npos) {
  }

  PageAddresses scan() {
    for (MarkupToken token = m_scanner.next(); token.type != MarkupToken::Type::end;
         token = m_scanner.next()) {
      if (token.type == MarkupToken::Type::open) {
        take_tag(token);
      } else if (token.type == MarkupToken::Type::text && m_is_in_heading) {
        append_unescaped(m_heading, token.text, true);
      } else if (token.type == MarkupToken::Type::close && is_heading_tag(token)) {
        end_heading();
      }
    }
    return std::move(m_found);
  }

private:
  void take_tag(const MarkupToken& token) {
    m_is_in_heading = m_is_in_heading || is_heading_tag(token);
    if (token.attributes.empty()) {
      return;
    }
    std::string_view kind;
    std::string_view id;
    std::string_view target;
    std::string_view name;
    std::string_view value;
    bool is_graph = false;
    for (std::string_view rest = token.attributes; take_attribute(rest, name, value);) {
      const auto is = [&](std::string_view wanted) {
        return name.size() == wanted.size() && equal_ignoring_case(name, wanted);
      };
      if (is("class")) {
        kind = value;
      } else if (is("href") || is("src") || is("data")) {
        target = value;
      } else if (is("id") || (is("name") && token.tag == html::a)) {
        if (value != id) {
          add_id(value, token, kind);
        }
        id = value;
      }
      is_graph = is_graph || is("usemap");
    }
    const bool is_picture = token.tag == html::img || token.tag == tag_code("object");
    if (token.tag == html::a && !target.empty()) {
      m_found.links.push_back({target, false, is_one_of(kind, {"el", "code"})});
    } else if (is_picture && !target.empty() && !is_graph &&
               !parse_graph_name(without_extension(base_name(target)))) {
      m_found.links.push_back({target, true});
    }
    m_is_in_contents = m_is_in_contents || kind == "headertitle" || kind == "contents";
    skip_generated(token, kind);
  }

  void skip_generated(const MarkupToken& token, std::string_view kind) {
    if (const std::string_view end = m_has_end_tags ? end_of_generated(token, kind) : "";
        !end.empty()) {
      m_has_end_tags = m_scanner.skip_to(end);
    }
  }

  void add_id(std::string_view escaped, const MarkupToken& token, std::string_view kind) {
    const std::string cleaned = all_of(escaped, is_word) ? "" : clean_text(unescaped(escaped));
    const std::string_view id = cleaned.empty() ? escaped : cleaned;
    if (id.empty()) {
      return;
    }
    const bool is_of_member =
        token.tag == html::a && is_member_anchor(id) && !id.starts_with("amgrp");
    const bool is_placed = token.tag == html::a
                               ? kind == "anchor"
                               : is_heading_tag(token) && !id.starts_with("header-");
    if (contains(id, " ") || !m_is_in_contents || token.tag == html::tr) {
      // An id with a space is no valid one, though a browser finds it.
      add_word(m_found.frame_ids, id);
    } else if (is_of_member || (is_placed && !is_list_item_anchor(id))) {
      add_word(m_found.page.anchors, id);
      if (m_is_in_heading && !is_of_member) {
        m_heading_anchors.emplace_back(id);
      }
    } else {
      add_word(m_found.page.other_ids, id);
    }
  }

  void end_heading() {
    for (std::string& anchor : m_heading_anchors) {
      m_found.page.headings.push_back({std::move(anchor), clean_text(m_heading)});
    }
    m_heading_anchors.clear();
    m_heading.clear();
    m_is_in_heading = false;
  }

  MarkupScanner m_scanner;
  /// A minifier takes some of them away, along with the comments.
  bool m_has_end_tags;
  PageAddresses m_found{{.is_read = true}};
  std::string m_heading;
  std::vector<std::string> m_heading_anchors;
  bool m_is_in_heading = false;
  bool m_is_in_contents = false;
};

} // namespace

PageAddresses read_page_addresses(std::string_view text) {
  return AddressScanner(text).scan();
}

} // namespace doxdiff
