#include "link/class_family.hpp"

#include "model/tokens.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

class ClassGraphLinker {
public:
  ClassGraphLinker(const std::vector<GraphView>& views, Snapshot& snapshot)
      : m_views(views), m_snapshot(snapshot), m_limit(views),
        m_inherits(snapshot.graph(Relation::inherits)) {}

  void link() {
    for (Symbol& symbol : m_snapshot.symbols) {
      if (symbol.is_class() && !symbol.known_bases().empty()) {
        m_classes[symbol.qualified_name()] = &symbol;
      }
    }
    std::vector<Edge> to_root;
    for_each(GraphKind::inheritance, [&](const GraphView& view, std::size_t root) {
      link_inheritance(view, root, to_root);
    });
    link_hierarchies();
    // A descendant may be an instance of a template, whose own graph knows better.
    for (const Edge edge : to_root) {
      if (m_inherits.successor_bound(edge.from) == nullptr) {
        m_inherits.add_edge(edge);
      }
    }
    for_each(GraphKind::collaboration,
             [&](const GraphView& view, std::size_t root) { link_collaboration(view, root); });
    bound_undrawn_users();
  }

private:
  template <typename Visit>
  void for_each(GraphKind kind, const Visit& visit) const {
    for (const GraphView& view : m_views) {
      if (view.kind == kind && view.root_box) {
        visit(view, *view.root_box);
      }
    }
  }

  const Node& node(NodeId id) const { return m_snapshot.nodes(Domain::type)[id]; }

  bool shows_all_neighbours(const GraphView& view, std::size_t root) const {
    return view.facts->is_picture() ? !view.facts->boxes[root].truncated
                                    : !m_limit.is_suspect(view);
  }

  void link_inheritance(const GraphView& view, std::size_t root, std::vector<Edge>& to_root) {
    const auto family = family_of(view, root);
    if (!family) {
      return;
    }
    m_snapshot.set_covers(Relation::inherits);
    const bool settled = m_inherits.successor_bound(view.root) != nullptr;
    Bound bound{{}, view.facts->is_picture()};
    for (const Neighbour& base : family->bases) {
      const NodeId target = view.nodes[base.box];
      if (target == no_node || target == view.root) {
        continue;
      }
      describe_base(view, base);
      if (!base.certain) {
        bound.undecided.push_back(target);
      } else if (!settled) {
        m_inherits.add_edge({view.root, target});
      }
    }
    if (!settled && shows_all_neighbours(view, root)) {
      sort_unique(bound.undecided);
      m_inherits.bound_successors(view.root, std::move(bound));
    }
    for (const Neighbour& derived : family->derived) {
      const NodeId source = view.nodes[derived.box];
      if (derived.certain && source != no_node && source != view.root && !node(source).external) {
        to_root.push_back({source, view.root});
      }
    }
  }

  /// The class hierarchy page has no access, and no arguments for a base outside the project.
  void describe_base(const GraphView& view, const Neighbour& drawn) {
    Symbol** symbol = lookup(m_classes, node(view.root).name);
    const Name label = view.facts->boxes[drawn.box].label;
    if (symbol == nullptr || drawn.style == EdgeStyle::unknown || label == nullptr) {
      return;
    }
    const std::string spelled = spell_type(tokenize(*label));
    const std::string arguments = spelled.substr(without_arguments(spelled).size());
    for (Base& base : (*symbol)->bases.value()) {
      if (base.name == node(view.nodes[drawn.box]).name && base.access == Access::unknown) {
        base.access = drawn.style == EdgeStyle::plain            ? Access::public_
                      : drawn.style == EdgeStyle::protected_base ? Access::protected_
                                                                 : Access::private_;
        base.arguments = node(view.nodes[drawn.box]).external ? arguments : base.arguments;
        return;
      }
    }
  }

