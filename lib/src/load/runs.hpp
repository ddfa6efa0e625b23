// Doxygen deletes nothing, so that a folder which is used again holds several runs.

#pragma once

#include "load/site_files.hpp"
#include "load/site_reader.hpp"
#include "read/compound.hpp"

namespace doxdiff {

/// The doc set in a tree, in the layout that its index links to.
SiteFiles find_current_site(Source& source);

/// Whether both state a version, the project's or Doxygen's, and not the same.
bool are_of_two_runs(const SiteStamp& a, const SiteStamp& b);

/// Holds the files of a set against its index, from several threads.
class RunCheck {
public:
  explicit RunCheck(SiteStamp index) : m_index(std::move(index)) {}

  /// Throws Error for a file of another run.
  void admit(const SiteStamp& file);
  /// Throws Error when some file was of a later run, as then the index says nothing.
  void require_current_index() const;

private:
  SiteStamp m_index;
  std::atomic<bool> m_saw_later = false;
};

/// Throws Error when the pages beside the XML's compounds are of another run, as nothing tells
/// which is meant.
void require_one_run(const std::vector<Compound>& compounds, const SiteStamp& stamp,
                     SiteReader& reader, const SiteFiles& site);

} // namespace doxdiff
