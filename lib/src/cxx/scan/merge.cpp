#include "cxx/scan/merge.hpp"

#include "cxx/friends.hpp"
#include "cxx/names.hpp"
#include "cxx/symbol_table.hpp"

#include <map>

namespace doxdiff {
namespace {

using Namesakes = std::span<Symbol* const>;

std::string types_of(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    text += parameter.type.spelling() + ",";
  }
  return text + "\n";
}

/// Equal for two declarations of one thing.
std::string identity_of(const Symbol& symbol) {
  if (symbol.kind == SymbolKind::namespace_) {
    return {};
  }
  std::string key = std::to_string(static_cast<int>(symbol.kind)) + symbol.known_type().spelling() +
                    "\n" + types_of(symbol.parameters) +
                    types_of(symbol.template_parameters.value_or(std::vector<Parameter>())) +
                    symbol.constraint.value_or("") + "\n" + symbol.bit_width.value_or("");
  for (const Trait trait : {Trait::const_, Trait::volatile_, Trait::lvalue, Trait::rvalue,
                            Trait::deleted, Trait::function_like, Trait::friend_}) {
    key += symbol.is(trait) ? "1" : "0";
  }
  for (const Base& base : symbol.known_bases()) {
    key += base.name + base.arguments.value_or("") + ",";
  }
  for (const Symbol& value : symbol.enumerators) {
    key += value.name + "=" + value.value.value_or("") + ",";
  }
  const bool may_be_extern =
      symbol.kind == SymbolKind::variable && symbol.placement->conditions.empty();
  return key + std::string(to_string(symbol.access)) +
         (may_be_extern ? "" : symbol.value.value_or(""));
}

void take_defaults(std::vector<Parameter>& parameters, const std::vector<Parameter>& others) {
  for (std::size_t i = 0; parameters.size() == others.size() && i < parameters.size(); ++i) {
    if (parameters[i].default_value.empty()) {
      parameters[i].default_value = others[i].default_value;
    }
  }
}

void take_from_forward(Symbol& symbol, const Symbol& forward) {
  if (symbol.template_parameters && forward.template_parameters) {
    take_defaults(*symbol.template_parameters, *forward.template_parameters);
  }
  if (forward.is(Trait::member) && !symbol.is(Trait::member)) {
    symbol.access = forward.access;
    symbol.traits.set(Trait::member);
  }
  if (forward.deprecation && !symbol.deprecation) {
    symbol.deprecation = forward.deprecation;
    symbol.traits.set(Trait::marked_deprecated);
  }
}

/// The conditions that both have; and where the usual configuration meets neither's others, one
/// more that says so.
Placement in_either(Placement one, const Placement& another) {
  const auto others = [](const Placement& own, const Placement& rival) {
    return filtered(own.conditions,
                    [&](const Condition& condition) { return !has(rival.conditions, condition); });
  };
  const std::array branches{others(one, another), others(another, one)};
  std::erase_if(one.conditions,
                [&](const Condition& condition) { return has(branches[0], condition); });
  Condition either{spell_conditions(branches[0]) + " || " + spell_conditions(branches[1]), 0, 0};
  for (const std::vector<Condition>& branch : branches) {
    Condition all;
    for (const Condition& condition : branch) {
      all.holds &= condition.holds;
      all.may_hold &= condition.may_hold;
    }
    either.holds |= all.holds;
    either.may_hold |= all.may_hold;
  }
  if (one.is_usual() && !either.is_usual()) {
    one.conditions.push_back(std::move(either));
  }
  return one;
}

void absorb(Symbol& symbol, Symbol repeat) {
  if (!symbol.placement->is_usual() && repeat.placement->is_usual()) {
    std::swap(symbol, repeat);
  }
  if (symbol.placement->conditions != repeat.placement->conditions) {
    symbol.placement = std::make_shared<Placement>(in_either(*symbol.placement, *repeat.placement));
  }
  if (repeat.placement->is_usual()) {
    take_from_forward(symbol, repeat);
    take_defaults(symbol.parameters, repeat.parameters);
    symbol.traits = symbol.traits | repeat.traits;
    symbol.value = symbol.value == "" ? repeat.value : symbol.value;
  }
  if (!has(symbol.files, repeat.files.front())) {
    symbol.files.push_back(repeat.files.front());
  }
}

bool excludes(const Symbol& a, const Symbol& b) {
  const auto has_own = [](const Symbol& one, const Symbol& another) {
    return any_of(one.placement->conditions, [&](const Condition& condition) {
      return !has(another.placement->conditions, condition);
    });
  };
  const bool can_coexist = a.kind == SymbolKind::function || a.kind != b.kind || a.name.empty();
  return can_coexist
             ? has_own(a, b) && has_own(b, a) &&
                   (a.placement->standards() & b.placement->standards()) == 0 && !a.name.empty()
             : has_own(a, b) || has_own(b, a);
}

void mark_alternatives(std::span<Symbol> namesakes) {
  // One of each placement stands for the rest.
  constexpr std::size_t most_placements = 64;
  std::map<const Placement*, const Symbol*> placed;
  for (const Symbol& symbol : namesakes) {
    if (placed.size() < most_placements) {
      placed.try_emplace(symbol.placement.get(), &symbol);
    } else {
      break;
    }
  }
  for (Symbol& symbol : namesakes) {
    symbol.traits.set(Trait::has_alternatives, any_of(placed, [&](const auto& entry) {
                        return excludes(symbol, *entry.second);
                      }));
  }
}

void merge_namesakes(Namesakes namesakes, std::vector<Symbol>& merged) {
  if (namesakes.size() == 1 && !namesakes.front()->is(Trait::forward)) {
    merged.push_back(std::move(*namesakes.front()));
    return;
  }
  const std::size_t first = merged.size();
  StringMap<std::size_t> places;
  for (Symbol* symbol : namesakes) {
    if (symbol->is(Trait::forward)) {
      continue;
    }
    const auto [entry, is_new] = places.try_emplace(identity_of(*symbol), merged.size());
    if (is_new) {
      merged.push_back(std::move(*symbol));
    } else {
      absorb(merged[entry->second], std::move(*symbol));
    }
  }
  const std::span<Symbol> made = std::span(merged).subspan(first);
  for (const Symbol* forward : namesakes) {
    for (Symbol& symbol : forward->is(Trait::forward) ? made : std::span<Symbol>()) {
      if (symbol.is_class() || symbol.kind == SymbolKind::enum_) {
        take_from_forward(symbol, *forward);
      }
    }
  }
  if (made.size() > 1) {
    mark_alternatives(made);
  }
}

} // namespace

