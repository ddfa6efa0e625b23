#include "support/sequence_diff.hpp"

#include <algorithm>
#include <cstdint>

namespace doxdiff {
namespace {

using Items = std::span<const std::string_view>;

/// The O(NP) search of Wu, Manber, Myers and Miller (1990). A diagonal holds the points whose place
/// in the longer sequence is ahead of that in the shorter by the same amount.
class EditSearch {
public:
  EditSearch(Items shorter, Items longer)
      : m_shorter(shorter), m_longer(longer), m_furthest(shorter.size() + longer.size() + 3, none) {
  }

  /// `before` is the place in the shorter sequence.
  std::optional<std::vector<Kept>> run() {
    constexpr std::size_t most_runs = 4'000'000;
    const auto goal = static_cast<int>(m_longer.size() - m_shorter.size());
    for (int removed = 0; end_of(furthest(goal)) != std::ssize(m_longer); ++removed) {
      if (m_runs.size() > most_runs) {
        return std::nullopt;
      }
      for (int diagonal = -removed; diagonal < goal; ++diagonal) {
        extend(diagonal);
      }
      for (int diagonal = goal + removed; diagonal >= goal; --diagonal) {
        extend(diagonal);
      }
    }
    std::vector<Kept> kept;
    for (int at = furthest(goal); at != none; at = run_at(at).previous) {
      for (int place = run_at(at).end - 1; place >= run_at(at).start; --place) {
        kept.push_back({static_cast<std::size_t>(place - run_at(at).diagonal),
                        static_cast<std::size_t>(place)});
      }
    }
    std::ranges::reverse(kept);
    return kept;
  }

private:
  static constexpr int none = -1;

  /// Equal items on one diagonal, by their places in the longer sequence.
  struct Run {
    int diagonal;
    int start;
    int end;
    int previous;
  };

  const Run& run_at(int index) const { return m_runs[static_cast<std::size_t>(index)]; }
  int end_of(int index) const { return index == none ? -1 : run_at(index).end; }
  int& furthest(int diagonal) {
    return m_furthest[static_cast<std::size_t>(diagonal + std::ssize(m_shorter) + 1)];
  }

  void extend(int diagonal) {
    const int by_adding = end_of(furthest(diagonal - 1)) + 1;
    const int by_removing = end_of(furthest(diagonal + 1));
    const int start = std::max(by_adding, by_removing);
    int end = start;
    while (end < std::ssize(m_longer) && end - diagonal < std::ssize(m_shorter) &&
           m_longer[static_cast<std::size_t>(end)] ==
               m_shorter[static_cast<std::size_t>(end - diagonal)]) {
      ++end;
    }
    m_runs.push_back(
        {diagonal, start, end, furthest(diagonal + (by_adding > by_removing ? -1 : 1))});
    furthest(diagonal) = static_cast<int>(m_runs.size() - 1);
  }

  Items m_shorter;
  Items m_longer;
  std::vector<Run> m_runs;
  /// For each diagonal, the run that gets furthest on it.
  std::vector<int> m_furthest;
};

} // namespace

std::optional<std::vector<Kept>> common_subsequence(Items before, Items after) {
  if (before.size() < after.size()) {
    return EditSearch(before, after).run();
  }
  std::optional<std::vector<Kept>> kept = EditSearch(after, before).run();
  for (Kept& item : kept ? std::span(*kept) : std::span<Kept>()) {
    std::swap(item.before, item.after);
  }
  return kept;
}

} // namespace doxdiff
