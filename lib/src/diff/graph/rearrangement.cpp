#include "diff/graph/rearrangement.hpp"

#include <cmath>

namespace doxdiff {
namespace {

/// These are laid out from left to right, so that their "rows" are columns.
bool runs_sideways(GraphKind kind) {
  return kind == GraphKind::hierarchy || kind == GraphKind::calls || kind == GraphKind::callers ||
         kind == GraphKind::group;
}

/// A drawing's rows, and the places along them.
class Grid {
public:
  explicit Grid(const Drawing& drawing) : m_sideways(runs_sideways(drawing.kind)) {
    // Boxes of one row differ by rounding only.
    constexpr int slack = 8;
    for (const Box& box : drawing.boxes) {
      const int centre = twice_centre(box.rect, m_sideways);
      const auto next = std::ranges::lower_bound(m_limits, centre);
      if (next == m_limits.end() || *next > centre + 2 * slack) {
        m_limits.insert(next, centre + slack);
      }
      m_start = std::min(m_start, m_sideways ? box.rect.top : box.rect.left);
      m_end = std::max(m_end, m_sideways ? box.rect.bottom : box.rect.right);
    }
  }

  int row_count() const { return static_cast<int>(m_limits.size()); }

  /// From the top.
  int row_of(const Rect& rect) const {
    return static_cast<int>(std::ranges::lower_bound(m_limits, twice_centre(rect, m_sideways)) -
                            m_limits.begin());
  }

  /// From 0 at one edge of the drawing to 1 at the other, so that stretching it moves nothing.
  double place_of(const Rect& rect) const {
    return (twice_centre(rect, !m_sideways) / 2.0 - m_start) / std::max(m_end - m_start, 1);
  }

private:
  static int twice_centre(const Rect& rect, bool across) {
    return across ? rect.left + rect.right : rect.top + rect.bottom;
  }

  bool m_sideways;
  std::vector<int> m_limits;
  int m_start = max_coordinate;
  int m_end = -max_coordinate;
};

int step_x(const Shift& shift) {
  return (shift.new_box.left + shift.new_box.right - shift.old_box.left - shift.old_box.right) / 2;
}

int step_y(const Shift& shift) {
  return (shift.new_box.top + shift.new_box.bottom - shift.old_box.top - shift.old_box.bottom) / 2;
}

/// The middle value; between two it is their mean, so that swapping the sides only flips its sign.
template <typename Value>
Value median_of(std::vector<Value> values) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return values.size() % 2 == 1 ? *middle
                                : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

/// Where a box lies in each side's grid.
struct Move {
  Shift* shift = nullptr;
  Both<int> row;
  Both<double> place;

  /// How far along its row it went, as a part of the drawing.
  double travel(bool mirrored) const {
    return place.new_ - (mirrored ? 1 - place.old_ : place.old_);
  }
};

class Rearrangement {
public:
  Rearrangement(LayoutChange change, int tolerance)
      : m_change(std::move(change)), m_tolerance(tolerance) {}

  LayoutChange describe(const Grid& before, const Grid& after) {
    std::vector<Shift>& shifts = m_change.shifts;
    m_moves = transformed(shifts, [&](Shift& shift) {
      return Move{&shift,
                  {before.row_of(shift.old_box), after.row_of(shift.new_box)},
                  {before.place_of(shift.old_box), after.place_of(shift.new_box)}};
    });
    m_change.slide_x = median_of(transformed(shifts, step_x));
    m_change.slide_y = median_of(transformed(shifts, step_y));
    m_change.rows_gained = after.row_count() - before.row_count();
    m_change.mirrored = is_mirrored();
    std::ranges::for_each(m_moves, [&](const Move& move) { classify(move); });
    single_out_leavers(before.row_count());
    single_out_travellers();
    std::erase_if(shifts, [&](const Shift& shift) {
      if (!is_shifted(shift, m_tolerance)) {
        m_change.others.push_back({shift.name, shift.old_box, shift.new_box});
      }
      return !is_shifted(shift, m_tolerance);
    });
    return std::move(m_change);
  }

private:
  bool exceeds(int distance) const { return std::abs(distance) > m_tolerance; }

