#pragma once

#include <algorithm>
#include <cstdint>

namespace doxdiff {

/// What the declarations at hand can tell of a question. In this order, so that `both` is a
/// minimum.
enum class Answer : std::uint8_t { no, unknown, yes };

constexpr Answer answer(bool is_so) {
  return is_so ? Answer::yes : Answer::no;
}
constexpr Answer both(Answer a, Answer b) {
  return std::min(a, b);
}

} // namespace doxdiff
