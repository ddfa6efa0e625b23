#include "diff/graph/layout_diff.hpp"

#include "diff/graph/rearrangement.hpp"
#include "support/parallel.hpp"

#include <tuple>

namespace doxdiff {
namespace {

/// A drawing's boxes that have a name, sorted by it. Instances of one template keep their order.
struct NamedBoxes {
  std::vector<NameId> names;
  std::vector<Rect> rects;
};

NamedBoxes named_boxes(const Drawing& drawing, std::span<const NameId> name_of) {
  // A name and a place in one number sort faster than a pair.
  constexpr unsigned place_bits = 32;
  std::vector<std::uint64_t> keys;
  keys.reserve(drawing.boxes.size());
  for (std::uint32_t place = 0; place < drawing.boxes.size(); ++place) {
    if (const NodeId node = drawing.boxes[place].node; node != no_node) {
      keys.push_back(std::uint64_t{name_of[node]} << place_bits | place);
    }
  }
  std::ranges::sort(keys);
  return {
      transformed(keys, [](std::uint64_t key) { return static_cast<NameId>(key >> place_bits); }),
      transformed(keys, [&](std::uint64_t key) {
        return drawing.boxes[static_cast<std::uint32_t>(key)].rect;
      })};
}

/// Fills `shifts` with the boxes that both sides draw, and `others` with the rest.
void pair_boxes(const NamedBoxes& before, const NamedBoxes& after, LayoutChange& change) {
  change.shifts.reserve(before.names.size());
  for (std::size_t i = 0, j = 0; i < before.names.size() || j < after.names.size();) {
    const NameId name = std::min(i < before.names.size() ? before.names[i] : no_node,
                                 j < after.names.size() ? after.names[j] : no_node);
    const auto run_end = [&](const std::vector<NameId>& names, std::size_t at) {
      for (; at < names.size() && names[at] == name; ++at) {
      }
      return at;
    };
    const std::size_t old_end = run_end(before.names, i);
    const std::size_t new_end = run_end(after.names, j);
    for (const bool paired = old_end - i == new_end - j; paired && i < old_end; ++i, ++j) {
      change.shifts.push_back({name, before.rects[i], after.rects[j]});
    }
    for (; i < old_end; ++i) {
      change.others.push_back({name, before.rects[i], {}});
    }
    for (; j < new_end; ++j) {
      change.others.push_back({name, {}, after.rects[j]});
    }
  }
}

} // namespace

/// A hierarchy has no root, and its number shifts; it goes by its first class that both sides have.
std::optional<NameId> LayoutDiffer::key_of(Side side, const Drawing& drawing) const {
  const std::span<const NameId> name_of = m_names.of_nodes(side, domain_of(drawing.kind));
  if (drawing.kind != GraphKind::hierarchy) {
    return drawing.root == no_node ? std::nullopt : std::optional(name_of[drawing.root]);
  }
  std::optional<NameId> first;
  for (const Box& box : drawing.boxes) {
    if (box.node != no_node && m_names.is_on_both(name_of[box.node])) {
      first = std::min(first.value_or(no_node), name_of[box.node]);
    }
  }
  return first;
}

std::vector<Both<const Drawing*>> LayoutDiffer::pair_drawings() const {
  std::map<std::pair<GraphKind, NameId>, Both<std::vector<const Drawing*>>> groups;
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

LayoutChange LayoutDiffer::compare_drawings(const Both<const Drawing*>& drawings,
                                            int tolerance) const {
  const Domain domain = domain_of(drawings.old_->kind);
  NamedBoxes before = named_boxes(*drawings.old_, m_names.of_nodes(Side::old_, domain));
  NamedBoxes after = named_boxes(*drawings.new_, m_names.of_nodes(Side::new_, domain));
  LayoutChange change{.type = drawings.old_->kind,
                      .old_unnamed = drawings.old_->boxes.size() - before.names.size(),
                      .new_unnamed = drawings.new_->boxes.size() - after.names.size()};
  pair_boxes(before, after, change);
  if (!any_of(change.shifts, [&](const Shift& shift) { return is_shifted(shift, tolerance); })) {
    return {};
  }
  change.graph = m_names.all()[key_of(Side::new_, *drawings.new_).value_or(0)];
  return m_causes.explained(with_moves_described(std::move(change), drawings, tolerance), drawings,
                            {std::move(before.names), std::move(after.names)});
}

Layouts LayoutDiffer::diff(const CompareOptions& options) const {
  const std::vector<Both<const Drawing*>> pairs = pair_drawings();
  std::vector<LayoutChange> changes(pairs.size());
  parallel_for(pairs.size(), options.jobs,
               [&](std::size_t i) { changes[i] = compare_drawings(pairs[i], options.tolerance); });
  std::erase_if(changes, [](const LayoutChange& change) { return change.shifts.empty(); });
  std::ranges::stable_sort(changes, [](const LayoutChange& a, const LayoutChange& b) {
    return std::tie(a.type, a.graph) < std::tie(b.type, b.graph);
  });
  return {m_names.all(), pairs.size(), std::move(changes)};
}

} // namespace doxdiff
