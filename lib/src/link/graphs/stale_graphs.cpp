#include "link/graphs/stale_graphs.hpp"

#include "doxygen/conventions.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

template <typename Test>
std::vector<bool> flag_each(const std::vector<GraphFile>& graphs, const Test& test) {
  std::vector<bool> flags(graphs.size());
  std::transform(graphs.begin(), graphs.end(), flags.begin(), test);
  return flags;
}

/// Empty unless the graph has a map whose format tells the Doxygen that wrote it.
std::optional<GraphFormat> telling_format(const GraphFile& graph) {
  const bool tells = graph.map && graph.map->format <= GraphFormat::edge_map &&
                     (!graph.name || graph.name->kind != GraphKind::directory);
  return tells ? std::optional(graph.map->format) : std::nullopt;
}

std::optional<GraphFormat> newest_format(const std::vector<GraphFile>& graphs) {
  std::optional<GraphFormat> newest;
  for (const GraphFile& graph : graphs) {
    newest = std::max(newest, telling_format(graph));
  }
  return newest;
}

bool is_titled_with_path(const GraphFile& graph) {
  return graph.name && graph.readable() && domain_of(graph.name->kind) == Domain::file &&
         contains(graph.facts().title, "/");
}

} // namespace

std::vector<bool> find_unlisted_graphs(const std::vector<GraphFile>& graphs,
                                       const ShownGraphs& shown, const StatedFacts& stated) {
  const ApiSource api = stated.provenance.api;
  const auto is_indexed = [&](Domain domain) {
    return stated.identities.tables[domain].listing == Listing::index;
  };
  return flag_each(graphs, [&](const GraphFile& graph) {
    if (!graph.name) {
      return api == ApiSource::html && is_indexed(Domain::file) && short_name_number(graph.stem) &&
             graph.readable() && !shown.stems.contains(graph.stem) &&
             shown.stems.size() > graphs.size() / 2;
    }
    const Domain domain = domain_of(graph.name->kind);
    const std::string& page =
        graph.name->kind == GraphKind::hierarchy ? "inherits" : graph.name->page;
    if (shown.pages.contains(page)) {
      return !shown.stems.contains(graph.stem);
    }
    // The tree of files leaves out the top folders, whose graphs hold those that it has.
    if (domain == Domain::directory && api == ApiSource::html && is_indexed(Domain::file) &&
        stated.identities.tables[domain].size() > 0 && graph.readable() &&
        stated.identities.find(domain, page) == no_node) {
      return !any_of(graph.facts().boxes, [&](const GraphBox& box) {
        const NodeId known = box.href == nullptr
                                 ? no_node
                                 : stated.identities.find(domain, parse_href(*box.href).page);
        return known != no_node &&
               !graph.facts().title.starts_with(stated.identities.tables[domain][known].name + "/");
      });
    }
    return is_indexed(domain) && api != ApiSource::tag_file &&
           graph.name->kind != GraphKind::hierarchy &&
           stated.identities.find(domain, page) == no_node && !contains(page, "__unnamed");
  });
}

std::vector<bool> find_maps_of_older_format(const std::vector<GraphFile>& graphs) {
  // The two older formats cannot be told apart in a map whose boxes all have links.
  const bool lists_edges = newest_format(graphs) == GraphFormat::edge_map;
  return flag_each(graphs, [&](const GraphFile& graph) {
    return lists_edges &&
           telling_format(graph).value_or(GraphFormat::edge_map) < GraphFormat::edge_map;
  });
}

std::vector<bool> find_graphs_of_renamed_pages(const std::vector<GraphFile>& graphs) {
  StringMap<StringSet> pages_by_title;
  for (const GraphFile& graph : graphs) {
    if (is_titled_with_path(graph)) {
      pages_by_title[graph.facts().title].insert(graph.name->page);
    }
  }
  std::erase_if(pages_by_title, [](const auto& entry) { return entry.second.size() < 2; });
  StringMap<std::size_t> links;
  for (const GraphFile& graph : pages_by_title.empty() ? std::span<const GraphFile>() : graphs) {
    for (const GraphBox& box :
         graph.readable() ? std::span(graph.facts().boxes) : std::span<const GraphBox>()) {
      links[std::string(box.href == nullptr ? "" : parse_href(*box.href).page)] += 1;
    }
  }
  return flag_each(graphs, [&](const GraphFile& graph) {
    const auto* pages =
        is_titled_with_path(graph) ? lookup(pages_by_title, graph.facts().title) : nullptr;
    return pages != nullptr &&
           any_of(*pages, [&](const auto& page) { return links[page] > links[graph.name->page]; });
  });
}

std::string map_generation_of(const std::vector<GraphFile>& graphs) {
  const std::optional<GraphFormat> newest = newest_format(graphs);
  return newest ? std::string(map_generations.at(static_cast<std::size_t>(*newest))) : "";
}

} // namespace doxdiff
