#include "report/notes/include_entry.hpp"

#include "model/grounds.hpp"
#include "support/containers.hpp"

namespace doxdiff {
namespace {

using Edges = std::vector<const Change*>;
/// By an edge's id, the public headers that lose something through it.
using Losers = std::unordered_map<std::string_view, std::vector<std::string_view>>;

Losers losers_in(const std::vector<ReachChange>& reach) {
  Losers losers;
  for (const ReachChange& header : reach) {
    // Only where all the text is known is it sure that no other path is left.
    if (header.is_public && header.new_lines) {
      for (const std::string& id : header.causes) {
        losers[id].push_back(header.header);
      }
    }
  }
  return losers;
}

std::string sentences_for(const Edges& edges, const Losers& losers, const Phraser& phraser,
                          std::size_t most_named) {
  const auto file = [&](std::string_view path) { return phraser.file(path); };
  const auto targets =
      transformed(edges, [&](const Change* edge) { return phraser.target(*edge); });
  const auto includers =
      transformed(edges, [&](const Change* edge) { return phraser.subject(*edge); });
  std::vector<std::string> headers;
  std::vector<std::string> types;
  std::vector<std::string> others;
  for (const Change* edge : edges) {
    append(headers, transformed(edge->folded, file));
    append(types, transformed(edge->grounds->verdict.lost_types, markdown_code));
    if (const auto* found = edge->external ? nullptr : lookup(losers, edge->id)) {
      append(others, transformed(*found, file));
    }
  }
  sort_unique(others);
  for (const Change* edge : edges) {
    std::erase(headers, phraser.target(*edge));
    std::erase(others, file(edge->from));
  }
  const bool is_one = edges.front()->from == edges.back()->from;
  return listed(includers) + (is_one ? " no longer brings in " : " no longer bring in ") +
         listed(targets) + "." +
         (headers.empty() ? "" : " With that go " + listed(headers, most_named) + ".") +
         (types.empty() ? "" : " That takes away " + listed(types, most_named) + ".") +
         (others.empty()
              ? ""
              : (is_one ? " Through it, " : " Through them, ") + listed(others, most_named) +
                    (others.size() > 1 ? " lose" : " loses") + " some or all of that too.");
}

} // namespace

NoteEntry dropped_includes_entry(const Edges& dropped, const std::vector<ReachChange>& reach,
                                 const Phraser& phraser, bool lists_all) {
  std::map<std::string_view, Edges> by_header;
  for (const Change* edge : dropped) {
    by_header[edge->from].push_back(edge);
  }
  NoteEntry entry{"Headers include less. Code that leaned on them must include what it uses.",
                  dropped};
  std::map<std::vector<std::string>, std::size_t> line_of_loss;
  for (const auto& [header, edges] : by_header) {
    std::vector<std::string> loss;
    for (const Change* edge : edges) {
      loss.push_back(edge->to);
      append(loss, edge->folded);
    }
    const auto [line, is_new] = line_of_loss.try_emplace(loss, entry.children.size());
    append((is_new ? entry.children.emplace_back() : entry.children[line->second]).changes, edges);
  }
  const Losers losers = losers_in(reach);
  for (NoteEntry& line : entry.children) {
    line.markdown = sentences_for(line.changes, losers, phraser, lists_all ? SIZE_MAX : 6);
  }
  return entry;
}

} // namespace doxdiff
