#include "read/html/page_document.hpp"

#include "doxygen/page_names.hpp"
#include "read/markup/document_builder.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <utility>

namespace doxdiff {
namespace {

/// Deeper than this, tags only part words.
constexpr int max_element_depth = 60;

bool has_class(const MarkupToken& token, std::string_view name) {
  return has(split(token.attribute("class"), ' '), name);
}

/// Tooltips, line numbers, the spans that garble an address, and what leads around the site.
bool is_unseen(const MarkupToken& token) {
  return has_class(token, "dark-mode-visible") || token.tag == html::map ||
         contains(without_spaces(std::string(token.attribute("style"))), "display:none") ||
         is_one_of(token.first_class(),
                   {"ttc", "lineno", "obfuscator", "toc", "navpath", "footer", "dynheader",
                    "dyncontent", "section_buttons", "memberdecls", "fieldtable"});
}

std::string link_target(const MarkupToken& token) {
  const std::string href = unescaped(trim(token.attribute("href")));
  const Href link = parse_href(href);
  // The words of a link to a mail address are the address.
  if (href.empty() || href == "#" || href.starts_with("mailto:")) {
    return {};
  }
  const bool is_of_site = href.starts_with('#') || (token.first_class() == "el" && !link.foreign);
  return is_of_site ? "@" + std::string(link.page) + (link.anchor.empty() ? "" : "#") +
                          std::string(link.anchor)
                    : href;
}

/// Of the row at the cursor.
std::string parameter_names_in(HtmlCursor row) {
  while (!row.at_end() && !row.token().closes(html::tr) && !row.at(html::td, "paramname")) {
    row.advance();
  }
  return row.at(html::td, "paramname") ? row.take_text() : "";
}

class BlockReader {
public:
  BlockReader(HtmlCursor cursor, const AdditionTest& is_addition)
      : m_cursor(cursor), m_is_addition(is_addition) {}

  Document read_element() {
    read_inside();
    return m_builder.finish();
  }

  /// Tags in a comment's own HTML need not pair, so that the comment that ends the contents counts.
  Document read_to_end_of_contents() {
    while (!m_cursor.at_end() && !m_has_ended) {
      if (!take()) {
        m_cursor.advance();
      }
    }
    return m_builder.finish();
  }

private:
  void read_inside() {
    ++m_depth;
    m_cursor.walk_element([&] { return take(); });
    --m_depth;
  }

  DocumentBuilder::Content inside() {
    return [this] { read_inside(); };
  }

  /// Says whether it has moved the cursor.
  bool take() {
    const MarkupToken& token = m_cursor.token();
    m_has_ended =
        m_has_ended || (token.type == MarkupToken::Type::comment && trim(token.text) == "contents");
    if (m_has_ended) {
      return false;
    }
    if (token.type == MarkupToken::Type::open && m_depth < max_element_depth && take_element()) {
      return true;
    }
    if (has(std::array{html::p, html::div, html::ul, html::ol, html::dd, html::dt,
                       tag_code("blockquote"), tag_code("hr"), tag_code("center"),
                       tag_code("summary"), tag_code("details")},
            token.tag)) {
      m_builder.break_paragraph();
    } else if (!has(std::array{tag_code("sub"), tag_code("sup"), tag_code("strong"), tag_code("i"),
                               tag_code("picture"), tag_code("source")},
                    token.tag)) {
      m_cursor.append_token(m_builder.text());
    }
    return false;
  }

  bool take_element() {
    const MarkupToken token = m_cursor.token();
    if (token.tag == tag_code("hr") || token.tag == tag_code("br")) {
      return false;
    }
    const bool is_heading =
        token.text.size() == 2 && to_lower(token.text[0]) == 'h' && is_digit(token.text[1]);
    if (token.tag == html::img) {
      add_image(token);
      m_cursor.advance();
    } else if (is_unseen(token) || m_is_addition(m_cursor, m_builder.is_empty())) {
      m_cursor.skip_element();
    } else if (is_heading) {
      m_builder.add_whole({.kind = BlockKind::section, .level = token.text[1] - '0'}, inside());
    } else if (token.tag == html::a) {
      return take_link(token);
    } else if (token.tag == html::li) {
      m_builder.add_item(inside());
    } else if (token.tag == html::tr) {
      m_builder.add_whole({BlockKind::table}, [&] { read_cells(); });
    } else if (token.first_class() == "fragment" || token.tag == tag_code("pre")) {
      read_code(token.tag == html::div);
    } else if (token.first_class() == "formulaDsp") {
      read_formula();
    } else if (token.tag == html::div &&
               is_one_of(token.first_class(),
                         {"image", "dotgraph", "mscgraph", "plantumlgraph", "diagraph"})) {
      read_figure();
    } else if (token.tag == html::dl && !token.first_class().empty() &&
               token.first_class() != "reflist") {
      read_labelled(token);
    } else {
      return false;
    }
    return true;
  }

  bool take_link(const MarkupToken& token) {
    m_builder.add_anchor(anchor_of(token));
    if (token.attribute("href").empty()) {
      return false;
    }
    m_builder.add_link(link_target(token), inside());
    return true;
  }

