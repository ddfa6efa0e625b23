#pragma once

#include "load/site_files.hpp"
#include "load/site_reader.hpp"
#include "model/site_map.hpp"

#include <unordered_map>

namespace doxdiff {

/// Gathers a site's addresses and dead links from the pages as they are read. It asks no host for
/// anything.
class SiteMapper {
public:
  SiteMapper(const Source& source, const SiteFiles& site);

  /// Takes the pages that `doxdiff redirects` wrote out of the site, as they document nothing.
  SiteFiles without_redirects(SiteFiles site, SiteReader& reader);
  /// May be called from several threads at once, for different files.
  void scan(std::size_t file, std::string_view text);
  /// For a set whose declarations come from elsewhere, so that nothing else reads its pages.
  void scan_pages(const SiteFiles& site, SiteReader& reader);

  SiteMap finish();

private:
  struct AnchorLink {
    std::size_t file = 0;
    std::string anchor;
  };
  struct Scan {
    SitePage page;
    std::string frame_ids;
    std::vector<DeadLink> dead_links;
    /// They are checked once all pages are read.
    std::vector<AnchorLink> anchor_links;
  };

  std::string_view path_of(std::size_t file) const;
  /// Whether a server has something to give for a path that names no file.
  bool may_be_served(const std::string& path) const;
  std::vector<DeadLink> dead_anchor_links() const;

  const Source& m_source;
  /// Empty, or with a final slash.
  std::string m_root;
  bool m_has_front_page = false;
  /// Those below the root, by their paths from there.
  std::unordered_map<std::string_view, std::size_t> m_files;
  std::vector<std::unique_ptr<Scan>> m_scans;
};

} // namespace doxdiff
