#include "link/deduce/graph_view.hpp"

namespace doxdiff {
namespace {

/// A map that leaves out unlinked boxes shows only how many there are at least.
std::size_t box_count(const GraphView& view) {
  std::size_t count = view.nodes.size();
  for (std::size_t i = 0; view.facts->format == GraphFormat::sparse_map && i < view.nodes.size();
       ++i) {
    count = std::max(count, static_cast<std::size_t>(std::max(view.facts->boxes[i].number, 0)));
  }
  return count;
}

} // namespace

NodeLimit::NodeLimit(const std::vector<GraphView>& views) {
  for (const GraphView& view : views) {
    const std::size_t count = view.kind == GraphKind::hierarchy ? 0 : box_count(view);
    m_shared = count > m_largest ? 1 : m_shared + (count == m_largest ? 1 : 0);
    m_largest = std::max(m_largest, count);
  }
  // Truncated sets have many maps at exactly the limit, and people choose round limits.
  m_suspect = m_largest > 3 && (m_shared > 1 || m_largest % 25 == 0 || m_largest % 10 == 0);
}

bool NodeLimit::is_largest(const GraphView& view) const {
  return box_count(view) * (view.facts->format == GraphFormat::sparse_map ? 2 : 1) >= m_largest;
}

} // namespace doxdiff
