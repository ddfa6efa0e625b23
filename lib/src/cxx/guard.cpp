#include "cxx/guard.hpp"

#include <algorithm>

namespace doxdiff {

bool Guard::covers(const Guard& other) const {
  return (platforms & other.platforms) == other.platforms &&
         std::ranges::includes(other.tests, tests);
}

std::optional<Guard> both_guards(const Guard& a, const Guard& b) {
  Guard both{static_cast<std::uint8_t>(a.platforms & b.platforms)};
  std::ranges::set_union(a.tests, b.tests, std::back_inserter(both.tests));
  const auto clash = std::ranges::adjacent_find(
      both.tests, [](std::size_t first, std::size_t next) { return next == opposite_test(first); });
  return both.platforms != 0 && clash == both.tests.end() ? std::optional(both) : std::nullopt;
}

} // namespace doxdiff
