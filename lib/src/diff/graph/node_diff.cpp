#include "diff/graph/node_diff.hpp"

#include "cxx/names.hpp"
#include "diff/evidence/class_judge.hpp"
#include "diff/evidence/file_judge.hpp"
#include "support/paths.hpp"

namespace doxdiff {
namespace {

/// The addition, removal or renaming of a match, with its pages and brief description.
Difference node_difference(const Sets& sets, Domain domain, const Match& match, bool is_public,
                           const Evidence& evidence) {
  Difference difference;
  difference.name = match.name;
  difference.old_name = match.old_name;
  difference.change = match.on_both() ? ChangeType::renamed : only_on(match.first_side());
  difference.is_public = is_public;
  difference.grounds.exposure = is_public ? Exposure::direct : Exposure::none;
  difference.doubt = evidence.doubt;
  for (const Side side : both_sides) {
    if (match.on(side)) {
      const Node& node = sets[side]->nodes(domain)[match.node[side]];
      difference.urls[side] = node.url;
      difference.brief = node.brief;
    }
  }
  return difference;
}

Includers includers_of(const Match& added, const Snapshot& new_set, const Alignment& files) {
  Includers includers;
  for (const NodeId node : new_set.graph(Relation::includes).predecessors(added.node.new_)) {
    if (const Match& includer = files.of(Side::new_, node); !includer.opaque) {
      includers.names.emplace_back(base_name(includer.name));
    }
  }
  sort_unique(includers.names);
  return includers;
}

Findings check_file(const Sets& sets, const Alignment& files, const Match& match, Extent extent) {
  const bool is_header = kind_of_file(match.name) == SubjectKind::header;
  Findings found;
  if (match.on_both()) {
    found.add_either<RuleId::header_moved, RuleId::source_moved>(is_header,
                                                                 {{match.old_name, match.name}});
  } else if (match.on(Side::new_)) {
    found.add_either<RuleId::header_added, RuleId::source_added>(
        is_header, includers_of(match, *sets.new_, files));
  } else if (is_header) {
    found.add_either<RuleId::header_removed, RuleId::header_no_longer_shown>(extent ==
                                                                             Extent::project);
  } else {
    found.add<RuleId::source_removed>();
  }
  return found;
}

} // namespace

NodeDiff diff_files(const Sets& sets, Roster files) {
  files.evidence = judge_files(sets, files);
  std::vector<Difference> differences;
  for (NodeId i = 0; i < files.matches.size(); ++i) {
    Match match = files.matches[i];
    const Evidence& evidence = files.evidence[i];
    if (match.on_both() && evidence.doubt) {
      match.node[evidence.doubt->side] = no_node;
    }
    if ((match.on_both() && match.old_name.empty()) || !evidence.is_compared ||
        file_role(match.name) == FileRole::prose) {
      continue;
    }
    Difference difference =
        node_difference(sets, Domain::file, match, files.is_public[i], evidence);
    difference.kind = kind_of_file(match.name);
    difference.file = match.name;
    difference.grounds.extent = evidence.extent;
    difference.grounds.findings = check_file(sets, files, match, evidence.extent);
    files.causes[i] = differences.emplace_back(identified(std::move(difference))).id;
  }
  return {std::move(files), std::move(differences)};
}

NodeDiff diff_drawn_classes(const Sets& sets, Roster types) {
  types.evidence = judge_classes(sets, types);
  std::vector<Difference> differences;
  for (NodeId i = 0; i < types.matches.size(); ++i) {
    const Match& match = types.matches[i];
    if (match.on_both() || !types.evidence[i].is_compared) {
      continue;
    }
    const Side side = match.first_side();
    Difference difference =
        node_difference(sets, Domain::type, match, types.is_public[i], types.evidence[i]);
    difference.kind = sets[side]->nodes(Domain::type)[match.node[side]].kind;
    difference.grounds.findings.add_either<RuleId::class_removed, RuleId::symbol_added>(side ==
                                                                                        Side::old_);
    types.causes[i] = differences.emplace_back(identified(std::move(difference))).id;
  }
  return {std::move(types), std::move(differences)};
}

Roster with_declared_classes(Roster types, const std::vector<const Difference*>& of_symbols) {
  StringMap<const Difference*> by_name;
  for (const Difference* difference : of_symbols) {
    if (difference->change != ChangeType::changed &&
        has(std::array{SubjectKind::class_, SubjectKind::struct_, SubjectKind::union_},
            difference->kind)) {
      by_name[difference->name_in_docs()] = difference;
      for (const std::string& nested : difference->folded) {
        by_name[qualify(difference->name_in_docs(), nested)] = difference;
      }
    }
  }
  types.evidence.resize(types.matches.size());
  for (NodeId i = 0; i < types.matches.size(); ++i) {
    if (const Match& match = types.matches[i]; !match.on_both()) {
      const Difference* const* found = match.external ? nullptr : lookup(by_name, match.name);
      types.evidence[i] =
          found == nullptr ? Evidence::not_compared() : Evidence{true, (*found)->doubt};
      types.causes[i] = found == nullptr ? "" : (*found)->id;
    }
  }
  return types;
}

Roster with_declared_functions(Roster nodes, const std::vector<const Difference*>& of_symbols) {
  StringSet came_or_went;
  for (const Difference* difference : of_symbols) {
    if (difference->is_confirmed() &&
        has(std::array{RuleId::symbol_added, RuleId::function_removed, RuleId::method_removed},
            difference->first_rule())) {
      came_or_went.insert(difference->name_in_docs());
    }
  }
  for (const Match& match : nodes.matches) {
    nodes.evidence.push_back(came_or_went.contains(match.name)
                                 ? Evidence()
                                 : Evidence::unknown(Doubt::Cause::end_in_no_graph));
  }
  return nodes;
}

} // namespace doxdiff
