#include "diff/api/symbol_matching.hpp"

#include "cxx/names.hpp"
#include "diff/api/namesakes.hpp"

namespace doxdiff {
namespace {

bool share_enumerator(const Symbol& a, const Symbol& b) {
  std::unordered_set<std::string_view> names;
  for (const Symbol& value : a.enumerators) {
    names.insert(value.name);
  }
  return any_of(b.enumerators, [&](const Symbol& value) { return names.contains(value.name); });
}

class Matcher {
public:
  Matcher(const ApiIndexes& indexes, const SymbolJudge& judge, const TypeMatcher& types,
          const StringMap<std::string>& renames)
      : m_indexes(indexes), m_judge(judge), m_types(types), m_renames(renames) {}

  SymbolMatching match() {
    const SymbolRange before = m_indexes.old_.all();
    const SymbolRange after = m_indexes.new_.all();
    m_taken.assign(
        m_indexes.new_.set().symbols.size() + m_indexes.new_.declarations().scanned.size(), false);
    m_result.pairs.reserve(before.size());
    for (std::size_t first = 0; first < before.size();) {
      SymbolGroup group;
      for (const Symbol& symbol = before[first];
           first < before.size() && before[first].name == symbol.name &&
           before[first].scope == symbol.scope;
           ++first) {
        group.old_.push_back(&before[first]);
      }
      for (const Symbol& symbol : counterparts(*group.old_.front())) {
        if (!taken(symbol)) {
          group.new_.push_back(&symbol);
        }
      }
      match_namesakes(group);
      append(m_result.unpaired.old_, group.old_);
    }
    for (const Symbol& symbol : after) {
      if (!taken(symbol)) {
        m_result.unpaired.new_.push_back(&symbol);
      }
    }

    return std::move(m_result);
  }

private:
  std::vector<bool>::reference taken(const Symbol& symbol) {
    const std::vector<Symbol>& documented = m_indexes.new_.set().symbols;
    const Symbol* first =
        symbol.is_scanned() ? m_indexes.new_.declarations().scanned.data() : documented.data();
    return m_taken[static_cast<std::size_t>(&symbol - first) +
                   (symbol.is_scanned() ? documented.size() : 0)];
  }

  SymbolRange counterparts(const Symbol& symbol) const {
    if (m_renames.empty()) {
      return m_indexes.new_.named(symbol.scope, symbol.name);
    }
    if (const std::string* renamed = lookup(m_renames, symbol.qualified_name())) {
      const auto [scope, name] = split_scope(*renamed);
      return m_indexes.new_.named(scope, name);
    }
    const std::string* scope = lookup(m_renames, symbol.scope);
    if (scope == nullptr) {
      return m_indexes.new_.named(symbol.scope, symbol.name);
    }
    const std::string class_name(split_scope(*scope).second);
    return m_indexes.new_.named(*scope, symbol.is_constructor()        ? class_name
                                        : symbol.name.starts_with('~') ? "~" + class_name
                                                                       : symbol.name);
  }

  void pair(SymbolGroup& group, const Symbol* before, const Symbol* after) {
    m_result.pairs.push_back({before, after});
    taken(*after) = true;
    std::erase(group.old_, before);
    std::erase(group.new_, after);
  }

  template <typename Test>
  void pair_where(SymbolGroup& group, const Test& test) {
    for (std::size_t i = 0; i < group.old_.size() && !group.new_.empty();) {
      const Symbol* before = group.old_[i];
      const auto found = std::ranges::find_if(group.new_, [&](const Symbol* after) {
        return is_same_family(*before, *after) && may_be_same_file(m_indexes, *before, *after) &&
               test(*before, *after);
      });
      if (found == group.new_.end()) {
        ++i;
      } else {
        pair(group, before, *found);
      }
    }
  }

  bool in_same_file(const Symbol& a, const Symbol& b) const {
    return m_indexes.old_.file_of(a) == m_indexes.new_.file_of(b);
  }

  void match_namesakes(SymbolGroup& group) {
    if (group.old_.front()->name.empty()) {
      pair_where(group, share_enumerator);
      return;
    }
    const SymbolGroup all =
        any_of(both_sides, [&](Side side) { return any_of(group[side], is_alternative); })
            ? group
            : SymbolGroup();
    pair_by_key(group, [](Side, const Symbol& symbol) {
      std::string key;
      for (const Parameter& parameter : symbol.parameters) {
        key += parameter.type.spelling() + ",";
      }
      return key;
    });
    pair_by_key(group, [&](Side side, const Symbol& symbol) {
      return m_types.parameters_key(side, symbol);
    });
    if (!are_many(group.old_.size(), group.new_.size())) {
      pair_alike(group, !all.old_.empty());
    }
    drop_duplicates(group);
    pair_changed(group);
    drop_alternatives(group, all);
  }

