#include "diff/align/alignment.hpp"

#include "support/encoding.hpp"
#include "support/paths.hpp"

namespace doxdiff {

AlignmentBuilder::AlignmentBuilder(const Sets& sets, Domain domain)
    : m_tables{&sets.old_->nodes(domain), &sets.new_->nodes(domain)},
      m_renamed(m_tables.old_->size()) {
  for (const Side side : both_sides) {
    for (const Node& entry : *m_tables[side]) {
      m_names[side].push_back(entry.name);
    }
    m_partners[side].assign(m_names[side].size(), no_node);
    m_ambiguous[side].assign(m_names[side].size(), false);
  }
}

std::vector<NodeId> AlignmentBuilder::unpaired(Side side) const {
  return indices_where<NodeId>(m_partners[side].size(), [&](NodeId id) {
    return m_partners[side][id] == no_node && node(side, id).form != NameForm::opaque;
  });
}

std::map<std::string, Namesakes> AlignmentBuilder::namesakes() const {
  std::map<std::string, Namesakes> groups;
  for (const Side side : both_sides) {
    for (const NodeId id : unpaired(side)) {
      if (!node(side, id).external) {
        groups[std::string(base_name(m_names[side][id]))][side].push_back(id);
      }
    }
  }
  return groups;
}

void AlignmentBuilder::pair(NodeId old_id, NodeId new_id, Pairing pairing) {
  m_partners.old_[old_id] = new_id;
  m_partners.new_[new_id] = old_id;
  m_renamed[old_id] = pairing == Pairing::renamed;
}

void AlignmentBuilder::pair_equal_names() {
  std::array<std::unordered_map<std::string_view, NodeId>, 2> by_name;
  for (const NodeId id : unpaired(Side::new_)) {
    by_name.at(node(Side::new_, id).external ? 1 : 0).emplace(m_names.new_[id], id);
  }
  for (const NodeId id : unpaired(Side::old_)) {
    const NodeId* found =
        lookup(by_name.at(node(Side::old_, id).external ? 1 : 0), m_names.old_[id]);
    if (found != nullptr && partner(Side::new_, *found) == no_node) {
      pair(id, *found, Pairing::same);
    }
  }
  pair_names_with_lost_characters();
}

void AlignmentBuilder::pair_names_with_lost_characters() {
  std::map<std::string, Namesakes> groups;
  for (const Side side : both_sides) {
    for (const NodeId id : unpaired(side)) {
      if (!all_of(m_names[side][id], is_ascii)) {
        groups[ascii_of(m_names[side][id])][side].push_back(id);
      }
    }
  }
  for (const auto& [ascii, group] : groups) {
    if (group.old_.size() == 1 && group.new_.size() == 1 &&
        may_be_same_text(m_names.old_[group.old_[0]], m_names.new_[group.new_[0]])) {
      pair(group.old_[0], group.new_[0], Pairing::same);
    }
  }
}

Alignment AlignmentBuilder::build() const {
  Alignment alignment;
  for (const Side side : both_sides) {
    alignment.match_of[side].assign(m_names[side].size(), no_node);
  }
  for (const Side side : both_sides) {
    for (NodeId id = 0; id < m_names[side].size(); ++id) {
      if (alignment.match_of[side][id] != no_node) {
        continue;
      }
      Match match;
      match.node[side] = id;
      match.node[other(side)] = partner(side, id);
      match.name = m_names[side][id];
      match.external = node(side, id).external;
      match.opaque = node(side, id).form == NameForm::opaque;
      match.ambiguous = m_ambiguous[side][id];
      alignment.match_of[side][id] = static_cast<NodeId>(alignment.matches.size());
      if (match.on_both()) {
        const std::string& new_name = m_names.new_[match.node.new_];
        match.old_name = m_renamed[id] ? match.name : "";
        match.name = m_renamed[id] || new_name.size() > match.name.size() ? new_name : match.name;
        alignment.match_of.new_[match.node.new_] = alignment.match_of.old_[id];
      }
      alignment.matches.push_back(std::move(match));
    }
  }
  return alignment;
}

Alignment align_names(const Sets& sets, Domain domain, const StringMap<std::string>& renames) {
  AlignmentBuilder builder(sets, domain);
  builder.pair_equal_names();
  for (const NodeId id : builder.unpaired(Side::old_)) {
    const std::string* name = lookup(renames, builder.name(Side::old_, id));
    const NodeId renamed = name == nullptr ? no_node : sets.new_->nodes(domain).find(*name);
    if (renamed != no_node && builder.partner(Side::new_, renamed) == no_node) {
      builder.pair(id, renamed, AlignmentBuilder::Pairing::renamed);
    }
  }
  return builder.build();
}

} // namespace doxdiff
