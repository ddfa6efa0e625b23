#include "load/graph_loader.hpp"

#include "link/graphs/opaque_graphs.hpp"
#include "link/graphs/stale_graphs.hpp"
#include "read/graph/dot_reader.hpp"
#include "read/graph/map_reader.hpp"
#include "read/graph/svg_reader.hpp"

#include <set>

namespace doxdiff {
namespace {

class GraphLoader {
public:
  GraphLoader(SiteReader& reader, const SiteFiles& site, const StatedFacts& stated)
      : m_reader(reader), m_site(site), m_stated(stated), m_api(stated.provenance.api) {}

  GraphSet load(GraphsByPage page_graphs) {
    const ShownGraphs shown = shown_graphs(page_graphs);
    m_graphs = list_graphs(graph_files(), std::move(page_graphs), m_stated.identities);
    report_missing(shown);
    drop(find_unlisted_graphs(m_graphs, shown, m_stated));

    read_maps();
    // A linker's script is a .map too, and is no graph that was lost.
    std::erase_if(m_graphs, [](const GraphFile& graph) {
      return !graph.name && !graph.readable() && !is_opaque_name(graph.stem) &&
             graph.path.ends_with(".map");
    });
    const std::string map_generation = map_generation_of(m_graphs);
    if (shown.pages.empty()) {
      drop(find_maps_of_older_format(m_graphs));
    }
    m_graphs = identify_graphs(std::move(m_graphs), m_stated.identities);

    read_pictures();
    m_graphs = identify_graphs(std::move(m_graphs), m_stated.identities);
    drop(find_unlisted_graphs(m_graphs, shown, m_stated));
    if (m_api == ApiSource::none) {
      drop(find_renumbered_graphs(m_graphs));
      drop(find_graphs_of_renamed_pages(m_graphs));
    }
    m_reader.report_stale(m_stale, "this graph does not fit the rest of the set, so it is taken to "
                                   "be left from an earlier run");
    const bool direction_assumed = settle_unknown_kinds();
    return {std::move(m_graphs), map_generation, direction_assumed, m_graphviz};
  }

private:
  std::map<std::string, std::string> graph_files() const {
    std::map<std::string, std::string> paths;
    for (const FilesByStem* files : {&m_site.maps, &m_site.svgs, &m_site.dots}) {
      for (const auto& [stem, file] : *files) {
        paths.try_emplace(stem, m_reader.path_of(file));
      }
    }
    return paths;
  }

  /// A site may be published with no graphs at all.
  void report_missing(const ShownGraphs& shown) {
    std::set<std::string> stems(shown.stems.begin(), shown.stems.end());
    for (const GraphFile& graph : m_graphs) {
      stems.erase(graph.stem);
    }
    std::vector<std::string> missing;
    for (const std::string& stem : stems) {
      if (!m_graphs.empty() && parse_graph_name(stem)) {
        missing.push_back(m_reader.label() + "/" + stem);
      }
    }
    m_reader.report(warn_of_many(
        "missing", missing, "a page shows this graph, but neither its map nor its SVG is there"));
  }

  void drop(const std::vector<bool>& stale) {
    std::vector<GraphFile> kept;
    for (std::size_t i = 0; i < m_graphs.size(); ++i) {
      stale[i] ? m_stale.push_back(m_graphs[i].path) : kept.push_back(std::move(m_graphs[i]));
    }
    m_graphs = std::move(kept);
  }

  template <typename Test, typename Parse>
  void read(const FilesByStem& files, const std::string& format, const Test& wanted,
            const Parse& parse) {
    std::vector<std::size_t> batch;
    std::vector<GraphFile*> targets;
    for (GraphFile& graph : m_graphs) {
      const std::size_t* file = lookup(files, graph.stem);
      if (file != nullptr && wanted(graph)) {
        batch.push_back(*file);
        targets.push_back(&graph);
      }
    }
    m_reader.read(format, batch,
                  [&](std::size_t i, std::string_view text) { parse(*targets[i], text); });
  }

