#include <doxdiff/history.hpp>

#include "history/timeline.hpp"
#include "load/site_files.hpp"
#include "source/source.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <filesystem>
#include <tuple>

namespace doxdiff {
namespace {

/// Orders versions; what is no version comes after all that are.
struct Rank {
  bool unnumbered = true;
  std::vector<int> numbers;
  std::size_t maturity = 0;
  std::string stage;
  std::vector<int> stage_numbers;

  auto key() const { return std::tie(unnumbered, numbers, maturity, stage, stage_numbers); }
  bool operator<(const Rank& other) const { return key() < other.key(); }
};

/// "2.0b1" and "2.0-rc1" come before "2.0". A letter with no number, as in "1.1.1b", comes after.
std::size_t maturity_of(std::string_view stage, bool is_numbered) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> stages{
      {{"dev", "dev"},
       {"snapshot", "nightly"},
       {"alpha", "a"},
       {"beta", "b"},
       {"milestone", "m"},
       {"pre", "pre"},
       {"rc", "c"}}};
  const auto found = std::ranges::find_if(stages, [&](const auto& names) {
    return contains(stage, names.first) || (is_numbered && stage == names.second);
  });
  return static_cast<std::size_t>(found - stages.begin());
}

/// "23.08", "v2" and "release-1.4" are versions; "latest" and the hash "3f9c0a1" are not.
Rank rank_of(std::string_view name) {
  const std::size_t start = std::min(name.find_first_of("0123456789"), name.size());
  const std::size_t end = std::min(name.find_first_not_of("0123456789.", start), name.size());
  const std::string_view lead = name.substr(0, start);
  const bool dotted = contains(name.substr(start, end - start), ".");
  const bool bare = end == name.size() && (lead.empty() || lead == "v" || lead.ends_with('-'));
  Rank rank;
  rank.numbers = dotted || bare ? version_numbers(name) : std::vector<int>();
  rank.unnumbered = rank.numbers.empty();
  if (!rank.unnumbered) {
    const std::string rest = lower_case(name.substr(end));
    rank.stage = rest.substr(0, rest.find_first_of("0123456789"));
    std::erase_if(rank.stage, [](char c) { return !is_letter(c); });
    rank.maturity = maturity_of(rank.stage, any_of(rest, is_digit));
    rank.stage_numbers = version_numbers(rest);
  }
  while (!rank.numbers.empty() && rank.numbers.back() == 0) {
    rank.numbers.pop_back();
  }
  return rank;
}

/// The length of the "REV:" or "ARCHIVE:" that starts every label, and so tells none apart.
std::size_t shared_prefix(const std::vector<DocSet>& sets) {
  const std::string& first = sets.front().summary().label;
  const std::string prefix = first.substr(0, first.find(':') + 1);
  const auto has_it = [&](const DocSet& set) {
    return set.summary().label.starts_with(prefix) && set.summary().label != prefix;
  };
  return all_of(sets, has_it) ? prefix.size() : 0;
}

/// A set's own number is trusted over its label, which only settles ties.
std::pair<Rank, Rank> rank_of(const DocSet& set, std::size_t prefix) {
  const Rank own = rank_of(set.summary().version);
  // In "REV:PATH" either half may be the version.
  Rank label;
  for (const std::string_view part :
       split(std::string_view(set.summary().label).substr(prefix), ':')) {
    label = rank_of(part).unnumbered ? label : rank_of(part);
  }
  return {own.unnumbered ? label : own, label};
}

std::vector<std::string> name_versions(const std::vector<DocSet>& sets, std::size_t prefix) {
  std::vector<std::string> names;
  for (const DocSet& set : sets) {
    const SetSummary& summary = set.summary();
    const bool is_unique = count_if(sets, [&](const DocSet& other) {
                             return other.summary().version == summary.version;
                           }) == 1;
    const std::string name =
        is_unique && !summary.version.empty() ? summary.version : summary.label.substr(prefix);
    names.push_back(has(names, name) ? name + " (" + std::to_string(names.size() + 1) + ")" : name);
  }
  return names;
}

/// An acceptance is unused only if no step uses it.
void hoist_config_warnings(History& history) {
  const auto is_of_config = [](const Diagnostic& found) { return found.code == "config"; };
  for (const Diagnostic& diagnostic : history.steps.front().diagnostics) {
    if (is_of_config(diagnostic) && all_of(history.steps, [&](const ChangeSet& step) {
          return has(step.diagnostics, diagnostic);
        })) {
      history.diagnostics.push_back(diagnostic);
    }
  }
  for (ChangeSet& step : history.steps) {
    std::erase_if(step.diagnostics, is_of_config);
  }
}

} // namespace

std::vector<std::string> find_versions(const std::string& location, const LoadOptions& options) {
  std::vector<std::string> folders;
  try {
    const auto keep_nothing = [](std::string_view) { return false; };
    folders = site_folders(open_source(location, options.repository, keep_nothing).source->names());
  } catch (const Error& error) {
    throw Error(clean_text(location + ": " + error.what()));
  }
  // What lies at the top is a landing page, or a copy of one of the versions.
  std::erase(folders, "");
  if (folders.size() < 2) {
    throw Error(clean_text(location) + ": a history needs two or more doc sets, or one folder or " +
                "git tree with a folder for each; this has " +
                count_of(folders.size(), "such folder"));
  }
  std::error_code ignored;
  const char* separator = std::filesystem::is_regular_file(location, ignored)  ? ":"
                          : location.ends_with(':') || location.ends_with('/') ? ""
                                                                               : "/";
  for (std::string& folder : folders) {
    folder = location + separator + folder;
  }
  return folders;
}

Timeline timeline_of(const History& history, const std::string& name) {
  Timeline timeline = trace_name(history, name);
  if (timeline.shown_in.empty() && timeline.events.empty()) {
    throw Error("--name " + timeline.name + ": no version has a file or symbol of that name");
  }
  return timeline;
}

History trace_history(std::vector<DocSet> sets, const CompareOptions& options,
                      const Config& config) {
  if (sets.size() < 2) {
    throw Error("a history needs two or more doc sets");
  }
  const std::size_t prefix = shared_prefix(sets);
  std::stable_sort(sets.begin(), sets.end(), [&](const DocSet& a, const DocSet& b) {
    return rank_of(a, prefix) < rank_of(b, prefix);
  });
  History history;
  history.versions = name_versions(sets, prefix);
  history.sets = std::move(sets);
  std::vector<std::string> unnumbered;
  for (std::size_t i = 0; i < history.sets.size(); ++i) {
    if (rank_of(history.sets[i], prefix).first.unnumbered) {
      unnumbered.push_back(history.versions[i]);
    }
    if (i > 0) {
      history.steps.push_back(compare(history.sets[i - 1], history.sets[i], options, config));
      history.steps.back().old_set.label = history.versions[i - 1];
      history.steps.back().new_set.label = history.versions[i];
    }
  }
  if (unnumbered.size() > 1) {
    history.diagnostics.push_back(
        {Diagnostic::Level::warning, "order", "",
         "these have no version number, and are taken to be the latest, in this order: " +
             join(unnumbered, ", ")});
  }
  hoist_config_warnings(history);
  return history;
}

} // namespace doxdiff
