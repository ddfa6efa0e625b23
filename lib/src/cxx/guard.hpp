#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace doxdiff {

/// What must hold for a branch of `#if`s to be taken, as far as that can exclude another branch.
struct Guard {
  static constexpr std::uint8_t any_platform = 0x1F;

  /// A bit for each platform on which it may hold.
  std::uint8_t platforms = any_platform;
  /// Sorted. Each is a test's hash, whose lowest bit says that the test fails.
  std::vector<std::size_t> tests;

  /// Whether it holds wherever the other does.
  bool covers(const Guard& other) const;
};

inline std::size_t opposite_test(std::size_t test) {
  return test ^ 1U;
}

/// Empty where the two exclude each other.
std::optional<Guard> both_guards(const Guard& a, const Guard& b);

} // namespace doxdiff
