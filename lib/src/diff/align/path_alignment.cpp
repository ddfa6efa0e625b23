#include "diff/align/path_alignment.hpp"

#include "diff/align/build_roots.hpp"
#include "diff/comparable/coverage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

class PathAligner {
public:
  PathAligner(const Sets& sets, Domain domain)
      : m_sets(sets), m_domain(domain), m_builder(sets, domain) {}

  Alignment align() {
    m_roots = strip_build_roots(m_sets, m_builder);
    m_builder.pair_equal_names();
    for (auto& entry : m_builder.namesakes()) {
      pair_endings(entry.second);
    }
    if (m_domain == Domain::file) {
      index_declarations();
      for (auto& entry : m_builder.namesakes()) {
        pair_moved(entry.second);
      }
      pair_renamed();
    }
    Alignment alignment = m_builder.build();
    alignment.root = m_roots.root;
    return alignment;
  }

private:
  std::string& name(Side side, NodeId id) { return m_builder.name(side, id); }

  /// A base name says nothing of a move, but an `#include` that now gives another folder does.
  bool is_included_from_elsewhere(NodeId old_id, NodeId new_id) const {
    const auto spellings = [&](Side side, NodeId id) {
      std::set<std::string> found;
      const RelationGraph& includes = m_sets[side]->graph(Relation::includes);
      for (const NodeId includer :
           m_domain == Domain::file ? includes.predecessors(id) : std::vector<NodeId>()) {
        found.insert(includes.spelling({includer, id}));
      }
      return found;
    };
    const std::set<std::string> before = spellings(Side::old_, old_id);
    const std::set<std::string> after = spellings(Side::new_, new_id);
    const auto is_bare = [](const std::string& spelling) {
      return !spelling.empty() && !contains(spelling, "/");
    };
    const auto has_folder = [](const std::string& spelling) { return contains(spelling, "/"); };
    const bool are_flat =
        !m_builder.is_full(Side::old_, old_id) != !m_builder.is_full(Side::new_, new_id);
    const std::set<std::string>& flat = m_builder.is_full(Side::old_, old_id) ? after : before;
    const std::set<std::string>& deep = m_builder.is_full(Side::old_, old_id) ? before : after;
    return are_flat && !flat.empty() && !deep.empty() && all_of(flat, is_bare) &&
           all_of(deep, has_folder);
  }

  bool may_be_same(NodeId old_id, NodeId new_id) {
    if (is_included_from_elsewhere(old_id, new_id)) {
      return false;
    }
    const std::string& old_path = name(Side::old_, old_id);
    const std::string& new_path = name(Side::new_, new_id);
    const auto ends = [&](Side side, NodeId id, const std::string& longer, NodeId other_id) {
      const std::string& ending = name(side, id);
      return (m_roots.endings_match || !m_builder.is_full(side, id)) &&
             (path_ends_with(longer, ending) ||
              path_ends_with(m_builder.node(other(side), other_id).name, ending));
    };
    return ends(Side::old_, old_id, new_path, new_id) || ends(Side::new_, new_id, old_path, old_id);
  }

  std::size_t shared_neighbours(NodeId old_id, NodeId new_id,
                                std::vector<NodeId> (RelationGraph::*neighbours)(NodeId) const) {
    const std::vector<NodeId> new_ids =
        (m_sets.new_->graph(Relation::includes).*neighbours)(new_id);
    return count_if((m_sets.old_->graph(Relation::includes).*neighbours)(old_id), [&](NodeId id) {
      const std::string_view base = base_name(name(Side::old_, id));
      return !m_builder.node(Side::old_, id).external && any_of(new_ids, [&](NodeId candidate) {
        return base_name(name(Side::new_, candidate)) == base;
      });
    });
  }

  /// How many neighbours and declarations two files have in common.
  std::size_t likeness(NodeId old_id, NodeId new_id) {
    if (m_domain != Domain::file) {
      return 0;
    }
    return 2 * shared_neighbours(old_id, new_id, &RelationGraph::predecessors) +
           shared_neighbours(old_id, new_id, &RelationGraph::successors) +
           2 * shared_declarations(old_id, new_id);
  }

  std::size_t shared_declarations(NodeId old_id, NodeId new_id) {
    return count_if(m_declared.old_[old_id], [&](const std::string& symbol) {
      return m_declared.new_[new_id].contains(symbol);
    });
  }

  /// Pairs the files that each score better with the other than with any rival.
  template <typename Score>
  void pair_best(const Namesakes& group, AlignmentBuilder::Pairing pairing, const Score& score) {
    constexpr std::size_t most_pairs = 10'000;
    if (group.old_.size() * group.new_.size() > most_pairs) {
      return;
    }
    std::map<Edge, std::size_t> scores;
    for (const NodeId old_id : group.old_) {
      for (const NodeId new_id : group.new_) {
        // A header that enters or leaves the API is new or gone for its users.
        const bool are_alike = m_builder.node(Side::old_, old_id).is_outline ==
                               m_builder.node(Side::new_, new_id).is_outline;
        if (const std::size_t points = are_alike ? score(old_id, new_id) : 0; points > 0) {
          scores[{old_id, new_id}] = points;
        }
      }
    }
    for (const auto& entry : scores) {
      const Edge pair = entry.first;
      const bool rivalled = any_of(scores, [&](const auto& rival) {
        return rival.first != pair &&
               (rival.first.from == pair.from || rival.first.to == pair.to) &&
               rival.second >= entry.second;
      });
      if (!rivalled) {
        m_builder.pair(pair.from, pair.to, pairing);
      }
    }
  }

