#pragma once

#include "model/doubt.hpp"
#include "model/finding.hpp"
#include "model/grounds.hpp"

namespace doxdiff {

/// What a side says of something that it does not show.
struct Evidence {
  /// False where that side cannot express such things, so that they are left out.
  bool is_compared = true;
  /// Set where it may be there all the same.
  std::optional<Doubt> doubt;

  /// What a file that is absent is known to be absent from.
  Extent extent = Extent::project;

  bool is_absent() const { return is_compared && !doubt; }

  static Evidence unknown(Doubt doubt) { return {true, std::move(doubt)}; }
  static Evidence unknown(Doubt::Cause cause, Side side = {}) {
    return unknown(Doubt{cause, side});
  }
  static Evidence absent_from(Extent extent) { return {.extent = extent}; }
  static Evidence not_compared() { return {false, std::nullopt}; }
};

} // namespace doxdiff
