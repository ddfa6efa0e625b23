#include "diff/graph/layout_diff.hpp"

#include "diff/evidence/coverage.hpp"
#include "support/parallel.hpp"

#include <cstdlib>
#include <tuple>

namespace doxdiff {
namespace {

/// These are laid out from left to right, so that their "rows" are columns.
bool runs_sideways(GraphKind kind) {
  return kind == GraphKind::hierarchy || kind == GraphKind::calls || kind == GraphKind::callers ||
         kind == GraphKind::group;
}

/// Numbers a drawing's rows from the top.
class Rows {
public:
  explicit Rows(const Drawing& drawing) : m_sideways(runs_sideways(drawing.kind)) {
    // Boxes of one row differ by rounding only.
    constexpr int slack = 8;
    for (const Box& box : drawing.boxes) {
      const int centre = twice_centre(box.rect);
      const auto next = std::lower_bound(m_limits.begin(), m_limits.end(), centre);
      if (next == m_limits.end() || *next > centre + 2 * slack) {
        m_limits.insert(next, centre + slack);
      }
    }
  }

  std::ptrdiff_t of(const Rect& rect) const {
    return std::lower_bound(m_limits.begin(), m_limits.end(), twice_centre(rect)) -
           m_limits.begin();
  }

private:
  int twice_centre(const Rect& rect) const {
    return m_sideways ? rect.left + rect.right : rect.top + rect.bottom;
  }

  bool m_sideways;
  std::vector<int> m_limits;
};

int step_x(const Shift& shift) {
  return (shift.new_box.left + shift.new_box.right - shift.old_box.left - shift.old_box.right) / 2;
}

int step_y(const Shift& shift) {
  return (shift.new_box.top + shift.new_box.bottom - shift.old_box.top - shift.old_box.bottom) / 2;
}

/// The middle value; between two it is their mean, so that swapping the sides only flips its sign.
int median(std::vector<int> values) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return values.size() % 2 == 1 ? *middle
                                : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

class LayoutDiffer {
public:
  LayoutDiffer(const Sets& sets, const PerDomain<Roster>& nodes, const PerRelation<EdgeDiff>& edges,
               int tolerance)
      : m_sets(sets), m_nodes(nodes), m_edges(edges), m_tolerance(tolerance) {
    for (const Domain domain : all_domains) {
      // Names are kept in order, so that a graph's shifts come out sorted.
      const std::vector<Match>& matches = nodes[domain].matches;
      std::vector<NodeId> order(matches.size());
      for (NodeId i = 0; i < order.size(); ++i) {
        order[i] = i;
      }
      std::stable_sort(order.begin(), order.end(),
                       [&](NodeId a, NodeId b) { return matches[a].name < matches[b].name; });
      std::vector<std::uint32_t>& places = m_name_of[domain];
      places.resize(matches.size());
      for (const NodeId match : order) {
        places[match] = static_cast<std::uint32_t>(m_names.size());
        m_names.push_back(matches[match].name);
        m_match_of.push_back(match);
      }
    }
  }

