#include "cxx/names.hpp"
#include "diff/changes.hpp"
#include "diff/comparison.hpp"
#include "model/lineage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// With no declarations on one side, the class graphs have to say which classes there are.
Verdict judge_class(const Comparison& comparison, const Match& match, Side side) {
  const Snapshot& set = *comparison.sets[side];
  const Snapshot& shown_in = *comparison.sets[other(side)];
  const Node& node = shown_in.nodes(Domain::type)[match.node[other(side)]];
  const std::string& label = comparison.label(side);
  if (set.listing(Domain::type) == Listing::none || match.external || match.opaque) {
    return Verdict::not_compared();
  }
  if (set.listing(Domain::type) == Listing::partial) {
    return Verdict::unknown(label + " has no class hierarchy that would list it");
  }
  if (node.doubtful) {
    return Verdict::unknown(comparison.label(other(side)) +
                            " does not name it in full, or shows it only in graphs that may be "
                            "left from an earlier run");
  }
  if (any_of(set.nodes(Domain::type), [&](const Node& candidate) {
        return candidate.form == NameForm::opaque ||
               (candidate.doubtful && candidate.name == without_arguments(node.name));
      })) {
    return Verdict::unknown(
        "some classes' pages are named by a counter, and no label gives their names in full");
  }
  if (comparison.versions_differ && contains(node.name, "<")) {
    return Verdict::unknown(comparison.version_doubt("template specialisations"));
  }
  const auto hidden = [&](const Symbol& symbol) {
    return symbol.is_class() && symbol.qualified_name() == node.name &&
           (symbol.access == Access::private_ || symbol.files.empty() ||
            file_role(shown_in.files()[symbol.files.front()].name) != FileRole::header);
  };
  if (set.nodes(Domain::type).find_external(node.name) != no_node ||
      any_of(shown_in.symbols, hidden) || any_of(shown_in.symbols, [&](const Symbol& symbol) {
        return symbol.kind == SymbolKind::concept_ && symbol.qualified_name() == node.name;
      })) {
    return Verdict::unknown(label + " may leave it out for being private, local or undocumented");
  }
  return {};
}

} // namespace

Change node_change(const Comparison& comparison, Domain domain, const Match& match) {
  Change change;
  change.name = match.name;
  change.old_name = match.old_name;
  change.change = match.on_both() ? ChangeType::renamed
                                  : only_on(match.on(Side::old_) ? Side::old_ : Side::new_);
  for (const Side side : both_sides) {
    if (match.on(side)) {
      const Node& node = comparison.sets[side]->nodes(domain)[match.node[side]];
      (side == Side::old_ ? change.old_url : change.new_url) = node.url;
      change.brief = node.brief;
    }
  }
  return change;
}

void diff_other_nodes(Comparison& comparison) {
  StringMap<const Change*> class_changes;
  StringSet functions;
  for (const Change& change : comparison.result.changes) {
    if (change.confirmed &&
        is_one_of(change.rule, {"symbol-added", "function-removed", "method-removed"})) {
      functions.insert(change.name);
    }
    if (change.change != ChangeType::changed &&
        is_one_of(change.kind, {"class", "struct", "union"})) {
      class_changes[change.name] = &change;
      for (const std::string& nested : change.folded) {
        class_changes[qualify(change.name, nested)] = &change;
      }
    }
  }
  const std::vector<Match>& types = comparison.aligned(Domain::type).matches;
  std::vector<Verdict>& verdicts = comparison.verdicts[static_cast<std::size_t>(Domain::type)];
  auto& change_ids = comparison.node_changes[static_cast<std::size_t>(Domain::type)];
  verdicts.resize(types.size());
  for (NodeId i = 0; i < types.size(); ++i) {
    const Match& match = types[i];
    if (match.on_both()) {
      continue;
    }
    if (comparison.result.compared_api) {
      const Change* const* found = match.external ? nullptr : lookup(class_changes, match.name);
      verdicts[i] = found == nullptr      ? Verdict::not_compared()
                    : (*found)->confirmed ? Verdict()
                                          : Verdict::unknown((*found)->reason);
      change_ids[i] = found == nullptr ? "" : (*found)->id;
      continue;
    }
    const Side side = match.on(Side::old_) ? Side::old_ : Side::new_;
    verdicts[i] = judge_class(comparison, match, other(side));
    if (verdicts[i].type != Verdict::Type::not_compared) {
      Change change = node_change(comparison, Domain::type, match);
      change.kind = keyword_of(comparison.sets[side]->nodes(Domain::type)[match.node[side]]);
      // Graphs do not say which file declares a class.
      change.is_public = !is_internal_name(match.name);
      apply_verdict(change, verdicts[i]);
      add_rule(change, side == Side::old_ ? "class-removed" : "symbol-added");
      change.severity = change.is_public ? change.severity : Severity::info;
      change_ids[i] = comparison.add(std::move(change)).id;
    }
  }
  for (const Domain domain : {Domain::function, Domain::directory, Domain::group}) {
    for (const Match& match : comparison.aligned(domain).matches) {
      const bool came_or_went = domain == Domain::function && functions.contains(match.name);
      comparison.verdicts.at(static_cast<std::size_t>(domain))
          .push_back(came_or_went ? Verdict()
                                  : Verdict::unknown("one end is in no graph of the other side"));
    }
  }
}

} // namespace doxdiff
