#include "link/catalog/compound_linker.hpp"

#include "cxx/names.hpp"
#include "doxygen/page_names.hpp"
#include "doxygen/scope_name.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::optional<Domain> domain_of(const Compound& compound) {
  switch (compound.kind) {
  case CompoundKind::file: return Domain::file;
  case CompoundKind::directory: return Domain::directory;
  case CompoundKind::group: return Domain::group;
  case CompoundKind::type: return Domain::type;
  default: return std::nullopt;
  }
}

class CompoundLinker {
public:
  explicit CompoundLinker(Catalog catalog)
      : m_catalog(std::move(catalog)), m_api(m_catalog.provenance.api),
        m_names_external(m_api != ApiSource::tag_file) {
    for (const Domain domain : all_domains) {
      m_identities.tables[domain].listing = m_catalog.listing[domain];
    }
  }

  Outline link() {
    for (const Compound& compound : m_catalog.compounds) {
      if (compound.kind == CompoundKind::file) {
        ++m_file_counts[std::string(base_name(compound.name))];
      }
    }
    for (const Compound& compound : m_catalog.compounds) {
      add_node(compound);
    }
    for (Compound& compound : m_catalog.compounds) {
      const auto domain = domain_of(compound);
      const NodeId node = domain ? m_identities.find(*domain, compound.page) : no_node;
      add_description(compound);
      if (node != no_node && compound.kind == CompoundKind::file) {
        link_includes(compound, node);
        if (compound.listing) {
          m_listings.emplace_back(std::move(*compound.listing)).file = node;
        }
      } else if (node != no_node && compound.kind == CompoundKind::type) {
        link_bases(compound, node);
        link_uses(compound, node);
      } else if (node != no_node && compound.kind == CompoundKind::group) {
        link_subgroups(compound, node);
      }
    }
    return {std::move(m_catalog), std::move(m_identities), std::move(m_graphs), std::move(m_pages),
            std::move(m_listings)};
  }

private:
  void add_description(const Compound& compound) {
    ProsePage page{.name = compound.page == "indexpage" ? "index" : compound.page,
                   .title = compound.name,
                   .url = compound.url};
    if (compound.kind == CompoundKind::prose && !is_generated_list(compound)) {
      page.kind = compound.is_example ? ProsePage::Kind::example : ProsePage::Kind::guide;
      page.file = compound.declared_in.empty() || m_api != ApiSource::xml
                      ? ""
                      : compound.declared_in.front().text;
    } else if (compound.kind == CompoundKind::group || compound.kind == CompoundKind::file) {
      page.kind =
          compound.kind == CompoundKind::group ? ProsePage::Kind::group : ProsePage::Kind::file;
    } else {
      return;
    }
    page.is_listed_guide = page.kind == ProsePage::Kind::guide && !compound.is_unlisted;
    page.text = page.is_listed_guide ? compound.symbol.documentation : std::nullopt;
    page.document = compound.unread ? nullptr : document_of(compound.symbol);
    const bool is_blank = page.document == nullptr || page.document->blocks.empty();
    if (page.kind != ProsePage::Kind::file || !is_blank) {
      m_pages.push_back(std::move(page));
    }
  }

  void add_node(const Compound& compound) {
    const auto domain = domain_of(compound);
    if (!domain) {
      return;
    }
    Node node;
    node.name = compound.name;
    if (*domain == Domain::type) {
      const ScopeName name = parse_scope_name(compound.name);
      if (name.unnamed || name.in_anonymous_namespace) {
        return;
      }
      node.name = name.name;
    }
    const bool from_html = m_api == ApiSource::html;
    const bool has_text = !compound.symbol.documentation.value_or("").empty();
    const bool listing_only =
        from_html && *domain == Domain::file && !compound.symbol.is(Trait::documented);
    node.undocumented =
        listing_only || (!has_text && !compound.unread && m_api != ApiSource::tag_file);
    node.unread = compound.unread;
    node.form = *domain == Domain::file && compound.unread && !from_html ? NameForm::suffix
                                                                         : NameForm::full;
    if (node.form == NameForm::suffix) {
      tell_from_namesakes(node, compound.page);
    }
    // XML's index has a group's id, and only its own file has the title that it goes by.
    node.form =
        *domain == Domain::group && compound.unread && !from_html ? NameForm::opaque : node.form;
    node.brief = brief_of(compound.symbol);
    node.url = compound.url;
    const NodeId id = m_identities.add(*domain, compound.page, std::move(node));
    if (listing_only) {
      m_unlinked_files[std::string(base_name(compound.name))].push_back(id);
    }
  }

