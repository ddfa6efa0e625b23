#include "read/html/page_tree.hpp"

#include "doxygen/page_names.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

bool take_row(HtmlCursor& cursor, std::vector<TreeRow>& tree) {
  const std::string_view id = cursor.token().opens(html::tr) ? cursor.token().attribute("id") : "";
  if (!id.starts_with("row_")) {
    return false;
  }
  TreeRow& row = tree.emplace_back();
  row.depth = std::max<std::size_t>(split(id, '_').size(), 2) - 2;
  cursor.walk_element([&] {
    const MarkupToken& token = cursor.token();
    const Href href = parse_href(token.opens(html::a) ? token.attribute("href") : "");
    if (cursor.at(html::td, "desc")) {
      row.brief = cursor.take_text();
    } else if (cursor.at(html::span, "icon")) {
      row.icon = cursor.take_text()[0];
    } else if (token.opens(html::b) ||
               (!href.page.empty() && token.attribute("class").starts_with("el"))) {
      // A mirror gives the whole address of a page that it could not get; another project's is
      // "elRef".
      row.linked = !href.page.empty() && token.attribute("class") == "el" &&
                   !contains(token.attribute("href"), "$");
      row.page = row.linked ? std::string(href.page) : row.page;
      row.url = row.linked ? clean_text(href.foreign ? base_name(href.path) : href.path) : row.url;
      row.anchor = row.linked ? clean_text(href.anchor) : "";
      row.label = cursor.take_text();
    } else {
      if (href.listing) {
        row.has_listing = true;
        row.page = href.page;
        row.url = clean_text(href.path);
      } else if (token.opens(html::img) && token.attribute("alt").size() == 1 &&
                 is_upper(token.attribute("alt")[0])) {
        row.icon = token.attribute("alt")[0];
      }
      return false;
    }
    return true;
  });
  return true;
}

} // namespace

void read_tree(HtmlCursor& cursor, std::vector<TreeRow>& tree) {
  cursor.walk_element([&] { return take_row(cursor, tree); });
}

} // namespace doxdiff
