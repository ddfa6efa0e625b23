#include "diff/evidence/class_judge.hpp"

#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

/// Whether graphs may leave out the class that a set has under this name.
bool may_be_undrawn(const Snapshot& set, const std::string& name) {
  const auto [scope, own_name] = split_scope(name);
  return any_of(set.named(scope, own_name), [&](const Symbol& symbol) {
    return symbol.kind == SymbolKind::concept_ ||
           (symbol.is_class() &&
            (symbol.access == Access::private_ || symbol.files.empty() ||
             file_role(set.files()[symbol.files.front()].name) != FileRole::header));
  });
}

Evidence judge_class(const Sets& sets, const Match& match) {
  const Side shown = match.first_side();
  const Side side = other(shown);
  const NodeTable& types = sets[side]->nodes(Domain::type);
  const Node& node = sets[shown]->nodes(Domain::type)[match.node[shown]];
  if (types.listing == Listing::none || match.external || match.opaque) {
    return Evidence::not_compared();
  }
  if (types.listing == Listing::partial) {
    return Evidence::unknown(Cause::no_class_hierarchy, side);
  }
  if (node.doubtful) {
    return Evidence::unknown(Cause::class_in_doubt, shown);
  }
  if (any_of(types, [&](const Node& candidate) {
        return candidate.form == NameForm::opaque ||
               (candidate.doubtful && candidate.name == without_arguments(node.name));
      })) {
    return Evidence::unknown(Cause::classes_unnamed, side);
  }
  if (parsers_differ(sets) && contains(node.name, "<")) {
    return Evidence::unknown(Doubt::about(Doubt::Topic::specialisations));
  }
  if (types.find_external(node.name) != no_node || may_be_undrawn(*sets[shown], node.name)) {
    return Evidence::unknown(Cause::may_be_hidden_class, side);
  }
  return {};
}

} // namespace

std::vector<Evidence> judge_classes(const Sets& sets, const Alignment& types) {
  return transformed(types.matches, [&](const Match& match) {
    return match.on_both() ? Evidence() : judge_class(sets, match);
  });
}

} // namespace doxdiff
