#include "load/html_loader.hpp"

#include "cxx/names.hpp"
#include "doxygen/page_names.hpp"
#include "link/catalog/html_catalog.hpp"
#include "load/guide_loader.hpp"
#include "load/runs.hpp"
#include "load/site_index.hpp"
#include "load/unlisted_groups.hpp"
#include "read/html/page_links.hpp"
#include "read/html/page_reader.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// Whether a page's heading says that it is about something else.
bool is_about_another(const Compound& listed, const Compound& read) {
  const auto is_named = [](const Compound& compound) {
    return has(std::array{CompoundKind::file, CompoundKind::type, CompoundKind::namespace_},
               compound.kind);
  };
  const auto own_name = [](const Compound& compound) {
    const std::string_view name = compound.kind == CompoundKind::file
                                      ? base_name(compound.name)
                                      : without_arguments(split_scope(compound.name).second);
    return name.substr(compound.kind == CompoundKind::file ? 0 : name.rfind('.') + 1);
  };
  return is_named(listed) && !read.name.empty() && !contains(listed.page, "__unnamed") &&
         !contains(read.name, own_name(listed));
}

class HtmlLoader {
public:
  HtmlLoader(SiteReader& reader, const SiteFiles& site)
      : m_reader(reader), m_site(site), m_index(read_site_index(reader, site)), m_run(m_index.run) {
  }

  Catalog load() {
    PageUrls urls;
    for (const auto& [stem, file] : m_site.pages) {
      if (!has(index_page_names, stem) || m_index.pages.contains(stem) ||
          m_index.lost.contains(stem)) {
        urls.emplace_hint(urls.end(), stem, m_reader.url_of(file));
      }
    }
    HtmlDraft draft = draft_from_index(m_index.pages, urls, !m_index.lost.empty());
    const StringSet left_over = left_over_groups(draft, m_reader, m_site);
    draft = without_groups(std::move(draft), left_over);
    const std::size_t listed = draft.catalog.compounds.size();
    std::vector<PageOfCompound> pages = read_pages(draft.catalog.compounds, 0);
    draft = with_unnamed_types(with_pages(std::move(draft), std::move(pages)));
    pages = read_pages(draft.catalog.compounds, listed);
    draft = with_pages(std::move(draft), std::move(pages));
    draft.catalog.compounds = with_member_pages(std::move(draft.catalog.compounds));
    draft.lost_lists = draft.catalog.compounds.empty()
                           ? StringSet()
                           : lost_lists(m_index, draft.catalog.compounds, m_reader, m_site);
    draft = with_links_checked(std::move(draft));
    std::vector<ListingOfPage> listings = read_listings(draft.catalog);
    draft = with_listings(std::move(draft), std::move(listings));
    m_run.require_current_index();
    draft.may_lack_lists = !m_index.has_menu && any_of(m_reader.diagnostics(), tells_of_damage);
    return link_html_catalog(std::move(draft), std::move(m_index.pages), urls);
  }

private:
  std::optional<Page> read_page_of(const Compound& listed, std::size_t file,
                                   std::string_view text) {
    m_run.admit(run_of(text));
    const InlineMaps maps = m_site.maps.empty() ? InlineMaps::read : InlineMaps::skip;
    std::optional<Page> page = m_reader.once(
        file, text, [&] { return read_page(text, m_reader.names(), maps); },
        maps == InlineMaps::read ? " with maps" : "");
    if (!page && listed.kind == CompoundKind::other) {
      return page;
    }
    if (!page || (listed.page != "index" && m_index.is_front(*page)) ||
        is_about_another(listed, page->compound)) {
      throw Error("another page stands in its place");
    }
    // The members of all pages are held at once, and are most of the peak memory.
    page->compound.members.shrink_to_fit();
    return page;
  }