  /// A base name may be that of a namesake which the other side has and does not draw.
  bool may_be_unseen_namesake(NodeId old_id, NodeId new_id) const {
    return m_builder.node(Side::old_, old_id).has_namesake !=
               m_builder.node(Side::new_, new_id).has_namesake &&
           !show_all_namesakes(m_sets);
  }

  void pair_endings(const Namesakes& group) {
    const bool unique = group.old_.size() == 1 && group.new_.size() == 1;
    pair_best(group, AlignmentBuilder::Pairing::same,
              [&](NodeId old_id, NodeId new_id) -> std::size_t {
                if (!may_be_same(old_id, new_id)) {
                  return 0;
                }
                if (may_be_unseen_namesake(old_id, new_id)) {
                  return shared_neighbours(old_id, new_id, &RelationGraph::predecessors);
                }
                return 1 + (unique ? 0 : likeness(old_id, new_id));
              });
    for (const NodeId old_id : group.old_) {
      for (const NodeId new_id : group.new_) {
        const bool settled = m_builder.partner(Side::old_, old_id) != no_node ||
                             m_builder.partner(Side::new_, new_id) != no_node;
        if ((!settled || may_be_unseen_namesake(old_id, new_id)) && may_be_same(old_id, new_id)) {
          m_builder.mark_ambiguous(Side::old_, old_id);
          m_builder.mark_ambiguous(Side::new_, new_id);
        }
      }
    }
  }

  void index_declarations() {
    for (const Side side : both_sides) {
      std::vector<bool> wanted(m_sets[side]->files().size());
      for (const NodeId id : m_builder.unpaired(side)) {
        wanted[id] = true;
      }
      for (const Symbol& symbol : m_sets[side]->symbols) {
        if (!symbol.files.empty() && wanted[symbol.files.front()] &&
            symbol.access != Access::private_ && symbol.name != "main") {
          m_declared[side][symbol.files.front()].insert(symbol.qualified_name());
        }
      }
    }
  }

  /// Graphs show no file that has no edge, but a page's name says whether there is a namesake.
  bool may_hide_namesake(Side side, NodeId id) const {
    if (m_sets[side]->listing(Domain::file) == Listing::index) {
      return false;
    }
    const Node& file = m_builder.node(side, id);
    return file.has_namesake || (!show_all_namesakes(m_sets) && !contains(file.url, "_8"));
  }

  void pair_moved(const Namesakes& group) {
    const auto is_in_doubt = [&](NodeId old_id, NodeId new_id) {
      return may_hide_namesake(Side::old_, old_id) || may_hide_namesake(Side::new_, new_id);
    };
    pair_best(group, AlignmentBuilder::Pairing::renamed,
              [&](NodeId old_id, NodeId new_id) -> std::size_t {
                const bool both_declare =
                    !m_declared.old_[old_id].empty() && !m_declared.new_[new_id].empty();
                const bool unrelated = both_declare && shared_declarations(old_id, new_id) == 0;
                if (unrelated || is_in_doubt(old_id, new_id) || may_be_same(old_id, new_id) ||
                    side_without_file_index(m_sets)) {
                  return 0;
                }
                return likeness(old_id, new_id);
              });
  }

  /// A file under another name must declare much the same; its edges alone could be any sibling's.
  void pair_renamed() {
    StringMap<NodeId> declarer;
    for (const NodeId id : m_builder.unpaired(Side::new_)) {
      for (const std::string& symbol : m_declared.new_[id]) {
        declarer[symbol] = id;
      }
    }
    for (const NodeId old_id :
         show_all_namesakes(m_sets) ? m_builder.unpaired(Side::old_) : std::vector<NodeId>()) {
      std::map<NodeId, std::size_t> votes;
      for (const std::string& symbol : m_declared.old_[old_id]) {
        if (const NodeId* new_id = lookup(declarer, symbol)) {
          ++votes[*new_id];
        }
      }
      for (const auto& [new_id, shared] : votes) {
        if (3 * shared >=
                2 * std::max(m_declared.old_[old_id].size(), m_declared.new_[new_id].size()) &&
            file_role(name(Side::old_, old_id)) == file_role(name(Side::new_, new_id)) &&
            m_builder.partner(Side::new_, new_id) == no_node) {
          m_builder.pair(old_id, new_id, AlignmentBuilder::Pairing::renamed);
        }
      }
    }
  }

  Sets m_sets;
  Domain m_domain;
  AlignmentBuilder m_builder;
  BuildRoots m_roots;
  Both<std::map<NodeId, std::set<std::string>>> m_declared;
};

} // namespace

Alignment align_paths(const Sets& sets, Domain domain) {
  return PathAligner(sets, domain).align();
}

} // namespace doxdiff
