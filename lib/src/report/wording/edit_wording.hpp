#pragma once

#include "publish/markup.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// The changed words, at most so many, with a little of what stands around them.
std::string word_diff_text(const std::vector<WordRun>& runs, Markup markup, std::size_t most_words);

/// What an edit did, without its section: "GIT_TAG [-v3.0-] {+master+}", "new section, 140 words".
std::string edit_words(const DocEdit& edit, Markup markup, std::size_t most_words);

/// A line for each edit, at most `most` and then their count, without those that a replacement
/// explains.
std::vector<std::string> edit_lines(const Change& change, Markup markup, std::size_t most);

/// "12 edits, in Setting up, Parsing and 2 more".
std::string edits_in_brief(const Change& change);

/// "toolkit -> kit, 31 times in 2 places".
std::string replacement_words(const Replacement& replacement, Markup markup);

} // namespace doxdiff