  /// A mirror must account for the places far better than standing still does.
  bool is_mirrored() const {
    const auto misfit = [&](bool mirrored) {
      double sum = 0;
      for (const Move& move : m_moves) {
        sum += std::abs(move.travel(mirrored));
      }
      return sum;
    };
    constexpr double least_travel = 0.1;
    const auto count = static_cast<double>(m_change.shifts.size());
    return count >= 3 && misfit(false) > least_travel * count && 3 * misfit(true) < misfit(false);
  }

  void classify(const Move& move) const {
    Shift& shift = *move.shift;
    const Rect& a = shift.old_box;
    const Rect& b = shift.new_box;
    const bool travelled = exceeds(step_x(shift)) || exceeds(step_y(shift));
    const bool with_drawing =
        !exceeds(step_x(shift) - m_change.slide_x) && !exceeds(step_y(shift) - m_change.slide_y);
    shift.resized = exceeds((b.right - b.left) - (a.right - a.left)) ||
                    exceeds((b.bottom - b.top) - (a.bottom - a.top));
    shift.changed_row = move.row.old_ != move.row.new_;
    shift.slid = with_drawing && (travelled || !shift.resized);
    shift.moved = !with_drawing && (travelled || !shift.resized);
  }

  /// The boxes that left the others of their row.
  void single_out_leavers(int old_rows) {
    // For each old row, how many of its boxes went to each new one.
    std::vector<std::vector<std::pair<int, int>>> destinations(static_cast<std::size_t>(old_rows));
    const auto rows_after = [&](const Move& move) -> auto& {
      return destinations[static_cast<std::size_t>(move.row.old_)];
    };
    const auto companions = [&](const Move& move) -> int& {
      auto& rows = rows_after(move);
      const auto row = std::ranges::find(rows, move.row.new_, &std::pair<int, int>::first);
      return row != rows.end() ? row->second : rows.emplace_back(move.row.new_, 0).second;
    };
    for (const Move& move : m_moves) {
      ++companions(move);
    }
    for (const Move& move : m_moves) {
      move.shift->stands_out = move.shift->moved && move.shift->changed_row &&
                               any_of(rows_after(move), [own = companions(move)](const auto& row) {
                                 return row.second > own;
                               });
    }
  }

  /// The boxes that crossed a good part of the drawing.
  void single_out_travellers() {
    constexpr double far = 0.25;
    const auto travel = [&](const Move& move) { return move.travel(m_change.mirrored); };
    const double usual = median_of(transformed(m_moves, travel));
    std::vector<std::pair<double, Shift*>> travellers;
    for (const Move& move : m_moves) {
      if (const double own = travel(move) - usual; move.shift->moved && std::abs(own) > far) {
        travellers.emplace_back(own, move.shift);
      }
    }
    std::ranges::stable_sort(travellers,
                             [](const auto& a, const auto& b) { return a.first < b.first; });
    single_out_blocks(travellers);
  }

  /// Of boxes that went together, the one that went farthest stands for all.
  void single_out_blocks(const std::vector<std::pair<double, Shift*>>& travellers) {
    constexpr double together = 0.08;
    for (auto first = travellers.begin(); first != travellers.end();) {
      const auto end = std::find_if(first, travellers.end(), [&](const auto& next) {
        return next.first - first->first > together;
      });
      const bool is_block = end - first >= 3;
      m_change.blocks_moved += is_block ? 1 : 0;
      const Shift* lead = (first->first < 0 ? first : end - 1)->second;
      for (; first != end; ++first) {
        first->second->stands_out = !is_block || first->second == lead;
      }
    }
  }

  LayoutChange m_change;
  std::vector<Move> m_moves;
  int m_tolerance;
};

} // namespace

bool is_shifted(const Shift& shift, int tolerance) {
  const Rect& a = shift.old_box;
  const Rect& b = shift.new_box;
  return std::max({std::abs(b.left - a.left), std::abs(b.top - a.top), std::abs(b.right - a.right),
                   std::abs(b.bottom - a.bottom)}) > tolerance;
}

LayoutChange with_moves_described(LayoutChange change, const Both<const Drawing*>& drawings,
                                  int tolerance) {
  return Rearrangement(std::move(change), tolerance)
      .describe(Grid(*drawings.old_), Grid(*drawings.new_));
}

} // namespace doxdiff
