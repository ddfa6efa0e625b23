#include "digest/news.hpp"

#include "cxx/names.hpp"
#include "cxx/scan/attributes.hpp"
#include "model/change.hpp"
#include "publish/publish.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_news(const Finding& finding, const Change& change) {
  using enum RuleId;
  const bool breaks = change.severity == Severity::breaking;
  switch (finding.rule) {
  case parameter_renamed:
  case template_parameter_renamed:
  case version_macro_changed:
  case special_member_made_implicit:
  case docs_changed:
  case docs_stale:
  case undocumented_added:
  case page_added:
  case page_removed:
  case no_longer_documented:
  case deprecation_message_changed:
  case class_keyword_changed:
  case header_changed_still_included:
  case inline_namespace_changed:
  case override_added:
  case source_added:
  case source_removed:
  case source_moved:
  case include_added:
  case include_removed:
  case include_cycle_added:
  case include_condition_changed:
  case folder_cycle_added:
  case linkage_changed:
  case private_include_added: return breaks && change.rule == rule_of(finding.rule).id;
  case forbidden_include:
  case layer_violated:
  case budget_exceeded: return false;
  case base_no_longer_direct:
  case deleted_function_added:
  case default_constructor_lost:
  case bases_reordered:
  case virtuals_reordered:
  case mutable_added:
  case public_include_dropped: return breaks;
  case undeprecated: return !breaks;
  case function_undeleted: return change.change != ChangeType::removed;
  case condition_added:
  case condition_changed: return breaks || (change.kind != "macro" && change.kind != "alias");
  case parameter_type_changed:
  case return_type_changed:
    return breaks || !are_passed_alike(types_of(finding)->before, types_of(finding)->after);
  default: return true;
  }
}

/// Users do not write its name, or are not meant to.
bool is_plumbing(const Change& change) {
  const std::string_view leaf = split_scope(change.name).second;
  const bool is_backing_field = change.kind == "field" && leaf.ends_with('_');
  const bool is_specialisation = leaf.ends_with('>') && !leaf.starts_with("operator");
  const bool is_new_helper = change.change == ChangeType::added && leaf.starts_with('_');
  return is_reserved(leaf) || is_backing_field || is_new_helper || leaf == "operator=" ||
         (is_specialisation && (change.change != ChangeType::added || contains(leaf, "detail"))) ||
         leaf.starts_with('~') || (change.kind == "macro" && names_decoration(leaf));
}

bool is_still_usable(const Change& change) {
  return change.change == ChangeType::removed && change.grounds &&
         change.grounds->verdict.reason == Reason::use_holds;
}

/// A private function that is now public and deleted forbids the same calls.
bool is_still_forbidden(const Change& change) {
  return has_rule(change, RuleId::access_widened) && change.new_signature.ends_with("= delete");
}

/// As a function's is that a macro now stands for.
StringSet names_kept_in_another_form(const ChangeSet& changes) {
  StringSet names;
  for (const Change& change : changes.changes) {
    if (is_still_usable(change)) {
      names.emplace(change.grounds->is_named_bare ? split_scope(change.name).second : change.name);
    }
  }
  return names;
}

bool is_for_users(const Change& change, const ChangeSet& all) {
  if (!change.confirmed || !change.grounds || change.grounds->is_denied) {
    return false;
  }
  if (change.severity == Severity::breaking) {
    return true;
  }
  const bool is_trifle =
      !has(std::array{Reason::as_ruled, Reason::use_holds, Reason::compiles, Reason::other_language,
                      Reason::narrowed_on_reading, Reason::new_base, Reason::braces},
           change.grounds->verdict.reason);
  return change.is_public && !is_plumbing(change) && !is_still_usable(change) &&
         !is_still_forbidden(change) && !is_trifle &&
         (!change.relation || change.relation == Relation::includes ||
          (change.relation == Relation::inherits && !all.compared_api && change.cause.empty()));
}

