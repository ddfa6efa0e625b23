#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// One edit that was made to many declarations.
struct Sweep {
  /// What was done, in Markdown, such as "now scoped".
  std::string words;
  /// Whether the words are a sentence of their own, as "`A` is now `B`" is.
  bool replaces_type = false;
  /// They are all as serious as the first.
  std::vector<Change> changes;
};

struct SweptNews {
  std::vector<Sweep> sweeps;
  /// The changes with what the sweeps do not tell.
  ChangeSet rest;
};

/// `all_news` has the renames too that are told elsewhere.
SweptNews find_sweeps(const ChangeSet& news, const ChangeSet& all_news);

} // namespace doxdiff
