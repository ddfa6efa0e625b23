#pragma once

#include "diff/evidence/verdict.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether two texts that differ were written differently, and not only rendered so.
Verdict judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text);

/// What a side says of a page of prose that only the other has.
Verdict judge_missing_page(const Sets& sets);

} // namespace doxdiff
