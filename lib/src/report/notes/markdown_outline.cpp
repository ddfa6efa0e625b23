#include "report/notes/markdown_outline.hpp"

#include "support/text.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>

namespace doxdiff {
namespace {

using Tree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

Tree parse(std::string_view document) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), document.data(), document.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::string taken(char* text) {
  return std::unique_ptr<char, void (*)(void*)>(text, std::free).get();
}

/// Takes YAML or TOML front matter off, and gives the number of its lines.
std::size_t take_front_matter(std::string_view& document) {
  std::string_view rest = document;
  const std::string_view fence = trim(take_line(rest));
  for (std::size_t lines = 2; (fence == "---" || fence == "+++") && !rest.empty(); ++lines) {
    if (const std::string_view line = trim(take_line(rest)); line == fence || line == "...") {
      document = rest;
      return lines;
    }
  }
  return 0;
}

} // namespace

MarkdownOutline outline_of(std::string_view document) {
  const std::size_t skipped = take_front_matter(document);
  const Tree tree = parse(document);
  MarkdownOutline outline;
  for (cmark_node* node = cmark_node_first_child(tree.get()); node != nullptr;
       node = cmark_node_next(node)) {
    const std::size_t line =
        skipped + static_cast<std::size_t>(cmark_node_get_start_line(node)) - 1;
    if (cmark_node_get_type(node) == CMARK_NODE_HEADING) {
      outline.headings.push_back({line,
                                  static_cast<std::size_t>(cmark_node_get_heading_level(node)),
                                  taken(cmark_render_plaintext(node, CMARK_OPT_DEFAULT, 0))});
    } else if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
      outline.html_lines.push_back(line);
    }
  }
  return outline;
}

std::string rendered_markdown(std::string_view document) {
  return taken(cmark_render_html(parse(document).get(), CMARK_OPT_UNSAFE, nullptr));
}

} // namespace doxdiff
