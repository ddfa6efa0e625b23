#include "load/html_loader.hpp"

#include "doxygen/page_names.hpp"
#include "link/catalog/html_catalog.hpp"
#include "read/html/page_reader.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::optional<Page> read_site_page(std::string_view text, SiteReader& reader,
                                   const SiteFiles& site) {
  std::optional<Page> page =
      read_page(text, reader.names(), site.maps.empty() ? InlineMaps::read : InlineMaps::skip);
  if (page) {
    // The members of all pages are held at once, and are most of the peak memory.
    page->compound.members.shrink_to_fit();
  }
  return page;
}

IndexPages read_index_pages(SiteReader& reader, const SiteFiles& site) {
  std::vector<std::string_view> names;
  std::vector<std::size_t> batch;
  for (const std::string_view name : index_page_names) {
    if (const std::size_t* file = lookup(site.pages, name)) {
      names.push_back(name);
      batch.push_back(*file);
    }
  }
  std::vector<std::optional<Page>> pages(batch.size());
  reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
    pages[i] = read_site_page(text, reader, site);
  });
  IndexPages index;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (pages[i]) {
      index.emplace(names[i], std::move(*pages[i]));
    }
  }
  return index;
}

/// The pages of the compounds from `first` on.
std::vector<PageOfCompound> read_pages(const std::vector<Compound>& compounds, std::size_t first,
                                       SiteReader& reader, const SiteFiles& site) {
  std::vector<std::size_t> batch;
  std::vector<PageOfCompound> pages;
  pages.reserve(compounds.size() - first);
  std::vector<std::string> missing;
  for (std::size_t i = first; i < compounds.size(); ++i) {
    const Compound& compound = compounds[i];
    const bool listing_only =
        compound.kind == CompoundKind::file && !compound.symbol.is(Trait::documented);
    if (listing_only || compound.kind == CompoundKind::directory || contains(compound.page, "#")) {
      continue;
    }
    if (const std::size_t* file = lookup(site.pages, compound.page)) {
      batch.push_back(*file);
      pages.push_back({i, {}});
    } else {
      missing.push_back(reader.label() + "/" + compound.url);
    }
  }
  reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
    pages[i].page = read_site_page(text, reader, site);
  });
  std::vector<std::string> unlisted;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (pages[i].page && pages[i].page->lacks_lists()) {
      unlisted.push_back(reader.path_of(batch[i]));
    }
  }
  reader.report(warn_of_many("layout", unlisted,
                             "the page describes members but has no list of them, so that only a "
                             "source listing can tell what it declares"));
  reader.report(
      warn_of_many("missing", missing,
                   "the index names this page, but it is not there; its content is unknown"));
  return pages;
}

/// With SEPARATE_MEMBER_PAGES each member's details are on a page of its own.
std::vector<Compound> with_member_pages(std::vector<Compound> compounds, SiteReader& reader,
                                        const SiteFiles& site) {
  std::vector<std::size_t> batch;
  std::vector<Member*> members;
  for (Compound& compound : compounds) {
    for (Member& member : compound.members) {
      const bool is_own = member.page.size() > compound.page.size() &&
                          member.page == compound.page + "_" + member.anchor;
      if (const std::size_t* file = is_own ? lookup(site.pages, member.page) : nullptr) {
        batch.push_back(*file);
        members.push_back(&member);
      }
    }
  }
  reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
    std::optional<Page> page = read_page(text, reader.names(), InlineMaps::skip);
    if (MemberDetail* detail = page ? lookup(page->lone_details, members[i]->anchor) : nullptr) {
      apply_detail(*members[i], *detail);
    }
  });
  return compounds;
}

/// The listings that the index links to, as any other is left from an earlier run; with no index,
/// all.
std::vector<ListingOfPage> read_listings(const Catalog& catalog, SiteReader& reader,
                                         const SiteFiles& site) {
  StringSet linked;
  for (const Compound& compound : catalog.compounds) {
    if (compound.has_listing_page && is_c_header(compound.name)) {
      linked.insert(compound.page);
    }
  }
  std::vector<std::size_t> batch;
  std::vector<ListingOfPage> listings;
  for (const auto& [stem, file] : site.listings) {
    if (catalog.listing[Domain::file] == Listing::index ? linked.contains(stem)
                                                        : may_list_header(stem)) {
      batch.push_back(file);
      listings.push_back({stem, reader.url_of(file), {}});
    }
  }
  reader.read("listing", batch, [&](std::size_t i, std::string_view text) {
    listings[i].page = read_listing_page(text);
  });
  return listings;
}

} // namespace

Catalog load_html_catalog(SiteReader& reader, const SiteFiles& site) {
  PageUrls urls;
  for (const auto& [stem, file] : site.pages) {
    urls.emplace_hint(urls.end(), stem, reader.url_of(file));
  }
  IndexPages index = read_index_pages(reader, site);
  HtmlDraft draft = draft_from_index(index, urls);
  std::vector<std::string> stale;
  stale.reserve(draft.stale_pages.size());
  for (const std::string& stem : draft.stale_pages) {
    stale.push_back(reader.path_of(site.pages.at(stem)));
  }
  reader.report(warn_of_many(
      "stale", stale, "no index lists this page, so it is taken to be left from an earlier run"));

  const std::size_t listed = draft.catalog.compounds.size();
  std::vector<PageOfCompound> pages = read_pages(draft.catalog.compounds, 0, reader, site);
  draft = with_unnamed_types(with_pages(std::move(draft), std::move(pages)));
  pages = read_pages(draft.catalog.compounds, listed, reader, site);
  draft = with_pages(std::move(draft), std::move(pages));
  draft.catalog.compounds = with_member_pages(std::move(draft.catalog.compounds), reader, site);
  std::vector<ListingOfPage> listings = read_listings(draft.catalog, reader, site);
  draft = with_listings(std::move(draft), std::move(listings));
  return link_html_catalog(std::move(draft), std::move(index), urls);
}

} // namespace doxdiff
