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

} // namespace doxdiff
