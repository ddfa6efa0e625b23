#include "link/graphs/graph_naming.hpp"

#include "cxx/names.hpp"
#include "doxygen/scope_name.hpp"
#include "doxygen/spelling.hpp"
#include "read/declaration.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

Node make_node(std::string name, NameForm form) {
  Node node;
  node.name = std::move(name);
  node.form = form;
  return node;
}

/// A label in the spelling that declarations have.
std::string function_name(const std::string& label) {
  const Symbol function = parse_declaration({SymbolKind::function, {}, label, {}});
  return qualify(parse_scope_name(function.scope).name, function.name);
}

bool says_nothing(std::string_view page) {
  return is_opaque_name(page) || has_lost_characters(page);
}

std::optional<std::size_t> find_root_box(const GraphFacts& facts, const GraphName& name) {
  for (std::size_t i = 0; name.kind != GraphKind::hierarchy && i < facts.boxes.size(); ++i) {
    const GraphBox& box = facts.boxes[i];
    const bool by_link = name.kind == GraphKind::directory;
    const bool first = facts.format == GraphFormat::inline_map
                           ? i == 0 && box.href == nullptr && box.label == nullptr
                           : box.number == 1;
    if (by_link ? box.href != nullptr && parse_href(*box.href).page == name.page
        : name.kind == GraphKind::group
            ? box.href == nullptr &&
                  facts.title == (box.label == nullptr ? facts.title : *box.label)
            : first) {
      return i;
    }
  }
  return std::nullopt;
}

class GraphNamer {
public:
  GraphNamer(Identities identities, const StringMap<std::string>& function_names, ApiSource api)
      : m_identities(std::move(identities)), m_function_names(function_names), m_api(api) {}

  NamedGraphs run(const std::vector<GraphFile>& graphs) {
    // A graph's title is the fullest name that its root gets anywhere, so that titles go first.
    auto roots = transformed(graphs, [&](const GraphFile& graph) {
      return graph.name && graph.readable() ? name_root(graph) : no_node;
    });

    for (std::size_t i = 0; i < graphs.size(); ++i) {
      const GraphFile& graph = graphs[i];
      if (graph.name && graph.readable() &&
          (roots[i] != no_node || graph.name->kind == GraphKind::hierarchy)) {
        GraphView view = make_view(graph, graph.facts(), roots[i]);
        add_drawing(graph,
                    graph.map && graph.picture ? make_view(graph, *graph.map, roots[i]) : view);
        m_named.views[domain_of(view.kind)].push_back(std::move(view));
      }
    }
    for (const GraphFile& graph : graphs) {
      if (!graph.readable()) {
        m_named.any_lost = !mark_unread(graph) || m_named.any_lost;
      }
    }
    m_named.tables = std::move(m_identities.tables);
    return std::move(m_named);
  }

private:
  bool is_indexed(Domain domain) const {
    return m_identities.tables[domain].listing == Listing::index && m_api != ApiSource::tag_file;
  }

  /// Whether a node that only graphs show has a page or an XML file that the set lacks.
  bool lacks_page(Domain domain) const {
    return m_api > ApiSource::tag_file && (domain == Domain::file || domain == Domain::type);
  }

  /// False when nothing tells whose graph was lost.
  bool mark_unread(const GraphFile& graph) {
    if (!graph.name || domain_of(graph.name->kind) != Domain::file) {
      return graph.name.has_value();
    }
    Node node = node_for_page(Domain::file, graph.name->page, nullptr);
    node.doubtful = true;
    m_identities.tables[Domain::file]
        .edit(m_identities.add(Domain::file, graph.name->page, std::move(node)))
        .unread = true;
    return true;
  }

