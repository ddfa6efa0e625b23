#pragma once

#include "digest/agenda.hpp"

namespace doxdiff {

/// The verdict's sentences, without markup.
std::string review_verdict(const ChangeSet& changes, const ReviewAgenda& agenda);

} // namespace doxdiff
