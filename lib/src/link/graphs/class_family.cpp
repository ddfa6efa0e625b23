#include "link/graphs/class_family.hpp"

#include <set>

namespace doxdiff {
namespace {

/// A box's extent along the direction in which the graph's ranks follow each other.
struct Span {
  int from = 0;
  int to = 0;

  int centre() const { return (from + to) / 2; }
};

/// Bases come first along this direction. Empty when the boxes leave it open.
std::vector<Span> rank_spans(const GraphView& view, std::size_t root) {
  std::vector<Span> best;
  std::size_t fewest = 0;
  for (const bool vertical : {true, false}) {
    std::vector<Span> spans;
    std::set<int> ranks;
    for (const GraphBox& box : view.facts->boxes) {
      spans.push_back(vertical ? Span{box.rect.top, box.rect.bottom}
                               : Span{box.rect.left, box.rect.right});
      ranks.insert(spans.back().centre() / 4);
    }
    // Every other class is an ancestor or a descendant, so that the root has its rank to itself.
    const bool alone = count_if(spans, [&](Span span) {
                         return span.from < spans[root].to && spans[root].from < span.to;
                       }) == 1;
    if (alone && (best.empty() || ranks.size() <= fewest)) {
      best = ranks.size() == fewest ? std::vector<Span>() : spans;
      fewest = ranks.size();
    }
  }
  return best;
}

} // namespace

std::optional<Family> family_of(const GraphView& view, std::size_t root) {
  const GraphFacts& facts = *view.facts;
  Family family;
  if (facts.is_picture()) {
    for (const GraphEdge& edge : facts.edges) {
      if (edge.style != EdgeStyle::other && (edge.to == root || edge.from == root)) {
        (edge.to == root ? family.bases : family.derived)
            .push_back({edge.to == root ? edge.from : edge.to, edge.style});
      }
    }
    return family;
  }
  const std::vector<Span> spans = rank_spans(view, root);
  if (spans.empty()) {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const bool before = spans[i].centre() < spans[root].centre();
    // Nothing can stand between the root and a class in the next rank.
    const bool joined =
        facts.format == GraphFormat::edge_map
            ? any_of(facts.edges,
                     [&](const GraphEdge& edge) { return edge.from == root && edge.to == i; })
            : !any_of(spans, [&](Span other) {
                return before ? spans[i].to <= other.from && other.to <= spans[root].from
                              : spans[root].to <= other.from && other.to <= spans[i].from;
              });
    if (i != root && (joined || facts.format != GraphFormat::edge_map)) {
      (before ? family.bases : family.derived).push_back({i, EdgeStyle::unknown, joined});
    }
  }
  return family;
}

} // namespace doxdiff
