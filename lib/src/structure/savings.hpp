#pragma once

#include "structure/costs.hpp"

namespace doxdiff {

/// What a header would no longer bring in without one include.
struct Saving {
  Edge include;
  std::size_t headers = 0;
  std::size_t lines = 0;
};

enum class Measure : std::uint8_t { headers, lines };

/// For each include within the header's reach that saves anything by that measure, the largest
/// first.
std::vector<Saving> savings_for(const WeighedGraph& graph, NodeId header, Measure measure);

} // namespace doxdiff
