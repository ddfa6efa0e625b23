#pragma once

#include "cxx/scan/scanner.hpp"
#include "model/snapshot.hpp"

#include <utility>

namespace doxdiff {

/// One side's listed headers, each scanned only when it is asked for. Headers go by their place
/// among the set's listings.
class HeaderSet {
public:
  static constexpr std::size_t none = SIZE_MAX;

  HeaderSet(const Snapshot& set, const MacroTable& macros);

  std::size_t size() const { return m_set.listings.size(); }
  const SourceListing& listing(std::size_t header) const { return m_set.listings[header]; }
  const MacroTable& macros() const { return m_macros; }

  /// `none` for a file that has no listing.
  std::size_t header_of(NodeId file) const { return file == no_node ? none : m_header_of[file]; }

  /// Safe across threads for different headers.
  void scan(std::size_t header);
  /// Takes the scan of the same code from the other side.
  void adopt(std::size_t header, ScannedHeader scanned);
  /// Null until it is scanned.
  const ScannedHeader* scanned(std::size_t header) const {
    return m_scans[header] ? &*m_scans[header] : nullptr;
  }
  /// Leaves the rest of its scan.
  std::vector<Symbol> take_symbols(std::size_t header) {
    return std::exchange(m_scans[header]->symbols, {});
  }

  struct Include {
    std::string path;
    /// The project's files that it may mean; none for one outside the docs.
    std::vector<NodeId> files;
    /// It is written as the project's own are, and the usual configuration takes it.
    bool looks_own = false;
  };

  std::vector<Include> includes_of(std::size_t header) const;

private:
  const Snapshot& m_set;
  const MacroTable& m_macros;
  std::vector<std::size_t> m_header_of;
  std::vector<std::optional<ScannedHeader>> m_scans;
  StringMap<std::vector<NodeId>> m_by_base_name;
  StringSet m_folders;
};

/// Whether a word of the code is one of the names.
bool mentions_any(std::string_view code, const StringSet& names);

} // namespace doxdiff
