#include "diff/roster.hpp"

#include "cxx/names.hpp"
#include "diff/evidence/file_judge.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

Roster roster_of_files(const Sets& sets, Alignment files,
                       const std::vector<std::string>& public_paths) {
  const std::vector<Match>& matches = files.matches;
  std::vector<bool> is_public(matches.size(), public_paths.empty());
  for (const std::string& pattern : public_paths) {
    bool matched = false;
    for (std::size_t i = 0; i < matches.size(); ++i) {
      const Match& file = matches[i];
      const auto matches_on = [&](Side side) {
        return file.on(side) && (path_matches(pattern, file.name_on(side)) ||
                                 path_matches(pattern, sets[side]->files()[file.node[side]].name));
      };
      if (!file.external && any_of(both_sides, matches_on)) {
        is_public[i] = matched = true;
      }
    }
    if (!matched) {
      const auto example = std::find_if(matches.begin(), matches.end(), [](const Match& file) {
        return !file.external && contains(file.name, "/");
      });
      throw UnmatchedPublicPath(pattern, example == matches.end() ? "" : example->name);
    }
  }
  std::vector<Verdict> verdicts = judge_files(sets, files);
  return {std::move(files), std::move(is_public), std::move(verdicts), {}};
}

std::vector<std::string> compared_names(const Roster& nodes) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < nodes.matches.size(); ++i) {
    const Match& match = nodes.matches[i];
    if (!match.external && !match.opaque && (match.on_both() || nodes.verdicts[i].is_absent())) {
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
