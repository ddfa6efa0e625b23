#include "read/html/page_links.hpp"

#include "read/markup/html_cursor.hpp"
#include "read/markup/xml_document.hpp"
#include "support/containers.hpp"

namespace doxdiff {

std::vector<std::string> links_in(std::string_view page) {
  std::vector<std::string_view> links;
  for (HtmlCursor cursor(page); !cursor.at_end(); cursor.advance()) {
    for (const std::string_view attribute : {"href", "src", "data"}) {
      const std::string_view link =
          cursor.token().type == MarkupToken::Type::open ? cursor.token().attribute(attribute) : "";
      if (!link.empty() && link.front() != '#') {
        links.push_back(link.substr(0, link.find_first_of("#?")));
      }
    }
  }
  sort_unique(links);
  return {links.begin(), links.end()};
}

} // namespace doxdiff
