#include "diff/api/deprecation_checks.hpp"

#include "diff/comparable/prose.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The latest version that a deprecation message names, such as "23.08" or "v3".
std::string latest_version_in(std::string_view message) {
  std::string latest;
  std::string_view previous;
  for (std::string_view word : split(message, ' ')) {
    word = word.substr(0, word.find_last_not_of(".,;:)\"") + 1);
    const bool bracketed = consume_prefix(word, "(");
    const bool marked = consume_prefix(word, "v") || bracketed ||
                        is_one_of(lower_case(previous), {"version", "release", "in"});
    previous = word;
    const bool is_version = !word.empty() && is_digit(word.front()) &&
                            word.find_first_not_of("0123456789.") == std::string_view::npos &&
                            (marked || contains(word, "."));
    if (is_version && version_numbers(word) > version_numbers(latest)) {
      latest = word;
    }
  }
  return latest;
}

bool is_later(std::string_view version, std::string_view than) {
  std::vector<int> a = version_numbers(version);
  std::vector<int> b = version_numbers(than);
  const bool known = !a.empty() && !b.empty();
  a.resize(std::max(a.size(), b.size()));
  b.resize(a.size());
  return known && a > b;
}

} // namespace

Findings check_deprecation(const Symbol& before, const Symbol& after) {
  if (before.deprecation == after.deprecation) {
    return {};
  }
  if (before.deprecation && after.deprecation) {
    // A comment's advice goes before an attribute's, so that a side with no comment to show has
    // other words.
    return letters_of(*before.deprecation) == letters_of(*after.deprecation) ||
                   (before.is_scanned() &&
                    before.documentation.has_value() != after.documentation.has_value())
               ? Findings()
               : Findings{finding_of<RuleId::deprecation_message_changed>({*after.deprecation})};
  }
  // Without its documentation, nothing says that a symbol is not deprecated.
  const Symbol& deprecated = before.deprecation ? before : after;
  const Symbol& plain = before.deprecation ? after : before;
  if (!plain.documentation && !(deprecated.is(Trait::marked_deprecated) && plain.is_scanned())) {
    return {};
  }
  return {after.deprecation ? finding_of<RuleId::deprecated>({*after.deprecation})
                            : finding_of<RuleId::undeprecated>()};
}

Findings check_warning_given(const Symbol& removed, const SetSummary& new_set) {
  if (!removed.deprecation) {
    return removed.documentation ? Findings{finding_of<RuleId::removed_without_deprecation>()}
                                 : Findings();
  }
  const std::string announced = latest_version_in(*removed.deprecation);
  const bool is_early =
      is_later(announced, new_set.version.empty() ? new_set.label : new_set.version);
  return is_early ? Findings{finding_of<RuleId::removed_ahead_of_schedule>({announced})}
                  : Findings();
}

} // namespace doxdiff