  NodeId name_root(const GraphFile& graph) {
    const GraphName& name = graph.name.value();
    const Domain domain = domain_of(name.kind);
    const std::string& title = graph.facts().title;
    if (name.kind == GraphKind::hierarchy) {
      return no_node;
    }
    if (domain == Domain::function) {
      return function_at(name.page + "#" + name.anchor, title.empty() ? nullptr : &title);
    }
    const NodeId known = m_identities.find(domain, name.page);
    if (domain == Domain::type || title.empty()) {
      return known != no_node ? known
                              : node_at(domain, name.page, title.empty() ? nullptr : &title);
    }
    Node node = make_node(domain == Domain::group ? title : normal_path(title), NameForm::full);
    const auto root_box = find_root_box(graph.facts(), name);
    if (const Name brief = root_box ? graph.facts().boxes[*root_box].tooltip : nullptr;
        brief != nullptr && domain == Domain::file) {
      node.brief = *brief;
    }
    if (domain == Domain::file && known == no_node) {
      const Node by_page = node_for_page(domain, name.page, nullptr);
      node.has_namesake = by_page.has_namesake;
      // With FULL_PATH_NAMES=NO, namesakes may share a title.
      if (by_page.name.size() > node.name.size() && path_ends_with(by_page.name, node.name)) {
        node.name = by_page.name;
      } else if (const NodeId twin = m_identities.files().find(node.name);
                 twin != no_node && says_nothing(name.page) && !contains(node.name, "/")) {
        m_identities.tables[domain].edit(twin).form = NameForm::opaque;
        node = by_page;
      }
    }
    // A file that the user renamed does not speak for the page that it is now named after.
    const bool renamed =
        domain == Domain::file && !says_nothing(name.page) && all_of(name.page, is_ascii) &&
        !equal_ignoring_case(base_name(decode_page_name(name.page)), base_name(node.name));
    node.url = renamed || name.page.empty() ? "" : clean_text(name.page) + ".html";
    node.unread = lacks_page(domain);
    return m_identities.add(domain, renamed && known == no_node ? "" : name.page, std::move(node));
  }

  static Node node_for_page(Domain domain, std::string_view page, Name label) {
    if (domain == Domain::file && !says_nothing(page)) {
      Node file = make_node(decode_page_name(page), NameForm::suffix);
      file.has_namesake = contains(file.name, "/");
      return file;
    }
    const auto decoded =
        domain == Domain::type && !says_nothing(page) ? decode_class_page(page) : std::nullopt;
    if (decoded) {
      return make_node(parse_scope_name(*decoded).name, NameForm::full);
    }
    if (label == nullptr) {
      return make_node(clean_text(page), NameForm::opaque);
    }
    if (domain != Domain::type) {
      return make_node(domain == Domain::file ? std::string(base_name(*label)) : *label,
                       NameForm::suffix);
    }
    for (const std::string prefix : {"class", "struct", "union"}) {
      for (const NameCase name_case : {NameCase::kept, NameCase::folded}) {
        if (hashed_if_long(encode_page_name(prefix + *label, name_case)) == page) {
          return make_node(parse_scope_name(*label).name, NameForm::full);
        }
      }
    }
    // A label does not say whether it is a template's or a specialisation's.
    Node node = make_node(parse_scope_name(without_arguments(*label)).name, NameForm::full);
    node.doubtful = contains(*label, "<");
    return node;
  }

  NodeId node_at(Domain domain, std::string_view page, Name label) {
    if (const NodeId known = m_identities.find(domain, page); known != no_node) {
      return known;
    }
    const bool unnamed =
        domain == Domain::type && (contains(page, "__unnamed") || contains(page, "_0d") ||
                                   (label != nullptr && contains(*label, "__unnamed")));
    if (is_indexed(domain) || unnamed) {
      return no_node;
    }
    Node node = node_for_page(domain, page, label);
    // Two pages must not become one node for want of a fuller name.
    if (says_nothing(page) || domain == Domain::directory) {
      if (const NodeId namesake = m_identities.tables[domain].find(node.name);
          namesake != no_node) {
        node = make_node(clean_text(page), NameForm::opaque);
      }
    }
    node.unread = lacks_page(domain);
    return m_identities.add(domain, page, std::move(node));
  }

