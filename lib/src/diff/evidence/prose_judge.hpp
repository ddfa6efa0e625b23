#pragma once

#include "model/evidence.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether two texts that differ were written differently, and not only rendered so.
Evidence judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text);

/// What a side says of a page of prose that only the other has.
Evidence judge_missing_page(const Sets& sets);

} // namespace doxdiff
