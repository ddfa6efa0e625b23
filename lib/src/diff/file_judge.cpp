#include "diff/file_judge.hpp"

#include "support/paths.hpp"

namespace doxdiff {
namespace {

bool has_opaque_nodes(const NodeTable& table) {
  return any_of(table, [](const Node& node) { return node.form == NameForm::opaque; });
}

/// Says what a side makes of the files that only the other side shows.
class FileJudge {
public:
  FileJudge(const Comparison& comparison, Side side)
      : m_comparison(comparison), m_side(side), m_set(*comparison.sets[side]),
        m_shown_in(*comparison.sets[other(side)]), m_label(comparison.label(side)),
        m_has_opaque(has_opaque_nodes(m_set.files())) {
    m_has_sources = any_of(m_set.files(), [](const Node& file) {
      return !file.external && file_role(file.name) == FileRole::source;
    });
    for (const Symbol& symbol :
         m_set.provenance.api == ApiSource::tag_file ? m_set.symbols : std::span<const Symbol>()) {
      if (symbol.files.empty() && symbol.is_class()) {
        m_homeless_classes.insert(symbol.qualified_name());
      }
    }
  }

  Verdict judge(const Match& match) const {
    const NodeId id = match.node[other(m_side)];
    const Node& file = m_shown_in.files()[id];
    if (m_set.listing(Domain::file) == Listing::none || match.opaque || match.external ||
        file_role(file.name) == FileRole::prose) {
      return Verdict::not_compared();
    }
    if (file.doubtful) {
      return Verdict::unknown("only a damaged or contradicted graph of " +
                              m_comparison.label(other(m_side)) + " shows it");
    }
    if (match.ambiguous) {
      return Verdict::unknown("it may be one of the files of that name in " + m_label);
    }
    return m_set.listing(Domain::file) == Listing::index ? judge_by_index(file, id)
                                                         : judge_by_graphs(file, id);
  }

private:
  Verdict undocumented() const {
    return Verdict::unknown(m_label + " may leave it out for being undocumented");
  }

  Verdict judge_by_index(const Node& file, NodeId id) const {
    const Provenance& provenance = m_set.provenance;
    // An unread file is known by its base name alone.
    if (any_of(m_set.files(), [&](const Node& unread) {
          return unread.unread && unread.form == NameForm::suffix &&
                 unread.name == base_name(file.name);
        })) {
      return Verdict::unknown("it may be a file of that name that could not be read in " + m_label);
    }
    if (provenance.extract_all.value_or(false)) {
      return {};
    }
    if (provenance.api == ApiSource::tag_file) {
      const bool declares_kept_class = any_of(m_shown_in.symbols, [&](const Symbol& symbol) {
        return symbol.is_class() && has(symbol.files, id) &&
               m_homeless_classes.contains(symbol.qualified_name());
      });
      const bool known_documented =
          m_shown_in.provenance.api == ApiSource::tag_file
              ? !m_shown_in.provenance.extract_all.value_or(false)
              : m_shown_in.provenance.api != ApiSource::none && !file.undocumented;
      return known_documented && !declares_kept_class ? Verdict() : undocumented();
    }
    return (file_role(file.name) == FileRole::header ? provenance.lists_all_headers
                                                     : provenance.lists_all_sources)
               ? Verdict()
               : undocumented();
  }

  /// The file's neighbours, as this side's nodes.
  std::vector<NodeId> here(std::vector<NodeId> nodes) const {
    for (NodeId& node : nodes) {
      node = m_comparison.files().of(other(m_side), node).node[m_side];
    }
    return nodes;
  }

  Verdict judge_by_graphs(const Node& file, NodeId id) const {
    const RelationGraph& graph = m_shown_in.graph(Relation::includes);
    const bool is_source = file_role(file.name) == FileRole::source;
    const bool hides = !m_set.provenance.extract_all.value_or(true);
    if (m_set.provenance.direction_assumed || m_shown_in.provenance.direction_assumed) {
      return Verdict::unknown("the kind of graph was assumed");
    }
    if ((hides && (is_source || file.undocumented)) ||
        (is_source && (file.undocumented || !m_has_sources) && m_set.summary.complete)) {
      return undocumented();
    }
    const std::vector<NodeId> includers = here(graph.predecessors(id));
    const std::vector<NodeId> included = here(graph.successors(id));
    const auto is_absent = [&](Edge edge) {
      return m_set.edge_presence(Relation::includes, edge) == Presence::absent;
    };
    if (any_of(includers, [&](NodeId includer) {
          return includer != no_node && is_absent({includer, no_node});
        })) {
      return {};
    }
    if (!m_set.summary.complete) {
      return Verdict::unknown("reached only from graphs that " + m_label + " lacks");
    }
    if (m_set.provenance.graphs_whole && any_of(included, [&](NodeId header) {
          return header != no_node && is_absent({no_node, header});
        })) {
      return {};
    }
    if (includers.empty() && included.empty() &&
        m_shown_in.listing(Domain::file) == Listing::index) {
      return Verdict::unknown("it has no include, so that no graph of " + m_label +
                              " would show it");
    }
    const auto is_unread = [&](NodeId node) {
      return node != no_node && m_set.files()[node].unread;
    };
    if (hides) {
      return undocumented();
    }
    if (!m_set.provenance.graphs_whole || m_has_opaque || any_of(includers, is_unread) ||
        any_of(included, is_unread)) {
      return Verdict::unknown("a graph of " + m_label +
                              " that might show it is missing, damaged or nameless");
    }
    return {};
  }

  const Comparison& m_comparison;
  Side m_side;
  const Snapshot& m_set;
  const Snapshot& m_shown_in;
  const std::string& m_label;
  bool m_has_opaque;
  bool m_has_sources = false;
  StringSet m_homeless_classes;
};

} // namespace

std::vector<Verdict> judge_files(const Comparison& comparison) {
  const Both<FileJudge> judges{{comparison, Side::old_}, {comparison, Side::new_}};
  std::vector<Verdict> verdicts;
  for (const Match& match : comparison.files().matches) {
    verdicts.push_back(match.on_both()
                           ? Verdict()
                           : judges[match.on(Side::old_) ? Side::new_ : Side::old_].judge(match));
  }
  return verdicts;
}

} // namespace doxdiff
