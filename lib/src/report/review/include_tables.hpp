#pragma once

#include "report/wording/phraser.hpp"

#include <span>
#include <unordered_map>

namespace doxdiff {

/// The head of a table in Markdown, and its rows.
struct Table {
  std::string head;
  std::vector<std::string> rows;
};

/// What a review says of includes, reach and folders.
class IncludeTables {
public:
  IncludeTables(const ChangeSet& changes, const Phraser& phraser);

  Table of_includes(std::span<const Change* const> includes) const;
  /// At most `most` that grew and as many that shrank, so that neither crowds out the other. Public
  /// headers go first.
  Table of_reach(std::size_t most) const;
  /// A line for each.
  std::vector<std::string> of_folders() const;

private:
  std::string edit_of(const Change& change) const;
  std::string effect_of(const Change& change) const;
  std::string reach_of(const Change& change) const;
  std::string causes_of(const std::vector<std::string>& ids) const;

  const ChangeSet& m_changes;
  const Phraser& m_phraser;
  std::unordered_map<std::string_view, const Change*> m_by_id;
};

} // namespace doxdiff
