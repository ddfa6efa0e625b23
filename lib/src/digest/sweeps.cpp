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
  return types_of(finding) != nullptr ? replacement_in(*types_of(finding))
                                      : clause_for(finding, Markup::markdown);
}

} // namespace

SweptNews find_sweeps(const ChangeSet& news) {
  using Key = std::tuple<bool, ChangeType, std::string>;
  const auto key_of = [](const Finding& finding, const Change& change) {
    return Key(change.severity != Severity::breaking, change.change, words_of(finding, change));
  };
  std::map<Key, std::set<std::string_view>> names;
  for (const Change& change : news.changes) {
    for (const Finding& finding : change.grounds->findings) {
      names[key_of(finding, change)].insert(change.name);
    }
  }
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
        rest.push_back(finding);
        continue;
      }
      Sweep& sweep = sweeps[key];
      sweep.words = std::get<std::string>(key);
      sweep.replaces_type = types_of(finding) != nullptr;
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