  /// Of many namesakes, only those with one key are held against each other.
  template <typename Key>
  void pair_by_key(SymbolGroup& group, const Key& key_of) {
    if (!are_many(group.old_.size(), group.new_.size())) {
      return;
    }
    std::map<std::string, SymbolGroup> parts;
    for (const Side side : both_sides) {
      for (const Symbol* symbol : group[side]) {
        parts[key_of(side, *symbol)][side].push_back(symbol);
      }
    }
    std::unordered_set<const Symbol*> left;
    for (auto& entry : parts) {
      SymbolGroup& part = entry.second;
      if (!part.old_.empty() && !part.new_.empty()) {
        pair_alike(part, any_of(part.old_, is_alternative) || any_of(part.new_, is_alternative));
      }
      left.insert(part.old_.begin(), part.old_.end());
      left.insert(part.new_.begin(), part.new_.end());
    }
    for (const Side side : both_sides) {
      std::erase_if(group[side], [&](const Symbol* symbol) { return !left.contains(symbol); });
    }
  }

  /// Pairs those of the same parameters, the most alike first.
  void pair_alike(SymbolGroup& group, bool has_alternatives) {
    const auto same_parameters = [&](const Symbol& a, const Symbol& b) {
      return a.kind != SymbolKind::function ||
             (m_types.same_parameters({&a, &b}) &&
              a.is(Trait::cut_parameters) == b.is(Trait::cut_parameters));
    };
    const auto same_overload = [&](const Symbol& a, const Symbol& b) {
      return same_qualifiers(a, b) && same_parameters(a, b);
    };
    const auto same_header = [](const Symbol& a, const Symbol& b) {
      return !a.template_parameters || !b.template_parameters ||
             a.template_parameters == b.template_parameters;
    };
    if (group.old_.size() > 1 || group.new_.size() > 1) {
      const auto identical = [&](const Symbol& a, const Symbol& b) {
        return a.parameters == b.parameters && a.type == b.type && same_qualifiers(a, b) &&
               same_header(a, b) && a.constraint.value_or("") == b.constraint.value_or("");
      };
      if (has_alternatives) {
        pair_alternatives(group, identical, same_overload);
      }
      pair_where(group, [&](const Symbol& a, const Symbol& b) {
        return identical(a, b) && a.value == b.value && a.documentation == b.documentation &&
               in_same_file(a, b);
      });
      pair_where(group, [&](const Symbol& a, const Symbol& b) {
        return identical(a, b) && in_same_file(a, b);
      });
      pair_where(group, identical);
      pair_where(group, [&](const Symbol& a, const Symbol& b) {
        return same_overload(a, b) && a.is_template() == b.is_template() &&
               m_types.same_type({&a, &b}, a.known_type(), b.known_type());
      });
      pair_where(group, [&](const Symbol& a, const Symbol& b) {
        return same_overload(a, b) && a.is_template() == b.is_template();
      });
    }
    pair_where(group, same_overload);
    pair_where(group, [&](const Symbol& a, const Symbol& b) {
      return m_types.same_parameters({&a, &b});
    });
  }

  static bool is_alternative(const Symbol* symbol) { return symbol->is(Trait::has_alternatives); }

  template <typename Test>
  void drop_where(SymbolGroup& group, const Test& test) {
    for (const Side side : both_sides) {
      const std::vector<const Symbol*> all = group[side];
      std::erase_if(group[side], [&](const Symbol* symbol) {
        const bool is_dropped = test(side, *symbol, all);
        if (is_dropped && side == Side::new_) {
          taken(*symbol) = true;
        }
        return is_dropped;
      });
    }
  }

  /// What an `#if` declares for another configuration goes with its like, or with nothing.
  template <typename Identical, typename SameOverload>
  void pair_alternatives(SymbolGroup& group, const Identical& identical,
                         const SameOverload& same_overload) {
    const auto under_same = [](const Symbol& a, const Symbol& b) {
      return a.is_scanned() && b.is_scanned() && a.placement->conditions == b.placement->conditions;
    };
    const auto is_same = [&](const Symbol& a, const Symbol& b) {
      return identical(a, b) && a.value == b.value && a.bases == b.bases;
    };
    const bool are_both = !group.new_.empty();
    pair_where(group,
               [&](const Symbol& a, const Symbol& b) { return under_same(a, b) && is_same(a, b); });
    pair_where(group, [&](const Symbol& a, const Symbol& b) {
      return under_same(a, b) && same_overload(a, b) && a.is_template() == b.is_template() &&
             a.kind != SymbolKind::function;
    });
    pair_where(group, is_same);
    pair_where(group, [&](const Symbol& a, const Symbol& b) {
      return under_same(a, b) && same_overload(a, b);
    });
    drop_where(group, [&](Side, const Symbol& symbol, const std::vector<const Symbol*>& left) {
      return are_both && is_alternative(&symbol) && !symbol.placement->is_usual() &&
             (&symbol != left.front() || any_of(left, [](const Symbol* rival) {
               return rival->is_scanned() && rival->placement->is_usual();
             }));
    });
  }

