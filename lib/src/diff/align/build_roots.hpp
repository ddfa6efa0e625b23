#pragma once

#include "diff/align/alignment.hpp"

namespace doxdiff {

struct BuildRoots {
  /// What was taken off each side's paths.
  Both<std::string> root;
  /// One side's full paths may still be endings of the other's.
  bool endings_match = false;
};

/// Takes off the builder's names the two roots that make the most paths match.
BuildRoots strip_build_roots(const Sets& sets, AlignmentBuilder& builder);

} // namespace doxdiff
