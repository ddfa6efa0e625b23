#include "compat/rules/use_judge.hpp"

#include "audience/reach.hpp"
#include "compat/rules/class_uses.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/rules/finding_uses.hpp"
#include "compat/rules/function_uses.hpp"
#include "compat/rules/open_verdicts.hpp"
#include "compat/rules/other_languages.hpp"
#include "compat/rules/whole_classes.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_of_value(const Finding& finding) {
  return has(std::array{RuleId::macro_value_changed, RuleId::constant_value_changed,
                        RuleId::field_default_changed, RuleId::default_argument_changed,
                        RuleId::enumerator_value_changed},
             finding.rule);
}

bool is_breaking_rule(const Finding& finding) {
  return rule_of(finding.rule).severity == Severity::breaking;
}

std::string unusual_condition(const Symbol& symbol) {
  std::vector<std::string> terms;
  for (const Condition& condition :
       symbol.is_scanned() ? symbol.placement->conditions : std::span<const Condition>()) {
    if (!condition.is_usual()) {
      terms.push_back(condition.text);
    }
  }
  return join(terms, " && ");
}

/// Empty unless all the old declarations stood under one.
std::string unusual_condition(const SymbolDifference& entry) {
  const bool has_usual = any_of(entry.subjects, [](const Subjects& one) {
    return one.holders.old_ == nullptr || unusual_condition(*one.holders.old_).empty();
  });
  return has_usual || entry.difference.has_rule(RuleId::condition_added)
             ? ""
             : unusual_condition(*entry.subjects.front().holders.old_);
}

/// What the table of rules alone says.
Judgement as_ruled(const Difference& difference) {
  const bool breaks = difference.grounds.ruled_severity() == Severity::breaking;
  return {.verdict = {breaks ? Compatibility::breaks : Compatibility::holds},
          .exposure = difference.grounds.exposure,
          .is_public = difference.is_public};
}

class UseJudge {
public:
  UseJudge(const std::vector<SymbolDifference>& entries, const ApiIndexes& indexes)
      : m_indexes(indexes), m_audience(indexes.old_.audience()), m_programs(programs_of(indexes)),
        m_after_renames(programs_of(indexes)) {
    m_cases.reserve(entries.size());
    for (const SymbolDifference& entry : entries) {
      m_cases.push_back({as_ruled(entry.difference), entry});
      const auto [before, after] = entry.subjects.front().symbols;
      if (entry.difference.change == ChangeType::renamed && before->is_class()) {
        m_after_renames.new_.add_successor(before->qualified_name(), *after);
      }
    }
  }

  Judgements judge() {
    for (Case& one : m_cases) {
      if (is_in_other_language(one)) {
        judge_in_other_language(one);
      } else if (is_structural(one.difference())) {
        judge_own_uses(one);
      }
    }
    WholeClasses classes(m_cases, m_indexes, m_programs);
    for (Case& one : m_cases) {
      if (is_structural(one.difference()) && !is_in_other_language(one)) {
        judge_namesakes(one);
        classes.note(one, [&]() -> const Reach& { return reach(); });
      }
    }
    std::vector<Difference> of_classes = classes.judge();
    Judgements all{{m_cases.begin(), m_cases.end()}, std::move(of_classes)};
    for (const auto& [name, cases] : classes.shaping()) {
      all.shaping[name] = transformed(
          cases, [&](const Case* one) { return static_cast<std::size_t>(one - m_cases.data()); });
    }
    return all;
  }

private:
  const Reach& reach() { return m_reach ? *m_reach : m_reach.emplace(m_audience); }

  bool is_in_other_language(const Case& one) const {
    return m_indexes[one.entry.side].is_in_other_language(one.holder());
  }

