#include "diff/api/folding.hpp"

#include "cxx/names.hpp"

#include <tuple>

namespace doxdiff {
namespace {

using Entries = std::vector<SymbolDifference*>;

bool comes_or_goes(const Difference& difference) {
  return difference.change == ChangeType::added || difference.change == ChangeType::removed;
}

bool changed_alike(const SymbolDifference& a, const SymbolDifference& b) {
  const Findings& first = a.difference.grounds.findings;
  const Findings& second = b.difference.grounds.findings;
  return comes_or_goes(a.difference) ||
         (a.difference.deprecation.value_or("") == b.difference.deprecation.value_or("") &&
          a.holder.documentation.value_or("") == b.holder.documentation.value_or("") &&
          std::ranges::equal(first, second, [](const Finding& x, const Finding& y) {
            return x.rule == y.rule && x.operands == y.operands;
          }));
}

Entries fold_overloads(std::deque<SymbolDifference>& found) {
  using Key =
      std::tuple<ChangeType, std::string_view, SubjectKind, std::string_view, bool, bool, RuleId>;
  std::map<Key, Entries> by_name;
  Entries kept;
  for (SymbolDifference& entry : found) {
    const Difference& next = entry.difference;
    Entries& namesakes = by_name[{next.change, next.name, next.kind, next.file, next.is_confirmed(),
                                  next.is_public, next.first_rule()}];
    constexpr std::ptrdiff_t most_compared = 256;
    const auto twin = std::find_if(
        namesakes.end() - std::min(std::ssize(namesakes), most_compared), namesakes.end(),
        [&](const SymbolDifference* earlier) { return changed_alike(*earlier, entry); });
    if (twin == namesakes.end()) {
      namesakes.push_back(&entry);
      kept.push_back(&entry);
      continue;
    }
    Difference& first = (*twin)->difference;
    (*twin)->subjects.push_back(entry.subjects.front());
    first.grounds.overloads += entry.holder.kind == SymbolKind::function ? 1 : 0;
    for (const Side side : both_sides) {
      append(first.grounds.calls.forms[side], next.grounds.calls.forms[side]);
      first.signatures[side] += next.signatures[side].empty() ? "" : "\n" + next.signatures[side];
      (*twin)->documented_signatures[side] +=
          next.signatures[side].empty() ? "" : "\n" + entry.documented_signatures[side];
    }
  }
  return kept;
}

/// One edit of a macro changes what it declares in each place where it is called.
Entries fold_expansions(Entries entries) {
  std::map<std::tuple<std::string_view, std::string_view, ChangeType, bool, bool, RuleId>,
           SymbolDifference*>
      firsts;
  std::erase_if(entries, [&](SymbolDifference* entry) {
    const Symbol& symbol = entry->holder;
    const Difference& difference = entry->difference;
    if (!symbol.is_scanned() || symbol.placement->macro.empty() || symbol.counterpart != nullptr ||
        difference.change != ChangeType::changed) {
      return false;
    }
    const auto [first, is_new] = firsts.try_emplace(
        {symbol.placement->macro, symbol.name, difference.change, difference.is_public,
         difference.is_confirmed(), difference.first_rule()},
        entry);
    if (is_new || !changed_alike(*first->second, *entry)) {
      return false;
    }
    first->second->difference.folded.push_back(difference.name);
    return true;
  });
  return entries;
}

/// A template's specialisations come, go and move with it.
Entries fold_specialisations(Entries entries) {
  std::map<std::tuple<std::string_view, std::string_view, RuleId, bool, bool>, Difference*>
      templates;
  const auto key_of = [](const SymbolDifference& entry) {
    const Difference& difference = entry.difference;
    return std::tuple(std::string_view(entry.holder.scope), without_arguments(entry.holder.name),
                      difference.first_rule(), difference.is_public, difference.is_confirmed());
  };
  for (SymbolDifference* entry : entries) {
    const bool goes_whole = comes_or_goes(entry->difference) ||
                            entry->difference.first_rule() == RuleId::header_changed;
    if (entry->holder.is_class() && !entry->holder.name.ends_with('>') && goes_whole) {
      templates[key_of(*entry)] = &entry->difference;
    }
  }
  std::erase_if(entries, [&](const SymbolDifference* entry) {
    Difference** primary = entry->holder.is_class() && entry->holder.name.ends_with('>')
                               ? lookup(templates, key_of(*entry))
                               : nullptr;
    if (primary != nullptr) {
      (*primary)->folded.push_back(entry->difference.name);
    }
    return primary != nullptr;
  });
  return entries;
}

bool explains(const SymbolDifference& of_base, const Difference& of_heir) {
  const Difference& cause = of_base.difference;
  return cause.is_confirmed() && (cause.is_public || !of_heir.is_public) &&
         of_base.holder.is(Trait::virtual_) &&
         (of_heir.change != ChangeType::changed || cause.first_rule() == of_heir.first_rule()) &&
         cause.grounds.ruled_severity() >= of_heir.grounds.ruled_severity();
}

/// A change to a virtual function echoes in each class that overrides it.
Entries fold_overrides(Entries entries, const ApiIndexes& indexes) {
  std::map<std::pair<std::string, ChangeType>, SymbolDifference*> by_name;
  StringSet virtual_names;
  for (SymbolDifference* entry : entries) {
    if (entry->holder.is(Trait::virtual_)) {
      virtual_names.insert(entry->holder.name);
    }
    by_name.try_emplace({entry->difference.name, entry->difference.change}, entry);
  }
  std::erase_if(entries, [&](const SymbolDifference* entry) {
    const Difference& echo = entry->difference;
    const ApiIndex& index = indexes[entry->side];
    // A member that moved to a base is changed, and yet only the old side has it.
    const bool has_moved = entry->side == Side::old_ && echo.change != ChangeType::removed;
    const Symbol* owner = entry->holder.kind == SymbolKind::function && !has_moved &&
                                  virtual_names.contains(entry->holder.name)
                              ? index.owner_of(entry->holder)
                              : nullptr;
    const std::vector<const Symbol*> ancestors =
        owner == nullptr ? std::vector<const Symbol*>() : index.ancestors_of(*owner);
    for (auto ancestor = ancestors.rbegin(); ancestor != ancestors.rend(); ++ancestor) {
      SymbolDifference** cause =
          lookup(by_name, std::pair(qualify((*ancestor)->qualified_name(), entry->holder.name),
                                    echo.change));
      if (cause != nullptr && explains(**cause, echo)) {
        (*cause)->difference.folded.push_back(echo.name);
        return true;
      }
    }
    return false;
  });
  return entries;
}

/// Tells a symbol from its overloads and from its namesakes in other files.
std::string distinction_of(const SymbolDifference& entry) {
  const Difference& difference = entry.difference;
  return (entry.holder.is(Trait::member) ? "" : difference.file) +
         (comes_or_goes(difference)
              ? ""
              : "\n" + entry.documented_signatures.old_ + "\n" + entry.documented_signatures.new_) +
         (difference.is_confirmed() ? "" : "?") + std::string(rule_of(difference.first_rule()).id);
}

} // namespace

std::vector<SymbolDifference> fold_differences(std::deque<SymbolDifference> found,
                                               const ApiIndexes& indexes) {
  std::vector<SymbolDifference> differences;
  for (SymbolDifference* entry :
       fold_overrides(fold_specialisations(fold_expansions(fold_overloads(found))), indexes)) {
    const std::string distinction = distinction_of(*entry);
    // An inline namespace is part of the name that the docs show, and that users' settings go by.
    if (Difference& difference = entry->difference;
        difference.documented_name.size() > difference.name.size() &&
        may_be_same_scope(difference.documented_name, difference.name)) {
      difference.name = difference.documented_name;
    }
    entry->difference = identified(std::move(entry->difference), distinction);
    differences.push_back(std::move(*entry));
  }
  return differences;
}

} // namespace doxdiff
