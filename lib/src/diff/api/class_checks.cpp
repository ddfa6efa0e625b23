#include "diff/api/class_checks.hpp"

#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"

#include <tuple>

namespace doxdiff {
namespace {

bool is_same_class(const Inspection& pair, const Base& before, const Base& after) {
  return pair.types.same_type(pair.symbols, Type(without_arguments(before.name)),
                              Type(without_arguments(after.name)));
}

bool has_same_arguments(const Inspection& pair, const Base& before, const Base& after) {
  return before.name.ends_with('>') || after.name.ends_with('>') ||
         !pair.differs(before.arguments, after.arguments);
}

/// A template may be listed once as itself, and once as its instance.
bool may_be_listed_twice(const Inspection& pair, const Base& before, const Base& after) {
  return is_same_class(pair, before, after) && (!before.arguments || !after.arguments);
}

Findings check_kept_base(const Inspection& pair, const Base& before, const Base& after) {
  Findings found;
  if (!has_same_arguments(pair, before, after)) {
    found.add<RuleId::base_arguments_changed>({before, after});
  }
  if (before.access != after.access && before.access != Access::unknown &&
      after.access != Access::unknown) {
    found.add_either<RuleId::base_access_reduced, RuleId::access_widened>(
        after.access > before.access, {{before.access, after.access}, after.name});
  }
  if (before.is_virtual && after.is_virtual && before.is_virtual != after.is_virtual) {
    found.add<RuleId::base_virtuality_changed>({after});
  }
  return found;
}

Findings check_bases(const Inspection& pair) {
  if (!pair.before.bases || !pair.after.bases || pair.before.bases == pair.after.bases) {
    return {};
  }
  auto added = pointers_to(*pair.after.bases);
  std::vector<const Base*> kept;
  Findings found;
  for (const Base& before : *pair.before.bases) {
    const auto is_of_class = [&](const Base* after) { return is_same_class(pair, before, *after); };
    auto same = std::ranges::find_if(added, [&](const Base* after) {
      return is_of_class(after) && has_same_arguments(pair, before, *after);
    });
    same = same != added.end() ? same : std::ranges::find_if(added, is_of_class);
    if (same != added.end()) {
      found.add(check_kept_base(pair, before, **same));
      kept.push_back(*same);
      added.erase(same);
    } else if (!any_of(kept, [&](const Base* after) {
                 return may_be_listed_twice(pair, before, *after);
               })) {
      const bool still_ancestor =
          any_of(pair.indexes.new_.ancestors_of(pair.after),
                 [&](const Symbol* ancestor) { return ancestor->qualified_name() == before.name; });
      found.add_either<RuleId::base_no_longer_direct, RuleId::base_removed>(
          still_ancestor || before.access == Access::private_, {before, still_ancestor});
    }
  }
  for (const Base* base : added) {
    if (!any_of(*pair.before.bases,
                [&](const Base& before) { return may_be_listed_twice(pair, before, *base); })) {
      found.add<RuleId::base_added>({*base});
    }
  }
  if (pair.before.bases_ordered && pair.after.bases_ordered && !std::ranges::is_sorted(kept)) {
    found.add<RuleId::bases_reordered>();
  }
  return found;
}

/// Two fields, or two virtual functions, that changed places; in their new order.
std::optional<std::pair<const Symbol*, const Symbol*>>
find_swapped_members(const Inspection& inspection, SymbolKind kind) {
  const bool by_line =
      inspection.after.is_scanned() || order_spans_access(sets_of(inspection.indexes));
  const auto takes_slot = [&](const Symbol& member) {
    return member.kind == kind && member.order != 0 &&
           member.is_scanned() == inspection.after.is_scanned() &&
           !member.is(Trait::has_alternatives) && !member.is(Trait::static_) &&
           !member.is(Trait::phantom) &&
           (member.files.empty() || has(inspection.before.files, member.files.front()) ||
            has(inspection.after.files, member.files.front())) &&
           !member.is(Trait::garbled) &&
           (kind == SymbolKind::variable ||
            (member.is(Trait::virtual_) && !member.is(Trait::override_)));
  };
  std::vector<SymbolPair> kept;
  const std::string new_scope = inspection.after.qualified_name();
  const std::string old_scope = inspection.before.qualified_name();
  for (const Symbol& before : inspection.indexes.old_.members_of(old_scope)) {
    const auto is_alike = [&](const Symbol& other) {
      return takes_slot(other) && before.parameters == other.parameters &&
             before.is(Trait::const_) == other.is(Trait::const_) &&
             (by_line || before.access == other.access);
    };
    if (!takes_slot(before)) {
      continue;
    }
    // Of two that look alike, as in the branches of an #if, nothing tells which is which.
    const SymbolRange after = inspection.indexes.new_.named(new_scope, before.name);
    if (count_if(after, is_alike) == 1 &&
        count_if(inspection.indexes.old_.named(old_scope, before.name), is_alike) == 1) {
      kept.push_back({&before, &*std::ranges::find_if(after, is_alike)});
    }
  }
  const auto place = [&](const SymbolPair& pair) {
    return std::tuple(by_line ? Access::public_ : pair.old_->access, pair.old_->order,
                      pair.new_->order);
  };
  std::ranges::sort(kept,
                    [&](const SymbolPair& a, const SymbolPair& b) { return place(a) < place(b); });
  const auto swapped = [&](const SymbolPair& a, const SymbolPair& b) {
    return std::get<0>(place(a)) == std::get<0>(place(b)) && a.new_->order > b.new_->order;
  };
  if (kind == SymbolKind::function && std::ranges::adjacent_find(kept, swapped) != kept.end()) {
    // An override takes its base's slot, wherever it is declared.
    std::erase_if(kept, [&](const SymbolPair& pair) {
      return find_inherited(inspection.indexes, inspection.types, Side::new_, inspection.after,
                            Side::new_, *pair.new_) != nullptr;
    });
  }
  const auto found = std::ranges::adjacent_find(kept, swapped);
  return found == kept.end() ? std::nullopt : std::optional(std::pair(found[1].new_, found->new_));
}

} // namespace

Findings check_class(const Inspection& pair) {
  const Symbol& before = pair.before;
  const Symbol& after = pair.after;
  Findings found;
  if (before.kind != after.kind && !before.is(Trait::keyword_unknown) &&
      !after.is(Trait::keyword_unknown)) {
    found.add_either<RuleId::kind_changed, RuleId::class_keyword_changed>(
        before.kind == SymbolKind::union_ || after.kind == SymbolKind::union_, pair.kind_change());
  }
  found.add(pair.check_trait<RuleId::class_made_final, RuleId::final_removed>(Trait::final_));
  found.add(check_bases(pair));
  if (const auto fields = find_swapped_members(pair, SymbolKind::variable)) {
    const auto [first, second] = *fields;
    found.add_either<RuleId::private_layout_changed, RuleId::fields_reordered>(
        first->access == Access::private_ && second->access == Access::private_,
        {first->name, second->name});
  }
  if (const auto methods = find_swapped_members(pair, SymbolKind::function)) {
    found.add<RuleId::virtuals_reordered>({methods->first->name, methods->second->name});
  }
  return found;
}

} // namespace doxdiff
