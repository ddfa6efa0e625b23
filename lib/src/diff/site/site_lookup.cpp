#include "diff/site/site_lookup.hpp"

#include "doxygen/page_names.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::string_view page_name_of(std::string_view path) {
  return without_extension(base_name(path));
}

SiteLookup::SiteLookup(const SiteMap& site) : m_site(site) {
  m_pages.reserve(site.pages.size());
  for (const SitePage& page : site.pages) {
    if (page.is_own && page.leads_to.empty()) {
      // An earlier run may have left a page of the same name, which was not read.
      const SitePage*& known = m_pages[page_name_of(page.path)];
      known = known == nullptr || page.is_read ? &page : known;
    }
  }
}

const SitePage* SiteLookup::page_named(std::string_view name) const {
  const SitePage* const* page = lookup(m_pages, name);
  return page == nullptr ? nullptr : *page;
}

const SiteLookup::PageIndex& SiteLookup::index_of(const SitePage& page) const {
  const auto [entry, is_new] = m_indexes.try_emplace(&page);
  PageIndex& index = entry->second;
  if (is_new) {
    for (const Heading& heading : page.headings) {
      index.ids.emplace(heading.anchor, heading.text);
      index.headings[heading.text].emplace_back(heading.anchor);
    }
    for (const std::string* ids : {&page.anchors, &page.other_ids}) {
      for (const std::string_view id : split(*ids, ' ')) {
        index.ids.try_emplace(id);
      }
    }
  }
  return index;
}

bool SiteLookup::has_anchor(const SitePage& page, std::string_view anchor) const {
  return index_of(page).ids.contains(anchor);
}

std::string_view SiteLookup::heading_at(const SitePage& page, std::string_view anchor) const {
  const std::string_view* text = lookup(index_of(page).ids, anchor);
  return text == nullptr ? "" : *text;
}

std::vector<std::string_view> SiteLookup::headings_called(const SitePage& page,
                                                          std::string_view text) const {
  const auto* anchors = lookup(index_of(page).headings, text);
  return anchors == nullptr ? std::vector<std::string_view>() : *anchors;
}

const SitePage* SiteLookup::only_page_with(std::string_view anchor) const {
  if (!m_placed_anchors) {
    m_placed_anchors.emplace();
    for (const SitePage& page : m_site.pages) {
      for (const std::string_view id : split(page.anchors, ' ')) {
        if (!is_member_anchor(id)) {
          const SitePage*& owner = m_placed_anchors->try_emplace(id, &page).first->second;
          owner = owner == &page ? owner : nullptr;
        }
      }
    }
  }
  const SitePage* const* page = lookup(*m_placed_anchors, anchor);
  return page == nullptr ? nullptr : *page;
}

std::string SiteLookup::locate(std::string_view url) const {
  const auto [path, anchor] = split_address(url);
  const SitePage* page = page_named(page_name_of(path));
  const bool is_there = page != nullptr && (anchor.empty() || has_anchor(*page, anchor));
  return is_there ? address_of(page->path, anchor) : "";
}

} // namespace doxdiff
