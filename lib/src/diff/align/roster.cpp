#include "diff/align/roster.hpp"

#include "audience/audience.hpp"
#include "audience/header_privacy.hpp"
#include "audience/public_paths.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"

namespace doxdiff {

bool is_only_outlined(const Sets& sets, const Match& file) {
  return all_of(both_sides, [&](Side side) {
    return !file.on(side) || sets[side]->files()[file.node[side]].is_outline;
  });
}

Roster roster_of_files(const Sets& sets, Alignment files,
                       const std::vector<std::string>& public_paths) {
  std::vector<FileNames> names;
  for (const Match& file : files.matches) {
    FileNames& own = names.emplace_back();
    for (const Side side : {Side::new_, Side::old_}) {
      if (!file.external && file.on(side)) {
        append(own, {file.name_on(side), sets[side]->files()[file.node[side]].name});
      }
    }
  }
  std::vector<bool> is_public = public_files(names, public_paths);
  std::vector<Privacy> privacy(is_public.size());
  for (std::size_t i = 0; i < is_public.size(); ++i) {
    is_public[i] = is_public[i] && !is_only_outlined(sets, files.matches[i]);
    privacy[i] = is_public[i] ? Privacy::none : Privacy::outside_public_paths;
  }
  // What was promised counts, and so the old side has the word on each file that it has.
  for (const Side side : both_sides) {
    const std::vector<NodeId>& match_of = files.match_of[side];
    const std::vector<Privacy> stated =
        public_paths.empty() ? stated_privacy(*sets[side]) : std::vector<Privacy>();
    for (NodeId file = 0; file < stated.size(); ++file) {
      const NodeId match = match_of[file];
      if (match != no_node && is_public[match] && files.matches[match].first_side() == side) {
        privacy[match] = stated[file];
      }
    }
    const auto named = transformed(
        match_of, [&](NodeId match) -> bool { return match != no_node && is_public[match]; });
    for (const NodeId file : second_copies(*sets[side], named)) {
      if (match_of[file] != no_node) {
        privacy[match_of[file]] = Privacy::second_copy;
      }
    }
  }
  for (std::size_t i = 0; i < is_public.size(); ++i) {
    is_public[i] = privacy[i] == Privacy::none || privacy[i] == Privacy::marked_private;
  }
  Roster roster{std::move(files), std::move(is_public)};
  roster.privacy = std::move(privacy);
  roster.has_public_paths = !public_paths.empty();
  return roster;
}

std::vector<std::string> compared_names(const Roster& nodes,
                                        const std::function<bool(const Match&)>& is_wanted) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < nodes.matches.size(); ++i) {
    const Match& match = nodes.matches[i];
    if (!match.external && !match.opaque && (match.on_both() || nodes.evidence[i].is_absent()) &&
        (!is_wanted || is_wanted(match))) {
      names.push_back(match.name);
    }
  }
  return names;
}

Roster roster_of_names(Alignment names) {
  Roster roster{std::move(names)};
  for (const Match& match : roster.matches) {
    roster.is_public.push_back(!is_internal_name(match.name));
  }
  return roster;
}

} // namespace doxdiff