  Layouts diff(unsigned jobs) const {
    const std::vector<Both<const Drawing*>> pairs = pair_drawings();
    std::vector<LayoutChange> changes(pairs.size());
    parallel_for(pairs.size(), jobs,
                 [&](std::size_t i) { changes[i] = compare_drawings(pairs[i]); });
    std::erase_if(changes, [](const LayoutChange& change) { return change.shifts.empty(); });
    std::stable_sort(changes.begin(), changes.end(),
                     [](const LayoutChange& a, const LayoutChange& b) {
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
          pairs.push_back(
              {before, *std::find_if(group.new_.begin(), group.new_.end(), same_overload)});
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
    std::sort(boxes.begin(), boxes.end());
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

  bool exceeds(int distance) const { return std::abs(distance) > m_tolerance; }

  bool is_shifted(const Shift& shift) const {
    const Rect& a = shift.old_box;
    const Rect& b = shift.new_box;
    return exceeds(b.left - a.left) || exceeds(b.top - a.top) || exceeds(b.right - a.right) ||
           exceeds(b.bottom - a.bottom);
  }

  std::optional<bool> edges_changed(const LayoutChange& change) const {
    const EdgeDiff& edges = m_edges[relation_of(change.type)];
    const std::map<Edge, std::size_t>& changed = edges.places;
    const std::vector<std::uint32_t>& names = m_name_of[domain_of(change.type)];
    bool in_doubt = false;
    for (const Shift& box : change.shifts) {
      const NodeId from = m_match_of[box.name];
      for (auto edge = changed.lower_bound({from, 0});
           edge != changed.end() && edge->first.from == from; ++edge) {
        const Difference& found = edges.differences[edge->second];
        const bool drawn = found.external ? change.type == GraphKind::includes
                                          : any_of(change.shifts, [&](const Shift& to) {
                                              return to.name == names[edge->first.to];
                                            });
        if (drawn && found.is_confirmed()) {
          return true;
        }
        in_doubt = in_doubt || drawn;
      }
    }
    return in_doubt ? std::nullopt : std::optional(false);
  }

  LayoutChange compare_drawings(const Both<const Drawing*>& drawings) const {
    LayoutChange change;
    change.type = drawings.old_->kind;
    pair_boxes(drawings, change);
    if (!any_of(change.shifts, [&](const Shift& shift) { return is_shifted(shift); })) {
      return {};
    }
    change.graph = m_names[key_of(Side::new_, *drawings.new_).value_or(0)];
    // Some parsers leave out the boxes that have no link.
    const bool counts_differ = change.old_unnamed != change.new_unnamed;
    change.structure_changed = !change.others.empty() || (counts_differ && !parsers_differ(m_sets))
                                   ? true
                                   : edges_changed(change);
    if (counts_differ && change.structure_changed == false) {
      change.structure_changed.reset();
    }
    classify(drawings, change);
    return change;
  }

  void classify(const Both<const Drawing*>& drawings, LayoutChange& change) const {
    std::vector<int> across;
    std::vector<int> down;
    for (const Shift& shift : change.shifts) {
      across.push_back(step_x(shift));
      down.push_back(step_y(shift));
    }
    change.slide_x = median(std::move(across));
    change.slide_y = median(std::move(down));
    const Both<Rows> rows{Rows(*drawings.old_), Rows(*drawings.new_)};
    std::erase_if(change.shifts, [&](const Shift& shift) {
      if (!is_shifted(shift)) {
        change.others.push_back(shift);
      }
      return !is_shifted(shift);
    });
    for (Shift& shift : change.shifts) {
      const Rect& a = shift.old_box;
      const Rect& b = shift.new_box;
      const bool travelled = exceeds(step_x(shift)) || exceeds(step_y(shift));
      const bool with_drawing =
          !exceeds(step_x(shift) - change.slide_x) && !exceeds(step_y(shift) - change.slide_y);
      shift.resized = exceeds((b.right - b.left) - (a.right - a.left)) ||
                      exceeds((b.bottom - b.top) - (a.bottom - a.top));
      shift.changed_row = rows.old_.of(a) != rows.new_.of(b);
      shift.slid = with_drawing && (travelled || !shift.resized);
      shift.moved = !with_drawing && (travelled || !shift.resized);
    }
  }

  const Sets& m_sets;
  const PerDomain<Roster>& m_nodes;
  const PerRelation<EdgeDiff>& m_edges;
  int m_tolerance;
  std::vector<std::string> m_names;
  /// Each match's place among the layout's names, and back.
  PerDomain<std::vector<std::uint32_t>> m_name_of;
  std::vector<NodeId> m_match_of;
};

} // namespace

Layouts diff_layouts(const Sets& sets, const PerDomain<Roster>& nodes,
                     const PerRelation<EdgeDiff>& edges, const CompareOptions& options) {
  return LayoutDiffer(sets, nodes, edges, options.tolerance).diff(options.jobs);
}

} // namespace doxdiff
