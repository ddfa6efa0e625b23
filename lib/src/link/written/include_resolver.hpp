#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// An `#include` as it is written.
struct IncludeName {
  std::string path;
  bool is_quoted = false;
};

/// Finds the file that an `#include` means, with no knowledge of the build's search paths.
class IncludeResolver {
public:
  explicit IncludeResolver(const Snapshot& set);

  /// None for a header outside the project; several where the names do not decide.
  std::vector<NodeId> files_for(const IncludeName& include, NodeId from) const;
  /// The one header that it names among those that the set passed over; else empty.
  std::string passed_over_path_for(const IncludeName& include) const;

private:
  bool may_mean(const IncludeName& include, const Node& file) const;

  const Snapshot& m_set;
  StringMap<std::vector<NodeId>> m_by_base_name;
  StringMap<std::vector<std::string_view>> m_passed_over;
  /// The folders in those spellings that Doxygen took for the project's own.
  StringSet m_own_folders;
  /// The base names of the headers that have a template.
  StringSet m_made_by_build;
};

} // namespace doxdiff
