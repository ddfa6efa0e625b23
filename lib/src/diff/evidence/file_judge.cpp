#include "diff/evidence/file_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

bool has_opaque_nodes(const NodeTable& table) {
  return any_of(table, [](const Node& node) { return node.form == NameForm::opaque; });
}

/// Whether the set includes a header of that path that is none of its files.
bool is_included_from_outside(const Snapshot& set, std::string_view path) {
  const bool is_made_by_build = any_of(set.account.passed_over, [&](const PassedOver& file) {
    return file.reason == Omission::build_template &&
           base_name(without_extension(file.path)) == base_name(path);
  });
  for (; !path.empty(); path = contains(path, "/") ? path.substr(path.find('/') + 1) : "") {
    const NodeId header = set.files().find_external(path);
    // In source, a line that was left behind does not make the header exist.
    const auto vouches = [&](NodeId includer) {
      return !set.account.is_source || set.documents({includer, header});
    };
    if (header != no_node &&
        (is_made_by_build || any_of(set.graph(Relation::includes).predecessors(header), vouches))) {
      return true;
    }
  }
  return false;
}

/// How many boxes with no name are in the first row under the root.
std::size_t nameless_under_root(const Drawing& drawing) {
  const auto root = std::ranges::find(drawing.boxes, drawing.root, &Box::node);
  int row_end = max_coordinate;
  for (const Box& box : drawing.boxes) {
    if (root != drawing.boxes.end() && box.rect.top >= root->rect.bottom) {
      row_end = std::min(row_end, box.rect.bottom);
    }
  }
  return count_if(drawing.boxes,
                  [&](const Box& box) { return box.node == no_node && box.rect.top < row_end; });
}

/// Says what a side makes of the files that only the other side shows.
class FileJudge {
public:
  FileJudge(const Sets& sets, const Alignment& files, Side side)
      : m_files(files), m_side(side), m_set(*sets[side]), m_can(m_set.capabilities),
        m_shown_in(*sets[other(side)]), m_has_opaque(has_opaque_nodes(m_set.files())) {
    m_has_sources = any_of(m_set.files(), [](const Node& file) {
      return !file.external && file_role(file.name) == FileRole::source;
    });
    for (const Symbol& symbol :
         m_can.lists_only_linkable ? m_set.symbols : std::span<const Symbol>()) {
      if (symbol.files.empty() && symbol.is_class()) {
        m_homeless_classes.insert(symbol.qualified_name());
      }
    }
    m_has_includer_graphs = any_of(m_set.drawings, [](const Drawing& drawing) {
      return drawing.kind == GraphKind::included_by;
    });
    for (const Side drawn_by : both_sides) {
      for (const Drawing& drawing : sets[drawn_by]->drawings) {
        if (drawing.kind == GraphKind::includes) {
          m_own_graphs[drawn_by].emplace(drawing.root, &drawing);
        }
      }
    }
    if (!m_set.summary.complete) {
      find_shared_graphs();
    }
    for (const Match& match :
         m_set.capabilities.has_lost_pages ? std::span(files.matches) : std::span<const Match>()) {
      if (!match.on(other(side))) {
        m_lone_names.emplace(base_name(match.name));
      }
    }
    for (const Node& file : m_set.files()) {
      if (file.unread && file.form == NameForm::suffix) {
        m_unread_names.emplace(base_name(file.name));
      }
    }
  }