  /// The pages of the compounds from `first` on.
  std::vector<PageOfCompound> read_pages(const std::vector<Compound>& compounds,
                                         std::size_t first) {
    std::vector<std::size_t> batch;
    std::vector<PageOfCompound> pages;
    pages.reserve(compounds.size() - first);
    std::vector<std::string> missing;
    for (std::size_t i = first; i < compounds.size(); ++i) {
      const Compound& compound = compounds[i];
      const bool listing_only =
          compound.kind == CompoundKind::file && !compound.symbol.is(Trait::documented);
      if (listing_only || compound.kind == CompoundKind::directory ||
          contains(compound.page, "#")) {
        continue;
      }
      if (const std::size_t* file = lookup(m_site.pages, compound.page)) {
        batch.push_back(*file);
        pages.push_back({i, {}});
      } else {
        missing.push_back(m_reader.label() + "/" + compound.url);
      }
    }
    m_reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
      pages[i].page = read_page_of(compounds[pages[i].place], batch[i], text);
    });
    std::vector<std::string> unlisted;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (pages[i].page && pages[i].page->lacks_lists()) {
        unlisted.push_back(m_reader.path_of(batch[i]));
      }
    }
    m_reader.report(
        warn_of_many("layout", unlisted,
                     "the page describes members but has no list of them, so that only a "
                     "source listing can tell what it declares"));
    report_missing(missing);
    return pages;
  }

  void report_missing(const std::vector<std::string>& pages) {
    m_reader.report(
        warn_of_many("missing", pages,
                     "the index names this page, but it is not there; its content is unknown"));
  }

  /// With SEPARATE_MEMBER_PAGES each member's details are on a page of its own.
  std::vector<Compound> with_member_pages(std::vector<Compound> compounds) {
    std::vector<std::size_t> batch;
    std::vector<Member*> members;
    std::vector<std::string> missing;
    for (Compound& compound : compounds) {
      for (Member& member : compound.members) {
        if (member.page.size() <= compound.page.size() ||
            member.page != compound.page + "_" + member.anchor) {
          continue;
        }
        if (const std::size_t* file = lookup(m_site.pages, member.page)) {
          batch.push_back(*file);
          members.push_back(&member);
        } else {
          missing.push_back(m_reader.label() + "/" + member.symbol.url);
        }
      }
    }
    m_reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
      m_run.admit(run_of(text));
      std::optional<Page> page = read_page(text, m_reader.names(), InlineMaps::skip);
      if (MemberDetail* detail = page ? lookup(page->lone_details, members[i]->anchor) : nullptr) {
        apply_detail(*members[i], *detail);
      }
    });
    report_missing(missing);
    return compounds;
  }

  /// A page that no index lists is left from an earlier run, unless a listed one links to it: then
  /// the index is.
  HtmlDraft with_links_checked(HtmlDraft draft) {
    const StringSet linked = pages_linked_from(draft.catalog.compounds, draft.unlisted_pages);
    std::vector<std::string> stale;
    std::vector<std::string> overlooked;
    for (const std::string& stem : draft.unlisted_pages) {
      (linked.contains(stem) ? overlooked : stale)
          .push_back(m_reader.path_of(m_site.pages.at(stem)));
    }
    m_reader.report_stale(
        stale, "no index lists this page, so it is taken to be left from an earlier run");
    m_reader.report(warn_of_many("damaged", overlooked,
                                 "listed pages link to this one, and no index lists it, so that "
                                 "what the site lacks is unknown"));
    if (!overlooked.empty()) {
      draft.lost_lists.insert(index_page_names.begin(), index_page_names.end());
    }
    return draft;
  }

  /// The listings that the index links to, as any other is left from an earlier run; with no index,
  /// all.
  std::vector<ListingOfPage> read_listings(const Catalog& catalog) {
    StringSet linked;
    std::vector<std::string> missing;
    for (const Compound& compound : catalog.compounds) {
      if (compound.has_listing_page && is_c_header(compound.name)) {
        linked.insert(compound.page);
        if (!m_site.listings.contains(compound.page)) {
          missing.push_back(m_reader.label() + "/" + compound.page + "_source." +
                            std::string(extension_of(compound.url)));
        }
      }
    }
    report_missing(missing);
    std::vector<std::size_t> batch;
    std::vector<ListingOfPage> listings;
    for (const auto& [stem, file] : m_site.listings) {
      if (catalog.listing[Domain::file] == Listing::index ? linked.contains(stem)
                                                          : may_list_header(stem)) {
        batch.push_back(file);
        listings.push_back({stem, m_reader.url_of(file), {}});
      }
    }
    const Page* front = lookup(m_index.pages, "index");
    m_reader.read("listing", batch, [&](std::size_t i, std::string_view text) {
      m_run.admit(run_of(text));
      ListingPage page = m_reader.once(batch[i], text, [&] { return read_listing_page(text); });
      if (linked.contains(listings[i].stem) &&
          (!contains(text, "fragment") ||
           (front != nullptr && !page.heading.empty() && page.heading == front->compound.name))) {
        throw Error("another page stands in its place");
      }
      listings[i].page = std::move(page);
    });
    return listings;
  }

  SiteReader& m_reader;
  const SiteFiles& m_site;
  SiteIndex m_index;
  RunCheck m_run;
};

} // namespace

Catalog load_html_catalog(SiteReader& reader, const SiteFiles& site) {
  return with_guides_read(HtmlLoader(reader, site).load(), reader, site);
}

} // namespace doxdiff
