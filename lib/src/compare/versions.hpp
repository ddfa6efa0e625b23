#pragma once

#include <doxdiff/doc_set.hpp>

namespace doxdiff {

struct Version {
  DocSet set;
  /// No other has the same.
  std::string name;
  bool is_numbered = false;
};

/// By project number, or failing that by label. Sets with no version in either come last, in the
/// order given.
std::vector<Version> in_release_order(std::vector<DocSet> sets);

} // namespace doxdiff
