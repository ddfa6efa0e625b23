#pragma once

#include "link/site_files.hpp"
#include "model/snapshot.hpp"
#include "read/name_pool.hpp"

#include <atomic>

namespace doxdiff {

/// Reads batches of a set's files in parallel, and turns each damaged one into a warning.
class SiteReader {
public:
  /// Gets a file's place in the batch and its text. Throws Error with the cause to reject it.
  using Parser = std::function<void(std::size_t position, std::string_view text)>;

  /// `prefix` goes before file names in diagnostics.
  SiteReader(Source& source, std::string prefix, const LoadOptions& options, Snapshot& snapshot)
      : m_source(source), m_prefix(std::move(prefix)), m_options(options), m_snapshot(snapshot) {}

  /// `format` is what `show` calls these files.
  void read(const std::string& format, const std::vector<std::size_t>& batch, const Parser& parse);

  /// The file's name as the user would write it.
  std::string path_of(std::size_t file) const;
  /// The file's name below the site's root.
  std::string url_of(std::size_t file) const;

  void warn(std::string code, std::string_view file, std::string_view message);
  void note(std::string code, std::string_view message);
  /// One warning for many files with one cause.
  void warn_of_many(std::string code, const std::vector<std::string>& files, std::string_view what);

  NamePool& names() { return m_names; }

private:
  Source& m_source;
  std::string m_prefix;
  const LoadOptions& m_options;
  Snapshot& m_snapshot;
  NamePool m_names;
  std::atomic<std::size_t> m_done = 0;
  std::size_t m_planned = 0;
};

} // namespace doxdiff
