#include "report/notes/bullets.hpp"

#include "cxx/names.hpp"
#include "digest/news.hpp"
#include "model/change.hpp"
#include "publish/detail.hpp"
#include "publish/finding_wording.hpp"
#include "report/notes/upgrading.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace doxdiff {
namespace {

std::string rule_in_words(std::string_view id) {
  std::string words(id);
  std::ranges::replace(words, '-', ' ');
  return words;
}

/// Code that was cut, or that only steers the compiler's choice, tells a reader nothing.
bool is_unreadable(std::string_view code) {
  return contains(code, "…") || contains(lower_case(code), "enable_if");
}

std::string with_clauses(const std::string& words, const std::string& more) {
  const std::string all = more.empty() ? words : words + ": " + more;
  return contains(".?!", all.substr(all.size() - 1)) ? all : all + ".";
}

} // namespace

std::string clauses_for_notes(const Change& change) {
  if (is_file(change) && change.change != ChangeType::changed) {
    return {};
  }
  std::vector<std::string> clauses = clauses_of(change, Markup::markdown, {.former_name = true});
  for (const Finding& finding : change.grounds->findings) {
    if (const std::string clause = clause_for(finding, Markup::markdown); is_unreadable(clause)) {
      std::ranges::replace(clauses, clause,
                           contains(clause, "…") ? rule_in_words(rule_of(finding.rule).id)
                                                 : "other constraints");
    }
  }
  clauses.erase(std::unique(clauses.begin(), clauses.end()), clauses.end());
  return join(clauses, "; ");
}

std::vector<std::string> BulletWriter::names(const std::vector<const Change*>& changes) const {
  std::vector<std::string> names;
  for (const Change* change : changes) {
    const CallForms& calls = change->grounds->calls;
    const std::vector<std::string>& forms =
        calls.forms[change->change == ChangeType::added || change->change == ChangeType::renamed
                        ? Side::new_
                        : Side::old_];
    // Where all the overloads come or go, the name says it.
    const bool is_whole =
        change->change != ChangeType::changed && !has_rule(*change, RuleId::overload_added) &&
        !has_rule(*change, RuleId::overload_removed) && change->kind != "constructor" &&
        !has_rule(*change, RuleId::pure_virtual_added) &&
        change->change != ChangeType::deprecated && !contains(change->name, "operator");
    if (is_whole || any_of(forms, is_unreadable) ||
        (!calls.is_overloaded && !has_rule(*change, RuleId::pure_virtual_added)) || forms.empty()) {
      names.push_back(m_phraser.subject(*change));
      continue;
    }
    for (const std::string& form : forms) {
      names.push_back(m_phraser.linked(markdown_code(form), *change));
    }
  }
  return names;
}

std::string BulletWriter::subjects(const Row& row) const {
  const bool is_overloaded = any_of(
      row.changes, [](const Change* change) { return change->grounds->calls.is_overloaded; });
  return is_grid(row) && !is_overloaded ? m_phraser.subjects(row, SIZE_MAX)
                                        : listed(names(row.changes));
}

std::string BulletWriter::addition(const Row& row, Section section) const {
  const Change& first = row.first();
  if (section == Section::added) {
    const std::string brief = row.changes.size() == 1 ? first_sentence(first) : "";
    return with_clauses(subjects(row), markdown_prose(brief));
  }
  if (has_rule(first, RuleId::pure_virtual_added)) {
    return "New pure virtual " + subjects(row) +
           (row.changes.size() > 1 ? ". Subclasses must implement them."
                                   : ". Subclasses must implement it.");
  }
  if (const Finding* shift = first.grounds->findings.find(RuleId::initializers_shifted);
      shift != nullptr && first.grounds->findings.size() <= 2) {
    return "Added " + subjects(row) + " ahead of " + markdown_code(shift->get<Quotation>().text) +
           ". Initializers that go by position must change.";
  }
  return with_clauses("Added " + subjects(row), clauses_for_notes(first));
}

