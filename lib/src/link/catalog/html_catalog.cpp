#include "link/catalog/html_catalog.hpp"

#include "link/catalog/page_quirks.hpp"

namespace doxdiff {
namespace {

/// Only an English caption tells the kind. Doxygen's own diagram is named for its page.
bool may_show_inheritance(const PageGraph& graph, std::string_view page) {
  if (graph.kind) {
    return graph.kind == GraphKind::inheritance;
  }
  const std::optional<GraphName> name = parse_graph_name(graph.stem);
  return name ? name->kind == GraphKind::inheritance
              : graph.stem == page || is_opaque_name(graph.stem);
}

class HtmlLinker {
public:
  HtmlLinker(HtmlDraft draft, const PageUrls& site)
      : m_draft(std::move(draft)), m_catalog(m_draft.catalog), m_site(site) {}

  Catalog link(IndexPages index) {
    std::erase_if(compounds(),
                  [](const Compound& compound) { return compound.kind == CompoundKind::other; });
    const Page* front = lookup(index, "index");
    if (compounds().empty() && (front == nullptr || front->prose.empty())) {
      return {{}, m_catalog.stamp};
    }
    if (const Page* hierarchy = lookup(index, "hierarchy")) {
      compounds() = with_hierarchy(std::move(compounds()), *hierarchy, m_draft.headings);
    }
    settle_missing_indexes(m_draft.indexed && index.contains("index") &&
                               m_draft.lost_lists.empty() && !m_draft.may_lack_lists,
                           index.contains("index") && index.contains("pages") &&
                               !m_draft.lost_lists.contains("pages"));
    add_front_page(index);
    complete_paths();
    doubt_lost_lists();
    forget_unshown_includes();
    compounds() = without_page_quirks(std::move(compounds()),
                                      m_catalog.listing[Domain::type] == Listing::index);
    m_catalog.provenance.api = ApiSource::html;
    return std::move(m_catalog);
  }

private:
  std::vector<Compound>& compounds() { return m_catalog.compounds; }

  /// Doxygen writes no index of a kind of thing that the project has none of.
  void settle_missing_indexes(bool whole_site, bool has_list_of_pages) {
    const auto none_of_kind = [&](CompoundKind kind) {
      return whole_site && !m_draft.lost_unlisted &&
             !any_of(compounds(), [&](const Compound& compound) { return compound.kind == kind; });
    };
    if (none_of_kind(CompoundKind::type) && !m_site.contains("annotated")) {
      m_catalog.listing[Domain::type] = Listing::index;
    }
    if (none_of_kind(CompoundKind::group) && !m_site.contains("modules") &&
        !m_site.contains("topics")) {
      m_catalog.listing[Domain::group] = Listing::index;
    }
    m_catalog.provenance.lists_pages =
        has_list_of_pages || (whole_site && !m_site.contains("pages") && !m_draft.has_other_pages);
    // With no class hierarchy page and no inheritance diagram, nothing inherits.
    const bool any_diagram = any_of(compounds(), [&](const Compound& compound) {
      const std::vector<PageGraph>* graphs = lookup(m_catalog.page_graphs, compound.page);
      return compound.kind == CompoundKind::type && graphs != nullptr &&
             any_of(*graphs, [&](const PageGraph& graph) {
               return may_show_inheritance(graph, compound.page);
             });
    });
    for (Compound& compound : compounds()) {
      if (compound.kind == CompoundKind::type && whole_site && !m_site.contains("hierarchy") &&
          !any_diagram) {
        compound.symbol.bases.emplace();
      }
    }
  }

  void doubt_lost_lists() {
    // Namespaces and concepts go by the classes' listing.
    for (const auto& [list, domain] :
         {std::pair("files", Domain::file), std::pair("annotated", Domain::type),
          std::pair("namespaces", Domain::type), std::pair("concepts", Domain::type),
          std::pair("modules", Domain::group), std::pair("topics", Domain::group)}) {
      if (m_draft.lost_lists.contains(list)) {
        m_catalog.listing[domain] = Listing::partial;
      }
    }
  }

  void add_front_page(IndexPages& index) {
    if (Page* diagrams = lookup(index, "inherits")) {
      m_catalog.page_graphs["inherits"] = std::move(diagrams->graphs);
    }
    Page* front = lookup(index, "index");
    if (front != nullptr && !front->prose.empty() && !m_draft.headings.contains("index")) {
      Compound& page = compounds().emplace_back();
      page.kind = CompoundKind::prose;
      page.page = "index";
      page.url = m_site.at("index");
      page.name = front->compound.name;
      page.symbol.documentation = front->prose;
    }
  }

  /// The tree of files leaves out the folders that all files share; the titles have them.
  void complete_paths() {
    const auto most = std::ranges::max_element(
        m_draft.roots, [](const auto& a, const auto& b) { return a.second < b.second; });
    if (most == m_draft.roots.end() || most->first.empty() ||
        m_catalog.listing[Domain::file] != Listing::index) {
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

  HtmlDraft m_draft;
  Catalog& m_catalog;
  const PageUrls& m_site;
};

} // namespace

Catalog link_html_catalog(HtmlDraft draft, IndexPages index, const PageUrls& site) {
  return HtmlLinker(std::move(draft), site).link(std::move(index));
}

} // namespace doxdiff
