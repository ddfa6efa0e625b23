#include "diff/graph/layout_diff.hpp"

#include "diff/graph/layout_causes.hpp"
#include "diff/graph/rearrangement.hpp"
#include "support/parallel.hpp"

#include <cstdlib>
#include <tuple>

namespace doxdiff {
namespace {

class LayoutDiffer {
public:
  LayoutDiffer(const Sets& sets, const PerDomain<Roster>& nodes, const PerRelation<EdgeDiff>& edges,
               int tolerance)
      : m_sets(sets), m_nodes(nodes), m_causes(sets, nodes, edges), m_tolerance(tolerance) {
    for (const Domain domain : all_domains) {
      // Names are kept in order, so that a graph's shifts come out sorted.
      const std::vector<Match>& matches = nodes[domain].matches;
      std::vector<NodeId> order(matches.size());
      for (NodeId i = 0; i < order.size(); ++i) {
        order[i] = i;
      }
      std::ranges::stable_sort(
          order, [&](NodeId a, NodeId b) { return matches[a].name < matches[b].name; });
      std::vector<std::uint32_t>& places = m_name_of[domain];
      places.resize(matches.size());
      for (const NodeId match : order) {
        places[match] = static_cast<std::uint32_t>(m_names.size());
        m_names.push_back(matches[match].name);
      }
    }
  }

  Layouts diff(unsigned jobs) const {
    const std::vector<Both<const Drawing*>> pairs = pair_drawings();
    std::vector<LayoutChange> changes(pairs.size());
    parallel_for(pairs.size(), jobs,
                 [&](std::size_t i) { changes[i] = compare_drawings(pairs[i]); });
    std::erase_if(changes, [](const LayoutChange& change) { return change.shifts.empty(); });
    std::ranges::stable_sort(changes, [](const LayoutChange& a, const LayoutChange& b) {
      return std::tie(a.type, a.graph) < std::tie(b.type, b.graph);
    });
    return {m_names, pairs.size(), std::move(changes)};
  }

private:
  std::uint32_t name_of(Side side, GraphKind kind, NodeId node) const {
    const Domain domain = domain_of(kind);
    return m_name_of[domain][m_nodes[domain].match_of[side][node]];
  }

  /// A hierarchy has no root, and its number shifts; it goes by its first class that both sides
  /// have.
  std::optional<std::uint32_t> key_of(Side side, const Drawing& drawing) const {
    if (drawing.kind != GraphKind::hierarchy) {
      return drawing.root == no_node ? std::nullopt
                                     : std::optional(name_of(side, drawing.kind, drawing.root));
    }
    std::optional<std::uint32_t> first;
    for (const Box& box : drawing.boxes) {
      if (box.node != no_node && m_nodes[Domain::type].of(side, box.node).on_both()) {
        first = std::min(first.value_or(no_node), name_of(side, drawing.kind, box.node));
      }
    }
    return first;
  }

  std::vector<Both<const Drawing*>> pair_drawings() const {
    std::map<std::pair<GraphKind, std::uint32_t>, Both<std::vector<const Drawing*>>> groups;
    for (const Side side : both_sides) {
      for (const Drawing& drawing : m_sets[side]->drawings) {
        if (const auto key = key_of(side, drawing)) {
          groups[{drawing.kind, *key}][side].push_back(&drawing);
        }
      }
    }
    std::vector<Both<const Drawing*>> pairs;
    for (const auto& [key, group] : groups) {
      const bool alone = group.old_.size() == 1 && group.new_.size() == 1;
      for (const Drawing* before : group.old_) {
        const auto same_overload = [&](const Drawing* after) {
          return alone || (!before->anchor.empty() && before->anchor == after->anchor);
        };
        if (count_if(group.new_, same_overload) == 1) {
          pairs.push_back({before, *std::ranges::find_if(group.new_, same_overload)});
        }
      }
    }
    return pairs;
  }

  /// Sorted by name; instances of one template keep the order of the file.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> named_boxes(Side side,
                                                                   const Drawing& drawing) const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> boxes;
    boxes.reserve(drawing.boxes.size());
    for (std::uint32_t i = 0; i < drawing.boxes.size(); ++i) {
      if (drawing.boxes[i].node != no_node) {
        boxes.emplace_back(name_of(side, drawing.kind, drawing.boxes[i].node), i);
      }
    }
    std::ranges::sort(boxes);
    return boxes;
  }

  /// Fills `shifts` with the boxes that both sides draw, and `others` with the rest.
  void pair_boxes(const Both<const Drawing*>& drawings, LayoutChange& change) const {
    const auto before = named_boxes(Side::old_, *drawings.old_);
    const auto after = named_boxes(Side::new_, *drawings.new_);
    change.old_unnamed = drawings.old_->boxes.size() - before.size();
    change.new_unnamed = drawings.new_->boxes.size() - after.size();
    change.shifts.reserve(before.size());
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
      const std::uint32_t name = std::min(i < before.size() ? before[i].first : no_node,
                                          j < after.size() ? after[j].first : no_node);
      const auto run_end = [&](const auto& boxes, std::size_t at) {
        for (; at < boxes.size() && boxes[at].first == name; ++at) {
        }
        return at;
      };
      const std::size_t old_end = run_end(before, i);
      const std::size_t new_end = run_end(after, j);
      for (const bool paired = old_end - i == new_end - j; paired && i < old_end; ++i, ++j) {
        change.shifts.push_back({name, drawings.old_->boxes[before[i].second].rect,
                                 drawings.new_->boxes[after[j].second].rect});
      }
      for (; i < old_end; ++i) {
        change.others.push_back({name, drawings.old_->boxes[before[i].second].rect, {}});
      }
      for (; j < new_end; ++j) {
        change.others.push_back({name, {}, drawings.new_->boxes[after[j].second].rect});
      }
    }
  }

  LayoutChange compare_drawings(const Both<const Drawing*>& drawings) const {
    LayoutChange change;
    change.type = drawings.old_->kind;
    pair_boxes(drawings, change);
    if (!any_of(change.shifts,
                [&](const Shift& shift) { return is_shifted(shift, m_tolerance); })) {
      return {};
    }
    change.graph = m_names[key_of(Side::new_, *drawings.new_).value_or(0)];
    return m_causes.explained(with_moves_described(std::move(change), drawings, m_tolerance),
                              drawings);
  }

  const Sets& m_sets;
  const PerDomain<Roster>& m_nodes;
  LayoutCauses m_causes;
  int m_tolerance;
  std::vector<std::string> m_names;
  /// Each match's place among the layout's names.
  PerDomain<std::vector<std::uint32_t>> m_name_of;
};

} // namespace

Layouts diff_layouts(const Sets& sets, const PerDomain<Roster>& nodes,
                     const PerRelation<EdgeDiff>& edges, const CompareOptions& options) {
  return LayoutDiffer(sets, nodes, edges, options.tolerance).diff(options.jobs);
}

} // namespace doxdiff