  /// XML's index has a file's base name alone, but its id has as much of the path as tells it
  /// apart.
  void tell_from_namesakes(Node& file, const std::string& page) {
    if (const std::string path = decode_page_name(page); path_ends_with(path, file.name)) {
      file.name = path;
    } else if (m_file_counts[file.name] > 1) {
      file.name = page;
      file.form = NameForm::opaque;
    }
  }

  /// A page does not link to an undocumented file, even where the index lists it.
  NodeId included_file(const Link& include, NodeId from) {
    if (const NodeId linked = m_identities.find(Domain::file, include.page); linked != no_node) {
      return linked;
    }
    const std::string spelled = normal_path(include.text);
    std::vector<NodeId> found;
    if (const auto* namesakes = lookup(m_unlinked_files, base_name(spelled))) {
      found = *namesakes;
    }
    const NodeTable& files = m_identities.files();
    std::string_view ending = spelled;
    while (consume_prefix(ending, "../")) {
    }
    std::erase_if(found, [&](NodeId id) { return !path_ends_with(files[id].name, ending); });
    if (found.size() > 1) {
      std::erase_if(found, [&](NodeId id) {
        return files[id].name != std::string(directory_of(files[from].name)) + spelled;
      });
    }
    return found.size() == 1 ? found.front() : m_identities.external(Domain::file, spelled);
  }

  void link_includes(const Compound& compound, NodeId node) {
    if (!compound.includes) {
      return;
    }
    RelationGraph& graph = m_graphs[Relation::includes];
    for (const Link& include : *compound.includes) {
      graph.add_edge({node, included_file(include, node)}, normal_path(include.text));
    }
    graph.bound_successors(node, {{}, m_names_external});
    graph.set_covered();
  }

  /// A tag file gives a base as it was written in `scope`, with no link.
  NodeId type_node(std::string_view page, const std::string& name, std::string_view scope) {
    NodeId node = m_identities.find(Domain::type, page);
    for (bool more = !m_names_external; more && node == no_node; scope = split_scope(scope).first) {
      node = m_identities.tables[Domain::type].find(qualify(scope, name));
      more = !scope.empty();
    }
    return node == no_node ? m_identities.external(Domain::type, name) : node;
  }

  void link_bases(Compound& compound, NodeId node) {
    if (!compound.symbol.bases) {
      return;
    }
    RelationGraph& graph = m_graphs[Relation::inherits];
    std::vector<Base> bases;
    for (std::size_t i = 0; i < compound.symbol.bases->size(); ++i) {
      Base base = (*compound.symbol.bases)[i];
      const NodeId target =
          type_node(compound.base_pages[i], base.name, split_scope(compound.name).first);
      const std::string written = base.name + base.arguments.value_or("");
      base.name = m_identities.tables[Domain::type][target].name;
      base.arguments = base.name.ends_with('>') ? "" : base.arguments;
      if (!has(bases, base) && target != node) {
        bases.push_back(std::move(base));
        graph.add_edge({node, target}, written);
      }
    }
    compound.symbol.bases = std::move(bases);
    graph.bound_successors(node, {{}, m_names_external});
    graph.set_covered();
  }

  void link_uses(const Compound& compound, NodeId node) {
    if (!compound.uses) {
      return;
    }
    RelationGraph& graph = m_graphs[Relation::uses];
    for (const Link& use : *compound.uses) {
      if (const NodeId target = m_identities.find(Domain::type, use.page); target != no_node) {
        graph.add_edge({node, target});
      }
    }
    graph.bound_successors(node, {});
    graph.set_covered();
  }

  void link_subgroups(const Compound& compound, NodeId node) {
    if (m_catalog.listing[Domain::group] != Listing::index ||
        (compound.unread && m_api == ApiSource::xml)) {
      return;
    }
    RelationGraph& graph = m_graphs[Relation::group];
    for (const Link& inner : compound.inner) {
      if (const NodeId subgroup = m_identities.find(Domain::group, inner.page);
          subgroup != no_node) {
        graph.add_edge({subgroup, node});
      }
    }
    graph.bound_predecessors(node, {});
    graph.set_covered();
  }

  Catalog m_catalog;
  ApiSource m_api;
  /// Whether includes and bases outside the project are named too.
  bool m_names_external;
  Identities m_identities;
  PerRelation<RelationGraph> m_graphs;
  std::vector<ProsePage> m_pages;
  std::vector<SourceListing> m_listings;
  StringMap<std::vector<NodeId>> m_unlinked_files;
  /// By base name.
  StringMap<int> m_file_counts;
};

} // namespace

Outline link_compounds(Catalog catalog) {
  return CompoundLinker(std::move(catalog)).link();
}

} // namespace doxdiff
