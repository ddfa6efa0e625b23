#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace doxdiff {

/// The places of one item in two sequences.
struct Kept {
  std::size_t before = 0;
  std::size_t after = 0;
};

/// A longest common subsequence, in order. The work grows with the length times the number of
/// edits, and the result is unset where that is more than some millions.
std::optional<std::vector<Kept>> common_subsequence(std::span<const std::string_view> before,
                                                    std::span<const std::string_view> after);

/// Calls `on_gap` with the start and the size of each stretch between kept items, empty ones too,
/// and `on_kept` with each of those. Past the limit of work, all is one gap.
template <typename OnGap, typename OnKept>
void walk_alignment(std::span<const std::string_view> before,
                    std::span<const std::string_view> after, const OnGap& on_gap,
                    const OnKept& on_kept) {
  Kept next;
  for (const Kept kept : common_subsequence(before, after).value_or(std::vector<Kept>())) {
    on_gap(next, Kept{kept.before - next.before, kept.after - next.after});
    on_kept(kept);
    next = {kept.before + 1, kept.after + 1};
  }
  on_gap(next, Kept{before.size() - next.before, after.size() - next.after});
}

} // namespace doxdiff
