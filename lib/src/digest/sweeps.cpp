#include "digest/sweeps.hpp"

#include "digest/news.hpp"
#include "publish/finding_wording.hpp"

#include <map>
#include <set>
#include <tuple>

namespace doxdiff {
namespace {

/// Fewer are as quick to read one by one.
constexpr std::size_t fewest_in_sweep = 4;

/// What stands in place of what, without the `const` and the pointers that both have.
std::string replacement_in(const TypeChange& types) {
  TokenSpan before = types.before.tokens();
  TokenSpan after = types.after.tokens();
  const auto is_shared = [&](std::string_view a, std::string_view b) {
    return a == b && is_one_of(a, {"const", "*", "&"});
  };
  while (before.size() > 1 && after.size() > 1 && is_shared(before.front(), after.front())) {
    before = before.subspan(1);
    after = after.subspan(1);
  }
  while (before.size() > 1 && after.size() > 1 && is_shared(before.back(), after.back())) {
    before = before.first(before.size() - 1);
    after = after.first(after.size() - 1);
  }
  return markdown_code(spell(before)) + " is now " + markdown_code(spell(after));
}

/// A function that had no result gains one.
bool replaces_type(const Finding& finding) {
  return types_of(finding) != nullptr && finding.rule != RuleId::enum_underlying_type_changed &&
         types_of(finding)->before.spelling() != "void";
}

/// Empty for a finding that is no part of any sweep. Deprecations go by their file.
std::string words_of(const Finding& finding, const Change& change) {
  if (change.change == ChangeType::deprecated) {
    return change.file.empty() ? "" : "in " + markdown_code(change.file);
  }
  // Where a parameter comes or goes, only the whole signature tells what to write.
  if (change.change != ChangeType::changed ||
      (change.severity == Severity::breaking &&
       any_of(change.grounds->findings, [](const Finding& one) {
         return std::holds_alternative<ExtraParameters>(one.operands);
       }))) {
    return {};
  }
  if (finding.rule == RuleId::enum_underlying_type_changed &&
      change.severity != Severity::breaking) {
    return "another underlying type";
  }
  return replaces_type(finding) ? replacement_in(*types_of(finding))
                                : clause_for(finding, Markup::markdown);
}

/// Whether it breaks nothing, what kind of change it is, and its words.
using Key = std::tuple<bool, ChangeType, std::string>;
using NamesByKey = std::map<Key, std::set<std::string_view>>;

/// The words of each harmless sweep, and the like for each rename.
StringSet respellings_in(const ChangeSet& news, const NamesByKey& names) {
  StringSet words;
  for (const auto& [key, own] : names) {
    if (std::get<bool>(key) && own.size() >= fewest_in_sweep) {
      words.insert(std::get<std::string>(key));
    }
  }
  for (const Change& change : news.changes) {
    if (change.change == ChangeType::renamed) {
      words.insert(replacement_in({Type(change.old_name), Type(change.name)}));
    }
  }
  return words;
}

/// A type such as `T[4]` or `void(T)` differs by no more than is told of `T`.
bool is_only_respelled(const Finding& finding, const StringSet& respellings) {
  const TypeChange* types = types_of(finding);
  return types != nullptr &&
         std::ranges::equal(
             types->before.tokens(), types->after.tokens(),
             [&](std::string_view a, std::string_view b) {
               return a == b || respellings.contains(replacement_in({Type(a), Type(b)}));
             });
}

} // namespace

SweptNews find_sweeps(const ChangeSet& news, const ChangeSet& all_news) {
  const auto key_of = [](const Finding& finding, const Change& change) {
    return Key(change.severity != Severity::breaking, change.change, words_of(finding, change));
  };
  NamesByKey names;
  for (const Change& change : news.changes) {
    for (const Finding& finding : change.grounds->findings) {
      names[key_of(finding, change)].insert(change.name);
    }
  }
  const StringSet respelled = respellings_in(all_news, names);
  std::map<Key, Sweep> sweeps;
  SweptNews result;
  result.rest.compared_api = news.compared_api;
  for (const Change& change : news.changes) {
    Findings rest;
    for (const Finding& finding : change.grounds->findings) {
      const Key key = key_of(finding, change);
      // Each deprecation has its own advice, which a few lines are worth.
      const std::size_t fewest =
          fewest_in_sweep * (change.change == ChangeType::deprecated ? 3 : 1);
      // A break's other findings need not be what breaks, and say little apart from it.
      const bool is_beside_break = change.severity == Severity::breaking &&
                                   rule_of(finding.rule).severity != Severity::breaking &&
                                   change.rule != rule_of(finding.rule).id;
      if (std::get<std::string>(key).empty() || names.at(key).size() < fewest || is_beside_break) {
        const bool may_be_what_breaks =
            change.severity == Severity::breaking && change.grounds->findings.size() == 1;
        if (may_be_what_breaks || !is_only_respelled(finding, respelled)) {
          rest.push_back(finding);
        }
        continue;
      }
      Sweep& sweep = sweeps[key];
      sweep.words = std::get<std::string>(key);
      sweep.replaces_type = replaces_type(finding);
      if (sweep.changes.empty() || sweep.changes.back().id != change.id) {
        sweep.changes.push_back(change);
      }
    }
    const bool is_told = rest.size() < change.grounds->findings.size() &&
                         change.severity == Severity::breaking &&
                         all_of(rest, [](const Finding& finding) {
                           return rule_of(finding.rule).severity != Severity::breaking;
                         });
    if (!rest.empty() && !is_told) {
      result.rest.changes.push_back(retold(change, std::move(rest)));
    }
  }
  for (auto& entry : sweeps) {
    result.sweeps.push_back(std::move(entry.second));
  }
  std::ranges::stable_sort(result.sweeps, [](const Sweep& a, const Sweep& b) {
    return a.changes.size() > b.changes.size();
  });
  return result;
}

} // namespace doxdiff
