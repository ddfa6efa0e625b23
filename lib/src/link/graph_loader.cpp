#include "link/graph_files.hpp"

#include "model/provenance.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <span>

namespace doxdiff {
namespace {

class GraphLoader {
public:
  GraphLoader(SiteReader& reader, const SiteFiles& site, Catalog& catalog,
              const Identities& identities, Snapshot& snapshot)
      : m_reader(reader), m_site(site), m_catalog(catalog), m_identities(identities),
        m_snapshot(snapshot) {}

  std::vector<GraphFile> load() {
    list_graphs();
    drop_stale([&](const GraphFile& graph) { return has_stale_name(graph); });
    read(m_site.maps, "map", [](const GraphFile&) { return true; });
    drop_older_generation();
    for (GraphFile& graph : m_graphs) {
      if (graph.map && !graph.map->pasted_name.empty()) {
        const auto pasted = parse_graph_name(graph.map->pasted_name);
        graph.name = graph.name ? graph.name : pasted;
      }
    }
    identify_graphs(m_graphs, m_identities);
    // A dot file is the smaller, but has no layout to stand in for a map's.
    read(m_site.dots, "dot", [&](const GraphFile& graph) {
      return needs_picture(graph) && (graph.map || !m_site.svgs.contains(graph.stem));
    });
    read(m_site.svgs, "SVG", [&](const GraphFile& graph) { return needs_picture(graph); });
    identify_graphs(m_graphs, m_identities);
    drop_stale([&](const GraphFile& graph) { return has_stale_name(graph); });
    if (m_catalog.compounds.empty()) {
      const std::vector<std::size_t> renumbered = find_renumbered_graphs(m_graphs);
      std::size_t place = 0;
      drop_stale([&](const GraphFile&) { return has(renumbered, place++); });
      drop_renamed_pages();
    }
    m_reader.warn_of_many("stale", m_stale,
                          "this graph does not fit the rest of the set, so it is taken to be left "
                          "from an earlier run");
    settle_unknown_kinds();
    return std::move(m_graphs);
  }

private:
  void list_graphs() {
    std::map<std::string_view, GraphFile> by_stem;
    for (const FilesByStem* files : {&m_site.maps, &m_site.svgs, &m_site.dots}) {
      for (const auto& [stem, file] : *files) {
        if (!by_stem.contains(stem)) {
          by_stem[stem] = {stem, m_reader.path_of(file), parse_graph_name(stem), {}, {}};
        }
      }
    }
    for (auto& [page, shown] : m_catalog.page_graphs) {
      for (PageGraph& image : shown) {
        m_shown.insert(image.stem);
        if (is_illustration(image.stem) || (!image.inline_map && !by_stem.contains(image.stem))) {
          continue;
        }
        GraphFile& graph =
            by_stem
                .try_emplace(image.stem,
                             GraphFile{image.stem, page, parse_graph_name(image.stem), {}, {}})
                .first->second;
        graph.map = std::move(image.inline_map);
        if (!graph.name && m_identities.find(Domain::group, page) != no_node &&
            image.stem == page) {
          graph.name = GraphName{GraphKind::group, page, {}};
        } else if (!graph.name && image.kind) {
          graph.name = GraphName{*image.kind, page, {}};
        }
      }
    }
    for (auto& entry : by_stem) {
      m_graphs.push_back(std::move(entry.second));
    }
  }

  bool has_stale_name(const GraphFile& graph) const {
    const bool pages_read = m_snapshot.evidence.api == ApiSource::html;
    if (!graph.name) {
      return pages_read && m_snapshot.listing(Domain::file) == Listing::index &&
             short_name_number(graph.stem) && graph.readable() && !m_shown.contains(graph.stem) &&
             m_shown.size() > m_graphs.size() / 2;
    }
    const Domain domain = domain_of(graph.name->kind);
    const std::string& page =
        graph.name->kind == GraphKind::hierarchy ? "inherits" : graph.name->page;
    if (m_catalog.page_graphs.contains(page)) {
      return !m_shown.contains(graph.stem);
    }
    return m_snapshot.listing(domain) == Listing::index &&
           m_snapshot.evidence.api != ApiSource::tag_file &&
           graph.name->kind != GraphKind::hierarchy && m_identities.find(domain, page) == no_node &&
           !contains(page, "__unnamed");
  }

  template <typename Test>
  void drop_stale(const Test& is_stale) {
    std::erase_if(m_graphs, [&](const GraphFile& graph) {
      const bool stale = is_stale(graph);
      if (stale) {
        m_stale.push_back(graph.path);
      }
      return stale;
    });
  }

  /// One run writes one format of map, and the newer Doxygen is taken to have run last.
  void drop_older_generation() {
    std::array<std::size_t, 3> counts{};
    const auto generation = [](const GraphFile& graph) -> std::optional<std::size_t> {
      const bool telling = graph.map && graph.map->format <= GraphFormat::edge_map &&
                           (!graph.name || graph.name->kind != GraphKind::directory);
      return telling ? std::optional(static_cast<std::size_t>(graph.map->format)) : std::nullopt;
    };
    for (const GraphFile& graph : m_graphs) {
      if (const auto format = generation(graph)) {
        ++counts.at(*format);
      }
    }
    if (counts[2] > 0 && m_catalog.page_graphs.empty()) {
      drop_stale([&](const GraphFile& graph) { return generation(graph).value_or(2) < 2; });
    }
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (counts.at(i) > 0) {
        m_snapshot.evidence.map_generation = map_generations.at(i);
      }
    }
  }

