#pragma once

#include "model/finding.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// The confirmed changes that users need to hear of, each with only the findings that are news to
/// them. A break that was accepted is among them, as it breaks users all the same.
ChangeSet news_of(const ChangeSet& changes);

/// The public declarations of which nothing settles whether their change breaks.
std::vector<const Change*> open_questions_in(const ChangeSet& changes);

/// The unconfirmed changes that would concern users.
ChangeSet doubts_of(const ChangeSet& changes);

/// The change with these findings in place of its own, and as serious as it was.
Change retold(Change change, Findings findings);

/// The first sentence of a description, without a lead such as "The X class".
std::string first_sentence(const Change& change);

} // namespace doxdiff
