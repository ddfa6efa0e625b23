#include "diff/includes/dropped_includes.hpp"

#include "cxx/standard_headers.hpp"
#include "diff/listings/include_paths.hpp"
#include "support/paths.hpp"

#include <set>

namespace doxdiff {
namespace {

/// The dropped includes whose source now reaches none of the files that could stand in.
template <typename Targets>
std::vector<Edge> reaching_none(const Snapshot& set, const Roster& files,
                                const std::vector<Edge>& edges, const Targets& targets_for) {
  std::vector<IncludePath> paths;
  std::vector<Edge> edge_of_path;
  for (const Edge edge : edges) {
    const Match& dropped = files.matches[edge.to];
    for (const NodeId target : targets_for(dropped)) {
      paths.push_back({files.matches[edge.from].node.new_, target, dropped.external});
    }
    edge_of_path.resize(paths.size(), edge);
  }
  std::set<Edge> found(edges.begin(), edges.end());
  const std::vector<bool> answers = ruled_out_when_compiled(set, paths);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (!answers[i]) {
      found.erase(edge_of_path[i]);
    }
  }
  return {found.begin(), found.end()};
}

/// The header itself, and the standard ones that are sure to bring it in.
std::vector<NodeId> stand_ins_for(const Match& dropped, const NodeTable& files) {
  std::vector<NodeId> targets{dropped.node.new_};
  for (const std::string& name :
       dropped.external ? standard_headers_with(dropped.name) : std::vector<std::string>()) {
    if (const NodeId stand_in = files.find_external(name); stand_in != no_node) {
      targets.push_back(stand_in);
    }
  }
  return targets;
}

} // namespace

EdgeDiff with_dropped_includes(EdgeDiff edges, const Snapshot& new_set, const Roster& files,
                               const Both<std::vector<Cost>>& costs) {
  const std::vector<Edge> dropped = filtered(edges.confirmed(), [&](Edge edge) {
    const Difference& change = *edges.find(edge);
    const bool was_compiled = change.impact.has_value();
    return change.change == ChangeType::removed && was_compiled && change.is_public &&
           change.cause.empty() && files.matches[edge.from].on_both() &&
           file_role(change.from) == FileRole::header;
  });
  const NodeTable& nodes = new_set.files();
  const auto of_cxx_library = indices_where<NodeId>(nodes.size(), [&](NodeId file) {
    return nodes[file].external && is_cxx_library_header(nodes[file].name);
  });
  const std::vector<Edge> cut_off = reaching_none(
      new_set, files, dropped, [&](const Match& header) { return stand_ins_for(header, nodes); });
  const std::vector<Edge> surely_cut_off =
      reaching_none(new_set, files, cut_off, [&](const Match& header) {
        return header.external && is_basic_standard_header(header.name) ? of_cxx_library
                                                                        : std::vector<NodeId>();
      });
  for (const Edge edge : cut_off) {
    const CountChange reach{costs.old_[edge.from].headers, costs.new_[edge.from].headers};
    edges.at(edge).grounds.findings.add<RuleId::public_include_dropped>(
        {.reach = files.matches[edge.to].external ? CountChange() : reach,
         .may_be_brought_in = !std::ranges::binary_search(surely_cut_off, edge)});
  }
  return edges;
}

} // namespace doxdiff