  Evidence judge(const Match& match) const {
    const NodeId id = match.node[other(m_side)];
    const Node& file = m_shown_in.files()[id];
    if (m_set.listing(Domain::file) == Listing::none || match.opaque || match.external ||
        file_role(file.name) == FileRole::prose) {
      return Evidence::not_compared();
    }
    if (m_set.account.is_source && m_set.account.covering(match.name) != nullptr) {
      return unknown(Cause::passed_over);
    }
    if (file.is_outline) {
      return m_set.account.is_source ? Evidence() : Evidence::not_compared();
    }
    if (settings_leave_out(m_set, m_shown_in, file.name)) {
      return unknown(Cause::left_out_by_settings);
    }
    if (file.doubtful) {
      return Evidence::unknown(Cause::only_in_damaged_graph, other(m_side));
    }
    if (match.ambiguous) {
      return unknown(Cause::may_be_namesake);
    }
    // What would show a move may be on a page that is lost.
    if (m_lone_names.contains(base_name(file.name))) {
      return unknown(Cause::pages_lost);
    }
    if (is_included_from_outside(m_set, file.name) &&
        !is_included_from_outside(m_shown_in, file.name)) {
      return unknown(Cause::included_and_undocumented);
    }
    if (m_set.listing(Domain::file) != Listing::index) {
      return judge_by_graphs(file, id);
    }
    const Evidence evidence = judge_by_index(file, id);
    const bool is_by_tag_file = evidence.is_absent() && m_can.lists_only_linkable &&
                                (m_side == Side::new_ || !m_can.shows_undocumented.value_or(false));
    return is_by_tag_file ? Evidence::absent_from(Extent::tag_file) : evidence;
  }

private:
  Evidence unknown(Cause cause) const { return Evidence::unknown(cause, m_side); }
  void find_shared_graphs() {
    std::set<std::pair<GraphKind, NodeId>> drawn;
    for (const Drawing& drawing : m_set.drawings) {
      drawn.emplace(drawing.kind, drawing.root);
    }
    for (const Drawing& drawing : m_shown_in.drawings) {
      if (domain_of(drawing.kind) == Domain::file && drawing.root != no_node &&
          drawn.contains({drawing.kind, m_files.of(other(m_side), drawing.root).node[m_side]})) {
        for (const Box& box : drawing.boxes) {
          m_in_shared_graph.insert(box.node);
        }
      }
    }
  }

  Evidence undocumented() const { return unknown(Cause::may_be_undocumented); }

  Evidence judge_by_index(const Node& file, NodeId id) const {
    // An unread file is known by its base name alone.
    if ((m_has_opaque && m_set.capabilities.has_lost_pages) ||
        m_unread_names.contains(base_name(file.name))) {
      return unknown(Cause::may_be_unread_namesake);
    }
    if (m_can.shows_undocumented.value_or(false)) {
      return {};
    }
    if (m_can.lists_only_linkable) {
      const bool declares_kept_class = any_of(m_shown_in.symbols, [&](const Symbol& symbol) {
        return symbol.is_class() && has(symbol.files, id) &&
               m_homeless_classes.contains(symbol.qualified_name());
      });
      const Capabilities& theirs = m_shown_in.capabilities;
      const bool known_documented = theirs.lists_only_linkable
                                        ? !theirs.shows_undocumented.value_or(false)
                                        : !theirs.notation.empty() && !file.undocumented;
      return known_documented && !declares_kept_class ? Evidence() : undocumented();
    }
    const bool lists_its_like = file_role(file.name) == FileRole::header ? m_can.lists_all_headers
                                                                         : m_can.lists_all_sources;
    return lists_its_like ? Evidence() : undocumented();
  }

  /// The file's neighbours, as this side's nodes.
  std::vector<NodeId> here(std::vector<NodeId> nodes) const {
    for (NodeId& node : nodes) {
      node = m_files.of(other(m_side), node).node[m_side];
    }
    return nodes;
  }

  /// Graphs would not show an include that only the text has.
  std::vector<NodeId> drawn_includers(NodeId id) const {
    return filtered(m_shown_in.graph(Relation::includes).predecessors(id), [&](NodeId includer) {
      return m_shown_in.documents({includer, id});
    });
  }

