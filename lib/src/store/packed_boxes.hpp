#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// A drawing's boxes as one short text, which docs/snapshots.md describes. As numbers in JSON they
/// would be half of what there is to parse.
std::string packed_boxes(const std::vector<Box>& boxes);

/// Unset where the text is not of that form.
std::optional<std::vector<Box>> unpacked_boxes(std::string_view text);

/// A box as a file gives it.
struct BoxNumbers {
  /// -1 for none.
  std::int64_t node = 0;
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  bool is_in_range() const {
    const auto fits = [](std::int64_t pixels) {
      return pixels >= -4 * max_coordinate && pixels <= 4 * max_coordinate;
    };
    return node >= -1 && node <= no_node && fits(left) && fits(top) && fits(width) && fits(height);
  }
  Box box() const {
    return {static_cast<NodeId>(node),
            {static_cast<int>(left), static_cast<int>(top), static_cast<int>(left + width),
             static_cast<int>(top + height)}};
  }
};

} // namespace doxdiff