  /// The hierarchy's graphs are never truncated, and together draw every class.
  void link_hierarchies() {
    std::map<NodeId, std::size_t> times_drawn;
    for (const GraphView& view : m_views) {
      for (std::size_t i = 0; view.kind == GraphKind::hierarchy && i < view.nodes.size(); ++i) {
        ++times_drawn[view.nodes[i]];
      }
    }
    for (const GraphView& view : m_views) {
      const bool has_edges = view.facts->lists_edges();
      for (std::size_t i = 0; view.kind == GraphKind::hierarchy && i < view.nodes.size(); ++i) {
        const NodeId derived = view.nodes[i];
        const bool alone = view.nodes.size() == 1 && view.facts->boxes[0].number == 1;
        if (derived == no_node || times_drawn[derived] > 1 ||
            m_inherits.successor_bound(derived) != nullptr || !(has_edges || alone)) {
          continue;
        }
        for (const GraphEdge& edge : view.facts->edges) {
          if (edge.to == i && view.nodes[edge.from] != no_node) {
            m_inherits.add_edge({derived, view.nodes[edge.from]});
          }
        }
        m_inherits.bound_successors(
            derived,
            {{}, !any_of(view.facts->edges, [&](const GraphEdge& edge) { return edge.to == i; })});
        m_snapshot.set_covers(Relation::inherits);
      }
    }
    if (m_snapshot.listing(Domain::type) == Listing::none && !m_views.empty()) {
      std::size_t roots = 0;
      std::vector<NodeId> unlisted;
      for (const GraphView& view : m_views) {
        roots += view.root == no_node ? 0 : 1;
        if (view.root != no_node && !times_drawn.contains(view.root)) {
          unlisted.push_back(view.root);
        }
      }
      const bool whole = 2 * unlisted.size() < roots;
      m_snapshot.set_listing(Domain::type, whole ? Listing::graphs : Listing::partial);
      // What the hierarchy lacks is private, or is left from an earlier run.
      for (const NodeId type : whole ? unlisted : std::vector<NodeId>()) {
        m_snapshot.nodes(Domain::type).edit(type).doubtful = true;
      }
    }
  }

  /// Doxygen draws no collaboration graph for a class that uses nothing.
  void bound_undrawn_users() {
    RelationGraph& uses = m_snapshot.graph(Relation::uses);
    StringSet with_fields;
    for (const Symbol& symbol : m_snapshot.symbols) {
      if (symbol.kind == SymbolKind::variable && symbol.is(Trait::member)) {
        with_fields.insert(symbol.scope);
      }
    }
    const bool from_pages =
        m_snapshot.evidence.api == ApiSource::html && m_snapshot.covers(Relation::uses);
    for (NodeId type = 0; from_pages && type < m_snapshot.nodes(Domain::type).size(); ++type) {
      if (!node(type).external && !node(type).unread && !with_fields.contains(node(type).name) &&
          uses.successor_bound(type) == nullptr) {
        uses.bound_successors(type, {});
      }
    }
  }

  void link_collaboration(const GraphView& view, std::size_t root) {
    RelationGraph& uses = m_snapshot.graph(Relation::uses);
    if (uses.successor_bound(view.root) != nullptr) {
      return;
    }
    const GraphFacts& facts = *view.facts;
    const bool has_edges = facts.lists_edges();
    Bound bound;
    if (!has_edges) {
      bound.undecided = view.nodes;
    }
    const auto add = [&](std::size_t box, EdgeStyle style) {
      const Edge edge{view.root, view.nodes[box]};
      if (edge.to == no_node || node(edge.to).external) {
        return;
      }
      // A map does not say whether an edge is a member's or a base's.
      const bool no_base = edge.to != edge.from &&
                           m_snapshot.edge_presence(Relation::inherits, edge) == Presence::absent;
      if (style == EdgeStyle::usage || (style == EdgeStyle::unknown && no_base)) {
        uses.add_edge(edge);
      } else if (style == EdgeStyle::unknown) {
        bound.undecided.push_back(edge.to);
      }
    };
    for (const GraphEdge& edge : has_edges ? facts.edges : std::vector<GraphEdge>()) {
      if ((facts.is_picture() ? edge.to : edge.from) == root) {
        add(facts.is_picture() ? edge.from : edge.to, edge.style);
      }
    }
    // The search from the root meets one of its own neighbours first.
    if (facts.format == GraphFormat::box_map && view.nodes.size() > 1 &&
        facts.boxes[1].number == 2) {
      add(1, EdgeStyle::unknown);
    }
    if (shows_all_neighbours(view, root)) {
      std::erase(bound.undecided, no_node);
      sort_unique(bound.undecided);
      uses.bound_successors(view.root, std::move(bound));
    }
    m_snapshot.set_covers(Relation::uses);
  }

  const std::vector<GraphView>& m_views;
  Snapshot& m_snapshot;
  NodeLimit m_limit;
  RelationGraph& m_inherits;
  StringMap<Symbol*> m_classes;
};

} // namespace

void link_class_graphs(const std::vector<GraphView>& views, Snapshot& snapshot) {
  ClassGraphLinker(views, snapshot).link();
}

} // namespace doxdiff