std::string BulletWriter::alteration(const Row& row) const {
  const Change& first = row.first();
  if (row.changes.size() > 1 || !is_told_by_signatures(first)) {
    const std::string words = clauses_for_notes(first);
    return with_clauses(subjects(row), words.empty() ? rule_in_words(first.rule) : words);
  }
  Findings others = findings_beside_parameters(first);
  const Both<std::vector<std::string>>& forms = first.grounds->calls.forms;
  const std::string& condition = first.grounds->verdict.condition;
  const std::string under = condition.empty() ? "" : "under " + markdown_code("#if " + condition);
  const std::string more =
      others.empty() ? under : clauses_for_notes(retold(first, std::move(others)));
  return m_phraser.linked(markdown_code(forms.old_.front()), first) + " now takes " +
         markdown_code(forms.new_.front().substr(
             std::min(first.name.size(), forms.new_.front().rfind('(')))) +
         (more.empty() ? "" : "; " + more) + ".";
}

std::string BulletWriter::sentence(const Row& row, Section section) const {
  const Change& first = row.first();
  if (first.relation || is_only_seen(first)) {
    return m_phraser.sentence(row);
  }
  switch (first.change) {
  case ChangeType::added: return addition(row, section);
  case ChangeType::removed: {
    if (first.grounds->verdict.successor) {
      return with_clauses(subjects(row),
                          clauses_for_notes(first) + ", and not all of its uses carry over");
    }
    Findings news = first.grounds->findings;
    std::erase_if(news,
                  [](const Finding& finding) { return finding.rule == RuleId::overload_removed; });
    return with_clauses("Removed " + subjects(row),
                        news.empty() ? "" : clauses_for_notes(retold(first, std::move(news))));
  }
  case ChangeType::deprecated:
    return with_clauses(subjects(row), markdown_prose(first.deprecation.value_or("")));
  case ChangeType::changed: return alteration(row);
  default: return m_phraser.sentence(row);
  }
}

std::string BulletWriter::sentence(const Sweep& sweep) const {
  constexpr std::size_t most_names = 6;
  const Change& first = sweep.changes.front();
  std::vector<std::string> names;
  StringSet distinct;
  for (const Change& change : sweep.changes) {
    names.push_back(m_phraser.subject(change));
    distinct.insert(change.name);
  }
  // Whoever is broken will search for the name.
  const std::string list =
      listed(names, first.severity == Severity::breaking ? SIZE_MAX : most_names);
  if (first.change == ChangeType::deprecated) {
    const bool has_one_message = all_of(sweep.changes, [&](const Change& change) {
      return change.deprecation == first.deprecation;
    });
    const bool all_advise = all_of(sweep.changes, [](const Change& change) {
      return !change.deprecation.value_or("").empty();
    });
    const std::string advice = has_one_message
                                   ? as_sentence(markdown_prose(first.deprecation.value_or("")))
                               : all_advise ? "The documentation of each has its advice."
                                            : "";
    return fmt::format("{} {}: {}.{}{}", count_of(distinct.size(), "name"), sweep.words, list,
                       advice.empty() ? "" : " ", advice);
  }
  if (const Both<std::string>& headers = first.grounds->included_as;
      sweep.words.starts_with("now in ") && !headers.new_.empty()) {
    return fmt::format("Include {} in place of {} for {}.", markdown_code("<" + headers.new_ + ">"),
                       markdown_code("<" + headers.old_ + ">"), list);
  }
  return fmt::format(
      "{}{} {}: {}.",
      sweep.replaces_type ? sweep.words : as_sentence(sweep.words).substr(0, sweep.words.size()),
      sweep.replaces_type ? " in" : ", for", count_of(distinct.size(), "declaration"), list);
}

std::string BulletWriter::aftermath(const std::vector<const Change*>& removals) const {
  std::map<std::string, std::vector<std::string>> early;
  std::map<std::string_view, std::size_t> renumbered;
  for (const Change* change : removals) {
    if (!change->announced_removal.empty()) {
      early[change->announced_removal].push_back(m_phraser.code(change->name));
    }
    if (const Finding* value = change->grounds->findings.find(RuleId::enumerator_removed)) {
      renumbered[split_scope(change->name).first] += value->get<Renumbering>().places.size();
    }
  }
  std::string text;
  for (const auto& [owner, count] : renumbered) {
    text += count == 0 ? ""
                       : fmt::format(" This renumbers {} of {}.", count_of(count, "later value"),
                                     markdown_code(owner));
  }
  for (const auto& [version, names] : early) {
    text += fmt::format(" Of these, {} had been announced for {}.",
                        count_of(names.size(), "removal"), markdown_text(version));
  }
  return text;
}

} // namespace doxdiff
