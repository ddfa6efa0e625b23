#pragma once

#include "digest/grouping.hpp"
#include "publish/markup.hpp"

namespace doxdiff {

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

/// Whether the row is of the same members in several classes.
bool is_grid(const Row& row);

/// One of the row's changes for each distinct detail; none for files that differ in theirs.
std::vector<const Change*> distinct_by_detail(const Row& row);

/// A row's distinct details.
std::string details_of(const Row& row);

/// "A now includes B, C and D", with an edge of the row and the words for its ends.
std::string edge_clause(const Change& edge, const std::string& source,
                        std::vector<std::string> targets);

/// "A.hpp drops B.hpp and <vector>", for a row of edges.
std::string edge_sentence(const Row& row, const ShortNames& short_names);

/// What a row is about. For an unconfirmed one it names the subject and claims nothing.
std::string row_title(const Row& row, const ShortNames& short_names);

} // namespace doxdiff
