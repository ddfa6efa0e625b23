#pragma once

#include "report/grouping.hpp"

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

/// A row's distinct details.
std::string details_of(const Row& row);

/// "A.hpp drops B.hpp and <vector>", for a row of edges.
std::string edge_sentence(const Row& row, const ShortNames& short_names);

/// What a row is about. For an unconfirmed one it names the subject and claims nothing.
std::string row_title(const Row& row, const ShortNames& short_names);

} // namespace doxdiff
