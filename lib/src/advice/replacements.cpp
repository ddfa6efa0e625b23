#include "advice/replacements.hpp"

#include "advice/likeness.hpp"
#include "compat/meaning/program.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

enum class Use : std::uint8_t { called, type, value };

Use use_of(const Symbol& symbol) {
  const bool is_type =
      symbol.is_class() || symbol.kind == SymbolKind::enum_ || symbol.kind == SymbolKind::alias;
  return symbol.kind == SymbolKind::function || symbol.is(Trait::function_like) ? Use::called
         : is_type                                                              ? Use::type
                                                                                : Use::value;
}

/// A name that came or went, with all its overloads.
struct Named {
  SymbolDifference* entry = nullptr;
  const Symbol* symbol = nullptr;
  std::vector<std::string> stems;
  std::vector<std::string> topics;
  /// Of a field or an enumerator: the names before and after it, or "{" and "}" at an end.
  std::optional<std::array<std::string_view, 2>> neighbours;
};

/// The names that came to one scope and went from it, and are used in one way.
using Turnover = Both<std::vector<Named>>;

/// The name that follows "use" or its like, unless the message offers a choice.
std::string name_advised(const std::string& message) {
  const std::vector<std::string_view> words = split(message, ' ');
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const std::string cue = lower_case(words[i]);
    const std::string before = i == 0 ? "" : lower_case(words[i - 1]);
    const bool is_cue =
        (is_one_of(cue, {"use", "prefer", "call"}) &&
         !is_one_of(before, {"not", "don't", "never"})) ||
        (is_one_of(cue, {"by", "with", "to", "of"}) &&
         is_one_of(before, {"replaced", "superseded", "renamed", "favor", "favour"}));
    if (!is_cue) {
      continue;
    }
    std::string_view name =
        words[i + 1] == "the" && i + 2 < words.size() ? words[i + 2] : words[i + 1];
    name.remove_prefix(std::min(name.find_first_not_of("`'\"#"), name.size()));
    name = name.substr(
        0, static_cast<std::size_t>(
               std::ranges::find_if(name, [](char c) { return !is_word(c) && c != ':'; }) -
               name.begin()));
    const auto rest = std::span(words).subspan(i + 2);
    return has(rest, "or") || has(rest, "and") ? "" : std::string(name);
  }
  return {};
}

bool has_same_shape(const Symbol& a, const Symbol& b) {
  return a.is_class()
             ? b.is_class()
             : a.kind == b.kind && a.known_type() == b.known_type() && same_parameter_types(a, b);
}

/// The stems that only each of two names has.
Both<std::vector<std::string>> difference_of(const Named& before, const Named& after) {
  Both<std::vector<std::string>> own{before.stems, after.stems};
  std::erase_if(own.old_, [&](const std::string& stem) { return has(after.stems, stem); });
  std::erase_if(own.new_, [&](const std::string& stem) { return has(before.stems, stem); });
  return own;
}

std::optional<std::array<std::string_view, 2>>
neighbours_of(const Symbol& symbol, const Symbol& holder, const ApiIndex& index) {
  // In a larger scope the search would be slow, and a place says little.
  constexpr std::size_t most_siblings = 200;
  std::vector<const Symbol*> row;
  if (symbol.kind == SymbolKind::enumerator && holder.enumerators.size() <= most_siblings) {
    row = pointers_to(holder.enumerators);
  } else if (const SymbolRange members = index.members_of(symbol.scope);
             symbol.kind == SymbolKind::variable && symbol.is(Trait::member) && symbol.order > 0 &&
             members.size() <= most_siblings) {
    for (const Symbol& member : members) {
      if (member.kind == symbol.kind && member.access == symbol.access) {
        row.push_back(&member);
      }
    }
    std::ranges::sort(row, {}, &Symbol::order);
  }
  const auto own = std::ranges::find(row, symbol.name, &Symbol::name);
  if (own == row.end()) {
    return std::nullopt;
  }
  return {{own == row.begin() ? "{" : std::string_view(own[-1]->name),
           own + 1 == row.end() ? "}" : std::string_view(own[1]->name)}};
}

/// It stands next to the same name, or at the same end of a list that goes on alike.
bool is_in_same_place(const Named& before, const Named& after) {
  if (!before.neighbours || !after.neighbours) {
    return false;
  }
  const auto is_shared = [&](std::size_t i) {
    return before.neighbours->at(i) == after.neighbours->at(i) &&
           is_identifier(before.neighbours->at(i));
  };
  return is_shared(0) || is_shared(1);
}

