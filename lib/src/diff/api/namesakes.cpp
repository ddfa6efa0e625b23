#include "diff/api/namesakes.hpp"

namespace doxdiff {
namespace {

/// One side's namesakes that have a partner: by their parameters where they are many.
class Paired {
public:
  Paired(Side side, SymbolRange all, const SymbolGroup& unpaired, std::size_t askers,
         const TypeMatcher& types)
      : m_types(types), m_is_keyed(are_many(all.size(), askers)) {
    const std::unordered_set<const Symbol*> left(unpaired[side].begin(), unpaired[side].end());
    for (const Symbol& symbol : all) {
      if (!left.contains(&symbol)) {
        m_symbols[key_of(side, symbol)].push_back(&symbol);
      }
    }
  }

  SymbolRange like(Side side, const Symbol& symbol) const {
    const auto* found = lookup(m_symbols, key_of(side, symbol));
    return found == nullptr ? SymbolRange() : SymbolRange(*found);
  }

private:
  std::string key_of(Side side, const Symbol& symbol) const {
    return m_is_keyed ? m_types.parameters_key(side, symbol) : "";
  }

  const TypeMatcher& m_types;
  bool m_is_keyed;
  StringMap<std::vector<const Symbol*>> m_symbols;
};

/// A function is listed twice where its definition was not matched to its declaration.
bool is_listed_twice(const Symbol& symbol, SymbolRange paired) {
  return symbol.kind != SymbolKind::macro && !symbol.is(Trait::static_) && symbol.name != "main" &&
         !symbol.is(Trait::cut_parameters) && any_of(paired, [&](const Symbol& twin) {
           return twin.kind == symbol.kind && twin.type == symbol.type &&
                  same_qualifiers(twin, symbol) &&
                  twin.template_parameters == symbol.template_parameters &&
                  twin.constraint == symbol.constraint && !twin.is(Trait::cut_parameters) &&
                  same_parameter_types(twin, symbol);
         });
}

/// A header may declare a function again in other words.
bool is_declared_twice(Side side, const Symbol& symbol, SymbolRange paired,
                       const TypeMatcher& types) {
  return any_of(paired, [&](const Symbol& twin) {
    const SymbolPair pair =
        side == Side::old_ ? SymbolPair{&symbol, &twin} : SymbolPair{&twin, &symbol};
    return is_same_family(twin, symbol) && twin.is_scanned() && same_qualifiers(twin, symbol) &&
           types.same_parameters(pair) &&
           twin.template_parameters.value_or(std::vector<Parameter>()).size() ==
               symbol.template_parameters.value_or(std::vector<Parameter>()).size() &&
           (symbol.kind != SymbolKind::function ||
            (twin.constraint == symbol.constraint &&
             types.same_type(pair, pair.old_->known_type(), pair.new_->known_type())));
  });
}

} // namespace

bool is_same_family(const Symbol& a, const Symbol& b) {
  return a.kind == b.kind || (a.is_class() && b.is_class());
}

bool same_qualifiers(const Symbol& a, const Symbol& b) {
  return all_of(std::array{Trait::const_, Trait::volatile_, Trait::lvalue, Trait::rvalue},
                [&](Trait trait) {
                  return a.is(trait) == b.is(trait) || a.unknown.has(trait) || b.unknown.has(trait);
                });
}

bool are_many(std::size_t some, std::size_t others) {
  constexpr std::size_t most_pairs = 4096;
  return some * others > most_pairs;
}

std::unordered_set<const Symbol*> find_repeats(const SymbolGroup& unpaired, Side side,
                                               const ApiIndexes& indexes,
                                               const TypeMatcher& types) {
  if (unpaired[side].empty()) {
    return {};
  }
  const Symbol& sample = *unpaired[side].front();
  const auto paired_on = [&](Side where) {
    return Paired(where, indexes[where].named(sample.scope, sample.name), unpaired,
                  unpaired[side].size(), types);
  };
  const Paired own = paired_on(side);
  const Paired theirs = paired_on(other(side));
  std::unordered_set<const Symbol*> repeats;
  for (const Symbol* symbol : unpaired[side]) {
    if (symbol->is_scanned() ? is_declared_twice(side, *symbol, theirs.like(side, *symbol), types)
                             : is_listed_twice(*symbol, own.like(side, *symbol))) {
      repeats.insert(symbol);
    }
  }
  return repeats;
}

} // namespace doxdiff
