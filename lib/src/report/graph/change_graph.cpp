#include <doxdiff/change_graph.hpp>

#include "cxx/names.hpp"
#include "cxx/symbol.hpp"
#include "model/change.hpp"
#include "report/graph/graphviz.hpp"
#include "report/layout/layout_overlay.hpp"
#include "report/layout/redrawing.hpp"
#include "report/wording/summaries.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

using Edges = std::vector<const Change*>;

bool is_named(const std::string& name, std::string_view wanted) {
  return !wanted.empty() && name_ends_with(name, wanted);
}

/// The first of the edges, provided that `subject_of` gives the same for all.
template <typename Subject>
const Change& only_subject(const Edges& edges, std::string_view wanted, const Subject& subject_of) {
  std::vector<std::string> subjects;
  for (const Change* edge : edges) {
    if (subject_of(*edge) == wanted) {
      return *edge;
    }
    subjects.push_back(subject_of(*edge));
  }
  sort_unique(subjects);
  if (subjects.size() > 1) {
    throw Error(fmt::format("CHANGE: \"{}\" could be any of {}", wanted, join(subjects, ", ")));
  }
  return *edges.front();
}

const Change& find_edge(const ChangeSet& changes, std::string_view wanted) {
  std::string_view name = wanted;
  const Edges edges = ranked_edges(changes);
  for (const Change& change : changes.changes) {
    if (change.id == wanted && has(edges, &change)) {
      return change;
    }
    name = change.id == wanted ? change.name : name;
  }
  if (const std::size_t arrow = name.find("->"); arrow != std::string_view::npos) {
    const Edges found = filtered(edges, [&](const Change* edge) {
      return is_named(edge->from, trim(name.substr(0, arrow))) &&
             is_named(edge->to, trim(name.substr(arrow + 2)));
    });
    if (!found.empty()) {
      return only_subject(found, name,
                          [](const Change& edge) { return edge.from + " -> " + edge.to; });
    }
  }
  for (const auto end : {&Change::from, &Change::to}) {
    const Edges found =
        filtered(edges, [&](const Change* edge) { return is_named(edge->*end, name); });
    if (!found.empty()) {
      return only_subject(found, name, [&](const Change& edge) { return edge.*end; });
    }
  }
  throw Error(fmt::format("CHANGE: \"{}\" names no include or inheritance change; give an id from "
                          "--format json, \"FROM -> TO\", or a file or class",
                          wanted));
}

struct Look {
  std::string_view color;
  std::string_view line;
  std::string_view word;
};

Look look_of(PartState state) {
  static constexpr std::array<Look, 4> looks{{{"#6e7781", "solid", ""},
                                              {"#116329", "bold", "+ added"},
                                              {"#b3202c", "dashed", "− dropped"},
                                              {"#7d5700", "dotted", "? unconfirmed"}}};
  return looks.at(static_cast<std::size_t>(state));
}

std::string caption_of(const ChangeSet& changes, const Change& edge, const Picture& picture) {
  std::string caption = headline(changes) + ": " + row_title({{&edge}}, ShortNames(changes));
  if (!edge.confirmed) {
    caption += fmt::format(" may have been {} ({})", to_string(edge.change), edge.reason);
  } else if (edge.impact && !is_unnamed_include(edge)) {
    caption += "; affects " + count_of(edge.impact->affected,
                                       edge.relation == Relation::includes ? "file" : "class");
    const std::size_t shaded =
        count_if(picture.nodes, [](const Picture::Node& node) { return node.affected; });
    caption += shaded == 0 ? "" : fmt::format(" ({} shown, shaded)", shaded);
  }
  return caption + (picture.omitted_edges == 0
                        ? ""
                        : "; " + count_of(picture.omitted_edges, "unchanged edge") + " not drawn");
}

std::string write_dot(const Picture& picture, const std::string& caption) {
  std::string text =
      fmt::format("digraph change {{\n"
                  "  graph [rankdir=LR, nodesep=0.15, fontname=Helvetica, labelloc=t, label={}];\n"
                  "  node [shape=box, height=0.3, fontname=Helvetica, fontsize=11];\n"
                  "  edge [fontname=Helvetica, fontsize=10];\n",
                  dot_string(caption));
  const auto out = std::back_inserter(text);
  for (std::size_t i = 0; i < picture.nodes.size(); ++i) {
    const Picture::Node& node = picture.nodes[i];
    const Look look = look_of(node.state);
    fmt::format_to(out, "  n{} [label={}, color=\"{}\", style=\"filled,{}\", fillcolor=\"{}\"];\n",
                   i, dot_string(signed_label(node)), look.color, look.line,
                   node.affected ? "#dbe9fb" : "white");
  }
  for (const Picture::Edge& edge : picture.edges) {
    const Look look = look_of(edge.state);
    fmt::format_to(out, "  n{0} -> n{1} [color=\"{2}\", fontcolor=\"{2}\", style={3}{4}{5}];\n",
                   edge.from, edge.to, look.color, look.line,
                   look.word.empty() ? "" : ", label=" + dot_string(look.word),
                   &edge == picture.edges.data() ? ", penwidth=3, weight=8" : "");
  }
  return text + "}\n";
}

} // namespace

std::string render_change_graph(const ChangeSet& changes, std::string_view change, Format format) {
  if (format != Format::svg && format != Format::dot) {
    throw Error("--format: a change's graph can be written as svg or dot");
  }
  const Change& edge = find_edge(changes, change);
  const Surroundings around(changes, edge.relation.value_or(Relation::includes));
  const Picture picture = picture_of(around, edge, around.affected_by(edge));
  const std::string text = write_dot(picture, caption_of(changes, edge, picture));
  return format == Format::dot ? text : run_dot(text, "svg");
}

std::string render_layout_overlay(const ChangeSet& changes, std::string_view graph) {
  const std::vector<const LayoutChange*> found = graphs_named(changes.layout, graph);
  const auto exact = std::ranges::find_if(
      found, [&](const LayoutChange* one) { return graph.ends_with(one->graph); });
  for (const LayoutChange* other : found) {
    if (exact == found.end() && other->graph != found.front()->graph) {
      throw Error(fmt::format("\"{}\" could be {} or {}", clean_text(graph), found.front()->graph,
                              other->graph));
    }
  }
  return overlay_svg(changes, exact == found.end() ? *found.front() : **exact);
}

} // namespace doxdiff
