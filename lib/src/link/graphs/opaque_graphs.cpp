#include "link/graphs/opaque_graphs.hpp"

#include "cxx/names.hpp"
#include "model/enumerations.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <map>
#include <set>

namespace doxdiff {
namespace {

bool titled_like_file(const GraphFile& graph) {
  const std::string& title = graph.facts().title;
  return !contains(title, "::") && !contains(title, "<") &&
         (contains(title, "/") || contains(title, "."));
}

/// A hashed name cannot be decoded, but each name that the title allows can be hashed and tried.
std::optional<GraphName> unhash(const GraphFile& graph) {
  const std::string& title = graph.facts().title;
  std::vector<std::pair<std::string, Domain>> names;
  for (std::size_t start = 0; start != std::string::npos; start = title.find('/', start + 1)) {
    names.emplace_back(title.substr(start + (title[start] == '/' ? 1 : 0)), Domain::file);
  }
  for (const std::string prefix : {"class", "struct", "union", "interface"}) {
    names.emplace_back(prefix + title, Domain::type);
    names.emplace_back(prefix + std::string(without_arguments(title)), Domain::type);
  }
  for (const auto& [name, domain] : names) {
    for (const NameCase name_case : {NameCase::kept, NameCase::folded}) {
      const std::string page = encode_page_name(name, name_case);
      for (const GraphKind kind : {GraphKind::includes, GraphKind::included_by,
                                   GraphKind::inheritance, GraphKind::collaboration}) {
        if (domain_of(kind) == domain &&
            hashed_if_long(page + std::string(graph_suffix(kind))) == graph.stem) {
          return GraphName{kind, hashed_if_long(page), {}};
        }
      }
    }
  }
  return std::nullopt;
}

template <typename Visit>
void for_each_link(const GraphFile& graph, const Visit& visit) {
  for (const GraphBox& box : graph.facts().boxes) {
    const Href href = parse_href(box.href == nullptr ? "" : std::string_view(*box.href));
    if (const auto number = short_name_number(href.page); number && !href.foreign) {
      visit(*number, box);
    }
  }
}

/// SHORT_NAMES counts a file's page, then its include graph, then its included-by graph; and a
/// class's collaboration graph, then its inheritance graph, then its page.
class Counters {
public:
  Counters(const std::vector<GraphFile>& graphs, const Identities& identities)
      : m_identities(identities) {
    std::array<std::size_t, 3> remainders{};
    for (const GraphFile& graph : graphs) {
      if (graph.readable() && graph.name && graph.name->kind == GraphKind::hierarchy) {
        for_each_link(graph, [&](int number, const GraphBox&) { m_classes.insert(number); });
      } else if (graph.readable() && short_name_number(graph.stem) && titled_like_file(graph)) {
        for_each_link(graph, [&](int number, const GraphBox&) {
          remainders.at(static_cast<std::size_t>(number % 3)) +=
              m_files.insert(number).second ? 1 : 0;
        });
      }
    }
    // Old versions count in the order of use, and then no remainder stands out.
    const auto* most = std::ranges::max_element(remainders);
    if (*most * 3 > m_files.size() * 2) {
      m_file_remainder = static_cast<int>(most - remainders.begin());
    }
  }

  std::optional<GraphName> identify(const GraphFile& graph, int number) const {
    if (is_page(Domain::group, number)) {
      return GraphName{GraphKind::group, graph.stem, {}};
    }
    for (const auto& [kind, page] : {std::pair(GraphKind::inheritance, number + 1),
                                     std::pair(GraphKind::collaboration, number + 2)}) {
      if (is_page(Domain::type, page) || m_classes.contains(page)) {
        return GraphName{kind, short_name(page), {}};
      }
    }
    const bool counted = m_file_remainder >= 0 && titled_like_file(graph);
    // A page that is known goes before one that only fits the count.
    for (const bool known : {true, false}) {
      for (const auto& [kind, page] : {std::pair(GraphKind::includes, number - 1),
                                       std::pair(GraphKind::included_by, number - 2)}) {
        if (page >= 0 && (known ? is_page(Domain::file, page) || (counted && m_files.contains(page))
                                : counted && page % 3 == m_file_remainder)) {
          return GraphName{kind, short_name(page), {}};
        }
      }
    }
    return std::nullopt;
  }

private:
  bool is_page(Domain domain, int number) const {
    return m_identities.find(domain, short_name(number)) != no_node;
  }

  const Identities& m_identities;
  std::set<int> m_classes;
  std::set<int> m_files;
  int m_file_remainder = -1;
};

/// Calls `visit` with each file page that the graph gives a base name to, and that name.
template <typename Visit>
void for_each_claim(const GraphFile& graph, const Visit& visit) {
  const auto root = graph.name ? short_name_number(graph.name->page) : std::nullopt;
  if (!root || !graph.readable() || domain_of(graph.name->kind) != Domain::file) {
    return;
  }
  visit(*root, base_name(graph.facts().title));
  for_each_link(graph, [&](int number, const GraphBox& box) {
    if (box.label != nullptr) {
      visit(number, base_name(*box.label));
    }
  });
}

/// A link says which file it means only in the run that wrote it.
void require_one_numbering(const std::vector<GraphFile>& graphs) {
  std::map<std::pair<GraphKind, std::string_view>, const GraphFile*> by_title;
  for (const GraphFile& graph : graphs) {
    if (!graph.name || !graph.readable() || !short_name_number(graph.stem)) {
      continue;
    }
    const std::string& title = graph.facts().title;
    const bool is_unique = domain_of(graph.name->kind) == Domain::file
                               ? contains(title, "/")
                               : graph.name->kind == GraphKind::inheritance &&
                                     contains(title, "::") && !contains(title, "<");
    if (const auto [first, is_new] = by_title.try_emplace({graph.name->kind, title}, &graph);
        is_unique && !is_new) {
      throw Error("it mixes two runs with SHORT_NAMES, which number their pages differently: " +
                  first->second->stem + " and " + graph.stem + " both draw " + title +
                  "; make the docs in an empty folder");
    }
  }
}

} // namespace

std::vector<GraphFile> identify_graphs(std::vector<GraphFile> graphs,
                                       const Identities& identities) {
  if (all_of(graphs, [](const GraphFile& graph) { return graph.name.has_value(); })) {
    return graphs;
  }
  const Counters counters(graphs, identities);
  for (GraphFile& graph : graphs) {
    if (graph.name || !graph.readable()) {
      continue;
    }
    if (const auto number = short_name_number(graph.stem)) {
      graph.name = counters.identify(graph, *number);
    } else if (is_hashed_name(graph.stem) && !graph.facts().title.empty()) {
      graph.name = unhash(graph);
    }
  }
  return graphs;
}

std::vector<bool> find_renumbered_graphs(const std::vector<GraphFile>& graphs) {
  require_one_numbering(graphs);
  std::map<int, std::map<std::string_view, std::size_t>> votes;
  for (const GraphFile& graph : graphs) {
    for_each_claim(graph, [&](int page, std::string_view name) { ++votes[page][name]; });
  }
  std::vector<bool> outvoted(graphs.size());
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    for_each_claim(graphs[i], [&](int page, std::string_view name) {
      const auto& names = votes[page];
      if (any_of(names, [&](const auto& other) {
            return other.first != name && other.second >= names.at(name);
          })) {
        outvoted[i] = true;
      }
    });
  }
  return outvoted;
}

} // namespace doxdiff
