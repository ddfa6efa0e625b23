#pragma once

#include "model/site_map.hpp"

#include <optional>
#include <unordered_map>

namespace doxdiff {

/// Finds the pages and anchors of a site, which must outlive it. Not safe across threads.
class SiteLookup {
public:
  explicit SiteLookup(const SiteMap& site);

  const SiteMap& map() const { return m_site; }
  /// By its file's name, without folders and extension.
  const SitePage* page_named(std::string_view name) const;
  /// False too where the page was not read.
  bool has_anchor(const SitePage& page, std::string_view anchor) const;
  /// Empty where the anchor is at no heading.
  std::string_view heading_at(const SitePage& page, std::string_view anchor) const;
  /// The anchors of the headings with that text, in order.
  std::vector<std::string_view> headings_called(const SitePage& page, std::string_view text) const;
  /// The one page that has an anchor that is no member's; null for none or several.
  const SitePage* only_page_with(std::string_view anchor) const;
  /// The address that a subject's url stands for; empty where the site lacks it.
  std::string locate(std::string_view url) const;

private:
  struct PageIndex {
    /// Each id, with the text of its heading.
    std::unordered_map<std::string_view, std::string_view> ids;
    std::unordered_map<std::string_view, std::vector<std::string_view>> headings;
  };
  const PageIndex& index_of(const SitePage& page) const;

  const SiteMap& m_site;
  std::unordered_map<std::string_view, const SitePage*> m_pages;
  // These are filled as they are needed, as most pages keep their anchors.
  mutable std::unordered_map<const SitePage*, PageIndex> m_indexes;
  mutable std::optional<std::unordered_map<std::string_view, const SitePage*>> m_placed_anchors;
};

/// Its file's name, without folders and extension.
std::string_view page_name_of(std::string_view path);

} // namespace doxdiff