  void judge_in_other_language(Case& one) const {
    const auto breaks = [&](const Finding& finding) {
      return breaks_in_own_language(finding, one.entry.subjects.front(), m_indexes);
    };
    if (one.verdict.breaks() && !any_of(one.difference().grounds.findings, breaks)) {
      const bool has_moved = one.difference().has_rule(RuleId::scope_changed);
      one.verdict = Verdict::unknown(has_moved ? Reason::may_be_imported : Reason::other_language);
    }
    if (std::optional<Finding> lost =
            one.verdict.breaks() || !one.is_public
                ? std::nullopt
                : lost_python_parameter(one.entry.subjects.front(), m_indexes)) {
      one.lost_use = std::move(lost);
      one.verdict = {Compatibility::breaks};
    }
  }

  /// The class through which users reach an old member or class; null where they do not.
  const Symbol* route_to(const Symbol& symbol) {
    const Symbol* type = symbol.is_class() ? nullptr : m_indexes.old_.owner_of(symbol);
    if (type == nullptr || m_audience.is_public(*type)) {
      return m_audience.is_in_public_scope(symbol) ? type : nullptr;
    }
    // Users do not make or assign what they are only handed.
    return symbol.is_constructor() || symbol.name == "operator=" ? nullptr
                                                                 : reach().route_to(*type);
  }

  /// The worst outcome, and the overload that it is of.
  std::pair<Outcome, const Subjects*> check_findings(const SymbolDifference& entry,
                                                     const std::string& scope) const {
    Outcome outcome;
    const Subjects* cause = entry.subjects.data();
    for (const Subjects& subjects : entry.subjects) {
      const auto so_far = std::pair(outcome.holds, !outcome.question);
      for (const Finding& finding : entry.difference.grounds.findings) {
        if (is_breaking_rule(finding)) {
          outcome.add(check_finding(is_in_renamed_class(entry) ? m_after_renames : m_programs,
                                    finding, subjects, scope));
        }
      }
      cause = std::pair(outcome.holds, !outcome.question) < so_far ? &subjects : cause;
      // Each of a name's many overloads is held against all the others, and one break is enough.
      constexpr std::ptrdiff_t enough = 8;
      if (outcome.holds == Answer::no && &subjects - entry.subjects.data() >= enough) {
        break;
      }
    }
    return {std::move(outcome), cause};
  }

  /// Unset where a breaking rule stands.
  std::optional<Verdict> milder_verdict(const SymbolDifference& entry, const Subjects& cause,
                                        const Outcome& outcome) const {
    const Findings& findings = entry.difference.grounds.findings;
    if (outcome.holds == Answer::yes) {
      const bool is_only_value = all_of(findings, [](const Finding& finding) {
        return is_of_value(finding) || !is_breaking_rule(finding);
      });
      return Verdict::holds(is_only_value ? Reason::same_value : Reason::use_holds);
    }
    if (outcome.holds != Answer::no && computes_otherwise(entry.subjects.front(), findings)) {
      return Verdict::holds(Reason::macro_code);
    }
    const std::optional<Reason> doubt = outcome.holds == Answer::no
                                            ? doubt_about_break(m_programs, cause, findings)
                                            : doubt_about(m_programs, cause, outcome);
    if (!doubt) {
      return std::nullopt;
    }
    Verdict verdict = Verdict::unknown(*doubt);
    verdict.is_silent = outcome.is_silent;
    return verdict;
  }

  /// A header that the project marks as private may give up what the public ones still bring in.
  bool left_private_header(const SymbolDifference& entry) const {
    const Findings& findings = entry.difference.grounds.findings;
    const auto [before, after] = entry.subjects.front().holders;
    const NodeId file =
        before == nullptr || after == nullptr ? no_node : m_indexes.old_.file_of(*before);
    const Roster& files = m_indexes.old_.files();
    if (file == no_node || files.privacy[file] == Privacy::none || after->files.empty() ||
        !all_of(findings, [](const Finding& one) {
          return one.rule == RuleId::header_changed || !is_breaking_rule(one);
        })) {
      return false;
    }
    const RelationGraph& includes = m_indexes.new_.set().graph(Relation::includes);
    return !includes.predecessors(after->files.front()).empty() ||
           files.privacy[m_indexes.new_.file_of(*after)] == Privacy::none;
  }

