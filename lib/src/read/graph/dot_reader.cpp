#include "read/graph/dot_reader.hpp"

#include "read/markup/markup_scanner.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <cgraph.h>

#include <map>
#include <memory>

namespace doxdiff {
namespace {

using DotGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

/// Empty where the attribute is not set. Graphviz takes the name as `char*`, and only reads it.
std::string_view attribute_of(void* object, const char* name) {
  const char* value = agget(object, const_cast<char*>(name));
  return value == nullptr ? "" : value;
}

/// Joins wrapped lines, and keeps only the first field of a UML record.
std::string plain_label(std::string_view label) {
  std::string text;
  const bool record = consume_prefix(label, "{");
  for (std::size_t i = 0; i < label.size() && !(record && label[i] == '|'); ++i) {
    const bool escaped = label[i] == '\\' && i + 1 < label.size();
    i += escaped ? 1 : 0;
    if (!escaped || (label[i] != 'l' && label[i] != 'n')) {
      text += label[i];
    }
  }
  return text;
}

/// The text of the first cell, which holds the name.
std::string html_label(std::string_view label) {
  std::string text;
  MarkupScanner scanner(label);
  for (MarkupToken token = scanner.next();
       token.type != MarkupToken::Type::end && !token.closes(tag_code("td"));
       token = scanner.next()) {
    append_unescaped(text, token.type == MarkupToken::Type::text ? token.text : "");
  }
  return text;
}

GraphBox box_of(Agnode_t* node, NamePool& names) {
  const std::string_view id = agnameof(node);
  const std::string_view label = attribute_of(node, "label");
  const bool is_html = !label.empty() && aghtmlstr(const_cast<char*>(label.data())) != 0;
  std::string_view href = attribute_of(node, "URL");
  // A directory that frames its subdirectories is named by its id alone.
  href = href.empty() && id.starts_with("dir_") ? id : href;
  GraphBox box;
  box.number = node_number(id);
  box.href = href.empty() ? nullptr : names.intern(href);
  box.label = intern_text(names, is_html ? html_label(label) : plain_label(label));
  box.tooltip = intern_text(names, plain_label(attribute_of(node, "tooltip")));
  box.truncated = marks_truncation(attribute_of(node, "color"));
  return box;
}

EdgeStyle style_of(Agedge_t* edge) {
  const Stroke stroke = attribute_of(edge, "style") == "dashed" ? Stroke::dashed : Stroke::solid;
  return attribute_of(edge, "arrowhead") == "odiamond"
             ? EdgeStyle::usage
             : edge_style(attribute_of(edge, "color"), stroke);
}

DotGraph parse_dot(std::string text) {
  // Graphviz ends a comment only at a line feed.
  if (!contains(text, "\n")) {
    std::ranges::replace(text, '\r', '\n');
  }
  const agerrlevel_t printed_from = agseterr(AGMAX);
  agreseterrors();
  agreadline(1);
  DotGraph graph(agmemread(text.c_str()), agclose);
  const bool failed = agerrors() > AGWARN;
  const std::unique_ptr<char, void (*)(void*)> message(failed ? aglasterr() : nullptr, std::free);
  // What follows the graph would stay in the parser, and start the next file.
  while (DotGraph(agmemread(""), agclose)) {
  }
  agseterr(printed_from);
  if (!graph || failed) {
    const std::string_view cause = message ? message.get() : "it holds no graph";
    throw Error("the file is cut short, or is not in the dot language: " +
                clean_text(cause.substr(0, cause.find('\n'))));
  }
  return graph;
}

} // namespace

GraphFacts read_dot(std::string_view text, NamePool& names) {
  // Graphviz keeps its parser's state in globals.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const DotGraph dot = parse_dot(std::string(text));
  if (agisdirected(dot.get()) == 0) {
    throw Error("the file does not start with \"digraph\"");
  }
  GraphFacts graph;
  graph.format = GraphFormat::dot;
  // Graphviz numbers a graph that has no name, as in "%3".
  const std::string_view title = agnameof(dot.get());
  graph.title = title.starts_with('%') ? "" : clean_text(plain_label(title));
  std::unordered_map<Agnode_t*, std::size_t> places;
  std::map<std::size_t, Agedge_t*> in_file_order;
  for (Agnode_t* node = agfstnode(dot.get()); node != nullptr; node = agnxtnode(dot.get(), node)) {
    places[node] = graph.boxes.size();
    graph.boxes.push_back(box_of(node, names));
    for (Agedge_t* edge = agfstout(dot.get(), node); edge != nullptr;
         edge = agnxtout(dot.get(), edge)) {
      in_file_order[std::size_t{AGSEQ(edge)}] = edge;
    }
  }
  for (const auto& [sequence, edge] : in_file_order) {
    graph.edges.push_back({places.at(agtail(edge)), places.at(aghead(edge)), style_of(edge)});
  }
  if (graph.boxes.empty()) {
    throw Error("the graph has no nodes");
  }
  return graph;
}

} // namespace doxdiff