  void add_image(const MarkupToken& token) {
    if (is_unseen(token)) {
      return;
    }
    const std::string words =
        unescaped(token.attribute(token.attribute("title").empty() ? "alt" : "title"));
    if (token.first_class().starts_with("formula")) {
      m_builder.add_formula(words);
    } else {
      const std::string file = unescaped(token.attribute("src"));
      m_builder.add_picture(file, words == base_name(file) ? "" : words);
    }
  }

  void read_cells() {
    bool is_first = true;
    m_cursor.walk_element([&] {
      const bool is_cell =
          m_cursor.token().opens(html::td) || m_cursor.token().opens(tag_code("th"));
      if (is_cell && !std::exchange(is_first, false)) {
        m_builder.break_cell();
      }
      return take();
    });
  }

  /// In a listing each line is an element, and line ends between those mean nothing.
  void read_code(bool has_line_elements) {
    std::string code;
    m_cursor.walk_element([&] {
      const MarkupToken& token = m_cursor.token();
      if (token.type == MarkupToken::Type::open && is_unseen(token)) {
        m_cursor.skip_element();
        return true;
      }
      has_line_elements = has_line_elements && !token.opens(tag_code("pre"));
      if (m_cursor.at(html::div, "line") || token.opens(tag_code("br"))) {
        code += '\n';
      } else if (token.type == MarkupToken::Type::text &&
                 !(has_line_elements && contains(token.text, "\n") && trim(token.text).empty())) {
        append_unescaped(code, token.text, true);
      }
      return false;
    });
    m_builder.add_code(code);
  }

  void read_formula() {
    std::string source;
    m_cursor.walk_element([&] {
      const MarkupToken& token = m_cursor.token();
      if (token.opens(html::img) && !is_unseen(token)) {
        append_unescaped(source, token.attribute("alt"));
      }
      m_cursor.append_token(source);
      return false;
    });
    m_builder.add_formula(source);
  }

  void read_figure() {
    std::string file;
    std::string caption;
    m_cursor.walk_element([&] {
      for (const char* attribute : {"src", "data"}) {
        file = file.empty() ? unescaped(m_cursor.token().attribute(attribute)) : file;
      }
      const bool is_caption = m_cursor.at(html::div, "caption");
      caption = is_caption ? m_cursor.take_text() : caption;
      return is_caption;
    });
    m_builder.add_picture(file, caption);
  }

  void read_labelled(const MarkupToken& list) {
    const std::vector<std::string_view> classes = split(list.attribute("class"), ' ');
    const std::string_view kind = classes.empty() ? "" : classes.back();
    if (is_one_of(kind, {"deprecated", "examples"})) {
      m_cursor.skip_element();
      return;
    }
    const bool has_own_title = list.first_class() != "section" || kind == "user" || kind == "rcs";
    const bool has_parameters = is_one_of(kind, {"params", "tparams", "retval", "exception"});
    std::string label = label_for_note(kind);
    m_cursor.walk_element([&] {
      if (m_cursor.token().opens(html::dt)) {
        const std::string title = m_cursor.take_text();
        label = has_own_title ? title.substr(0, title.find_last_not_of(": ") + 1) : label;
      } else if (has_parameters && m_cursor.token().opens(html::tr)) {
        m_builder.add_whole({kind == "retval" ? BlockKind::returns : BlockKind::parameter}, [&] {
          m_builder.name_parameters(kind == "params" ? parameter_names_in(m_cursor) : "");
          read_inside();
        });
      } else if (!has_parameters && m_cursor.token().opens(html::dd)) {
        m_builder.add_labelled(kind == "return" ? BlockKind::returns : BlockKind::note, label,
                               inside());
      } else {
        return false;
      }
      return true;
    });
  }

  HtmlCursor m_cursor;
  const AdditionTest& m_is_addition;
  DocumentBuilder m_builder;
  int m_depth = 0;
  bool m_has_ended = false;
};

Document read_contents(std::string_view page, const AdditionTest& is_addition) {
  HtmlCursor cursor(page);
  // A custom header may have an element of this class too.
  for (bool is_past_header = !contains(page, "headertitle"); !cursor.at_end(); cursor.advance()) {
    is_past_header = is_past_header || cursor.at(html::div, "headertitle");
    if (is_past_header && cursor.at(html::div, "contents")) {
      break;
    }
  }
  BlockReader reader(cursor, is_addition);
  return contains(page, "<!-- contents -->") ? reader.read_to_end_of_contents()
                                             : reader.read_element();
}

/// The brief description at the top, which the details repeat.
bool leads_to_details(HtmlCursor paragraph) {
  const Fragment fragment = paragraph.take_fragment();
  return !fragment.marks.empty() && fragment.marks.back().href.ends_with("#details");
}

} // namespace

Document read_document(HtmlCursor cursor, const AdditionTest& is_addition) {
  return BlockReader(cursor, is_addition).read_element();
}

Document read_page_document(std::string_view page) {
  return read_contents(page, [](const HtmlCursor& /*at*/, bool /*is_at_start*/) { return false; });
}

Document read_group_document(std::string_view page) {
  return read_contents(page, [](const HtmlCursor& at, bool is_at_start) {
    return is_one_of(at.token().first_class(), {"groupheader", "memtitle", "memitem"}) ||
           (is_at_start && at.token().tag == html::p && leads_to_details(at));
  });
}

} // namespace doxdiff
