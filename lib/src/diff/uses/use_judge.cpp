#include "diff/uses/use_judge.hpp"

#include "cxx/meaning/classes.hpp"
#include "diff/evidence/coverage.hpp"
#include "diff/uses/class_uses.hpp"
#include "diff/uses/finding_uses.hpp"
#include "diff/uses/function_uses.hpp"
#include "diff/uses/other_languages.hpp"
#include "diff/uses/reach.hpp"
#include "diff/uses/reprieves.hpp"
#include "diff/uses/witness.hpp"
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

/// Whether it is more than a change of text, deprecation or place.
bool is_structural(const Difference& difference) {
  return difference.is_confirmed() && difference.change != ChangeType::deprecated &&
         any_of(difference.grounds.findings, [](const Finding& finding) {
           return !has(std::array{RuleId::docs_changed, RuleId::no_longer_documented,
                                  RuleId::deprecation_message_changed, RuleId::undeprecated,
                                  RuleId::parameter_renamed, RuleId::template_parameter_renamed,
                                  RuleId::constexpr_added, RuleId::condition_changed,
                                  RuleId::header_changed_still_included,
                                  RuleId::inline_namespace_changed},
                       finding.rule);
         });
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

class UseJudge {
public:
  UseJudge(std::vector<SymbolDifference> entries, const ApiIndexes& indexes)
      : m_entries(std::move(entries)), m_indexes(indexes), m_programs(programs_of(indexes)) {}

  std::vector<Difference> judge() {
    for (SymbolDifference& entry : m_entries) {
      if (m_indexes[entry.side].is_in_other_language(entry.holder)) {
        judge_in_other_language(entry);
      } else if (is_structural(entry.difference)) {
        judge_own_uses(entry);
      }
      if (is_breaking(entry.difference.grounds)) {
        m_broken.insert(entry.holder.qualified_name());
      }
    }
    for (SymbolDifference& entry : m_entries) {
      if (is_structural(entry.difference) &&
          !m_indexes[entry.side].is_in_other_language(entry.holder)) {
        judge_namesakes(entry);
        note_class_of(entry);
      }
    }
    for (const auto& [name, entries] : m_by_class) {
      if (const Symbol* type = m_indexes.old_.scope_named(name)) {
        judge_class(*type, entries);
      }
    }
    std::vector<Difference> differences;
    differences.reserve(m_entries.size() + m_of_classes.size());
    for (SymbolDifference& entry : m_entries) {
      differences.push_back(std::move(entry.difference));
    }
    append(differences, std::move(m_of_classes));
    return differences;
  }

private:
  const Reach& reach() { return m_reach ? *m_reach : m_reach.emplace(m_indexes.old_); }

  bool is_open_to_users(const Symbol& symbol) const {
    return m_indexes.old_.is_public(symbol) && !m_indexes.old_.is_in_source_file(symbol) &&
           reprieve_for({{&symbol, nullptr}}, {}) != Reprieve::not_for_users;
  }

  void set_witness(Difference& difference, const Outcome& outcome,
                   const Symbol& declaration) const {
    const ApiIndex& index = m_indexes.old_;
    NodeId file = index.file_of(declaration);
    for (const NodeId own :
         declaration.is(Trait::member) ? std::vector<NodeId>() : declaration.files) {
      const Finding* moved = difference.grounds.findings.find(RuleId::header_changed);
      file = moved != nullptr && index.files().of(Side::old_, own).name_on(Side::old_) ==
                                     moved->get<NameChange>().before
                 ? index.files().match_of.old_[own]
                 : file;
    }
    difference.breaks_silently = difference.breaks_silently || outcome.is_silent;
    if (file != no_node && !outcome.witness.empty() && difference.witness.empty()) {
      difference.witness =
          switches_for(declaration) +
          translation_unit(index.files().matches[file].name_on(Side::old_), outcome.witness);
    }
  }

  void make_break(Difference& difference, Finding finding, const Outcome& outcome,
                  const Symbol& declaration) const {
    difference.grounds.findings.push_back(std::move(finding));
    difference.grounds.exposure = Exposure::direct;
    difference.grounds.reprieve = Reprieve::none;
    set_witness(difference, outcome, declaration);
  }

  void judge_in_other_language(SymbolDifference& entry) const {
    Grounds& grounds = entry.difference.grounds;
    if (is_breaking(grounds) && !any_of(grounds.findings, [&](const Finding& finding) {
          return breaks_in_own_language(finding, entry.subjects.front(), m_indexes);
        })) {
      grounds.reprieve = Reprieve::other_language;
    }
  }

  /// The class through which users reach an old member or class; null where they do not.
  const Symbol* route_to(const Symbol& symbol) {
    const Symbol* type = symbol.is_class() ? nullptr : m_indexes.old_.owner_of(symbol);
    return type == nullptr || m_indexes.old_.is_public(*type) ? type
           : symbol.is_constructor()                          ? nullptr
                                                              : reach().route_to(*type);
  }

  void judge_own_uses(SymbolDifference& entry) {
    Difference& difference = entry.difference;
    Grounds& grounds = difference.grounds;
    const Symbol* before = entry.subjects.front().holders.old_;
    const Symbol* route = before == nullptr ? nullptr : route_to(*before);
    const bool was_breaking = is_breaking(grounds);
    if (const Reprieve reprieve = reprieve_for(entry.subjects.front(), grounds.findings);
        reprieve != Reprieve::none ||
        (!was_breaking && (route == nullptr || m_indexes.old_.is_in_source_file(*route)))) {
      grounds.reprieve = was_breaking ? reprieve : Reprieve::none;
      return;
    }
    const std::string scope = route != nullptr    ? route->qualified_name()
                              : before != nullptr ? before->scope
                                                  : entry.holder.scope;
    if (const SymbolRange namesakes = m_indexes.new_.named(entry.holder.scope, entry.holder.name);
        difference.change == ChangeType::removed && entry.holder.is_class() && !namesakes.empty() &&
        !namesakes[0].is_class()) {
      grounds.successor = kind_of(namesakes[0]);
    }
    Outcome outcome;
    for (const Subjects& subjects : entry.subjects) {
      for (const Finding& finding : grounds.findings) {
        outcome.add(is_breaking_rule(finding) ? check_finding(m_programs, finding, subjects, scope)
                                              : Outcome());
      }
      // Each of a name's many overloads is held against all the others, and one break is enough.
      constexpr std::ptrdiff_t enough = 8;
      if (outcome.holds == Answer::no && &subjects - entry.subjects.data() >= enough) {
        break;
      }
    }
    const Symbol* declaration = route != nullptr    ? route
                                : before != nullptr ? before
                                                    : m_indexes.old_.scope_named(scope);
    if (was_breaking && outcome.holds == Answer::yes) {
      grounds.reprieve = all_of(grounds.findings,
                                [](const Finding& finding) {
                                  return is_of_value(finding) || !is_breaking_rule(finding);
                                })
                             ? Reprieve::same_value
                             : Reprieve::use_holds;
    } else if (was_breaking && outcome.holds == Answer::unknown &&
               hangs_on_templates(m_indexes, entry.subjects.front())) {
      grounds.reprieve = Reprieve::computed;
    } else if (was_breaking && outcome.holds == Answer::unknown &&
               computes_otherwise(entry.subjects.front(), grounds.findings)) {
      grounds.reprieve = Reprieve::macro_code;
    } else if (was_breaking && outcome.holds == Answer::unknown &&
               has_deduced_type(entry.subjects.front(), grounds.findings)) {
      grounds.reprieve = Reprieve::deduced;
    } else if (declaration != nullptr && (was_breaking || (outcome.holds == Answer::no &&
                                                           before->access != Access::private_))) {
      // What a public class inherits or a public signature hands out is public too.
      difference.is_public = difference.is_public || !was_breaking;
      grounds.exposure = Exposure::direct;
      grounds.open_question = outcome.holds == Answer::unknown ? outcome.question : std::nullopt;
      const bool has_usual = any_of(entry.subjects, [](const Subjects& one) {
        return one.holders.old_ == nullptr || unusual_condition(*one.holders.old_).empty();
      });
      grounds.condition = has_usual || difference.has_rule(RuleId::condition_added)
                              ? ""
                              : unusual_condition(*before);
      set_witness(difference, outcome,
                  before != nullptr && route == nullptr ? *before : *declaration);
    }
    if (!is_breaking(grounds) && route != nullptr && before->kind == SymbolKind::function) {
      judge_milder_change(entry, *route);
    }
  }

  /// A rule that is no break by itself may still end an override, or leave a member hidden.
  void judge_milder_change(SymbolDifference& entry, const Symbol& route) const {
    const std::string scope = route.qualified_name();
    for (const Subjects& subjects : entry.subjects) {
      const Found subject = found_through(m_programs.old_, subjects, scope);
      const bool has_moved = entry.difference.has_rule(RuleId::member_moved_to_base);
      if (const Outcome outcome = check_overrides(m_programs, subject, scope);
          outcome.holds == Answer::no) {
        return make_break(entry.difference, finding_of<RuleId::override_broken>(), outcome, route);
      }
      if (const Outcome outcome = has_moved ? check_calls(m_programs, subject, scope) : Outcome();
          outcome.holds == Answer::no) {
        return make_break(entry.difference,
                          finding_of<RuleId::inherited_member_lost>({signature(*subject.symbol)}),
                          outcome, route);
      }
    }
  }

  /// A new or changed declaration may take calls from its overloads, or hide what its class
  /// inherits.
  void judge_namesakes(SymbolDifference& entry) {
    const Symbol* after = entry.subjects.front().symbols.new_;
    if (after == nullptr || is_breaking(entry.difference.grounds) ||
        after->kind == SymbolKind::enumerator || after->is(Trait::friend_) ||
        !m_asked.insert(after->qualified_name()).second) {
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
                            is_open_to_users(rival) && is_in_force(rival);
      if (const Outcome outcome =
              is_asked ? check_rivals(m_programs, {&rival, rival.access}, rival.scope) : Outcome();
          outcome.holds == Answer::no) {
        return make_break(entry.difference,
                          finding_of<RuleId::call_made_ambiguous>({signature(rival)}), outcome,
                          rival);
      }
    }
    const Symbol* type = after->is(Trait::member) && namesakes.empty()
                             ? m_indexes.old_.scope_named(after->scope)
                             : nullptr;
    if (type != nullptr && type->is_class() && is_open_to_users(*type) && !after->name.empty()) {
      if (std::optional<ClassBreak> lost = check_inherited(m_programs, *type, after->name)) {
        make_break(entry.difference, std::move(lost->finding), lost->outcome, *type);
      }
    }
  }

  void note_class_of(SymbolDifference& entry) {
    const Subjects& subjects = entry.subjects.front();
    const bool is_of_class = entry.holder.is_class() && subjects.holders.old_ != nullptr &&
                             subjects.holders.new_ != nullptr;
    const Symbol* type = is_of_class ? subjects.holders.old_
                         : entry.holder.is(Trait::member)
                             ? m_indexes.old_.scope_named(entry.holder.scope)
                             : nullptr;
    const bool can_matter = is_of_class || entry.holder.kind == SymbolKind::variable ||
                            entry.holder.kind == SymbolKind::using_ ||
                            entry.holder.is(Trait::virtual_) || entry.holder.is_constructor() ||
                            ability_of(entry.holder);
    if (type == nullptr || !type->is_class() || !can_matter || entry.holder.is(Trait::static_)) {
      return;
    }
    const bool is_public = m_indexes.old_.is_public(*type);
    for (const Symbol* holder : is_public ? std::vector{type} : reach().holders_of(*type)) {
      m_by_class[holder->qualified_name()].push_back(&entry);
      // A part's layout is its holder's.
      const bool takes_room =
          entry.holder.kind == SymbolKind::variable || entry.holder.is(Trait::virtual_);
      if (!is_public && takes_room && entry.difference.grounds.exposure == Exposure::none &&
          rule_of(entry.difference.first_rule()).breaks_abi) {
        entry.difference.grounds.exposure = Exposure::through_layout;
      }
    }
  }

  /// What the class as a whole no longer allows is said on its one public cause, or else of the
  /// class.
  void judge_class(const Symbol& type, const std::vector<SymbolDifference*>& entries) {
    const SymbolPair types{&type, m_indexes.new_.scope_named(type.qualified_name())};
    if (types.new_ == nullptr || !types.new_->is_class() || !is_open_to_users(type)) {
      return;
    }
    const auto is_special = [](const SymbolDifference& entry) {
      return entry.holder.is_constructor() || ability_of(entry.holder) || entry.holder.is_class();
    };
    const auto is_virtual = [](const SymbolDifference& entry) {
      return entry.holder.is(Trait::virtual_) || entry.holder.is_class();
    };
    const auto is_part = [](const SymbolDifference& entry) {
      return entry.holder.kind == SymbolKind::variable || entry.holder.is_class();
    };
    const auto is_any = [](const SymbolDifference&) { return true; };
    report(check_abilities(m_programs, types), types, entries, is_special);
    report(check_abstractness(m_programs, types), types, entries, is_virtual);
    std::optional<ClassBreak> aggregate = check_aggregate(m_programs, types);
    aggregate && aggregate->finding.rule == RuleId::initializers_shifted
        ? report(std::move(aggregate), types, entries, is_part)
        : report(std::move(aggregate), types, entries, is_any);
    if (any_of(entries, [](const SymbolDifference* entry) { return entry->holder.is_class(); })) {
      report(check_inherited(m_programs, type), types, entries,
             [](const SymbolDifference& entry) { return entry.holder.is_class(); });
    }
  }

  template <typename Test>
  void report(std::optional<ClassBreak> lost, const SymbolPair& types,
              const std::vector<SymbolDifference*>& entries, const Test& may_cause) {
    const auto is_said = [&](const SymbolDifference* entry) {
      return may_cause(*entry) && is_breaking(entry->difference.grounds);
    };
    // A base's member that broke is said of the base.
    const bool is_inherited = lost && std::holds_alternative<Quotation>(lost->finding.operands) &&
                              m_broken.contains(lost->finding.get<Quotation>().text);
    if (!lost || is_inherited || any_of(entries, is_said)) {
      return;
    }
    const auto cause =
        std::find_if(entries.begin(), entries.end(), [&](const SymbolDifference* entry) {
          return may_cause(*entry) && entry->difference.is_public &&
                 (entry->difference.change == ChangeType::added || entry->holder.is_class());
        });
    if (cause != entries.end() && lost->outcome.holds == Answer::no) {
      return make_break((*cause)->difference, std::move(lost->finding), lost->outcome, *types.old_);
    }
    const std::string distinction(rule_of(lost->finding.rule).id);
    lost->finding.doubt = lost->outcome.holds == Answer::no
                              ? std::nullopt
                              : std::optional(Doubt{Doubt::Cause::old_ability_unknown});
    Difference& difference = m_of_classes.emplace_back(identified(
        symbol_difference(ChangeType::changed, {types}, {std::move(lost->finding)}, m_indexes)
            .difference,
        distinction));
    set_witness(difference, lost->outcome, *types.old_);
  }

  std::vector<SymbolDifference> m_entries;
  const ApiIndexes& m_indexes;
  Programs m_programs;
  std::optional<Reach> m_reach;
  /// Qualified names: those whose overloads have been checked, and those that are breaks
  /// themselves.
  StringSet m_asked;
  StringSet m_broken;
  /// The differences that shape each old public class.
  std::map<std::string, std::vector<SymbolDifference*>> m_by_class;
  std::vector<Difference> m_of_classes;
};

} // namespace

std::vector<Difference> judge_uses(std::vector<SymbolDifference> differences,
                                   const ApiIndexes& indexes) {
  return UseJudge(std::move(differences), indexes).judge();
}

} // namespace doxdiff
