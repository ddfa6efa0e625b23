#pragma once

#include "report/wording/phraser.hpp"

namespace doxdiff {

/// A row of the table of what to write in place of what, in Markdown.
struct Upgrade {
  std::string was;
  std::string now;
  const Change* change = nullptr;
};

/// For the breaks that have a replacement: renames, removals, moved headers and changed parameters.
std::vector<Upgrade> upgrades_of(const ChangeSet& news);

/// Whether calls to it are written differently now.
bool takes_other_arguments(const Change& change);
/// It takes other arguments, and both lists are short.
bool is_told_by_signatures(const Change& change);

} // namespace doxdiff
