#include "compare/versions.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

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

} // namespace

std::vector<Version> in_release_order(std::vector<DocSet> sets) {
  const std::size_t prefix = shared_prefix(sets);
  std::ranges::stable_sort(sets, std::less(),
                           [&](const DocSet& set) { return rank_of(set, prefix); });
  const std::vector<std::string> names = name_versions(sets, prefix);
  std::vector<Version> versions;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    versions.push_back({sets[i], names[i], !rank_of(sets[i], prefix).first.unnumbered});
  }
  return versions;
}

} // namespace doxdiff
