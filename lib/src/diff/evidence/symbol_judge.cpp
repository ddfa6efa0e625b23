#include "diff/evidence/symbol_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/evidence/listing_judge.hpp"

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

bool is_of_unread_file(const Doubt& doubt) {
  return doubt.cause == Cause::passed_over || doubt.cause == Cause::left_out_by_settings;
}

bool shows_undocumented(const Capabilities& can) {
  return can.shows_undocumented.value_or(false);
}

} // namespace

SymbolJudge::SymbolJudge(const ApiIndexes& indexes) : m_indexes(indexes) {
  for (const Symbol& symbol : indexes.old_.all()) {
    if (symbol.kind == SymbolKind::alias && !symbol.is_scanned() &&
        !any_of(indexes.new_.named(symbol.scope, symbol.name),
                [](const Symbol& kept) { return kept.kind == SymbolKind::alias; })) {
      m_lost_aliases.emplace(symbol.known_type().spelling(), &symbol);
    }
  }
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
        if (reason == Hidden::undocumented && symbol.kind != SymbolKind::namespace_) {
          (symbol.is_class() ? m_shows_bare_class : m_shows_bare_member) = true;
        }
      }
    }
  }
}

std::vector<SymbolJudge::Hidden> SymbolJudge::reasons_to_hide(Side side,
                                                              const Symbol& symbol) const {
  const bool is_local_class = symbol.is_class() && !symbol.files.empty() &&
                              !m_indexes[side].audience().is_header(symbol.files.front());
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

Evidence SymbolJudge::judge_missing(Side side, const Symbol& symbol) const {
  const Evidence evidence = judge_by_docs_and_listings(side, symbol);
  if (evidence.is_absent() && symbol.kind == SymbolKind::namespace_) {
    // It is there if anything in it is.
    for (const Symbol& member : m_indexes[other(side)].members_of(symbol.qualified_name())) {
      if (Evidence of_member = judge_missing(side, member);
          of_member.doubt && is_of_unread_file(*of_member.doubt)) {
        return of_member;
      }
    }
  }
  if (evidence.is_absent() && !symbol.is(Trait::member) && !symbol.is_class()) {
    if (const std::optional<Side> damaged = side_without_file_index(sets_of(m_indexes))) {
      return Evidence::unknown(Cause::pages_lost, *damaged);
    }
    // A group's page does not give its members' namespaces.
    if (symbol.scope.empty() && (symbol.files.empty() || symbol.in_group) && !symbol.is_scanned() &&
        symbol.kind != SymbolKind::namespace_ && can(other(side)).has_lost_pages) {
      return Evidence::unknown(Cause::pages_lost, other(side));
    }
  }
  return evidence;
}

Evidence SymbolJudge::judge_by_docs_and_listings(Side side, const Symbol& symbol) const {
  if (symbol.is_scanned()) {
    return judge_by_listings(m_indexes, side, symbol,
                             symbol.counterpart != nullptr &&
                                 judge_by_docs(side, *symbol.counterpart).is_absent());
  }
  if (m_indexes[other(side)].is_unchanged(symbol)) {
    return Evidence::not_compared();
  }
  const Evidence evidence = judge_by_docs(side, symbol);
  return evidence.is_absent() && is_listed_undocumented(m_indexes, side, symbol)
             ? Evidence::unknown(Cause::still_listed, side)
             : evidence;
}

Evidence SymbolJudge::judge_lost_documentation(const SymbolPair& symbols) const {
  const Symbol* shown = symbols.old_->is_scanned() ? symbols.old_->counterpart : symbols.old_;
  const Sets sets = sets_of(m_indexes);
  if (shown == nullptr || !shown->is(Trait::documented) ||
      shown->traits.meets({Trait::garbled, Trait::displaced, Trait::friend_}) ||
      !print_alike(sets) || shown->kind == SymbolKind::namespace_ ||
      !sets.new_->named(shown->scope, shown->name).empty()) {
    return Evidence::not_compared();
  }
  const Evidence evidence = judge_by_docs(Side::new_, *shown);
  if (!evidence.is_absent() &&
      !(evidence.doubt && evidence.doubt->cause == Cause::may_be_undocumented)) {
    return Evidence::not_compared();
  }
  const auto code_on = [&](Side side) {
    const SourceListing* const* listing =
        lookup(m_indexes[side].declarations().listings, m_indexes.old_.file_of(*symbols.old_));
    return listing == nullptr ? std::string_view() : (*listing)->code;
  };
  return code_on(Side::old_) == code_on(Side::new_) ? Evidence::unknown(Cause::header_is_same)
                                                    : Evidence();
}

Evidence SymbolJudge::judge_by_docs(Side side, const Symbol& symbol) const {
  const Capabilities& own = can(side);
  const Capabilities& theirs = can(other(side));
  const bool same_notation = own.notation == theirs.notation;
  // An enum with no name and no listed values has nothing to be known by.
  if (symbol.is(Trait::phantom) || (symbol.name.empty() && symbol.enumerators.empty())) {
    return Evidence::not_compared();
  }
  // Notations and parsers differ on which functions they list with a class that has them not.
  const bool is_listed_aside = symbol.is(Trait::friend_) ||
                               (symbol.is(Trait::displaced) &&
                                symbol.kind == SymbolKind::function && !symbol.is(Trait::member));
  if (is_listed_aside && (!print_alike(sets_of(m_indexes)) ||
                          (symbol.is(Trait::friend_) && !shows_undocumented(own)))) {
    return Evidence::not_compared();
  }
  for (const Hidden reason : reasons_to_hide(other(side), symbol)) {
    if (!m_shows[side][reason]) {
      const bool undocumented = reason == Hidden::undocumented;
      if (!same_notation && !(undocumented && own.may_hide_members)) {
        return Evidence::not_compared();
      }
      return Evidence::unknown(
          undocumented ? Cause::may_be_undocumented : Cause::may_be_private_or_local, side);
    }
  }
  const bool may_have_lost_comment =
      own.may_hide_members && !shows_undocumented(own) && is_shown_only_if_documented(symbol) &&
      (symbol.is(Trait::documented) || shows_undocumented(theirs)) &&
      (symbol.scope.empty() || m_indexes[side].scope_named(symbol.scope) != nullptr);
  const bool may_be_unlinkable = own.lists_only_linkable && same_notation &&
                                 shows_undocumented(theirs) && !own.shows_undocumented;
  if (may_be_known_by_typedef(side, symbol)) {
    return Evidence::unknown(Cause::may_be_known_by_typedef, Side::new_);
  }
  return may_have_lost_comment || may_be_unlinkable || may_have_been_hidden(side, symbol)
             ? Evidence::unknown(Cause::may_be_undocumented, side)
             : judge_by_container(side, symbol);
}

/// Where nothing undocumented is in sight, a set may hide it, and only a listing could tell.
bool SymbolJudge::may_have_been_hidden(Side side, const Symbol& symbol) const {
  const NodeId file = m_indexes[other(side)].file_of(symbol);
  return can(side).may_hide_members && can(side).shows_undocumented == false &&
         m_indexes[side].set().listings.empty() &&
         !(symbol.is_class() ? m_shows_bare_class : m_shows_bare_member) &&
         symbol.kind != SymbolKind::namespace_ &&
         (file == no_node || m_indexes[side].files().matches[file].on(side));
}

/// The old side has `typedef struct tag name`, and the new one only a struct of that name.
bool SymbolJudge::may_be_known_by_typedef(Side side, const Symbol& symbol) const {
  const auto has_type = [&](Side on, std::string_view name) {
    return any_of(m_indexes[on].named(symbol.scope, name), [](const Symbol& type) {
      return type.is_class() || type.kind == SymbolKind::enum_;
    });
  };
  const auto hides = [&](const Symbol& alias) {
    const std::string tag = alias.known_type().spelling();
    return alias.kind == SymbolKind::alias && has_type(Side::new_, alias.name) &&
           has_type(Side::old_, tag) && (tag == alias.name || !has_type(Side::new_, tag));
  };
  const bool is_type = symbol.is_class() || symbol.kind == SymbolKind::enum_;
  if (is_type && side == Side::new_) {
    const auto [first, last] = m_lost_aliases.equal_range(symbol.name);
    return std::any_of(first, last, [&](const auto& entry) {
      return entry.second->scope == symbol.scope && hides(*entry.second);
    });
  }
  return (is_type || symbol.kind == SymbolKind::alias) &&
         any_of(m_indexes.old_.named(symbol.scope, symbol.name), hides);
}

/// Something must have been read that would have listed the symbol.
Evidence SymbolJudge::judge_by_container(Side side, const Symbol& symbol) const {
  const ApiIndex& index = m_indexes[side];
  const Snapshot& set = index.set();
  const NodeId file = m_indexes[other(side)].file_of(symbol);
  const Match* match = file == no_node ? nullptr : &index.files().matches[file];
  if (match != nullptr && match->on(side) && set.files()[match->node[side]].is_outline) {
    return Evidence::unknown(Cause::passed_over, side);
  }
  const Symbol* scope = symbol.scope.empty() ? nullptr : index.scope_named(symbol.scope);
  // One header's listing shows only a part of a namespace.
  const bool scope_read =
      scope != nullptr &&
      (scope->kind == SymbolKind::namespace_ && scope->is_scanned()
           ? any_of(set.named(scope->scope, scope->name),
                    [](const Symbol& shown) { return !shown.is(Trait::unread); })
           : !scope->is(Trait::unread));
  const bool indexed = set.listing(Domain::type) == Listing::index;
  if (symbol.is_class() || symbol.kind == SymbolKind::concept_ ||
      symbol.kind == SymbolKind::namespace_) {
    return indexed ? Evidence() : Evidence::unknown(Cause::no_class_index, side);
  }
  if (symbol.is(Trait::member)) {
    const Symbol* type = scope == nullptr ? index.resolve_type(symbol.scope, {}) : nullptr;
    if (type != nullptr && type->kind == SymbolKind::alias) {
      return Evidence::unknown(Cause::class_is_alias, side);
    }
    return scope_read ? Evidence() : Evidence::unknown(Cause::class_unread, side);
  }
  const bool listed_once = can(side).lists_members_once;
  if (listed_once &&
      any_of(set.nodes(Domain::group), [](const Node& group) { return group.unread; })) {
    return Evidence::unknown(Cause::group_unread, side);
  }
  const bool scope_is_gone = indexed && scope == nullptr && !symbol.scope.empty();
  if (scope_read || (scope_is_gone && (listed_once || shows_undocumented(can(side))))) {
    return {};
  }
  const bool file_read =
      match != nullptr && (match->on(side) ? !set.files()[match->node[side]].unread
                                           : index.files().evidence[file].is_absent());
  const bool file_would_list = !(listed_once && scope != nullptr) &&
                               (symbol.scope.empty() || !can(side).lists_only_linkable);
  // It may have moved to a header whose page is lost.
  if (file_read && file_would_list && can(side).has_lost_header) {
    return Evidence::unknown(Cause::pages_lost, side);
  }
  return file_read && file_would_list ? Evidence() : Evidence::unknown(Cause::no_page_read, side);
}

bool SymbolJudge::is_hollow_namespace(Side side, const Symbol& symbol) const {
  // One notation has a namespace for each `using namespace`, and another none that is undocumented.
  const auto is_namespace = [](const Symbol& member) {
    return member.kind == SymbolKind::namespace_;
  };
  return is_namespace(symbol) &&
         (all_of(m_indexes[side].members_of(symbol.qualified_name()), is_namespace) ||
          !m_indexes[other(side)].members_of(symbol.qualified_name()).empty() ||
          (!shows_undocumented(can(other(side))) && !symbol.is_scanned()));
}

std::optional<Side> SymbolJudge::side_that_misread(const Symbol& symbol) const {
  for (const Side side : both_sides) {
    const ApiIndex& index = m_indexes[other(side)];
    const auto is_marked = [&](const Symbol& namesake) {
      return namesake.traits.meets(can(side).misread);
    };
    const Symbol* owner = can(side).misread_by.empty() ? nullptr : index.owner_of(symbol);
    if (!can(side).misread_by.empty() &&
        (any_of(index.named(symbol.scope, symbol.name), is_marked) ||
         (owner != nullptr && owner->is(Trait::displaced)))) {
      return side;
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