std::vector<Symbol> merge_declarations(std::vector<std::vector<Symbol>>&& headers) {
  // Sorting the few scopes first spares most comparisons of long names.
  std::map<std::string_view, std::vector<Symbol*>> by_scope;
  for (std::vector<Symbol>& symbols : headers) {
    auto last = by_scope.end();
    for (Symbol& symbol : symbols) {
      last = last != by_scope.end() && last->first == symbol.scope
                 ? last
                 : by_scope.try_emplace(symbol.scope).first;
      last->second.push_back(&symbol);
    }
  }
  std::vector<Symbol*> order;
  for (auto& [scope, members] : by_scope) {
    std::ranges::stable_sort(members,
                             [](const Symbol* a, const Symbol* b) { return a->name < b->name; });
    append(order, std::move(members));
  }
  std::vector<Symbol> merged;
  merged.reserve(order.size());
  for (auto first = order.begin(); first != order.end();) {
    const auto last = std::find_if(
        first, order.end(), [&](const Symbol* symbol) { return is_before(**first, *symbol); });
    merge_namesakes({first, last}, merged);
    first = last;
  }
  for (Symbol& symbol : merged) {
    if (symbol.kind == SymbolKind::namespace_) {
      symbol.files.clear();
    }
  }
  return without_granted_friends(std::move(merged));
}

} // namespace doxdiff
