#include "report/review/mermaid.hpp"

#include "report/wording/row_wording.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

constexpr std::size_t most_changed_edges = 8;
constexpr std::size_t most_nodes = 16;
constexpr std::size_t most_edges = 24;

/// Mermaid reads quotes, HTML and Markdown in a label, so that they go in as its entity codes.
std::string label_of(std::string_view name) {
  std::string label;
  for (const char c : clean_text(name)) {
    label += is_word(c) || contains("./- ", {&c, 1}) ? std::string(1, c)
                                                     : fmt::format("#{};", static_cast<int>(c));
  }
  return label;
}

} // namespace

std::string mermaid_diagram(const ChangeSet& changes, const std::vector<const Change*>& includes) {
  std::vector<std::string_view> nodes;
  const auto place_of = [&](std::string_view name) {
    if (!has(nodes, name)) {
      nodes.push_back(name);
    }
    return std::ranges::find(nodes, name) - nodes.begin();
  };
  std::vector<const Change*> drawn;
  std::string edges;
  std::string styles;
  for (const Change* change : includes) {
    if (change->external || drawn.size() == most_changed_edges) {
      continue;
    }
    const bool added = change->change == ChangeType::added;
    const auto from = place_of(change->from);
    edges += fmt::format("  n{} {} n{}\n", from, added ? "==>|added|" : "-.->|removed|",
                         place_of(change->to));
    styles +=
        fmt::format("  linkStyle {} stroke:{}\n", drawn.size(), added ? "#1a7f37" : "#cf222e");
    drawn.push_back(change);
  }
  if (drawn.empty()) {
    return {};
  }
  for (const Change* change : drawn) {
    if (change->impact && !change->impact->path.empty() && nodes.size() < most_nodes) {
      place_of(change->impact->path.front());
    }
  }
  const MergedGraph& graph = changes.include_graph;
  std::size_t count = drawn.size();
  for (const MergedGraph::Edge& edge : graph.edges) {
    const std::string& from = graph.nodes[edge.from].name;
    const std::string& to = graph.nodes[edge.to].name;
    if (edge.in_old && edge.in_new && count < most_edges && has(nodes, from) && has(nodes, to)) {
      edges += fmt::format("  n{} --> n{}\n", place_of(from), place_of(to));
      ++count;
    }
  }
  const ShortNames short_names(changes);
  std::string text = "```mermaid\nflowchart LR\n";
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    text += fmt::format("  n{}[\"{}\"]\n", i, label_of(short_names(nodes[i])));
  }
  return text + edges + styles + "```\n";
}

} // namespace doxdiff
