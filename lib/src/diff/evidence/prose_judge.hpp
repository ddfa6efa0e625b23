#pragma once

#include "model/evidence.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Whether two texts that differ were written differently, and not only rendered so.
Evidence judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text);

/// Whether the edits of a guide are its author's, and not another parser's.
Evidence judge_edits(const Sets& sets, const std::vector<DocEdit>& edits);

/// What a side says of a guide, an example or a group that only the other has.
Evidence judge_missing_page(const Sets& sets, const ProsePage& page, Side lacking);

} // namespace doxdiff
