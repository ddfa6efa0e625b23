#pragma once

#include "digest/grouping.hpp"

namespace doxdiff {

/// The changes that are still open, sorted by what a reviewer does with them.
class ReviewAgenda {
public:
  ReviewAgenda(const ChangeSet& changes, Detail detail);
  ReviewAgenda(const ReviewAgenda&) = delete;
  ReviewAgenda& operator=(const ReviewAgenda&) = delete;

  /// What violates a rule, leads from public to private or closes a cycle, the most alarming first.
  std::vector<const Change*> violations;
  // The other edited includes, the heaviest first.
  /// Those that cost or save public headers something, or that users may have leaned on.
  std::vector<const Change*> costs;
  /// Those that matter only inside the project, or in another configuration.
  std::vector<const Change*> minor_includes;
  /// Those by which no file gains or loses anything.
  std::vector<const Change*> idle_includes;
  /// Those that stand for system headers which have no name.
  std::vector<const Change*> unnamed_includes;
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