/// Comments often end a sentence with no more than the line, which leaves a capital as the sign.
std::size_t end_of_first_sentence(std::string_view text) {
  for (std::size_t gap = text.find(' ', 1); gap != std::string_view::npos && gap + 1 < text.size();
       gap = text.find(' ', gap + 1)) {
    const std::string_view before = text.substr(0, gap);
    const std::string_view next = text.substr(gap + 1, text.find(' ', gap + 1) - gap - 1);
    const bool is_abbreviation = any_of(std::array{"e.g.", "i.e.", " vs.", "etc."},
                                        [&](const char* word) { return before.ends_with(word); });
    if (contains(".?!", before.substr(gap - 1)) && !is_abbreviation &&
        (next.empty() || !is_lower(next.front()))) {
      return before.ends_with('.') ? gap - 1 : gap;
    }
    if (is_one_of(next, {"This", "The", "These", "It", "If", "NOTE:", "Note:", "WARNING:"}) &&
        (is_word(before.back()) || contains(")]", before.substr(gap - 1)))) {
      return gap;
    }
  }
  return text.size();
}

} // namespace

Change retold(Change change, Findings findings) {
  Grounds grounds = *change.grounds;
  grounds.findings = std::move(findings);
  // The section says whether it breaks, and whole signatures say which overloads are meant.
  grounds.verdict.reason = Reason::as_ruled;
  grounds.overloads = 1;
  grounds.verdict.open_question.reset();
  change = with_grounds(std::move(change), std::move(grounds));
  change.accepted.reset();
  return change;
}

ChangeSet news_of(const ChangeSet& changes) {
  ChangeSet news;
  news.compared_api = changes.compared_api;
  StringSet said;
  const StringSet kept = names_kept_in_another_form(changes);
  for (const Change& change : changes.changes) {
    const bool is_new_form = change.change == ChangeType::added && change.kind == "macro" &&
                             change.severity != Severity::breaking && kept.contains(change.name);
    Findings findings =
        is_for_users(change, changes) && !is_new_form ? change.grounds->findings : Findings();
    std::erase_if(findings, [&](const Finding& finding) { return !is_news(finding, change); });
    const bool has_news = any_of(findings, [](const Finding& finding) {
      return finding.rule != RuleId::removed_without_deprecation;
    });
    // C gives a struct and its typedef one name, and a declaration may stand in several branches.
    const bool comes_or_goes =
        change.change != ChangeType::changed && change.change != ChangeType::renamed;
    const auto key = [&] {
      const CallForms& calls = change.grounds->calls;
      return std::string(to_string(change.change)) + change.name + change.from + change.to +
             join(calls.forms.old_, "") + join(calls.forms.new_, "") +
             (comes_or_goes ? "" : change.detail);
    };
    if (has_news && said.insert(key()).second) {
      news.changes.push_back(retold(change, std::move(findings)));
    }
  }
  return news;
}

std::vector<const Change*> open_questions_in(const ChangeSet& changes) {
  return filtered(pointers_to(changes.changes), [&](const Change* change) {
    return may_break(*change) && change->is_public && !change->relation && change->grounds &&
           !change->grounds->is_denied && !is_plumbing(*change) && change->kind != "macro" &&
           !contains(change->name, "<") && !is_for_users(*change, changes);
  });
}

ChangeSet doubts_of(const ChangeSet& changes) {
  ChangeSet doubts{.compared_api = changes.compared_api};
  for (const Change& change : changes.changes) {
    const bool is_structure = change.relation.value_or(Relation::includes) == Relation::includes ||
                              change.relation == Relation::inherits;
    const bool is_denied = change.grounds && change.grounds->is_denied;
    if (!change.confirmed && is_structure && !is_denied &&
        (change.is_public || change.severity != Severity::info)) {
      doubts.changes.emplace_back(change).accepted.reset();
    }
  }
  return doubts;
}

std::string first_sentence(const Change& change) {
  constexpr std::size_t longest = 220;
  const std::string leaf(split_scope(change.name).second);
  std::string_view text = change.brief;
  if (const std::string lead = "The " + leaf + " class ";
      text.size() > lead.size() && is_upper(text[lead.size()])) {
    consume_prefix(text, lead);
  }
  for (const std::string_view section : {" Parameters ", " Template Parameters ", " Returns ",
                                         " Return values ", " See also ", " Note ", " Since "}) {
    text = text.substr(0, text.find(section));
  }
  text = text.substr(0, end_of_first_sentence(text));
  const bool is_section =
      text.starts_with("Parameters ") || text.starts_with("Template Parameters ");
  // Doxygen ends a brief at the first stop, even at that of "(e.g.".
  if (const std::size_t open = text.rfind(" (");
      open != std::string_view::npos && !contains(text.substr(open), ")")) {
    text = text.substr(0, open);
  }
  return is_section || text.size() > longest ? "" : std::string(text);
}

} // namespace doxdiff
