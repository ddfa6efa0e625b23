#pragma once

#include "model/subject_kind.hpp"
#include "support/containers.hpp"

#include <array>
#include <cstdint>
#include <limits>

namespace doxdiff {

// Snapshot files store these enumerators' numbers: add new ones at the end only.

/// The kinds of thing that graphs connect.
enum class Domain : std::uint8_t { file, type, function, directory, group };

inline constexpr std::array all_domains{Domain::file, Domain::type, Domain::function,
                                        Domain::directory, Domain::group};

template <typename Value>
using PerDomain = EnumArray<Domain, Value, all_domains.size()>;

/// An interned name: a place in a NodeTable, and the vertex in each graph over that table.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// How much of a path or qualified name the set gives.
enum class NameForm : std::uint8_t {
  /// All of it.
  full,
  /// An ending: the base name alone, or as much as tells namesakes apart.
  suffix,
  /// Only a page name that says nothing and may mean another thing in the next run.
  opaque
};

/// How a set knows what exists in a domain.
enum class Listing : std::uint8_t {
  none,
  /// Some graphs, which show a part.
  partial,
  /// The graphs of nearly everything, which show only what has an edge.
  graphs,
  /// An index.
  index
};

struct Node {
  std::string name;
  NameForm form = NameForm::full;
  /// Outside the project, such as <vector>.
  bool external = false;
  /// Shown only by a damaged, stale or contradicted file, so that it may not exist.
  bool doubtful = false;
  /// It has no documentation, so that a set built with EXTRACT_ALL=NO may not show it.
  bool undocumented = false;
  /// Its page or a graph of its own could not be read.
  bool unread = false;
  /// Its page's name shows that the project has another file of this base name.
  bool has_namesake = false;
  std::string brief;
  std::string url;
  /// The keyword of a type, as far as its page's name tells. This is not stored.
  SubjectKind kind = SubjectKind::class_;
  /// A file that is none of the docs, and of which only the directives were read.
  bool is_outline = false;
};

/// Interns the names of one domain.
class NodeTable {
public:
  Listing listing = Listing::none;
  /// The id of the node with that name, which is added if it is new.
  NodeId intern(Node node);
  /// `no_node` when there is none.
  NodeId find(std::string_view name) const;
  NodeId find_external(std::string_view name) const;

  NodeId size() const { return static_cast<NodeId>(m_nodes.size()); }
  const Node& operator[](NodeId id) const { return m_nodes[id]; }
  /// The name and `external` must stay as they are.
  Node& edit(NodeId id) { return m_nodes[id]; }
  auto begin() const { return m_nodes.begin(); }
  auto end() const { return m_nodes.end(); }

private:
  std::vector<Node> m_nodes;
  StringMap<NodeId> m_project_ids;
  StringMap<NodeId> m_external_ids;
};

} // namespace doxdiff
