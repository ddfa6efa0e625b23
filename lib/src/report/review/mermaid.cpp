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

class Flowchart {
public:
  bool is_empty() const { return m_nodes.empty(); }

  void add_node(std::string_view name) {
    if (m_nodes.size() < most_nodes) {
      place_of(name);
    }
  }

  void add_change(std::string_view from, std::string_view to, bool added) {
    if (m_count == most_changed_edges) {
      return;
    }
    const std::ptrdiff_t source = place_of(from);
    m_edges +=
        fmt::format("  n{} {} n{}\n", source, added ? "==>|added|" : "-.->|removed|", place_of(to));
    m_styles += fmt::format("  linkStyle {} stroke:{}\n", m_count++, added ? "#1a7f37" : "#cf222e");
  }

  /// With the graph's unchanged edges among its nodes.
  template <typename Name>
  std::string finish(const MergedGraph& graph, const Name& name_of) {
    for (const MergedGraph::Edge& edge : graph.edges) {
      const std::string& from = graph.nodes[edge.from].name;
      const std::string& to = graph.nodes[edge.to].name;
      if (edge.in_old && edge.in_new && m_count < most_edges && has(m_nodes, from) &&
          has(m_nodes, to)) {
        m_edges += fmt::format("  n{} --> n{}\n", place_of(from), place_of(to));
        ++m_count;
      }
    }
    std::string text = "```mermaid\nflowchart LR\n";
    for (std::size_t i = 0; i < m_nodes.size(); ++i) {
      text += fmt::format("  n{}[\"{}\"]\n", i, label_of(name_of(m_nodes[i])));
    }
    return text + m_edges + m_styles + "```\n";
  }

private:
  std::ptrdiff_t place_of(std::string_view name) {
    if (!has(m_nodes, name)) {
      m_nodes.push_back(name);
    }
    return std::ranges::find(m_nodes, name) - m_nodes.begin();
  }

  std::vector<std::string_view> m_nodes;
  std::size_t m_count = 0;
  std::string m_edges;
  std::string m_styles;
};

} // namespace

std::string mermaid_diagram(const ChangeSet& changes, const std::vector<const Change*>& includes) {
  std::vector<const Change*> drawn = filtered(includes, [](const Change* change) {
    return !change->external && change->change != ChangeType::changed;
  });
  drawn.resize(std::min(drawn.size(), most_changed_edges));
  Flowchart chart;
  for (const Change* change : drawn) {
    chart.add_change(change->from, change->to, change->change == ChangeType::added);
  }
  for (const Change* change : drawn) {
    if (change->impact && !change->impact->path.empty()) {
      chart.add_node(change->impact->path.front());
    }
  }
  return chart.is_empty() ? "" : chart.finish(changes.include_graph, ShortNames(changes));
}

std::string mermaid_folders(const MergedGraph& folders) {
  Flowchart chart;
  for (const MergedGraph::Edge& edge : folders.edges) {
    if (edge.in_old != edge.in_new) {
      chart.add_change(folders.nodes[edge.from].name, folders.nodes[edge.to].name, edge.in_new);
    }
  }
  return chart.finish(folders, std::identity());
}

} // namespace doxdiff
