#pragma once

#include "digest/grouping.hpp"
#include "publish/markup.hpp"

namespace doxdiff {

/// "ArmNN 22.11 -> 23.02".
std::string headline(const ChangeSet& changes, const std::string& arrow = " -> ");

/// How many changes there are of each standing. An accepted one counts as nothing else.
struct Tally {
  std::size_t confirmed = 0;
  /// Of the confirmed.
  std::size_t breaking = 0;
  std::size_t may_break = 0;
  std::size_t unconfirmed = 0;
  std::size_t accepted = 0;
  /// Of the accepted.
  std::size_t accepted_breaks = 0;
};

/// An edge that another change explains is no change of its own, unless `all` are listed or there
/// is nothing else.
Tally tally_of(const ChangeSet& changes, bool all = false);

/// "12 changes, 3 breaking", "No confirmed change", "Only accepted changes" or "No change".
std::string verdict_of(const Tally& tally);

/// "412 headers, 9 guides", and what was left unread.
std::string scope_of(const ChangeSet& changes);

/// "12 changes, 3 breaking. Needs a major bump. Compared: 412 headers."
std::string verdict_sentences(const ChangeSet& changes, bool all = false);

/// "needs a major bump, and has one (31.0.0 -> 32.0.0)"; empty when there is nothing to advise.
std::string bump_advice(const ChangeSet& changes);

/// "Not shown: 3 internal changes (--all). 1 change accepted by the configuration."
std::string omissions_of(const Grouping& grouping);

/// "adds 4,120 lines to 3 public headers in all"; empty for an include that costs them nothing.
std::string cost_of(const Change& include);

/// "known violations: 7 -> 6"; empty where the old side has none.
std::string known_violations(const ChangeSet& changes, const std::string& arrow = " -> ");

/// "ui/ now depends on net/", and the cycle that this makes or breaks.
std::string folder_sentence(const FolderChange& folder, Markup markup);

/// "12 of 40 graphs shifted, 3 of them with no change in structure"; empty when none did.
std::string layout_summary(const Layouts& layout);

/// "slide", "move", "row" and "resize", as they apply.
std::vector<std::string_view> kinds_of(const Shift& shift);

/// "5,80,96,107", as in a map.
std::string coordinates_of(const Rect& rect);

/// With a capital and a full stop; empty for empty words.
std::string as_sentence(std::string words);

} // namespace doxdiff
