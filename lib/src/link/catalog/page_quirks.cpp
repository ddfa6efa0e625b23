#include "link/catalog/page_quirks.hpp"

#include "cxx/names.hpp"
#include "support/text.hpp"

// What a page seems to say of its members, and the site as a whole shows to be Doxygen's doing.

namespace doxdiff {
namespace {

template <typename Visit>
void for_each_member(std::vector<Compound>& compounds, const Visit& visit) {
  for (Compound& compound : compounds) {
    for (Member& member : compound.members) {
      visit(compound, member);
    }
  }
}

/// With SORT_BRIEF_DOCS the rows' order is the alphabet's, not the source's.
void forget_sorted_order(std::vector<Compound>& compounds) {
  std::size_t pairs = 0;
  std::size_t falling = 0;
  const auto is_plain = [](const Symbol& row) {
    return row.order != 0 && row.type != Type() && !row.is(Trait::garbled);
  };
  for (const Compound& compound : compounds) {
    for (std::size_t i = 1; compound.kind == CompoundKind::type && i < compound.members.size();
         ++i) {
      const Symbol& a = compound.members[i - 1].symbol;
      const Symbol& b = compound.members[i].symbol;
      if (a.kind == b.kind && a.access == b.access &&
          a.is(Trait::static_) == b.is(Trait::static_) && is_plain(a) && is_plain(b)) {
        ++pairs;
        falling += lower_case(b.name) < lower_case(a.name) ? 1 : 0;
      }
    }
  }
  if (falling * 20 <= pairs) {
    for_each_member(compounds, [](const Compound&, Member& member) { member.symbol.order = 0; });
  }
}

/// With MAX_INITIALIZER_LINES=0 no value is shown, and an enumerator only seems to have none.
void forget_hidden_values(std::vector<Compound>& compounds) {
  constexpr std::size_t enough_to_tell = 5;
  std::size_t bare = 0;
  bool any_shown = false;
  for_each_member(compounds, [&](const Compound&, const Member& member) {
    const Symbol& symbol = member.symbol;
    const auto has_value = [](const Symbol& of) {
      return of.kind != SymbolKind::function && !of.value.value_or("").empty();
    };
    any_shown = any_shown || has_value(symbol) || any_of(symbol.enumerators, has_value);
    bare += symbol.kind == SymbolKind::macro ||
                    (symbol.kind == SymbolKind::variable && symbol.is(Trait::constexpr_))
                ? 1
                : 0;
  });
  if (!any_shown && bare >= enough_to_tell) {
    for_each_member(compounds, [](const Compound&, Member& member) {
      for (Symbol& value : member.symbol.enumerators) {
        value.value.reset();
      }
    });
  }
}

/// The page of a private class does not say so, but lacks the `#include` line that its owner has.
void doubt_access_of_nested_classes(std::vector<Compound>& compounds) {
  StringSet with_header;
  for (const Compound& compound : compounds) {
    if (compound.kind == CompoundKind::type && compound.names_header) {
      with_header.insert(compound.name);
    }
  }
  for (Compound& compound : compounds) {
    const bool is_documented = !compound.symbol.documentation.value_or("").empty();
    if (compound.kind == CompoundKind::type && !compound.names_header && is_documented &&
        compound.symbol.access == Access::public_ && !compound.symbol.is(Trait::displaced) &&
        with_header.contains(split_scope(compound.name).first)) {
      compound.symbol.access = Access::unknown;
    }
  }
}

/// From Doxygen 1.13 a specialisation's page may list the members of its template, anchors and all.
void drop_copied_members(std::vector<Compound>& compounds, bool lists_classes) {
  StringMap<const Compound*> templates;
  for (const Compound& compound : compounds) {
    if (compound.kind == CompoundKind::type) {
      templates[compound.name] = &compound;
    }
  }
  for (Compound& compound : compounds) {
    const Compound** primary = compound.name.ends_with('>')
                                   ? lookup(templates, without_arguments(compound.name))
                                   : nullptr;
    // Nothing then tells which members are its own.
    if (compound.kind == CompoundKind::type && compound.name.ends_with('>') &&
        (primary == nullptr ? !lists_classes : (*primary)->unread)) {
      compound.members.clear();
      compound.unread = true;
    }
    if (primary != nullptr && *primary != &compound) {
      std::erase_if(compound.members, [&](const Member& member) {
        return any_of((*primary)->members,
                      [&](const Member& original) { return original.anchor == member.anchor; });
      });
    }
  }
}

} // namespace

std::vector<Compound> without_page_quirks(std::vector<Compound> compounds, bool lists_classes) {
  forget_sorted_order(compounds);
  forget_hidden_values(compounds);
  doubt_access_of_nested_classes(compounds);
  drop_copied_members(compounds, lists_classes);
  return compounds;
}

} // namespace doxdiff