  std::optional<SubjectKind> successor_of(const Case& one) const {
    const Symbol& gone = one.holder();
    if (one.difference().change != ChangeType::removed) {
      return std::nullopt;
    }
    if (gone.kind == SymbolKind::macro) {
      const std::vector<Found> found = m_programs.new_.look_up("", gone.name).found;
      return found.empty() ? std::nullopt : std::optional(kind_of(*found[0].symbol));
    }
    const SymbolRange namesakes = m_indexes.new_.named(gone.scope, gone.name);
    const bool is_no_class_now = gone.is_class() && !namesakes.empty() && !namesakes[0].is_class();
    return is_no_class_now ? std::optional(kind_of(namesakes[0])) : std::nullopt;
  }

  void judge_own_uses(Case& one) {
    const SymbolDifference& entry = one.entry;
    const Symbol* before = entry.subjects.front().holders.old_;
    const Symbol* route = before == nullptr ? nullptr : route_to(*before);
    const bool is_ruled_break = one.verdict.breaks();
    if (const auto reason =
            exemption_for(entry.subjects.front(), entry.difference.grounds.findings)) {
      one.verdict = Verdict::holds(is_ruled_break ? *reason : Reason::as_ruled);
      return;
    }
    if (is_ruled_break && left_private_header(entry)) {
      one.verdict = Verdict::holds(Reason::path_not_promised);
      return;
    }
    // It has only now become public.
    if (is_ruled_break && before != nullptr && route == nullptr && !m_audience.is_public(*before) &&
        entry.difference.has_rule(RuleId::scope_changed)) {
      one.verdict = Verdict::holds(Reason::not_for_users);
      return;
    }
    one.route = route;
    if (const auto doubt = is_ruled_break || !one.is_public
                               ? std::nullopt
                               : doubt_about_harmless(m_programs, entry.subjects.front(),
                                                      entry.difference.grounds.findings)) {
      one.verdict = Verdict::unknown(*doubt);
    }
    if (!is_ruled_break && (route == nullptr || m_audience.is_in_source_file(*route))) {
      return;
    }
    const Symbol& named = before != nullptr ? *before : one.holder();
    const std::string scope = route != nullptr ? route->qualified_name() : named.scope;
    const Symbol* declaration = before != nullptr ? before : m_indexes.old_.scope_named(scope);
    const auto [outcome, cause] = check_findings(entry, scope);
    // What a public class inherits or a public signature hands out is public too.
    const bool breaks_by_route =
        !is_ruled_break && outcome.holds == Answer::no && before->access != Access::private_;
    if (const auto milder =
            is_ruled_break ? milder_verdict(entry, *cause, outcome) : std::nullopt) {
      one.verdict = *milder;
    } else if (declaration != nullptr && (is_ruled_break || breaks_by_route)) {
      one.is_public = one.is_public || breaks_by_route;
      one.exposure = Exposure::direct;
      one.verdict = break_of(m_indexes.old_, entry.difference, outcome,
                             route != nullptr ? *route : *declaration, before);
      if (outcome.holds == Answer::unknown && outcome.question &&
          !is_name_gone(m_programs, entry.subjects.front())) {
        one.verdict.compatibility = Compatibility::unknown;
        one.verdict.open_question = outcome.question;
      }
      one.verdict.condition = unusual_condition(entry);
    }
    one.verdict.successor = successor_of(one);
    if (!one.verdict.breaks() && route != nullptr && before->kind == SymbolKind::function) {
      judge_milder_change(one, *route);
    }
  }

  /// A rule that is no break by itself may still end an override, or leave a member hidden.
  void judge_milder_change(Case& one, const Symbol& route) const {
    const std::string scope = route.qualified_name();
    for (const Subjects& subjects : one.entry.subjects) {
      const Found subject = found_through(m_programs.old_, subjects, scope);
      const bool has_moved = one.difference().has_rule(RuleId::member_moved_to_base);
      if (const Outcome outcome = check_overrides(m_programs, subject, scope);
          outcome.holds == Answer::no) {
        return lose_use(m_indexes.old_, one, finding_of<RuleId::override_broken>(), outcome, route);
      }
      if (const Outcome outcome = has_moved ? check_calls(m_programs, subject, scope) : Outcome();
          outcome.holds == Answer::no) {
        return lose_use(m_indexes.old_, one,
                        finding_of<RuleId::inherited_member_lost>({signature(*subject.symbol)}),
                        outcome, route);
      }
    }
  }

