#pragma once

#include "model/privacy.hpp"
#include "model/verdict.hpp"

namespace doxdiff {

/// How a change can reach the project's users.
enum class Exposure : std::uint8_t {
  direct,
  /// It is of a private member, which still shapes a public class.
  through_layout,
  none
};

/// What something that came or went is known to have entered or left.
enum class Extent : std::uint8_t { project, include_graphs, tag_file };

/// A function as users call it, such as "kit::Brush::stroke(int, int) const".
struct CallForms {
  /// One for each overload that the change stands for.
  Both<std::vector<std::string>> forms;
  /// Its name alone does not tell which is meant.
  bool is_overloaded = false;
  /// That of what replaces it, if that is a function.
  std::string replacement;
};

/// What a change's rules, severity and detail are made from.
struct Grounds {
  Findings findings;
  Exposure exposure = Exposure::direct;
  Extent extent = Extent::project;
  /// How many overloads the change stands for.
  std::size_t overloads = 1;
  CallForms calls;
  Verdict verdict;
  /// The configuration says that it is no more serious than this; or that it is wrong.
  std::optional<Severity> ceiling;
  bool is_denied = false;
  Privacy privacy = Privacy::none;
  /// It is of an enumerator that users name without its enum, as they must in C.
  bool is_named_bare = false;
  /// It is of a page that is a group's, and so no guide or example.
  bool is_of_group = false;
  /// How many declarations name the type that it is, belongs to or works on.
  std::size_t references = 0;
  /// For a header that moved or a declaration that left one: what an `#include` of each names.
  Both<std::string> included_as;

  /// Each rule once: the most serious, then the others.
  std::vector<RuleId> ranked_rules() const;
  /// What the table of rules says of it, before any verdict.
  Severity ruled_severity() const;
  /// Whether the verdict is a break, and neither the extent nor the configuration plays it down.
  bool is_break() const {
    return verdict.breaks() && extent == Extent::project && privacy != Privacy::experimental &&
           ceiling.value_or(Severity::breaking) == Severity::breaking;
  }
};

} // namespace doxdiff
