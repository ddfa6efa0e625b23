#pragma once

#include "model/grounds.hpp"
#include "publish/markup.hpp"

namespace doxdiff {

/// What the words before a detail have said already.
struct Preceding {
  bool former_name = false;
  /// They name several subjects.
  bool several = false;
  bool extent = false;
};

/// "no longer in the tag file", for what is not known to have come or gone; else empty.
std::string words_for_extent(const Grounds& grounds);

/// The plain detail that a Change gets: its clauses, parted by semicolons.
std::string detail_of(const Grounds& grounds);

/// The clauses of a change's detail.
std::vector<std::string> clauses_of(const Change& change, Markup markup, Preceding preceding = {});

} // namespace doxdiff
