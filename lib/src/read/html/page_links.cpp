#include "read/html/page_links.hpp"

#include "doxygen/page_names.hpp"
#include "read/markup/html_cursor.hpp"
#include "read/markup/xml_document.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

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

std::string_view menu_script_of(std::string_view page) {
  const auto* found = std::find_if(menu_scripts.begin(), menu_scripts.end(),
                                   [&](std::string_view name) { return contains(page, name); });
  return found == menu_scripts.end() ? "" : *found;
}

SiteStamp run_of(std::string_view page) {
  constexpr std::size_t top_size = 8192;
  const auto text_after = [top = page.substr(0, top_size)](std::string_view lead, char end) {
    const std::size_t start = top.find(lead);
    const std::string_view rest =
        start == std::string_view::npos ? "" : top.substr(start + lead.size());
    return clean_text(unescaped(rest.substr(0, contains(rest, {&end, 1}) ? rest.find(end) : 0)));
  };
  return {text_after("content=\"Doxygen ", '"'), {}, text_after("id=\"projectnumber\">", '<')};
}

} // namespace doxdiff