  /// When a namesake renames a file's page, the graphs under the old name stay. Fewer link to that.
  void drop_renamed_pages() {
    const auto is_of_file = [](const GraphFile& graph) {
      return graph.name && graph.readable() && domain_of(graph.name->kind) == Domain::file &&
             contains(graph.facts().title, "/");
    };
    StringMap<StringSet> pages_by_title;
    for (const GraphFile& graph : m_graphs) {
      if (is_of_file(graph)) {
        pages_by_title[graph.facts().title].insert(graph.name->page);
      }
    }
    std::erase_if(pages_by_title, [](const auto& entry) { return entry.second.size() < 2; });
    StringMap<std::size_t> links;
    for (const GraphFile& graph :
         pages_by_title.empty() ? std::span<const GraphFile>() : m_graphs) {
      for (const GraphBox& box :
           graph.readable() ? std::span(graph.facts().boxes) : std::span<const GraphBox>()) {
        links[std::string(box.href == nullptr ? "" : parse_href(*box.href).page)] += 1;
      }
    }
    drop_stale([&](const GraphFile& graph) {
      const auto* pages = is_of_file(graph) ? lookup(pages_by_title, graph.facts().title) : nullptr;
      return pages != nullptr && any_of(*pages, [&](const auto& page) {
               return links[page] > links[graph.name->page];
             });
    });
  }

  bool needs_picture(const GraphFile& graph) const {
    if (graph.picture) {
      return false;
    }
    if (!graph.map || !graph.name) {
      return true;
    }
    const ApiSource api = m_snapshot.evidence.api;
    switch (graph.name->kind) {
    case GraphKind::includes: {
      const NodeId root = m_identities.find(Domain::file, graph.name->page);
      const Bound* bound = m_snapshot.graph(Relation::includes).successor_bound(root);
      return bound == nullptr || !bound->covers_external;
    }
    // Only a picture has the bases' access, and tells a base from a member's class.
    case GraphKind::inheritance:
    case GraphKind::collaboration: return api != ApiSource::xml;
    case GraphKind::directory: return false;
    default: return api == ApiSource::none;
    }
  }

  template <typename Test>
  void read(const FilesByStem& files, const std::string& format, const Test& wanted) {
    std::vector<std::size_t> batch;
    std::vector<GraphFile*> targets;
    for (GraphFile& graph : m_graphs) {
      const std::size_t* file = lookup(files, graph.stem);
      if (file != nullptr && wanted(graph)) {
        batch.push_back(*file);
        targets.push_back(&graph);
      }
    }
    m_reader.read(format, batch, [&](std::size_t i, std::string_view text) {
      if (format != "map") {
        targets[i]->picture =
            format == "dot" ? read_dot(text, m_reader.names()) : read_svg(text, m_reader.names());
        return;
      }
      GraphFacts map = read_map(text, m_reader.names());
      check_numbering(map, targets[i]->name);
      targets[i]->map = std::move(map);
    });
  }

  /// Boxes lost from the middle of a map would read as proof that they are absent.
  static void check_numbering(const GraphFacts& map, const std::optional<GraphName>& name) {
    if (!name || relation_of(name->kind) != Relation::includes ||
        map.format != GraphFormat::box_map) {
      return;
    }
    std::vector<bool> seen(map.boxes.size() + 1);
    for (const GraphBox& box : map.boxes) {
      const auto number = static_cast<std::size_t>(box.number);
      if (box.number < 1 || number >= seen.size() || seen[number]) {
        throw Error("the boxes are not numbered node1 to node" + std::to_string(map.boxes.size()) +
                    ", so that some are lost or repeated");
      }
      seen[number] = true;
    }
  }

  void settle_unknown_kinds() {
    const bool any_known =
        !m_catalog.compounds.empty() ||
        any_of(m_graphs, [](const GraphFile& graph) { return graph.name && graph.readable(); });
    std::vector<std::string> unknown;
    for (GraphFile& graph : m_graphs) {
      if (!graph.name && graph.readable()) {
        unknown.push_back(graph.path);
        graph.name = any_known ? graph.name : GraphName{GraphKind::includes, {}, {}};
      }
    }
    m_snapshot.evidence.direction_assumed = !any_known && !unknown.empty();
    m_reader.warn_of_many(
        "kind", unknown,
        any_known ? "the name does not say what kind of graph this is, so it is left out"
                  : "the name does not say what kind of graph this is; it is taken for an include "
                    "graph, and its edges stay unconfirmed");
  }

  SiteReader& m_reader;
  const SiteFiles& m_site;
  Catalog& m_catalog;
  const Identities& m_identities;
  Snapshot& m_snapshot;
  std::vector<GraphFile> m_graphs;
  StringSet m_shown;
  std::vector<std::string> m_stale;
};

} // namespace

std::vector<GraphFile> load_graphs(SiteReader& reader, const SiteFiles& site, Catalog& catalog,
                                   const Identities& identities, Snapshot& snapshot) {
  return GraphLoader(reader, site, catalog, identities, snapshot).load();
}

} // namespace doxdiff
