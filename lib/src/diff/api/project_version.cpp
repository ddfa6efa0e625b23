#include "diff/api/project_version.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The version that macros such as LIB_VERSION_MAJOR give; empty when there are none.
std::string version_in_macros(const Snapshot& set, const Roster& files, Side side) {
  std::map<std::string, std::string> values;
  for (const Symbol& symbol : set.symbols) {
    const bool is_public =
        symbol.files.empty() || files.is_public[files.match_of[side][symbol.files.front()]];
    if (symbol.kind == SymbolKind::macro && is_public && contains(symbol.name, "VERSION") &&
        parse_int(symbol.value.value_or(""))) {
      values[symbol.name] = symbol.value.value_or("");
    }
  }
  // The project's own comes before those of its parts and of what it bundles.
  const auto rank = [&](const std::string& name) {
    return std::pair(!lower_case(name).starts_with(lower_case(set.summary.project)), name.size());
  };
  std::string major;
  for (const auto& entry : values) {
    major = contains(entry.first, "MAJOR") && (major.empty() || rank(entry.first) < rank(major))
                ? entry.first
                : major;
  }
  std::vector<std::string> parts;
  for (const std::string_view part : {"MAJOR", "MINOR", "PATCH"}) {
    const std::string* value =
        major.empty() ? nullptr
                      : lookup(values, std::string(major).replace(major.find("MAJOR"), 5, part));
    if (value == nullptr) {
      break;
    }
    parts.push_back(*value);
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