class ReplacementFinder {
public:
  ReplacementFinder(std::vector<SymbolDifference>& entries, const ApiIndexes& indexes)
      : m_program(indexes.new_, false) {
    StringSet seen;
    for (SymbolDifference& entry : entries) {
      const Difference& difference = entry.difference;
      const Symbol& symbol = latest_of(entry.subjects.front().symbols);
      const bool is_named = !symbol.name.empty() && !symbol.is_constructor() &&
                            !symbol.name.starts_with("operator") && !symbol.name.starts_with('~') &&
                            symbol.kind != SymbolKind::namespace_;
      const bool comes_or_goes =
          difference.change == ChangeType::added || difference.change == ChangeType::removed;
      if (difference.change == ChangeType::renamed) {
        ++m_patterns[pattern_of({.stems = stems_of(entry.subjects.front().symbols.old_->name)},
                                {.stems = stems_of(symbol.name)})];
      }
      if (difference.is_confirmed() && difference.is_public &&
          symbol.kind == SymbolKind::function &&
          (difference.has_rule(RuleId::parameter_type_changed) ||
           difference.has_rule(RuleId::parameter_removed))) {
        follow_parameters(entry, indexes);
      }
      if (!comes_or_goes || !difference.is_confirmed() || !difference.is_public || !is_named ||
          symbol.is(Trait::deleted)) {
        continue;
      }
      if (difference.change == ChangeType::removed) {
        follow_deprecation(entry, symbol);
      }
      // An enumerator's enum is on both sides.
      const Side side = difference.change == ChangeType::added ? Side::new_ : Side::old_;
      if (difference.replaced_by.empty() &&
          indexes[other(side)].named(symbol.scope, symbol.name).empty() &&
          seen.insert(difference.name).second) {
        m_scopes[{symbol.scope, use_of(symbol)}][side].push_back(
            {&entry, &symbol, stems_of(symbol.name), topics_of(symbol),
             neighbours_of(symbol, *entry.subjects.front().holders[side], indexes[side])});
      }
    }
  }

  void find() {
    for_each_pair([&](const Named& before, const Named& after) {
      if (is_alike_in_use(before, after)) {
        ++m_patterns[pattern_of(before, after)];
      }
    });
    std::map<const Named*, std::vector<std::pair<int, const Named*>>> suitors;
    for_each_pair([&](const Named& before, const Named& after) {
      if (const int evidence = evidence_for(before, after); evidence > 0) {
        suitors[&before].emplace_back(evidence, &after);
        suitors[&after].emplace_back(evidence, &before);
      }
    });
    const auto only_best = [&](const Named* named) {
      const auto& all = suitors.at(named);
      const auto best = std::ranges::max_element(
          all, [](const auto& a, const auto& b) { return a.first < b.first; });
      return count_if(all, [&](const auto& rival) { return rival.first == best->first; }) == 1
                 ? best->second
                 : nullptr;
    };
    for (const auto& entry : suitors) {
      const Named* after = entry.first->entry->difference.change == ChangeType::removed
                               ? only_best(entry.first)
                               : nullptr;
      if (after != nullptr && only_best(after) == entry.first) {
        replace(*entry.first->entry, *after->symbol, after->entry->subjects.size() == 1);
      }
    }
  }

private:
  static void replace(SymbolDifference& removal, const Symbol& replacement, bool is_only_overload) {
    removal.difference.replaced_by = replacement.qualified_name();
    removal.difference.grounds.calls.replacement = is_only_overload ? call_form(replacement) : "";
  }

  /// C has no overloads, so that a name which passes to other types leaves a longer one behind.
  static void follow_parameters(SymbolDifference& entry, const ApiIndexes& indexes) {
    const Symbol& before = *entry.subjects.front().symbols.old_;
    std::vector<const Symbol*> heirs;
    for (const Symbol& other : indexes.new_.starting_with(before.scope, before.name)) {
      if (has_same_shape(before, other) && indexes.new_.audience().is_public(other) &&
          indexes.old_.named(other.scope, other.name).empty()) {
        heirs.push_back(&other);
      }
    }
    if (heirs.size() == 1) {
      replace(entry, *heirs.front(), true);
    }
  }

  void follow_deprecation(SymbolDifference& removal, const Symbol& symbol) const {
    const std::string name = name_advised(symbol.deprecation.value_or(""));
    std::vector<const Symbol*> found;
    for (const Found& one :
         name.empty() ? std::vector<Found>() : m_program.look_up_from(symbol.scope, name).found) {
      found.push_back(one.symbol);
    }
    if (const Symbol* macro =
            found.empty() && !name.empty() ? m_program.macro_named(name) : nullptr) {
      found.push_back(macro);
    }
    if (!found.empty() && use_of(*found.front()) == use_of(symbol) &&
        found.front()->qualified_name() != symbol.qualified_name()) {
      replace(removal, *found.front(), found.size() == 1);
    }
  }