  Evidence judge_by_graphs(const Node& file, NodeId id) const {
    const bool is_source = file_role(file.name) == FileRole::source;
    const bool hides = !m_can.shows_undocumented.value_or(true);
    if (!m_can.knows_edge_direction || !m_shown_in.capabilities.knows_edge_direction) {
      return unknown(Cause::graph_kind_assumed);
    }
    if ((hides && (is_source || file.undocumented)) ||
        (is_source && (file.undocumented || !m_has_sources) && m_set.summary.complete)) {
      return undocumented();
    }
    const std::vector<NodeId> includers = here(drawn_includers(id));
    const std::vector<NodeId> drawn =
        filtered(m_shown_in.graph(Relation::includes).successors(id), [&](NodeId header) {
          return m_shown_in.documents({id, header});
        });
    const std::vector<NodeId> included = here(drawn);
    const auto is_absent = [&](Edge edge) {
      return m_set.edge_presence(Relation::includes, edge) == Presence::absent;
    };
    std::vector<NodeId> droppers = includers;
    std::erase_if(droppers, [&](NodeId includer) {
      return includer == no_node || !is_absent({includer, no_node});
    });
    if (!droppers.empty() &&
        all_of(droppers, [&](NodeId includer) { return may_draw_it_nameless(includer); })) {
      return unknown(Cause::may_be_unlinked_file);
    }
    // Pages would have an index, which alone could tell a file that is gone from one that is lost.
    if (!m_set.capabilities.has_lost_pages && !droppers.empty()) {
      return is_gone_for_good(id, droppers) ? Evidence()
                                            : Evidence::absent_from(Extent::include_graphs);
    }
    if (!m_set.summary.complete) {
      return unknown(m_in_shared_graph.contains(id) ? Cause::may_be_outside_shared_graph
                                                    : Cause::reaching_graphs_lacking);
    }
    if (m_can.graphs_whole && any_of(included, [&](NodeId header) {
          return header != no_node && is_absent({no_node, header});
        })) {
      return Evidence::absent_from(Extent::include_graphs);
    }
    if (includers.empty() &&
        all_of(drawn, [&](NodeId header) { return m_shown_in.files()[header].external; })) {
      return unknown(Cause::has_no_include);
    }
    const auto is_unread = [&](NodeId node) {
      return node != no_node && m_set.files()[node].unread;
    };
    if (hides) {
      return undocumented();
    }
    if (!m_can.graphs_whole || m_has_opaque || any_of(includers, is_unread) ||
        any_of(included, is_unread)) {
      return unknown(Cause::graph_unusable);
    }
    // Each edge is in a graph of either end, where both kinds are drawn.
    const bool has_both_kinds = m_has_includer_graphs && !m_own_graphs[m_side].empty();
    return has_both_kinds ? Evidence::absent_from(Extent::include_graphs)
                          : unknown(Cause::may_have_lost_its_graph);
  }

  /// Of a file that both sides have, by its node on this one.
  Both<const UnnamedCount*> unnamed_counts(NodeId file) const {
    Both<const UnnamedCount*> counts{};
    counts[m_side] = lookup(m_set.unnamed_includes, file);
    counts[other(m_side)] =
        lookup(m_shown_in.unnamed_includes, m_files.of(m_side, file).node[other(m_side)]);
    return counts;
  }

  /// A header that is excluded, or has no page, is drawn as system headers are. That alone explains
  /// it where an includer has gained a nameless box for each header that it lost, and nothing else.
  bool may_draw_it_nameless(NodeId includer) const {
    const Both<const UnnamedCount*> counts = unnamed_counts(includer);
    if (counts.old_ == nullptr || counts.new_ == nullptr) {
      return false;
    }
    const NodeId there = m_files.of(m_side, includer).node[other(m_side)];
    const RelationGraph& theirs = m_shown_in.graph(Relation::includes);
    const std::vector<NodeId> included = here(theirs.successors(there));
    const auto is_dropped = [&](NodeId header) {
      return header != no_node &&
             m_set.edge_presence(Relation::includes, {includer, header}) == Presence::absent;
    };
    const auto is_gained = [&](NodeId header) {
      const Edge edge{there, m_files.of(m_side, header).node[other(m_side)]};
      return m_shown_in.edge_presence(Relation::includes, edge) == Presence::absent;
    };
    const int gained = counts[m_side]->least - counts[other(m_side)]->most;
    return gained > 0 && gained <= std::ranges::count(included, no_node) &&
           !any_of(included, is_dropped) &&
           !any_of(m_set.graph(Relation::includes).successors(includer), is_gained);
  }

