#pragma once

#include "read/html/page.hpp"
#include "read/markup/html_cursor.hpp"

namespace doxdiff {

/// Collects the graphs that a page shows, wherever in it they stand.
class PageGraphs {
public:
  PageGraphs(NamePool& names, InlineMaps inline_maps)
      : m_names(names), m_inline_maps(inline_maps) {}

  /// Takes the element at the cursor if it is a graph's caption, image or map.
  bool take(HtmlCursor& cursor);

  std::vector<PageGraph> release() { return std::move(m_graphs); }

private:
  void read_image(const MarkupToken& token);
  GraphFacts read_inline_map(HtmlCursor& cursor);

  NamePool& m_names;
  InlineMaps m_inline_maps;
  std::optional<GraphKind> m_captioned;
  std::vector<PageGraph> m_graphs;
};

} // namespace doxdiff
