#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// One thing, as either side or both know it.
struct Match {
  Both<NodeId> node{no_node, no_node};
  /// As reports give it: without a build root, and as full as either side has it.
  std::string name;
  /// Set when it was moved or renamed.
  std::string old_name;
  bool external = false;
  /// It has no usable name, so that nothing is reported of it.
  bool opaque = false;
  /// It may be one of the other side's namesakes.
  bool ambiguous = false;

  bool on(Side side) const { return node[side] != no_node; }
  bool on_both() const { return on(Side::old_) && on(Side::new_); }
  /// The old side, unless only the new one has it.
  Side first_side() const { return on(Side::old_) ? Side::old_ : Side::new_; }
  const std::string& name_on(Side side) const {
    return side == Side::old_ && !old_name.empty() ? old_name : name;
  }
};

/// Which node of one side is which of the other, in one domain.
struct Alignment {
  std::vector<Match> matches;
  /// The place in `matches` of each side's nodes.
  Both<std::vector<NodeId>> match_of;
  /// What was taken off each side's paths.
  Both<std::string> root;

  const Match& of(Side side, NodeId node) const { return matches[match_of[side][node]]; }
};

using Namesakes = Both<std::vector<NodeId>>;

/// Collects pairs of nodes, and makes an Alignment of them and of the nodes left over.
class AlignmentBuilder {
public:
  AlignmentBuilder(const Sets& sets, Domain domain);

  const Node& node(Side side, NodeId id) const { return (*m_tables[side])[id]; }
  bool is_full(Side side, NodeId id) const { return node(side, id).form == NameForm::full; }
  /// The name to match by, which starts as the node's.
  std::string& name(Side side, NodeId id) { return m_names[side][id]; }
  /// The named nodes that have no partner yet.
  std::vector<NodeId> unpaired(Side side) const;
  /// The unpaired project files, by base name.
  std::map<std::string, Namesakes> namesakes() const;
  /// The other side's node; `no_node` for none.
  NodeId partner(Side side, NodeId id) const { return m_partners[side][id]; }

  enum class Pairing { same, renamed };
  void pair(NodeId old_id, NodeId new_id, Pairing pairing);
  /// Where a name has lost characters, the rest of it decides.
  void pair_equal_names();
  void mark_ambiguous(Side side, NodeId id) { m_ambiguous[side][id] = true; }

  Alignment build() const;

private:
  void pair_names_with_lost_characters();

  Both<const NodeTable*> m_tables;
  Both<std::vector<std::string>> m_names;
  Both<std::vector<NodeId>> m_partners;
  Both<std::vector<bool>> m_ambiguous;
  std::vector<bool> m_renamed;
};

/// Aligns by name; `renames` has the new name of each renamed class.
Alignment align_names(const Sets& sets, Domain domain, const StringMap<std::string>& renames);

} // namespace doxdiff