  /// Overloads share a node in the snapshot, but edges are deduced before they are merged.
  NodeId function_at(const std::string& key, Name label) {
    const auto [entry, added] =
        m_function_ids.try_emplace(key, static_cast<NodeId>(m_named.functions.size()));
    if (added) {
      const std::string* name = lookup(m_function_names, key);
      name = name == nullptr ? label : name;
      m_named.functions.push_back(m_identities.tables[Domain::function].intern(
          name == nullptr ? make_node(clean_text(key), NameForm::opaque)
                          : make_node(function_name(*name), NameForm::full)));
    }
    return entry->second;
  }

  NodeId linked_node(Domain domain, const GraphBox& box) {
    const Href href = parse_href(*box.href);
    if (domain == Domain::function) {
      return function_at(std::string(href.page) + "#" + std::string(href.anchor), box.label);
    }
    if (href.foreign) {
      const Node named = node_for_page(domain, href.page, box.label);
      return m_identities.external(
          domain, domain == Domain::file && box.label != nullptr ? *box.label : named.name);
    }
    const NodeId id =
        node_at(domain, href.page,
                domain == Domain::directory && box.label == nullptr ? box.tooltip : box.label);
    if (id != no_node && !is_indexed(domain)) {
      Node& node = m_identities.tables[domain].edit(id);
      node.url = clean_text(href.path);
      node.brief =
          box.tooltip == nullptr || domain == Domain::directory || *box.tooltip == node.name
              ? node.brief
              : *box.tooltip;
      node.undocumented = href.listing;
      m_named.links_to_listing = m_named.links_to_listing || href.listing;
    }
    return id;
  }

  GraphView make_view(const GraphFile& graph, const GraphFacts& facts, NodeId root) {
    const GraphName& name = graph.name.value();
    const Domain domain = domain_of(name.kind);
    GraphView view{name.kind, &facts, root, find_root_box(facts, name), {}, &graph.path};
    auto& linked = m_linked[domain];
    view.nodes.reserve(facts.boxes.size());
    for (const GraphBox& box : facts.boxes) {
      NodeId node = no_node;
      if (view.nodes.size() == view.root_box) {
        node = root;
      } else if (box.href != nullptr) {
        const auto [entry, added] = linked.try_emplace(box.href);
        node = entry->second = added ? linked_node(domain, box) : entry->second;
      } else if (box.label != nullptr && facts.is_picture() && domain == Domain::file) {
        node = m_identities.external(domain, normal_path(*box.label));
      } else if (box.label != nullptr && facts.is_picture() &&
                 name.kind == GraphKind::inheritance) {
        node =
            m_identities.external(domain, std::string(without_arguments(respell_type(*box.label))));
      }
      view.nodes.push_back(node);
    }
    return view;
  }

  void add_drawing(const GraphFile& graph, const GraphView& view) {
    if (view.facts->format == GraphFormat::dot) {
      return;
    }
    const Domain domain = domain_of(view.kind);
    const auto drawn = [&](NodeId node) {
      node = node != no_node && domain == Domain::function ? m_named.functions[node] : node;
      const NodeTable& table = m_identities.tables[domain];
      return node == no_node || table[node].external || table[node].form == NameForm::opaque
                 ? no_node
                 : node;
    };
    Drawing drawing{view.kind, drawn(view.root), clean_text(graph.name.value().anchor), {}};
    drawing.boxes.reserve(view.nodes.size());
    for (std::size_t i = 0; i < view.nodes.size(); ++i) {
      const GraphBox& box = view.facts->boxes[i];
      // The label of a frame is a node with no outline.
      if (box.rect != Rect()) {
        drawing.boxes.push_back({drawn(view.nodes[i]), box.rect});
      }
    }
    m_named.drawings.push_back(std::move(drawing));
  }

  Identities m_identities;
  const StringMap<std::string>& m_function_names;
  ApiSource m_api;
  NamedGraphs m_named;
  PerDomain<std::unordered_map<Name, NodeId>> m_linked;
  StringMap<NodeId> m_function_ids;
};

} // namespace

NamedGraphs name_graphs(const std::vector<GraphFile>& graphs, Identities identities,
                        const StringMap<std::string>& function_names, ApiSource api) {
  return GraphNamer(std::move(identities), function_names, api).run(graphs);
}

} // namespace doxdiff
