#include "read/html/page_members.hpp"

#include "doxygen/page_names.hpp"
#include "read/declaration.hpp"
#include "read/html/page_rows.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

class MemberTable {
public:
  MemberTable(HtmlCursor& cursor, Compound& compound, std::vector<MemberRun>& runs)
      : m_cursor(cursor), m_compound(compound), m_runs(runs) {}

  void read() {
    start_run();
    m_cursor.walk_element([&] {
      if (m_cursor.at(html::div, "groupHeader")) {
        m_section.in_named_group = true;
      }
      if (!m_cursor.token().opens(html::tr)) {
        return false;
      }
      std::string_view classes = trim(m_cursor.token().attribute("class"));
      if (classes.starts_with("heading")) {
        read_heading();
      } else if (consume_prefix(classes, "inherit_header")) {
        m_inherited_class = trim(classes);
        // The description of an inherited enum lacks that class.
        m_described = false;
        return false;
      } else if (m_inherited_class && contains(classes, *m_inherited_class)) {
        m_described = false;
        return false;
      } else if (consume_prefix(classes, "memitem:")) {
        read_item(classes.substr(0, classes.find(' ')));
      } else if (classes.starts_with("memdesc:") && m_described) {
        read_brief();
      } else {
        return false;
      }
      return true;
    });
  }

private:
  void start_run() {
    const std::size_t next = m_compound.members.size();
    m_runs.push_back({next, next, SIZE_MAX, m_section.lists_friends()});
    m_inherited_class.reset();
  }

  void read_heading() {
    m_section = {};
    m_cursor.walk_element([&] {
      const std::string_view anchor = anchor_of(m_cursor.token());
      m_section.anchor = anchor.empty() ? m_section.anchor : anchor;
      return false;
    });
    start_run();
  }

  void read_brief() {
    std::string text;
    m_cursor.walk_element([&] {
      if (!m_cursor.at(html::td, "mdescRight")) {
        return false;
      }
      const Fragment cell = m_cursor.take_fragment();
      // It may end in a link that says "More...", in any language.
      const bool more =
          !cell.marks.empty() && trim(cell.slice(cell.marks.back().begin)).ends_with("...");
      text = cell.slice(0, more ? cell.marks.back().begin : std::string::npos);
      return true;
    });
    m_compound.members.back().symbol.brief = clean_text(text);
  }

  void read_item(std::string_view anchor) {
    std::vector<Fragment> cells;
    bool is_header = false;
    m_cursor.walk_element([&] {
      if (!m_cursor.token().opens(html::td)) {
        return false;
      }
      is_header = m_cursor.at(html::td, "memTemplParams");
      cells.push_back(m_cursor.take_fragment());
      return true;
    });
    cells.resize(2);
    m_described = false;
    if (is_header) {
      m_template_header = clean_text(cells[0].text);
      return;
    }
    const MemberRow row = cut_at_name(cells[0], cells[1]);
    if (m_section.anchor == "nested-classes" || m_section.anchor == "concepts") {
      m_compound.inner.push_back({std::string(parse_href(row.href).page), row.name});
    }
    if (auto symbol = !m_section.lists_pages() || is_member_anchor(anchor)
                          ? parse_row(row, m_section)
                          : std::nullopt) {
      add_member(std::move(*symbol), row, anchor);
    }
    m_template_header.clear();
  }

  void add_member(Symbol symbol, const MemberRow& row, std::string_view anchor) {
    const Href link = parse_href(row.href);
    symbol.access = m_section.access();
    symbol.template_parameters.emplace();
    apply_template_header(symbol, m_template_header);
    const bool in_place = !m_section.in_named_group && symbol.access != Access::unknown;
    symbol.order = in_place ? static_cast<int>(m_compound.members.size()) + 1 : 0;
    anchor = link.anchor.empty() ? anchor : link.anchor;
    symbol.url =
        row.href.empty() ? "" : clean_text(std::string(link.path) + "#" + std::string(anchor));
    MemberRun& run = m_runs.back();
    // A macro before it hides a friend from Doxygen.
    symbol.traits.set(Trait::phantom, contains(row.type, " friend "));
    if (m_inherited_class || m_section.lists_pages() || !m_section.fits(symbol)) {
      run.first_stray = std::min(run.first_stray, run.end);
    }
    ++run.end;
    m_compound.members.push_back(
        {std::move(symbol), std::string(link.page), std::string(anchor), {}, false});
    m_described = true;
  }

  HtmlCursor& m_cursor;
  Compound& m_compound;
  std::vector<MemberRun>& m_runs;
  TableSection m_section;
  /// The class attribute that marks the rows inherited from the base named last.
  std::optional<std::string_view> m_inherited_class;
  std::string m_template_header;
  /// Whether a brief description that follows belongs to the last member.
  bool m_described = false;
};

} // namespace

void read_member_table(HtmlCursor& cursor, Compound& compound, std::vector<MemberRun>& runs) {
  MemberTable(cursor, compound, runs).read();
}

} // namespace doxdiff
