#include "diff/api/project_version.hpp"

#include "cxx/constant_expression.hpp"
#include "cxx/name_words.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The version that macros such as LIB_VERSION_MAJOR give; empty when there are none.
std::string version_in_macros(const Snapshot& set, const Roster& files, Side side) {
  std::map<std::string, std::string> values;
  for (const Symbol& symbol : set.symbols) {
    const bool is_public =
        symbol.files.empty() || files.is_public[files.match_of[side][symbol.files.front()]];
    const bool is_constant = symbol.kind == SymbolKind::macro ||
                             (symbol.kind == SymbolKind::variable && !symbol.is(Trait::member));
    const std::optional<long long> value = is_constant && is_public &&
                                                   contains(lower_case(symbol.name), "ver") &&
                                                   names_version(symbol.name)
                                               ? evaluate(symbol.value.value_or(""), {})
                                               : std::nullopt;
    if (value && *value >= 0) {
      values[lower_case(symbol.name)] = std::to_string(*value);
    }
  }
  // The project's own comes before those of its parts and of what it bundles.
  const auto rank = [&](const std::string& name) {
    return std::pair(!lower_case(name).starts_with(lower_case(set.summary.project)), name.size());
  };
  std::string major;
  for (const auto& entry : values) {
    major = contains(entry.first, "maj") && (major.empty() || rank(entry.first) < rank(major))
                ? entry.first
                : major;
  }
  std::vector<std::string> parts;
  const std::vector<std::vector<std::string_view>> spellings{{"major", "maj"},
                                                             {"minor", "min"},
                                                             {"micro", "revision", "rev", "patch",
                                                              "patchlevel", "patch_level", "pat",
                                                              "release", "bugfix", "tiny"}};
  for (const std::vector<std::string_view>& words :
       major.empty() ? decltype(spellings)() : spellings) {
    const auto name_with = [&](std::string_view word) {
      return std::string(major).replace(major.find("maj"), contains(major, "major") ? 5 : 3, word);
    };
    const auto word = std::ranges::find_if(
        words, [&](std::string_view one) { return values.contains(name_with(one)); });
    if (word == words.end()) {
      break;
    }
    parts.push_back(values.at(name_with(*word)));
  }
  return join(parts, ".");
}

/// "23.02" and "2024.1" count time, and promise nothing.
bool is_calendar_version(const std::string& version) {
  constexpr int first_year = 1990;
  const std::vector<int> numbers = version_numbers(version);
  const std::size_t dot = version.find(".0");
  return numbers.empty() || numbers.front() >= first_year ||
         (dot != std::string::npos && dot + 2 < version.size() && is_digit(version[dot + 2]));
}

std::optional<Bump> bump_between(const std::string& old_version, const std::string& new_version) {
  std::vector<int> before = version_numbers(old_version);
  std::vector<int> after = version_numbers(new_version);
  before.resize(3);
  after.resize(3);
  if (is_calendar_version(old_version) || is_calendar_version(new_version) || after < before) {
    return std::nullopt;
  }
  // Before 1.0 the minor number does the major one's job.
  if (after[0] > before[0] || (after[0] == 0 && after[1] > before[1])) {
    return Bump::major;
  }
  if (after[1] > before[1]) {
    return Bump::minor;
  }
  return after[2] > before[2] ? Bump::patch : Bump::none;
}

} // namespace

VersionAdvice compare_versions(const Sets& sets, const Roster& files) {
  VersionAdvice advice;
  advice.old_version = version_in_macros(*sets.old_, files, Side::old_);
  advice.new_version = version_in_macros(*sets.new_, files, Side::new_);
  if (advice.old_version.empty() || advice.new_version.empty()) {
    advice.old_version = sets.old_->summary.version;
    advice.new_version = sets.new_->summary.version;
  }
  advice.actual = bump_between(advice.old_version, advice.new_version);
  return advice;
}

} // namespace doxdiff
