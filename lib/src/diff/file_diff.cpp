#include "diff/comparison.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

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
         m_set.evidence.api == ApiSource::tag_file ? m_set.symbols : std::vector<Symbol>()) {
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
    const Evidence& evidence = m_set.evidence;
    // An unread file is known by its base name alone.
    if (any_of(m_set.files(), [&](const Node& unread) {
          return unread.unread && unread.form == NameForm::suffix &&
                 unread.name == base_name(file.name);
        })) {
      return Verdict::unknown("it may be a file of that name that could not be read in " + m_label);
    }
    if (evidence.extract_all.value_or(false)) {
      return {};
    }
    if (evidence.api == ApiSource::tag_file) {
      const bool declares_kept_class = any_of(m_shown_in.symbols, [&](const Symbol& symbol) {
        return symbol.is_class() && has(symbol.files, id) &&
               m_homeless_classes.contains(symbol.qualified_name());
      });
      const bool known_documented =
          m_shown_in.evidence.api == ApiSource::tag_file
              ? !m_shown_in.evidence.extract_all.value_or(false)
              : m_shown_in.evidence.api != ApiSource::none && !file.undocumented;
      return known_documented && !declares_kept_class ? Verdict() : undocumented();
    }
    return (file_role(file.name) == FileRole::header ? evidence.lists_all_headers
                                                     : evidence.lists_all_sources)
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
    const bool hides = !m_set.evidence.extract_all.value_or(true);
    if (m_set.evidence.direction_assumed || m_shown_in.evidence.direction_assumed) {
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
    if (m_set.evidence.graphs_whole && any_of(included, [&](NodeId header) {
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
    if (!m_set.evidence.graphs_whole || m_has_opaque || any_of(includers, is_unread) ||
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

std::string describe_move(const Match& match) {
  const auto folder = [](std::string_view path) {
    const std::string_view directory = directory_of(path);
    return directory.empty() ? std::string("the top folder")
                             : std::string(directory.substr(0, directory.size() - 1));
  };
  return base_name(match.name) == base_name(match.old_name)
             ? "moved from " + folder(match.old_name) + " to " + folder(match.name)
             : "renamed from " + match.old_name;
}

/// Graphs and tag files do not show everything, so that the wording says what was seen.
std::string describe_presence(const Comparison& comparison, const Match& match, Side side) {
  const Snapshot& lacking = *comparison.sets[other(side)];
  std::vector<std::string> includers;
  for (const NodeId node :
       comparison.sets[side]->graph(Relation::includes).predecessors(match.node[side])) {
    if (const Match& includer = comparison.files().of(side, node); !includer.opaque) {
      includers.emplace_back(base_name(includer.name));
    }
  }
  sort_unique(includers);
  const std::size_t more = includers.size() > 2 ? includers.size() - 2 : 0;
  includers.resize(includers.size() - more);
  if (side == Side::new_) {
    return includers.empty() ? ""
                             : "included by " + join(includers, ", ") +
                                   (more == 0 ? "" : " and " + std::to_string(more) + " more");
  }
  if (lacking.listing(Domain::file) != Listing::index) {
    return "no longer in any include graph";
  }
  return lacking.evidence.api == ApiSource::tag_file ? "no longer in the tag file" : "";
}

} // namespace

void diff_files(Comparison& comparison) {
  const Both<FileJudge> judges{{comparison, Side::old_}, {comparison, Side::new_}};
  const std::vector<Match>& files = comparison.files().matches;
  std::vector<Verdict>& verdicts = comparison.verdicts[static_cast<std::size_t>(Domain::file)];
  verdicts.resize(files.size());
  for (NodeId i = 0; i < files.size(); ++i) {
    Match match = files[i];
    const auto is_stale = [&](Side shown) {
      const Node& file = comparison.sets[shown]->files()[match.node[shown]];
      return file.doubtful && !file.unread;
    };
    const bool may_be_gone = match.on_both() && is_stale(Side::new_) && !is_stale(Side::old_);
    const bool may_be_back = match.on_both() && is_stale(Side::old_) && !is_stale(Side::new_);
    if (may_be_gone || may_be_back) {
      match.node[may_be_gone ? Side::new_ : Side::old_] = no_node;
    }
    const Side side = match.on(Side::old_) ? Side::old_ : Side::new_;
    verdicts[i] =
        may_be_gone || may_be_back
            ? Verdict::unknown(comparison.label(other(side)) +
                               " shows it only in graphs that seem left from an earlier run")
        : match.on_both() ? Verdict()
                          : judges[other(side)].judge(match);
    if ((match.on_both() && match.old_name.empty()) ||
        verdicts[i].type == Verdict::Type::not_compared ||
        file_role(match.name) == FileRole::prose) {
      continue;
    }
    Change change = node_change(comparison, Domain::file, match);
    change.kind = file_role(match.name) == FileRole::header ? "header" : "source";
    change.file = match.name;
    change.is_public = comparison.public_files[i];
    apply_verdict(change, verdicts[i]);
    change.detail = match.on_both() ? describe_move(match)
                    : side == Side::new_ || change.confirmed
                        ? describe_presence(comparison, match, side)
                        : "";
    add_rule(change,
             change.kind + "-" + std::string(match.on_both() ? "moved" : to_string(change.change)));
    change.severity = change.is_public ? change.severity : Severity::info;
    comparison.node_changes[static_cast<std::size_t>(Domain::file)][i] =
        comparison.add(std::move(change)).id;
  }
}

} // namespace doxdiff
