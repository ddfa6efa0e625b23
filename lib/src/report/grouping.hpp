#pragma once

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

/// Base names where those are unique among the files of both sides, else whole paths.
class ShortNames {
public:
  explicit ShortNames(const ChangeSet& changes);
  std::string_view operator()(std::string_view path) const;

private:
  std::map<std::string_view, std::size_t> m_counts;
};

/// A row's names in one, as in "ns::{A,B}::{x,y}".
std::string braced_names(const Row& row);
/// A row's distinct details.
std::string details_of(const Row& row);
/// "A.hpp drops B.hpp and <vector>", for a row of edges.
std::string edge_sentence(const Row& row, const ShortNames& short_names);

/// "ArmNN 22.11 -> 23.02".
std::string headline(const ChangeSet& changes);
/// "needs a major bump, and has one (31.0.0 -> 32.0.0)"; empty when there is nothing to advise.
std::string bump_advice(const ChangeSet& changes);
/// "12 of 40 graphs shifted, 3 of them with no change in structure"; empty when none did.
std::string layout_summary(const Layouts& layout);
/// "slide", "move", "row" and "resize", as they apply.
std::vector<std::string_view> kinds_of(const Shift& shift);

/// A line for each cause, however many files it struck.
std::vector<Diagnostic> group_diagnostics(const std::vector<Diagnostic>& diagnostics);

} // namespace doxdiff
