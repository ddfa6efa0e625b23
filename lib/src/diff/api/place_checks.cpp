#include "diff/api/place_checks.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

Findings header_finding(const Inspection& pair, const Match& old_header, const Match& new_header,
                        bool is_included) {
  Findings found;
  found.add_either<RuleId::header_changed_still_included, RuleId::header_changed>(
      is_included, {{old_header.name_on(Side::old_), new_header.name}});
  return pair.before.is(Trait::member) ? Findings() : found;
}

/// A listing shows every header that declares it.
Findings check_listed_headers(const Inspection& pair) {
  const Roster& files = pair.indexes.old_.files();
  const RelationGraph& includes = pair.indexes.new_.set().graph(Relation::includes);
  Findings found;
  for (const NodeId file : pair.before.files) {
    const Match& header = files.of(Side::old_, file);
    // The removal of one of several headers is said of that header.
    const bool is_kept = has(pair.after.files, header.node.new_) ||
                         (!header.on(Side::new_) && pair.before.files.size() > 1);
    if (is_kept || pair.after.files.empty() || !files.is_public[files.match_of.old_[file]]) {
      continue;
    }
    const auto reached = std::ranges::find_if(pair.after.files, [&](NodeId target) {
      return !includes.shortest_path(header.node.new_, target).empty();
    });
    if (reached == pair.after.files.end()) {
      return header_finding(pair, header, files.of(Side::new_, pair.after.files.front()), false);
    }
    found = pair.before.files.size() > 1
                ? Findings()
                : header_finding(pair, header, files.of(Side::new_, *reached), true);
  }
  return found;
}

Findings check_header(const Inspection& pair) {
  const ApiIndexes& indexes = pair.indexes;
  const Both<NodeId> files{indexes.old_.file_of(pair.before), indexes.new_.file_of(pair.after)};
  if (files.old_ == no_node || files.new_ == no_node || files.old_ == files.new_ ||
      indexes.old_.audience().is_in_source_file(pair.before)) {
    return {};
  }
  const Match& old_header = indexes.old_.files().matches[files.old_];
  const Match& new_header = indexes.new_.files().matches[files.new_];
  const auto is_unread = [&](const Match& header, Side side) {
    return header.on(side) && indexes[side].set().files()[header.node[side]].unread;
  };
  // A header with no page lists nothing, and a symbol may be declared in several.
  if (is_unread(old_header, Side::new_) || is_unread(new_header, Side::old_) ||
      has(pair.after.files, old_header.node.new_) || has(pair.before.files, new_header.node.old_)) {
    return {};
  }
  const RelationGraph& includes = indexes.new_.set().graph(Relation::includes);
  return header_finding(
      pair, old_header, new_header,
      !includes.shortest_path(old_header.node.new_, new_header.node.new_).empty());
}

/// The conditions that only one side puts on it, and not on its whole class.
std::vector<Condition> own_conditions(const Inspection& pair, Side side) {
  const Symbol& symbol = *pair.symbols[side];
  const Symbol* owner = pair.indexes[side].owner_of(symbol);
  std::vector<Condition> conditions =
      symbol.is(Trait::has_alternatives) ? std::vector<Condition>() : symbol.placement->conditions;
  std::erase_if(conditions, [&](const Condition& condition) {
    return has(pair.symbols[other(side)]->placement->conditions, condition) ||
           (owner != nullptr && owner->is_scanned() &&
            has(owner->placement->conditions, condition));
  });
  return conditions;
}

Findings check_conditions(const Inspection& pair) {
  const Placement& before = *pair.before.placement;
  const Placement& after = *pair.after.placement;
  // Another header may be included under other conditions.
  if (before.conditions == after.conditions || pair.after.kind == SymbolKind::namespace_ ||
      pair.indexes.old_.file_of(pair.before) != pair.indexes.new_.file_of(pair.after)) {
    return {};
  }
  // The usual configuration now takes another branch, whose overloads must serve the old calls.
  const auto added = filtered(after.conditions, [&](const Condition& condition) {
    return !has(before.conditions, condition);
  });
  if (pair.after.kind == SymbolKind::function && pair.after.is(Trait::has_alternatives) &&
      before.is_usual() && any_of(added, std::mem_fn(&Condition::is_ruled_out))) {
    return {finding_of<RuleId::condition_added>({spell_conditions(added)})};
  }
  const std::vector<Condition> lost = own_conditions(pair, Side::old_);
  const std::vector<Condition> gained = own_conditions(pair, Side::new_);
  if (any_of(gained, [&](const Condition& condition) {
        return (before.standards() & ~condition.may_hold) != 0;
      })) {
    return {finding_of<RuleId::condition_added>({spell_conditions(gained)})};
  }
  const auto is_of_standard = [](const Condition& condition) {
    return contains(condition.text, "__cplusplus");
  };
  const bool is_respelled = before.standards() == after.standards() &&
                            all_of(lost, is_of_standard) && all_of(gained, is_of_standard);
  return is_respelled || (lost.empty() && gained.empty())
             ? Findings()
             : Findings{finding_of<RuleId::condition_changed>(
                   {{spell_conditions(lost), spell_conditions(gained)}})};
}

