#include "link/html_index.hpp"

#include "read/page_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The path in a file page's <title>, such as "Project: src/a.h File Reference".
std::string path_in_title(std::string_view title, std::string_view name) {
  const std::size_t at = title.rfind(name);
  if (at == std::string_view::npos) {
    return std::string(name);
  }
  // Other languages put words before the path, so that there a space ends it.
  const std::size_t colon = title.rfind(": ", at);
  std::size_t start = title.rfind(' ', at) + 1;
  if (title.ends_with(" File Reference")) {
    start = colon == std::string_view::npos ? 0 : colon + 2;
  }
  return normal_path(title.substr(start, at + name.size() - start));
}

bool looks_like_compound(std::string_view stem) {
  return !is_navigation_page(stem) &&
         (contains(stem, "_8") || stem.starts_with("namespace") || stem.starts_with("group__") ||
          stem.starts_with("class") || stem.starts_with("struct")) &&
         !stem.starts_with("md_");
}

class HtmlLoader {
public:
  HtmlLoader(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot)
      : m_reader(reader), m_site(site), m_snapshot(snapshot) {}

  Catalog load() {
    IndexPages index = read_index_pages(m_reader, m_site);
    for (const auto& page : index) {
      apply_stamp(m_snapshot.summary, page.second.stamp);
    }
    compounds() = list_compounds(index, m_snapshot);
    const bool indexed =
        m_snapshot.listing(Domain::file) == Listing::index &&
        (m_snapshot.listing(Domain::type) == Listing::index || !m_site.pages.contains("annotated"));
    add_unlisted_pages(indexed);
    read_pages(0);
    const std::size_t listed = compounds().size();
    add_unnamed_types();
    read_pages(listed);
    std::erase_if(compounds(),
                  [](const Compound& compound) { return compound.kind == CompoundKind::other; });
    if (compounds().empty()) {
      m_snapshot.evidence.listing = {};
      return {};
    }
    if (const Page* hierarchy = lookup(index, "hierarchy")) {
      apply_hierarchy(*hierarchy, m_headings, compounds());
    }
    settle_missing_indexes(indexed && index.contains("index"));
    add_front_page(index);
    complete_paths();
    forget_unshown_includes();
    correct_page_quirks(compounds());
    m_snapshot.evidence.api = ApiSource::html;
    return std::move(m_catalog);
  }

private:
  std::vector<Compound>& compounds() { return m_catalog.compounds; }

  /// Without an index every page may matter; with one, a page that it lacks is of an older run.
  void add_unlisted_pages(bool indexed) {
    StringSet listed;
    for (const Compound& compound : compounds()) {
      listed.insert(compound.page);
    }
    std::vector<std::string> stale;
    for (const auto& [stem, file] : m_site.pages) {
      if (listed.contains(stem) || is_navigation_page(stem) || contains(stem, "__unnamed")) {
        continue;
      }
      const bool is_class = decode_class_page(stem) && !contains(stem, "_8");
      if (!indexed || (is_class && m_snapshot.listing(Domain::type) != Listing::index)) {
        Compound& compound = compounds().emplace_back();
        compound.page = stem;
        compound.url = m_reader.url_of(file);
      } else if (looks_like_compound(stem) &&
                 file_role(decode_page_name(stem)) != FileRole::prose) {
        stale.push_back(m_reader.path_of(file));
      } else {
        m_has_other_pages = m_has_other_pages || !looks_like_compound(stem);
      }
    }
    m_reader.warn_of_many(
        "stale", stale, "no index lists this page, so it is taken to be left from an earlier run");
  }

  /// From Doxygen 1.18 the fields of an anonymous union have a page that no index lists.
  void add_unnamed_types() {
    for (std::size_t i = 0; i < compounds().size(); ++i) {
      for (const Link& inner : std::vector<Link>(compounds()[i].inner)) {
        if (compounds()[i].kind == CompoundKind::type && contains(inner.text, "__unnamed") &&
            !m_headings.contains(inner.page)) {
          Compound unnamed;
          set_kind(unnamed, "union");
          unnamed.page = inner.page;
          unnamed.name = qualify(compounds()[i].name, split_scope(inner.text).second);
          compounds().push_back(std::move(unnamed));
        }
      }
    }
  }