  /// A new or changed declaration may take calls from its overloads, or hide what its class
  /// inherits.
  void judge_namesakes(Case& one) {
    const Symbol* after = one.entry.subjects.front().symbols.new_;
    if (after == nullptr || one.verdict.breaks() || after->kind == SymbolKind::enumerator ||
        after->is(Trait::friend_) || !m_asked.insert(after->qualified_name()).second) {
      return;
    }
    constexpr std::size_t most_overloads = 64;
    const SymbolRange namesakes = m_indexes.old_.named(after->scope, after->name);
    for (const Symbol& rival :
         after->kind == SymbolKind::function && namesakes.size() <= most_overloads
             ? namesakes
             : SymbolRange()) {
      const bool is_kept =
          any_of(m_indexes.new_.named(rival.scope, rival.name), [&](const Symbol& twin) {
            return twin.kind == rival.kind && same_parameter_types(twin, rival) &&
                   twin.access == rival.access && !twin.is(Trait::deleted);
          });
      const bool is_asked = rival.kind == SymbolKind::function && is_kept &&
                            is_open_to_users(m_indexes.old_, rival) && is_in_force(rival);
      const Outcome outcome =
          is_asked ? check_rivals(m_programs, {&rival, rival.access}, rival.scope) : Outcome();
      if (outcome.holds == Answer::no) {
        return lose_use(m_indexes.old_, one,
                        finding_of<RuleId::call_made_ambiguous>({signature(rival)}), outcome,
                        rival);
      }
      if (is_asked) {
        one.rivals.push_back(&rival);
      }
      if (outcome.holds == Answer::unknown && one.verdict.compatibility == Compatibility::holds) {
        one.verdict = Verdict::unknown(outcome.doubt);
      }
    }
    const Symbol* type = after->is(Trait::member) && namesakes.empty()
                             ? m_indexes.old_.scope_named(after->scope)
                             : nullptr;
    if (type != nullptr && type->is_class() && is_open_to_users(m_indexes.old_, *type) &&
        !after->name.empty()) {
      if (std::optional<ClassBreak> lost = check_inherited(m_programs, *type, after->name)) {
        lose_use(m_indexes.old_, one, std::move(lost->finding), lost->outcome, *type);
      }
    }
  }

  std::vector<Case> m_cases;
  const ApiIndexes& m_indexes;
  const Audience& m_audience;
  Programs m_programs;
  /// Here a renamed class's old name finds it, so that its members are judged by themselves.
  Programs m_after_renames;
  std::optional<Reach> m_reach;
  /// The qualified names whose overloads have been checked.
  StringSet m_asked;
};

} // namespace

bool is_structural(const Difference& difference) {
  return difference.is_confirmed() && difference.change != ChangeType::deprecated &&
         any_of(difference.grounds.findings, [](const Finding& finding) {
           return !has(std::array{RuleId::docs_changed, RuleId::docs_stale,
                                  RuleId::no_longer_documented, RuleId::deprecation_message_changed,
                                  RuleId::undeprecated, RuleId::parameter_renamed,
                                  RuleId::template_parameter_renamed, RuleId::constexpr_added,
                                  RuleId::condition_changed, RuleId::header_changed_still_included,
                                  RuleId::inline_namespace_changed, RuleId::linkage_changed},
                       finding.rule);
         });
}

bool is_in_renamed_class(const SymbolDifference& entry) {
  const auto [before, after] = entry.subjects.front().holders;
  return before != nullptr && after != nullptr && before->is(Trait::member) &&
         entry.difference.change == ChangeType::changed && before->scope != after->scope;
}

Judgements judge_uses(const std::vector<SymbolDifference>& differences, const ApiIndexes& indexes) {
  return UseJudge(differences, indexes).judge();
}

} // namespace doxdiff
