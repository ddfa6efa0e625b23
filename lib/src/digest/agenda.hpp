#pragma once

#include "digest/grouping.hpp"

namespace doxdiff {

/// The changes that are still open, sorted by what a reviewer does with them.
class ReviewAgenda {
public:
  ReviewAgenda(const ChangeSet& changes, Detail detail);
  ReviewAgenda(const ReviewAgenda&) = delete;
  ReviewAgenda& operator=(const ReviewAgenda&) = delete;

  /// The edited includes: alarms first, then by the number of files that they affect.
  std::vector<const Change*> includes;
  /// Those that public headers dropped, by the same order.
  std::vector<const Change*> dropped;
  /// The edited includes that are no alarm and lead to a system header or affect no file.
  std::vector<const Change*> minor_includes;
  std::vector<const CycleChange*> cycles;
  /// Breaking changes to declarations and files.
  std::vector<Row> breaking;
  /// The rest, without the confirmed includes.
  Grouping others;

private:
  /// What `breaking` and `others` point into.
  ChangeSet m_rest;
};

} // namespace doxdiff