  /// A branch that came or went takes nothing away where another one has its partner.
  void drop_alternatives(SymbolGroup& group, const SymbolGroup& all) {
    drop_where(group, [&](Side side, const Symbol& symbol, const std::vector<const Symbol*>& left) {
      return is_alternative(&symbol) && !all[other(side)].empty() &&
             (!symbol.placement->is_usual() || any_of(all[side], [&](const Symbol* twin) {
               return is_alternative(twin) && !has(left, twin) &&
                      (symbol.kind != SymbolKind::function ||
                       (!twin->placement->is_usual() &&
                        twin->parameters.size() == symbol.parameters.size()));
             }));
    });
  }

  void drop_duplicates(SymbolGroup& group) {
    for (const Side side : both_sides) {
      const auto repeats = find_repeats(group, side, m_indexes, m_types);
      std::erase_if(group[side], [&](const Symbol* symbol) { return repeats.contains(symbol); });
      for (const Symbol* symbol : repeats) {
        if (side == Side::new_) {
          taken(*symbol) = true;
        }
      }
    }
  }

  static std::size_t likeness(const Symbol& a, const Symbol& b) {
    std::size_t points = a.is(Trait::documented) && a.brief == b.brief ? 1 : 0;
    for (const Parameter& parameter : a.parameters) {
      points +=
          any_of(b.parameters, [&](const Parameter& other) { return other.type == parameter.type; })
              ? 2
              : 0;
      points += any_of(b.parameters,
                       [&](const Parameter& other) {
                         return !other.name.empty() && other.name == parameter.name;
                       })
                    ? 2
                    : 0;
    }
    return points;
  }

  /// Among many overloads, two that take no type in common have only their name to link them.
  bool may_be_same_overload(const Symbol& a, const Symbol& b) const {
    constexpr std::size_t few = 3;

    return m_indexes.old_.named(a.scope, a.name).size() <= few ||
           any_of(a.parameters, [&](const Parameter& before) {
             return any_of(b.parameters, [&](const Parameter& after) {
               return core_of(before.type.tree()) == core_of(after.type.tree());
             });
           });
  }

  /// What is left under one name is a changed signature, where there is no doubt which is which.
  void pair_changed(SymbolGroup& group) {
    const auto comparable = [&](const Symbol* a, const Symbol* b) {
      return may_be_same_file(m_indexes, *a, *b) &&
             (a->kind == SymbolKind::using_) == (b->kind == SymbolKind::using_) &&
             m_judge.is_absent_from(Side::new_, *a) && m_judge.is_absent_from(Side::old_, *b) &&
             (a->kind == SymbolKind::macro) == (b->kind == SymbolKind::macro) &&
             (a->kind == SymbolKind::namespace_) == (b->kind == SymbolKind::namespace_) &&
             a->is(Trait::deleted) == b->is(Trait::deleted) && may_be_same_overload(*a, *b);
    };
    if (group.old_.size() == 1 && group.new_.size() == 1 &&
        comparable(group.old_[0], group.new_[0])) {
      pair(group, group.old_[0], group.new_[0]);
    }
    constexpr std::size_t most_overloads = 64;
    const SymbolGroup all =
        group.old_.size() + group.new_.size() <= most_overloads ? group : SymbolGroup();
    for (const Symbol* before : all.old_) {
      for (const Symbol* after : all.new_) {
        const std::size_t points = likeness(*before, *after);
        if (points >= 2 && is_same_family(*before, *after) && comparable(before, after) &&
            all_of(all.old_,
                   [&](const Symbol* rival) {
                     return rival == before || likeness(*rival, *after) < points;
                   }) &&
            all_of(all.new_, [&](const Symbol* rival) {
              return rival == after || likeness(*before, *rival) < points;
            })) {
          pair(group, before, after);
        }
      }
    }
  }

  const ApiIndexes& m_indexes;
  const SymbolJudge& m_judge;
  const TypeMatcher& m_types;
  const StringMap<std::string>& m_renames;
  SymbolMatching m_result;
  std::vector<bool> m_taken;
};

} // namespace

SymbolMatching match_symbols(const ApiIndexes& indexes, const SymbolJudge& judge,
                             const TypeMatcher& types, const StringMap<std::string>& renames) {
  return Matcher(indexes, judge, types, renames).match();
}

bool may_be_same_file(const ApiIndexes& indexes, const Symbol& a, const Symbol& b) {
  // What a header that has not changed declares is its own on both sides.
  if (a.is_scanned() != b.is_scanned() && a.kind != SymbolKind::namespace_ &&
      (indexes.old_.is_unchanged(a) || indexes.new_.is_unchanged(b))) {
    return false;
  }
  const bool is_local =
      !a.is(Trait::member) && (a.kind == SymbolKind::macro || a.is(Trait::static_) ||
                               a.is(Trait::anonymous) || a.name == "main");
  return !is_local || indexes.old_.file_of(a) == indexes.new_.file_of(b) ||
         !indexes.old_.audience().is_in_source_file(a) ||
         !indexes.new_.audience().is_in_source_file(b);
}

} // namespace doxdiff
