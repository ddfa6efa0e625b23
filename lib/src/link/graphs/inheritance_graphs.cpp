#include "link/graphs/inheritance_graphs.hpp"

#include "cxx/names.hpp"
#include "doxygen/spelling.hpp"
#include "link/graphs/class_family.hpp"

#include <map>

namespace doxdiff {
namespace {

class InheritanceLinker {
public:
  InheritanceLinker(const std::vector<GraphView>& views, ClassFacts stated)
      : m_views(views), m_facts(std::move(stated)), m_limit(views), m_inherits(m_facts.inherits) {}

  ClassFacts link() {
    for (Symbol& symbol : m_facts.symbols) {
      if (symbol.is_class() && !symbol.known_bases().empty()) {
        m_classes[symbol.qualified_name()] = &symbol;
      }
    }
    std::vector<Edge> to_root;
    for (const GraphView& view : m_views) {
      if (view.kind == GraphKind::inheritance && view.root_box) {
        link_inheritance(view, *view.root_box, to_root);
      }
    }
    link_hierarchies();
    // A descendant may be an instance of a template, whose own graph knows better.
    for (const Edge edge : to_root) {
      if (m_inherits.successor_bound(edge.from) == nullptr) {
        m_inherits.add_edge(edge);
      }
    }
    return std::move(m_facts);
  }

private:
  const Node& node(NodeId id) const { return m_facts.types[id]; }

  void link_inheritance(const GraphView& view, std::size_t root, std::vector<Edge>& to_root) {
    const auto family = family_of(view, root);
    if (!family) {
      return;
    }
    m_inherits.set_covered();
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
    if (!settled && m_limit.shows_all_neighbours(view, root)) {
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
    const std::string spelled = respell_type(*label);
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
        m_inherits.set_covered();
      }
    }
    if (m_facts.types.listing == Listing::none && !m_views.empty()) {
      std::size_t roots = 0;
      std::vector<NodeId> unlisted;
      for (const GraphView& view : m_views) {
        roots += view.root == no_node ? 0 : 1;
        if (view.root != no_node && !times_drawn.contains(view.root)) {
          unlisted.push_back(view.root);
        }
      }
      const bool whole = 2 * unlisted.size() < roots;
      m_facts.types.listing = whole ? Listing::graphs : Listing::partial;
      // What the hierarchy lacks is private, or is left from an earlier run.
      for (const NodeId type : whole ? unlisted : std::vector<NodeId>()) {
        m_facts.types.edit(type).doubtful = true;
      }
    }
  }

  const std::vector<GraphView>& m_views;
  ClassFacts m_facts;
  NodeLimit m_limit;
  RelationGraph& m_inherits;
  StringMap<Symbol*> m_classes;
};

} // namespace

ClassFacts link_inheritance_graphs(const std::vector<GraphView>& views, ClassFacts stated) {
  return InheritanceLinker(views, std::move(stated)).link();
}

} // namespace doxdiff
