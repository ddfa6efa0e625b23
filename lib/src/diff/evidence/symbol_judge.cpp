#include "diff/evidence/symbol_judge.hpp"

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

/// A set that lists what else is undocumented may still leave out these.
bool is_shown_only_if_documented(const Symbol& symbol) {
  const bool is_flag = symbol.kind == SymbolKind::macro && !symbol.is(Trait::function_like) &&
                       symbol.value.value_or("").empty();
  return is_flag ||
         (symbol.parameters.empty() && (symbol.name.starts_with('~') || symbol.is_constructor()));
}

bool shows_undocumented(const Capabilities& can) {
  return can.shows_undocumented.value_or(false);
}

} // namespace

SymbolJudge::SymbolJudge(const ApiIndexes& indexes) : m_indexes(indexes) {
  for (const Side side : both_sides) {
    m_shows[side].fill(can(side).shows_hidden);
    m_shows[side][Hidden::undocumented] = shows_undocumented(can(side));
    for (const Symbol& symbol :
         can(side).shows_hidden ? std::span<const Symbol>() : indexes[side].set().symbols) {
      // A private class or virtual function is shown unasked, if it is documented.
      const bool telling =
          symbol.access != Access::private_ || (!symbol.is_class() && !symbol.is(Trait::virtual_));
      for (const Hidden reason : telling ? reasons_to_hide(side, symbol) : std::vector<Hidden>()) {
        m_shows[side][reason] = true;
      }
    }
  }
}

std::vector<SymbolJudge::Hidden> SymbolJudge::reasons_to_hide(Side side,
                                                              const Symbol& symbol) const {
  const bool is_local_class = symbol.is_class() && !symbol.files.empty() &&
                              !m_indexes[side].is_header(symbol.files.front());
  std::vector<Hidden> reasons;
  for (const auto& [applies, reason] :
       {std::pair(symbol.access == Access::private_, Hidden::private_),
        std::pair(symbol.is_file_static(), Hidden::file_static),
        std::pair(symbol.is(Trait::anonymous), Hidden::anonymous),
        std::pair(is_local_class, Hidden::local_class),
        std::pair(!symbol.is(Trait::documented) && symbol.documentation, Hidden::undocumented)}) {
    if (applies) {
      reasons.push_back(reason);
    }
  }
  return reasons;
}

Verdict SymbolJudge::judge_missing(Side side, const Symbol& symbol) const {
  const Capabilities& own = can(side);
  const Capabilities& theirs = can(other(side));
  const bool same_notation = own.notation == theirs.notation;
  // An enum with no name and no listed values has nothing to be known by.
  if (symbol.is(Trait::phantom) || (symbol.name.empty() && symbol.enumerators.empty())) {
    return Verdict::not_compared();
  }
  for (const Hidden reason : reasons_to_hide(other(side), symbol)) {
    if (!m_shows[side][reason]) {
      const bool undocumented = reason == Hidden::undocumented;
      return same_notation || (undocumented && own.may_hide_members)
                 ? Verdict::unknown(undocumented ? Cause::may_be_undocumented
                                                 : Cause::may_be_private_or_local,
                                    side)
                 : Verdict::not_compared();
    }
  }
  const bool may_have_lost_comment =
      own.may_hide_members && !shows_undocumented(own) && is_shown_only_if_documented(symbol) &&
      (symbol.is(Trait::documented) || shows_undocumented(theirs)) &&
      (symbol.scope.empty() || m_indexes[side].scope_named(symbol.scope) != nullptr);
  const bool may_be_unlinkable = own.lists_only_linkable && same_notation &&
                                 shows_undocumented(theirs) && !own.shows_undocumented;
  return may_have_lost_comment || may_be_unlinkable
             ? Verdict::unknown(Cause::may_be_undocumented, side)
             : judge_by_container(side, symbol);
}

/// Something must have been read that would have listed the symbol.
Verdict SymbolJudge::judge_by_container(Side side, const Symbol& symbol) const {
  const ApiIndex& index = m_indexes[side];
  const Snapshot& set = index.set();
  const Symbol* scope = symbol.scope.empty() ? nullptr : index.scope_named(symbol.scope);
  const bool scope_read = scope != nullptr && !scope->is(Trait::unread);
  const bool indexed = set.listing(Domain::type) == Listing::index;
  if (symbol.is_class() || symbol.kind == SymbolKind::concept_ ||
      symbol.kind == SymbolKind::namespace_) {
    return indexed ? Verdict() : Verdict::unknown(Cause::no_class_index, side);
  }
  if (symbol.is(Trait::member)) {
    const Symbol* type = scope == nullptr ? index.resolve_type(symbol.scope, {}) : nullptr;
    if (type != nullptr && type->kind == SymbolKind::alias) {
      return Verdict::unknown(Cause::class_is_alias, side);
    }
    return scope_read ? Verdict() : Verdict::unknown(Cause::class_unread, side);
  }
  const bool listed_once = can(side).lists_members_once;
  if (listed_once && symbol.in_group &&
      any_of(set.nodes(Domain::group), [](const Node& group) { return group.unread; })) {
    return Verdict::unknown(Cause::group_unread, side);
  }
  const bool scope_is_gone = indexed && scope == nullptr && !symbol.scope.empty();
  if (scope_read || (scope_is_gone && (listed_once || shows_undocumented(can(side))))) {
    return {};
  }
  const NodeId file = m_indexes[other(side)].file_of(symbol);
  const Match* match = file == no_node ? nullptr : &index.files().matches[file];
  const bool file_read =
      match != nullptr && (match->on(side) ? !set.files()[match->node[side]].unread
                                           : index.files().verdicts[file].is_absent());
  const bool file_would_list = !(listed_once && scope != nullptr) &&
                               (symbol.scope.empty() || !can(side).lists_only_linkable);
  return file_read && file_would_list ? Verdict() : Verdict::unknown(Cause::no_page_read, side);
}

bool SymbolJudge::is_hollow_namespace(Side side, const Symbol& symbol) const {
  // One notation has a namespace for each `using namespace`, and another none that is undocumented.
  const auto is_namespace = [](const Symbol& member) {
    return member.kind == SymbolKind::namespace_;
  };
  return is_namespace(symbol) &&
         (all_of(m_indexes[side].members_of(symbol.qualified_name()), is_namespace) ||
          !m_indexes[other(side)].members_of(symbol.qualified_name()).empty() ||
          !shows_undocumented(can(other(side))));
}

std::optional<Side> SymbolJudge::side_that_misread(const Symbol& symbol) const {
  for (const Side side : both_sides) {
    if (!can(side).misread_by.empty() &&
        any_of(m_indexes[other(side)].named(symbol.scope, symbol.name),
               [](const Symbol& namesake) { return namesake.is(Trait::irregular_row); })) {
      return side;
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