  void read_maps() {
    read(
        m_site.maps, "map", [](const GraphFile&) { return true; },
        [&](GraphFile& graph, std::string_view text) {
          GraphFacts map = m_reader.once(m_site.maps.at(graph.stem), text,
                                         [&] { return read_map(text, m_reader.names()); });
          check_numbering(map, graph.name);
          graph.name = graph.name ? graph.name : parse_graph_name(map.pasted_name);
          graph.map = std::move(map);
        });
  }

  void read_pictures() {
    // A dot file is the smaller, but has no layout to stand in for a map's.
    read(
        m_site.dots, "dot",
        [&](const GraphFile& graph) {
          return needs_picture(graph) && (graph.map || !m_site.svgs.contains(graph.stem));
        },
        [&](GraphFile& graph, std::string_view text) {
          graph.picture = read_dot(text, m_reader.names());
        });
    // One picture is read in any case, for the Graphviz that it names.
    const auto sample = std::ranges::find_if(
        m_graphs, [&](const GraphFile& graph) { return m_site.svgs.contains(graph.stem); });
    const GraphFile* first = sample == m_graphs.end() ? nullptr : &*sample;
    read(
        m_site.svgs, "SVG",
        [&](const GraphFile& graph) { return &graph == first || needs_picture(graph); },
        [&](GraphFile& graph, std::string_view text) {
          if (&graph == first) {
            m_graphviz = graphviz_version_in(text);
          }
          if (needs_picture(graph)) {
            graph.picture = m_reader.once(m_site.svgs.at(graph.stem), text,
                                          [&] { return read_svg(text, m_reader.names()); });
          }
        });
  }

  bool needs_picture(const GraphFile& graph) const {
    if (graph.picture) {
      return false;
    }
    if (!graph.map || !graph.name) {
      return true;
    }
    switch (graph.name->kind) {
    case GraphKind::includes: {
      const NodeId root = m_stated.identities.find(Domain::file, graph.name->page);
      const Bound* bound = m_stated.graphs[Relation::includes].successor_bound(root);
      return bound == nullptr || !bound->covers_external;
    }
    // Only a picture has the bases' access, and tells a base from a member's class.
    case GraphKind::inheritance:
    case GraphKind::collaboration: return m_api != ApiSource::xml;
    case GraphKind::directory: return false;
    default: return m_api == ApiSource::none;
    }
  }

  /// Says whether graphs of unknown kind had to be taken for include graphs.
  bool settle_unknown_kinds() {
    const bool any_known = m_api != ApiSource::none || any_of(m_graphs, [](const GraphFile& graph) {
                             return graph.name && graph.readable();
                           });
    std::vector<std::string> unknown;
    for (GraphFile& graph : m_graphs) {
      if (!graph.name && graph.readable()) {
        unknown.push_back(graph.path);
        graph.name = any_known ? graph.name : GraphName{GraphKind::includes, {}, {}};
      }
    }
    m_reader.report(warn_of_many(
        "kind", unknown,
        any_known ? "the name does not say what kind of graph this is, so it is left out"
                  : "the name does not say what kind of graph this is; it is taken for an include "
                    "graph, and its edges stay unconfirmed"));
    return !any_known && !unknown.empty();
  }

  SiteReader& m_reader;
  const SiteFiles& m_site;
  const StatedFacts& m_stated;
  ApiSource m_api;
  std::vector<GraphFile> m_graphs;
  std::vector<std::string> m_stale;
  std::string m_graphviz;
};

} // namespace

GraphSet load_graphs(SiteReader& reader, const SiteFiles& site, GraphsByPage page_graphs,
                     const StatedFacts& stated) {
  return GraphLoader(reader, site, stated).load(std::move(page_graphs));
}

} // namespace doxdiff