  void read_pages(std::size_t first) {
    std::vector<std::size_t> batch;
    std::vector<Compound*> targets;
    std::vector<std::string> missing;
    for (std::size_t i = first; i < compounds().size(); ++i) {
      Compound& compound = compounds()[i];
      const bool listing_only =
          compound.kind == CompoundKind::file && !compound.symbol.is(Trait::documented);
      if (listing_only || compound.kind == CompoundKind::directory) {
        continue;
      }
      if (const std::size_t* file = lookup(m_site.pages, compound.page)) {
        batch.push_back(*file);
        targets.push_back(&compound);
      } else {
        missing.push_back(m_snapshot.summary.label + "/" + compound.url);
      }
    }
    std::vector<std::optional<Page>> pages(batch.size());
    m_reader.read("HTML", batch, [&](std::size_t i, std::string_view text) {
      pages[i] = read_page(text, m_reader.names(),
                           m_site.maps.empty() ? InlineMaps::read : InlineMaps::skip);
      if (pages[i]) {
        // The members of all pages are held at once, and are most of the peak memory.
        pages[i]->compound.members.shrink_to_fit();
      }
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (pages[i]) {
        merge(*targets[i], *pages[i]);
      } else if (targets[i]->kind == CompoundKind::other) {
        m_lost_unlisted = true;
      }
    }
    m_reader.warn_of_many("missing", missing,
                          "the index names this page, but it is not there; its content is unknown");
  }

  void merge(Compound& listed, Page& page) {
    apply_stamp(m_snapshot.summary, page.stamp);
    Compound& read = page.compound;
    m_headings[listed.page] = read.name;
    if (listed.kind == CompoundKind::other) {
      name_from_page(listed, read);
    }
    if (listed.kind == CompoundKind::file) {
      const std::string path = path_in_title(page.title, base_name(listed.name));
      if (std::string_view root = path;
          path_ends_with(path, listed.name) && consume_suffix(root, listed.name)) {
        ++m_roots[std::string(root)];
        listed.name = path;
      }
      read.symbol.traits.set(Trait::documented);
    } else {
      read.includes.reset();
    }
    if (read.kind != listed.kind || listed.symbol.kind == SymbolKind::concept_) {
      read.symbol.kind = listed.symbol.kind;
      read.symbol.traits.set(Trait::keyword_unknown, listed.symbol.is(Trait::keyword_unknown));
    }
    if (listed.kind == CompoundKind::prose) {
      read.symbol.documentation = std::move(page.prose);
    }
    read.symbol.brief = read.symbol.brief.empty() ? listed.symbol.brief : read.symbol.brief;
    read.inner = listed.kind == CompoundKind::group ? listed.inner : read.inner;
    read.kind = listed.kind;
    read.page = listed.page;
    read.url = listed.url;
    read.name = listed.name;
    m_catalog.page_graphs[listed.page] = std::move(page.graphs);
    listed = std::move(read);
  }

  static void name_from_page(Compound& unlisted, const Compound& read) {
    unlisted.kind = read.kind;
    unlisted.name = read.name;
    unlisted.symbol.kind = read.symbol.kind;
    if (read.kind == CompoundKind::type && !is_opaque_name(unlisted.page)) {
      unlisted.name = decode_class_page(unlisted.page).value_or(read.name);
    } else if (read.kind == CompoundKind::type) {
      unlisted.name = without_arguments(read.name);
    } else if (read.kind == CompoundKind::file && !is_opaque_name(unlisted.page)) {
      unlisted.name = decode_page_name(unlisted.page);
    }
  }

  /// Doxygen writes no index of a kind of thing that the project has none of.
  void settle_missing_indexes(bool whole_site) {
    const auto none_of_kind = [&](CompoundKind kind) {
      return whole_site && !m_lost_unlisted &&
             !any_of(compounds(), [&](const Compound& compound) { return compound.kind == kind; });
    };
    if (none_of_kind(CompoundKind::type) && !m_site.pages.contains("annotated")) {
      m_snapshot.set_listing(Domain::type, Listing::index);
    }
    if (none_of_kind(CompoundKind::group) && !m_site.pages.contains("modules") &&
        !m_site.pages.contains("topics")) {
      m_snapshot.set_listing(Domain::group, Listing::index);
    }
    m_snapshot.evidence.lists_pages =
        whole_site && (!none_of_kind(CompoundKind::prose) ||
                       (!m_site.pages.contains("pages") && !m_has_other_pages));
    // With no class hierarchy page and no inheritance diagram, nothing inherits.
    const bool any_diagram = any_of(m_catalog.page_graphs, [](const auto& page) {
      return any_of(page.second,
                    [](const PageGraph& graph) { return graph.kind == GraphKind::inheritance; });
    });
    for (Compound& compound : compounds()) {
      if (compound.kind == CompoundKind::type && whole_site &&
          !m_site.pages.contains("hierarchy") && !any_diagram) {
        compound.symbol.bases.emplace();
      }
    }
  }

  void add_front_page(IndexPages& index) {
    if (Page* diagrams = lookup(index, "inherits")) {
      m_catalog.page_graphs["inherits"] = std::move(diagrams->graphs);
    }
    Page* front = lookup(index, "index");
    if (front != nullptr && !front->prose.empty() && !m_headings.contains("index")) {
      Compound& page = compounds().emplace_back();
      page.kind = CompoundKind::prose;
      page.page = "index";
      page.url = m_reader.url_of(m_site.pages.at("index"));
      page.name = front->compound.name;
      page.symbol.documentation = front->prose;
    }
  }

  /// The tree of files leaves out the folders that all files share; the titles have them.
  void complete_paths() {
    const auto most =
        std::max_element(m_roots.begin(), m_roots.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (most == m_roots.end() || most->first.empty() ||
        m_snapshot.listing(Domain::file) != Listing::index) {
      return;
    }
    for (Compound& compound : compounds()) {
      if (compound.unread &&
          (compound.kind == CompoundKind::file || compound.kind == CompoundKind::directory)) {
        compound.name = most->first + compound.name;
      }
    }
  }

  /// With SHOW_INCLUDE_FILES=NO every file looks as if it included nothing.
  void forget_unshown_includes() {
    if (!any_of(compounds(), [](const Compound& compound) {
          return compound.includes && !compound.includes->empty();
        })) {
      for (Compound& compound : compounds()) {
        compound.includes.reset();
      }
    }
  }

  SiteReader& m_reader;
  const SiteFiles& m_site;
  Snapshot& m_snapshot;
  Catalog m_catalog;
  StringMap<std::string> m_headings;
  std::map<std::string, std::size_t> m_roots;
  bool m_lost_unlisted = false;
  bool m_has_other_pages = false;
};

} // namespace

Catalog load_html_catalog(SiteReader& reader, const SiteFiles& site, Snapshot& snapshot) {
  return HtmlLoader(reader, site, snapshot).load();
}

} // namespace doxdiff
