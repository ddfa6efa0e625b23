#include "read/html/page_description.hpp"

#include "read/html/page_document.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <utility>

namespace doxdiff {
namespace {

bool is_cross_reference(const Fragment& paragraph) {
  const std::string_view lead =
      paragraph.marks.empty() ? "" : trim(paragraph.slice(0, paragraph.marks.front().begin));
  return is_one_of(lead,
                   {"Reimplemented from", "Reimplemented in", "Implements", "Implemented in",
                    "References", "Referenced by", "Definition at line", "Definition in file"});
}

/// "Implemented in A and B." in any language: a few words, then links to members up to the full
/// stop.
bool is_list_of_overrides(const Fragment& paragraph) {
  return !paragraph.marks.empty() && trim(paragraph.slice(paragraph.marks.back().end)) == "." &&
         split(paragraph.slice(0, paragraph.marks.front().begin), ' ').size() <= 3 &&
         paragraph.marks.front().begin > 0 &&
         all_of(paragraph.marks, [&](const Fragment::Mark& mark) {
           return contains(mark.href, "#") && !contains(paragraph.slice(mark.begin, mark.end), "(");
         });
}

class DescriptionReader {
public:
  DescriptionReader(HtmlCursor& cursor, PageGraphs& graphs) : m_cursor(cursor), m_graphs(graphs) {}

  /// For a virtual function, which Doxygen follows with lists of its overrides.
  DescriptionReader& with_overrides(bool expected) {
    m_has_overrides = expected;
    return *this;
  }

  Description read() {
    const HtmlCursor start = m_cursor;
    m_cursor.walk_element([&] {
      if (m_cursor.token().type == MarkupToken::Type::open &&
          (m_graphs.take(m_cursor) || take_part())) {
        return true;
      }
      m_cursor.append_token(m_text);
      return false;
    });
    m_description.text = clean_text(m_text);
    if (!m_description.text.empty()) {
      m_description.document = read_document(start, [&](const HtmlCursor& at, bool is_at_start) {
        return is_addition(at, is_at_start);
      });
    }
    return std::move(m_description);
  }

private:
  /// For the second pass, which keeps what the first took for the author's words.
  bool is_addition(const HtmlCursor& at, bool is_at_start) {
    const MarkupToken& token = at.token();
    if (token.tag == html::p) {
      const bool is_left_out = has(m_generated_paragraphs, token.text.data());
      m_is_past_definition = m_is_past_definition || (is_left_out && m_description.line != 0);
      return is_left_out;
    }
    if (at.at(html::div, "fragment")) {
      return m_is_past_definition || token.text.data() == m_value_start;
    }
    const bool is_template_header =
        !m_description.template_header.empty() &&
        (token.tag == html::h3 || at.at(html::div, "compoundTemplParams"));
    return is_at_start && (is_template_header || (token.tag == html::b && m_description.has_value &&
                                                  m_value_start != nullptr));
  }

  bool at_start() const { return trim(m_text).empty(); }

  bool take_part() {
    const MarkupToken& token = m_cursor.token();
    if (token.tag == html::p) {
      read_paragraph();
    } else if (m_cursor.at(html::dl, "deprecated")) {
      read_deprecation();
    } else if (m_cursor.at(html::table, "fieldtable")) {
      read_enumerators();
    } else if (m_cursor.at(html::div, "fragment") && m_description.has_value &&
               !m_description.value && at_start()) {
      m_value_start = token.text.data();
      m_description.value = m_cursor.take_text();
    } else if (token.tag == html::b && at_start()) {
      m_description.has_value = m_cursor.take_text().ends_with(':');
    } else if (m_cursor.at(html::div, "compoundTemplParams") ||
               (token.tag == html::h3 && at_start())) {
      const std::string text = m_cursor.take_text();
      (text.starts_with("template") ? m_description.template_header : m_text) = text + " ";
    } else if (m_cursor.at(html::div, "ttc") || m_cursor.at(html::div, "dyncontent") ||
               (m_cursor.at(html::div, "fragment") && m_description.line != 0) ||
               (token.tag == html::dl && contains(token.attribute("class"), "examples"))) {
      m_cursor.walk_element([&] { return m_graphs.take(m_cursor); });
    } else {
      return false;
    }
    return true;
  }

  void read_paragraph() {
    const bool definition = m_cursor.at(html::p, "definition");
    const bool reference = m_cursor.at(html::p, "reference");
    m_generated_paragraphs.push_back(m_cursor.token().text.data());
    const Fragment paragraph = m_cursor.take_fragment();
    if (definition || trim(paragraph.text).starts_with("Definition at line")) {
      for (const Fragment::Mark& mark : paragraph.marks) {
        const std::string_view text = paragraph.slice(mark.begin, mark.end);
        m_description.line = parse_int(text).value_or(m_description.line);
      }
    } else if (!reference && !is_cross_reference(paragraph) &&
               !(m_has_overrides && is_list_of_overrides(paragraph))) {
      m_text += " " + paragraph.text + " ";
      m_generated_paragraphs.pop_back();
    }
  }

  void read_deprecation() {
    m_description.deprecation = "";
    m_cursor.walk_element([&] {
      const bool message = m_cursor.token().opens(html::dd);
      if (message) {
        m_description.deprecation = m_cursor.take_text();
      }
      return message;
    });
  }

  void read_enumerators() {
    std::vector<Symbol>& values = m_description.enumerators;
    m_cursor.walk_element([&] {
      if (m_cursor.at(html::td, "fieldname")) {
        values.emplace_back().kind = SymbolKind::enumerator;
        values.back().name = m_cursor.take_text();
        return true;
      }
      if (!m_cursor.at(html::td, "fielddoc") || values.empty()) {
        return false;
      }
      std::string text;
      m_cursor.walk_element([&] {
        if (m_cursor.at(html::dl, "deprecated")) {
          const auto outer = m_description.deprecation;
          read_deprecation();
          values.back().deprecation = std::exchange(m_description.deprecation, outer);
          return true;
        }
        m_cursor.append_token(text);
        return false;
      });
      values.back().documentation = clean_text(text);
      return true;
    });
  }

  HtmlCursor& m_cursor;
  PageGraphs& m_graphs;
  Description m_description;
  std::string m_text;
  bool m_has_overrides = false;
  // Places in the page.
  std::vector<const char*> m_generated_paragraphs;
  const char* m_value_start = nullptr;
  bool m_is_past_definition = false;
};

} // namespace

Description read_description(HtmlCursor& cursor, PageGraphs& graphs) {
  return DescriptionReader(cursor, graphs).read();
}

MemberDetail read_member_detail(HtmlCursor& cursor, PageGraphs& graphs) {
  MemberDetail detail;
  cursor.walk_element([&] {
    if (cursor.at(html::span, "mlabel")) {
      detail.labels.push_back(cursor.take_text());
    } else if (cursor.at(html::div, "memdoc")) {
      const bool is_virtual = has(detail.labels, "virtual") || has(detail.labels, "pure virtual");
      detail.description = DescriptionReader(cursor, graphs).with_overrides(is_virtual).read();
    } else {
      return false;
    }
    return true;
  });
  return detail;
}

} // namespace doxdiff
