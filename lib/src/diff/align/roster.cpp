#include "diff/align/roster.hpp"

#include "audience/audience.hpp"
#include "audience/public_paths.hpp"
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
  for (std::size_t i = 0; i < is_public.size(); ++i) {
    is_public[i] = is_public[i] && !is_only_outlined(sets, files.matches[i]);
  }
  return {std::move(files), std::move(is_public)};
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