/// A macro that the headers do not define may give what a declaration no longer says itself.
bool has_unknown_macro(const Inspection& pair) {
  return any_of(both_sides, [&](Side side) {
    const ApiIndex& index = pair.indexes[side];
    return index.declarations().has_unknown_decoration.contains(index.file_of(*pair.symbols[side]));
  });
}

Findings check_linkage(const Inspection& pair) {
  const Linkage& before = pair.before.placement->linkage;
  const Linkage& after = pair.after.placement->linkage;
  const Symbol& symbol = pair.after;
  Findings found;
  const bool needs_inline =
      symbol.is(Trait::defined) && symbol.placement->is_usual() && !symbol.is_template() &&
      !symbol.traits.meets({Trait::member, Trait::static_, Trait::constexpr_, Trait::anonymous});
  if (needs_inline && pair.before.is(Trait::defined) && pair.differs(Trait::inline_) &&
      !symbol.is(Trait::inline_)) {
    found.add<RuleId::inline_removed>();
  }
  if (before == after || symbol.is(Trait::defined) || has_unknown_macro(pair)) {
    return found;
  }
  const auto or_usual = [](const std::string& convention) {
    return convention.empty() ? "the usual convention" : convention;
  };
  const auto is_exported = [&](const Symbol& other) {
    return other.is_scanned() && other.placement->linkage.is_exported;
  };
  if (before.is_c != after.is_c) {
    found.add<RuleId::linkage_changed>(
        {{before.is_c ? "C linkage" : "C++ linkage", after.is_c ? "C linkage" : "C++ linkage"}});
  } else if (before.convention != after.convention) {
    found.add<RuleId::linkage_changed>({{or_usual(before.convention), or_usual(after.convention)}});
  } else if (before.is_exported && !symbol.is(Trait::member) &&
             any_of(pair.indexes.new_.members_of(symbol.scope), is_exported)) {
    // Where nothing is marked any more, the build exports by other means.
    found.add<RuleId::linkage_changed>({{"exported", "not exported"}});
  }
  return found;
}

} // namespace

Findings check_enumerator_place(const Symbol& before, const Symbol& after, const Symbol& owner) {
  if (!before.placement || !after.placement || !owner.placement || !before.placement->is_usual() ||
      !owner.placement->is_usual()) {
    return {};
  }
  const auto gained = filtered(after.placement->conditions,
                               [](const Condition& condition) { return condition.may_hold == 0; });
  return gained.empty() ? Findings()
                        : Findings{finding_of<RuleId::condition_added>({spell_conditions(gained)})};
}

Findings check_place(const Inspection& pair) {
  if (!pair.before.is_scanned() || !pair.after.is_scanned()) {
    return check_header(pair);
  }
  Findings found = pair.before.is(Trait::member) ? Findings() : check_listed_headers(pair);
  found.add(check_conditions(pair));
  const Placement& before = *pair.before.placement;
  const Placement& after = *pair.after.placement;
  if (before.layout != after.layout) {
    found.add<RuleId::layout_attributes_changed>(
        {{std::string(trim(before.layout)), std::string(trim(after.layout))}});
  }
  found.add(check_linkage(pair));
  const bool is_linked = pair.after.is_class() ||
                         (!pair.after.is_template() && (pair.after.kind == SymbolKind::function ||
                                                        pair.after.kind == SymbolKind::variable));
  if (before.inline_namespaces != after.inline_namespaces && is_linked &&
      !pair.after.is(Trait::member)) {
    found.add<RuleId::inline_namespace_changed>(
        {{before.inline_namespaces, after.inline_namespaces}});
  }
  return found;
}

} // namespace doxdiff