  /// No one dropped include, lost picture or setting could hide a header that had a graph of its
  /// own, where an includer is left that draws no box in its place.
  bool is_gone_for_good(NodeId id, const std::vector<NodeId>& droppers) const {
    const std::vector<NodeId> includers = here(drawn_includers(id));
    const auto draws_no_more = [&](NodeId includer) {
      const Both<const UnnamedCount*> counts = unnamed_counts(includer);
      if (m_can.names_system_headers || counts.old_ == nullptr || counts.new_ == nullptr) {
        return m_can.names_system_headers;
      }
      const NodeId there = m_files.of(m_side, includer).node[other(m_side)];
      if (!m_own_graphs[m_side].contains(includer) ||
          !m_own_graphs[other(m_side)].contains(there)) {
        return false;
      }
      const Drawing& ours = *m_own_graphs[m_side].at(includer);
      const Drawing& theirs = *m_own_graphs[other(m_side)].at(there);
      // A box that only the root leads to is drawn in the row under it.
      const bool is_sole_includer = !any_of(ours.boxes, [&](const Box& box) {
        return box.node != no_node && box.node != includer && has(includers, box.node);
      });
      return counts[m_side]->most <= counts[other(m_side)]->least ||
             (is_sole_includer && nameless_under_root(ours) <= nameless_under_root(theirs));
    };
    return m_can.graphs_whole && !m_own_graphs[m_side].empty() &&
           m_own_graphs[other(m_side)].contains(id) && any_of(droppers, draws_no_more);
  }

  const Alignment& m_files;
  Side m_side;
  const Snapshot& m_set;
  const Capabilities& m_can;
  const Snapshot& m_shown_in;
  bool m_has_opaque;

  bool m_has_sources = false;
  bool m_has_includer_graphs = false;
  /// The include graphs, by their roots.
  Both<std::unordered_map<NodeId, const Drawing*>> m_own_graphs;
  StringSet m_homeless_classes;
  /// Base names: of files that only this side has, where it has lost pages; of those that it could
  /// not read.
  StringSet m_lone_names;
  StringSet m_unread_names;
  /// The other side's files that it draws in a graph which this side has too.
  std::set<NodeId> m_in_shared_graph;
};

/// What hangs only on files that entered or left the graphs has done so with them.
std::vector<Evidence> with_neighbours_settled(std::vector<Evidence> evidence, const Sets& sets,
                                              const Alignment& files) {
  auto settled = indices_where<NodeId>(evidence.size(), [&](NodeId match) {
    return !files.matches[match].on_both() && evidence[match].is_absent();
  });
  while (!settled.empty()) {
    const Match& match = files.matches[settled.back()];
    settled.pop_back();
    const Side side = match.first_side();
    const RelationGraph& graph = sets[side]->graph(Relation::includes);
    for (const auto& neighbours :
         {graph.successors(match.node[side]), graph.predecessors(match.node[side])}) {
      for (const NodeId neighbour : neighbours) {
        const NodeId next = files.match_of[side][neighbour];
        if (evidence[next].doubt && evidence[next].doubt->cause == Cause::may_have_lost_its_graph) {
          evidence[next] = Evidence::absent_from(Extent::include_graphs);
          settled.push_back(next);
        }
      }
    }
  }
  return evidence;
}

Evidence judge_shared_file(const Sets& sets, const Match& match) {
  const auto is_stale = [&](Side side) {
    const Node& file = sets[side]->files()[match.node[side]];
    return file.doubtful && !file.unread;
  };
  return is_stale(Side::old_) == is_stale(Side::new_)
             ? Evidence()
             : Evidence::unknown(Cause::only_in_stale_graphs,
                                 is_stale(Side::old_) ? Side::old_ : Side::new_);
}

} // namespace

std::vector<Evidence> judge_files(const Sets& sets, const Alignment& files) {
  const Both<FileJudge> judges{{sets, files, Side::old_}, {sets, files, Side::new_}};
  auto evidence = transformed(files.matches, [&](const Match& match) {
    return match.on_both() ? judge_shared_file(sets, match)
                           : judges[other(match.first_side())].judge(match);
  });
  return with_neighbours_settled(std::move(evidence), sets, files);
}

} // namespace doxdiff
