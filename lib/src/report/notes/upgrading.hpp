#pragma once

#include "model/finding.hpp"
#include "report/wording/phraser.hpp"

namespace doxdiff {

/// A row of the table of what to write in place of what, in Markdown.
struct Upgrade {
  std::string was;
  std::string now;
  const Change* change = nullptr;
  /// The changes of which it says all, so that they need no bullet.
  std::vector<const Change*> told;
};

/// For the breaks that have a replacement: renames, removals, moved headers and changed parameters.
std::vector<Upgrade> upgrades_of(const ChangeSet& news);

/// It takes other arguments, and the two lists are short or say more than the parameters' names.
bool is_told_by_signatures(const Change& change);
/// What the two lists do not show.
Findings findings_beside_parameters(const Change& change);

} // namespace doxdiff
