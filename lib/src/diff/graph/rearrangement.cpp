#include "diff/graph/rearrangement.hpp"

#include <cmath>
#include <map>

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
template <typename Measure>
auto median_of(const std::vector<Shift>& shifts, const Measure& measure) {
  auto values = transformed(shifts, measure);
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return values.size() % 2 == 1 ? *middle
                                : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

class Rearrangement {
public:
  Rearrangement(LayoutChange change, const Both<const Drawing*>& drawings, int tolerance)
      : m_change(std::move(change)), m_grids{Grid(*drawings.old_), Grid(*drawings.new_)},
        m_tolerance(tolerance) {}

  LayoutChange describe() {
    std::vector<Shift>& shifts = m_change.shifts;
    m_change.slide_x = median_of(shifts, step_x);
    m_change.slide_y = median_of(shifts, step_y);
    m_change.rows_gained = m_grids.new_.row_count() - m_grids.old_.row_count();
    m_change.mirrored = is_mirrored();
    std::for_each(shifts.begin(), shifts.end(), [&](Shift& shift) { classify(shift); });
    single_out();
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

  /// How far along its row it went, as a part of the drawing.
  double travel(const Shift& shift, bool mirrored) const {
    const double before = m_grids.old_.place_of(shift.old_box);
    return m_grids.new_.place_of(shift.new_box) - (mirrored ? 1 - before : before);
  }

  /// A mirror must account for the places far better than standing still does.
  bool is_mirrored() const {
    const auto misfit = [&](bool mirrored) {
      double sum = 0;
      for (const Shift& shift : m_change.shifts) {
        sum += std::abs(travel(shift, mirrored));
      }
      return sum;
    };
    constexpr double least_travel = 0.1;
    const auto count = static_cast<double>(m_change.shifts.size());
    return count >= 3 && misfit(false) > least_travel * count && 3 * misfit(true) < misfit(false);
  }

  void classify(Shift& shift) const {
    const Rect& a = shift.old_box;
    const Rect& b = shift.new_box;
    const bool travelled = exceeds(step_x(shift)) || exceeds(step_y(shift));
    const bool with_drawing =
        !exceeds(step_x(shift) - m_change.slide_x) && !exceeds(step_y(shift) - m_change.slide_y);
    shift.resized = exceeds((b.right - b.left) - (a.right - a.left)) ||
                    exceeds((b.bottom - b.top) - (a.bottom - a.top));
    shift.changed_row = m_grids.old_.row_of(a) != m_grids.new_.row_of(b);
    shift.slid = with_drawing && (travelled || !shift.resized);
    shift.moved = !with_drawing && (travelled || !shift.resized);
  }

  /// The boxes that crossed a good part of the drawing, or left the others of their row.
  void single_out() {
    constexpr double far = 0.25;
    std::map<int, std::map<int, int>> destinations;
    for (const Shift& shift : m_change.shifts) {
      ++destinations[m_grids.old_.row_of(shift.old_box)][m_grids.new_.row_of(shift.new_box)];
    }
    const double usual = median_of(
        m_change.shifts, [&](const Shift& shift) { return travel(shift, m_change.mirrored); });
    std::vector<std::pair<double, Shift*>> travellers;
    for (Shift& shift : m_change.shifts) {
      const std::map<int, int>& rows = destinations[m_grids.old_.row_of(shift.old_box)];
      const int companions = rows.at(m_grids.new_.row_of(shift.new_box));
      const double own = travel(shift, m_change.mirrored) - usual;
      shift.stands_out = shift.moved && shift.changed_row &&
                         any_of(rows, [&](const auto& row) { return row.second > companions; });
      if (shift.moved && std::abs(own) > far) {
        travellers.emplace_back(own, &shift);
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
  Both<Grid> m_grids;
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
  return Rearrangement(std::move(change), drawings, tolerance).describe();
}

} // namespace doxdiff
