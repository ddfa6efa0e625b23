#pragma once

#include "load/load_context.hpp"
#include "load/shared_parsing.hpp"
#include "model/account.hpp"
#include "model/diagnostics.hpp"
#include "read/graph/name_pool.hpp"
#include "source/source.hpp"

#include <atomic>

namespace doxdiff {

/// Reads batches of a set's files in parallel, and turns each damaged one into a warning.
class SiteReader {
public:
  /// Gets a file's place in the batch and its text. Throws Error with the cause to reject it.
  using Parser = std::function<void(std::size_t position, std::string_view text)>;

  /// `prefix` goes before file names in diagnostics.
  SiteReader(Source& source, std::string label, std::string prefix, const LoadContext& options)
      : m_source(source), m_label(std::move(label)), m_prefix(std::move(prefix)),
        m_options(options), m_is_opened(source.names().size()) {}

  /// `format` is what `show` calls these files.
  void read(const std::string& format, const std::vector<std::size_t>& batch, const Parser& parse);

  /// Is shown each page that `read` has read whole, by its place among the source's names.
  void watch_pages(Parser watcher) { m_page_watcher = std::move(watcher); }

  /// For files that only confirm others: they are not counted, and their damage is not
  /// told.
  void glance(const std::vector<std::size_t>& batch, const Parser& parse);

  /// The file's name as the user would write it.
  std::string path_of(std::size_t file) const;
  /// The file's name below the site's root.
  std::string url_of(std::size_t file) const;

  /// What reports call the set.
  const std::string& label() const { return m_label; }

  /// Adds to the diagnostics, which stay in the order in which they arose.
  void report(Diagnostics diagnostics) { append(m_diagnostics, std::move(diagnostics)); }
  const Diagnostics& diagnostics() const { return m_diagnostics; }
  /// Warns of files, by the names that `path_of` gives, that are left from an earlier run.
  void report_stale(const std::vector<std::string>& paths, std::string_view cause);
  /// What became of the files that were not read.
  Account account() const;
  /// How many whole files of each format were read.
  const std::map<std::string, std::size_t>& files_read() const { return m_files_read; }

  NamePool& names() { return m_options.shared ? m_options.shared->names : m_names; }

  /// What `parse` makes of a file's text, which the other side may have worked out already.
  template <typename Parse>
  auto once(std::size_t file, std::string_view text, const Parse& parse,
            std::string_view variant = {}) {
    return m_options.shared
               ? m_options.shared->parse_once(url_of(file) + std::string(variant), text, parse)
               : parse();
  }

private:
  Source& m_source;
  std::string m_label;
  std::string m_prefix;
  const LoadContext& m_options;
  Diagnostics m_diagnostics;
  std::map<std::string, std::size_t> m_files_read;
  std::vector<bool> m_is_opened;
  std::vector<PassedOver> m_passed_over;
  NamePool m_names;
  Parser m_page_watcher;
  std::atomic<std::size_t> m_done = 0;
  std::size_t m_planned = 0;
};

} // namespace doxdiff