  /// The old and the new names of each scope. Where there are very many, only those that share a
  /// word that few have.
  template <typename Visit>
  void for_each_pair(const Visit& visit) const {
    constexpr std::size_t most_rivals = 40;
    for (const auto& scope : m_scopes) {
      const Turnover& names = scope.second;
      StringMap<std::vector<const Named*>> by_stem;
      for (const Named& after : names.new_) {
        for (const std::string& stem :
             names.new_.size() > most_rivals ? after.stems : std::vector<std::string>{""}) {
          by_stem[stem].push_back(&after);
        }
      }
      for (const Named& before : names.old_) {
        std::vector<const Named*> rivals;
        for (const std::string& stem :
             names.new_.size() > most_rivals ? before.stems : std::vector<std::string>{""}) {
          const std::vector<const Named*>* holders = lookup(by_stem, stem);
          append(rivals, holders != nullptr && holders->size() <= most_rivals
                             ? *holders
                             : std::vector<const Named*>());
        }
        sort_unique(rivals);
        for (const Named* after : rivals) {
          visit(before, *after);
        }
      }
    }
  }

  static bool is_alike_in_use(const Named& before, const Named& after) {
    const Symbol& a = *before.symbol;
    const Symbol& b = *after.symbol;
    const bool sets = has(before.stems, "set");
    return sets == has(after.stems, "set") && a.parameters.empty() == b.parameters.empty() &&
           (a.is_class()
                ? b.is_class()
                : a.kind == b.kind && (a.known_type() == b.known_type() ||
                                       (a.kind == SymbolKind::function && !a.parameters.empty() &&
                                        a.parameters.size() == b.parameters.size())));
  }

  static std::string pattern_of(const Named& before, const Named& after) {
    const Both<std::vector<std::string>> own = difference_of(before, after);
    return join(own.old_, " ") + ">" + join(own.new_, " ");
  }

  /// Higher is surer, and 0 is too little.
  int evidence_for(const Named& before, const Named& after) const {
    const bool has_same_words =
        join(before.stems, "") == join(after.stems, "") ||
        letters_of_name(before.symbol->name) == letters_of_name(after.symbol->name);
    if (has_same_words && before.symbol->parameters.size() == after.symbol->parameters.size()) {
      return 5;
    }
    if (!is_alike_in_use(before, after)) {
      // Others that kept their types were renamed just so.
      const std::size_t* others = lookup(m_patterns, pattern_of(before, after));
      const bool is_field = before.neighbours && after.neighbours;
      return is_field && others != nullptr && *others >= 3 ? 1 : 0;
    }
    const bool is_same_shape = has_same_shape(*before.symbol, *after.symbol);
    const Both<std::vector<std::string>> own = difference_of(before, after);
    const std::size_t shared = count_if(before.stems, [&](const std::string& stem) {
      return !is_accessor(stem) && has(after.stems, stem);
    });
    const bool is_documented = !before.topics.empty() && !after.topics.empty();
    const double told_alike = overlap(before.topics, after.topics);
    // "Sets the width" and "Sets the height" differ just where their names do.
    const auto is_told = [](const std::vector<std::string>& stems, const Named& named,
                            const Named& other) {
      return any_of(stems, [&](const std::string& stem) {
        return has(named.topics, stem) && !has(other.topics, stem);
      });
    };
    const bool is_told_apart = is_told(own.old_, before, after) && is_told(own.new_, after, before);
    const std::size_t recurrences = m_patterns.at(pattern_of(before, after));
    const bool is_one_word_off = shared > 0 && own.old_.size() <= 1 && own.new_.size() <= 1;
    const bool only_drops_word = own.new_.empty() && is_one_word_off &&
                                 has(stems_of(split_scope(before.symbol->scope).second),
                                     own.old_.empty() ? "" : own.old_.front());
    const bool only_gains_accessor =
        all_of(own.old_, is_accessor) && all_of(own.new_, is_accessor) && shared > 0;
    if (is_same_shape && (only_gains_accessor || only_drops_word)) {
      return 4;
    }
    if (is_same_shape && is_documented && !is_told_apart &&
        (is_one_word_off ? told_alike >= 0.6 : told_alike == 1 && before.topics.size() >= 3)) {
      return 3;
    }
    if (is_one_word_off && recurrences >= 2 &&
        (is_documented ? told_alike >= 0.4 : is_same_shape) &&
        (recurrences >= 3 || !is_told_apart || told_alike >= 0.6)) {
      return 2;
    }
    const bool has_like_text = is_documented && !is_told_apart && told_alike >= 0.5;
    if (is_same_shape && is_in_same_place(before, after) && (has_like_text || recurrences >= 3)) {
      return 2;
    }
    const bool is_verb = before.symbol->kind == SymbolKind::function && before.stems.size() == 1 &&
                         after.stems.size() == 1;
    return is_verb && recurrences >= 3 && before.symbol->known_type() == after.symbol->known_type()
               ? 1
               : 0;
  }

  Program m_program;
  std::map<std::pair<std::string, Use>, Turnover> m_scopes;
  /// How often a name went as one came that differs from it in just these words.
  StringMap<std::size_t> m_patterns;
};

} // namespace

Diff with_replacements(Diff diff) {
  if (const ApiIndexes* indexes = diff.pairing->symbols.indexes.get()) {
    ReplacementFinder(diff.of_symbols, *indexes).find();
  }
  return diff;
}

} // namespace doxdiff
