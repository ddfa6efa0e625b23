#pragma once

#include "rules/rule_table.hpp"

#include <doxdiff/change_set.hpp>

#include <map>
#include <string_view>

namespace doxdiff {

/// The parts of a report for people, in their order.
enum class Section : std::uint8_t {
  breaking,
  added,
  deprecated,
  changed,
  files,
  includes,
  other_edges,
  documentation,
  unconfirmed
};

std::string_view title_of(Section section);

/// One or more changes that can be said in one line.
struct Row {
  std::vector<const Change*> changes;

  const Change& first() const { return *changes.front(); }
};

/// The changes as the formats for people tell them: each cause once, the most serious first.
struct Grouping {
  std::map<Section, std::vector<Row>> sections;
  // What is left out, and why.
  std::size_t internal = 0;
  /// Edges that a listed change explains.
  std::size_t consequences = 0;
  std::size_t accepted = 0;
};

enum class Detail : std::uint8_t {
  /// Without internals and consequences, and with like changes in one row.
  folded,
  /// Without internals and consequences, a row for each change.
  plain,
  everything
};

Grouping group_changes(const ChangeSet& changes, Detail detail);

/// Joins the rows of like changes in one scope, and of the same members in several classes.
std::vector<Row> fold_rows(const std::vector<Row>& rows);

/// With the breaking files and edges in the first section too, where they explain the verdict.
Grouping with_breaks_first(Grouping grouping);

/// Whether it is an edge that another change explains.
bool is_consequence(const ChangeSet& all, const Change& change);

/// The change's name, cut after its last separator.
std::pair<std::string_view, std::string_view> parent_and_leaf(const Change& change);
std::vector<std::string_view> leaves_of(const Row& row);

/// The rules of an include that a reviewer must not miss, the most alarming first.
inline constexpr std::array alarms{RuleId::forbidden_include, RuleId::layer_violated,
                                   RuleId::budget_exceeded, RuleId::private_include_added,
                                   RuleId::include_cycle_added};
/// The place in `alarms` of the first that the change has; their number when it has none.
std::size_t alarm_of(const Change& change);

/// The cycles made and broken, but for those whose changed includes have all been accepted.
std::vector<const CycleChange*> open_cycles(const ChangeSet& changes);

} // namespace doxdiff
