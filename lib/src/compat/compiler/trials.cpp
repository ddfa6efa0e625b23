#include "compat/compiler/trials.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/rules/binary_interface.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/rules/finding_uses.hpp"
#include "compat/rules/name_uses.hpp"
#include "compat/uses/ordinary_uses.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/names.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

constexpr std::size_t most_overloads = 32;

/// Takes a witness apart again.
Question question_in(std::string_view witness) {
  Question question;
  while (witness.starts_with("#define ")) {
    question.switches += std::string(take_line(witness)) + "\n";
  }
  const std::string_view include = take_line(witness);
  question.header =
      include.substr(include.find('<') + 1, include.rfind('>') - include.find('<') - 1);
  while (witness.starts_with("#include <")) {
    take_line(witness);
  }
  question.code = trim(witness);
  return question;
}

bool is_exempt(const Verdict& verdict) {
  return has(std::array{Reason::same_value, Reason::meant_to_change, Reason::not_for_users,
                        Reason::path_not_promised, Reason::macro_code},
             verdict.reason);
}

/// It is about which header gives a name.
bool is_of_header(const Difference& difference) {
  return difference.relation || difference.kind == SubjectKind::header ||
         any_of(std::array{RuleId::header_changed, RuleId::macro_captures_name,
                           RuleId::keyword_in_c_header, RuleId::using_directive_removed},
                [&](RuleId rule) { return difference.has_rule(rule); });
}

class TrialPlanner {
public:
  explicit TrialPlanner(const ApiIndexes& indexes)
      : m_indexes(indexes), m_programs(programs_of(indexes)) {}

  static Trial of_witness(const Difference& difference, std::size_t place) {
    const Verdict& verdict = difference.grounds.verdict;
    Trial trial{.place = place,
                .can_clear = !verdict.is_silent && (!verdict.witness.empty() ||
                                                    verdict.compatibility != Compatibility::breaks),
                .may_fail_whole = difference.has_rule(RuleId::keyword_in_c_header)};
    if (!verdict.witness.empty()) {
      trial.uses.push_back(
          {question_in(verdict.witness), verdict.compatibility == Compatibility::breaks});
      trial.uses.back().question.is_alone = is_of_header(difference);
    }
    return trial;
  }

  void add_own_uses(Trial& trial, const Difference& difference, const SymbolDifference& entry,
                    const Judgement& judgement) const {
    const Symbol* first = entry.subjects.front().holders.old_;
    if (first == nullptr || is_in_renamed_class(entry) || !is_for_users(*first) ||
        is_of_header(difference)) {
      trial.can_clear = trial.can_clear && (first == nullptr || !trial.uses.empty()) &&
                        !is_in_renamed_class(entry);
      trial.uses.resize(is_in_renamed_class(entry) ? 0 : trial.uses.size());
      return;
    }
    const std::string scope =
        judgement.route != nullptr ? judgement.route->qualified_name() : first->scope;
    const bool is_harmless_as_ruled =
        difference.grounds.verdict.compatibility == Compatibility::holds &&
        difference.grounds.verdict.reason == Reason::as_ruled;
    trial.can_clear = trial.can_clear && entry.subjects.size() <= most_overloads;
    for (const Subjects& subjects :
         std::span(entry.subjects).first(std::min(entry.subjects.size(), most_overloads))) {
      if (subjects.symbols.old_ == nullptr) {
        continue;
      }
      const Found subject = found_through(m_programs.old_, subjects, scope);
      const std::string named_in =
          subject.owner != nullptr ? scope_of_values(*subject.owner) : scope;
      std::vector<std::string> codes = ordinary_uses(m_programs.old_, subject, named_in);
      trial.can_clear = trial.can_clear && !codes.empty();
      if (!codes.empty() && difference.has_rule(RuleId::return_type_changed)) {
        append(codes, result_uses(m_programs.old_, subject, named_in));
      }
      const bool may_take_fewer_types = difference.has_rule(RuleId::constraint_changed) ||
                                        difference.has_rule(RuleId::template_parameter_removed) ||
                                        difference.has_rule(RuleId::template_default_changed);
      if (!codes.empty() && may_take_fewer_types && subject.symbol->kind == SymbolKind::function &&
          subject.symbol->is_template()) {
        append(codes, calls_with_other_types(m_programs.old_, subject, named_in));
      }
      const Symbol& declaration =
          judgement.route != nullptr ? *judgement.route : *subjects.holders.old_;
      for (const std::string& code : codes) {
        Use use{question_for(declaration, *subjects.holders.old_, code), &code == codes.data()};
        use.signs = is_harmless_as_ruled ? std::vector{std::string(word_of(subject.symbol->name))}
                                         : std::vector<std::string>();
        trial.uses.push_back(std::move(use));
      }
    }
  }

  void add_rivals(Trial& trial, const Judgement& judgement) const {
    for (const Symbol* rival :
         std::span(judgement.rivals).first(std::min(judgement.rivals.size(), most_overloads))) {
      for (const std::string& code :
           is_read_whole(m_indexes.old_, *rival) && rival->access != Access::private_
               ? calls_of(m_programs.old_, {rival, rival->access}, rival->scope)
               : std::vector<std::string>()) {
        trial.uses.push_back({question_for(*rival, *rival, code),
                              false,
                              finding_of<RuleId::call_made_ambiguous>({signature(*rival)}),
                              {"ambiguous"}});
      }
    }
  }

  Trial of_class(const SymbolPair& types, bool has_other_bases) const {
    const Symbol& type = *types.old_;
    const WitnessWriter writer(m_programs.old_, {&type}, type.scope);
    Trial trial{.types = types};
    const auto add = [&](const std::string& code, Finding finding) {
      trial.uses.push_back({question_for(type, type, code), false, std::move(finding)});
    };
    for (const Ability ability : all_abilities) {
      add(writer.doing(ability), finding_of<RuleId::special_member_lost>({{ability}}));
    }
    const std::vector<const Symbol*> fields = fields_of(m_programs.old_, type);
    if (!fields.empty() && type.kind != SymbolKind::union_ &&
        is_aggregate(m_programs.old_, type) != Answer::no) {
      add(writer.initializing(fields), finding_of<RuleId::aggregate_ended>());
    }
    for (const Symbol* ancestor :
         has_other_bases ? m_indexes.old_.ancestors_of(type) : std::vector<const Symbol*>()) {
      for (const Symbol* member : m_programs.old_.members_of(*ancestor)) {
        const bool is_offered = member->access == Access::public_ && !member->is_constructor() &&
                                !ability_of(*member) &&
                                !m_indexes.new_.named(member->scope, member->name).empty();
        const std::vector<std::string> codes =
            is_offered ? ordinary_uses(m_programs.old_, {member}, type.qualified_name())
                       : std::vector<std::string>();
        if (!codes.empty()) {
          add(codes.front(), finding_of<RuleId::inherited_member_lost>({member->qualified_name()}));
          trial.uses.back().signs = {"ambiguous", "no member", "inaccessible", "private",
                                     "protected"};
        }
      }
    }
    if (!type.is_template()) {
      trial.uses.push_back(
          {.question = question_for(type, type, writer.measuring(fields)), .measures = true});
    }
    return trial;
  }

private:
  Question question_for(const Symbol& declaration, const Symbol& subject,
                        const std::string& code) const {
    const NodeId file = m_indexes.old_.file_of(declaration);
    const std::string_view path =
        file == no_node
            ? ""
            : std::string_view(m_indexes.old_.files().matches[file].name_on(Side::old_));
    return {std::string(as_included(path)), switches_for(subject), code};
  }

  const ApiIndexes& m_indexes;
  Programs m_programs;
};

} // namespace

std::vector<Trial> plan_trials(const std::vector<Difference>& differences, std::size_t first,
                               const std::vector<SymbolDifference>& entries,
                               const Judgements& judgements, const ApiIndexes& indexes) {
  const TrialPlanner planner(indexes);
  std::vector<Trial> trials;
  for (std::size_t place = 0; place < differences.size(); ++place) {
    const Difference& difference = differences[place];
    if (!difference.is_confirmed() || !difference.is_public ||
        difference.grounds.exposure != Exposure::direct ||
        difference.grounds.extent != Extent::project || is_exempt(difference.grounds.verdict)) {
      continue;
    }
    Trial trial = TrialPlanner::of_witness(difference, place);
    if (const std::size_t i = place - first;
        place >= first && i < entries.size() && is_structural(difference) &&
        !indexes[entries[i].side].is_in_other_language(entries[i].holder)) {
      planner.add_own_uses(trial, difference, entries[i], judgements.of_differences[i]);
      planner.add_rivals(trial, judgements.of_differences[i]);
    }
    trials.push_back(std::move(trial));
  }
  for (const auto& [name, places] : judgements.shaping) {
    const SymbolPair types{indexes.old_.scope_named(name), indexes.new_.scope_named(name)};
    if (types.old_ == nullptr || types.new_ == nullptr || !types.new_->is_class() ||
        name.ends_with('>') || !indexes.old_.audience().is_public(*types.old_) ||
        indexes.old_.audience().is_in_source_file(*types.old_) ||
        !is_read_whole(indexes.old_, *types.old_)) {
      continue;
    }
    Trial& trial =
        trials.emplace_back(planner.of_class(types, types.old_->bases != types.new_->bases));
    for (const std::size_t i : places) {
      trial.shaping.push_back(first + i);
      if (is_of_layout(entries[i])) {
        trial.of_fields.push_back(first + i);
      }
      if (const Symbol& member = entries[i].holder;
          member.is_constructor() && !ability_of(member)) {
        trial.of_constructors.push_back(first + i);
      }
    }
  }
  for (Trial& trial : trials) {
    std::erase_if(trial.uses, [&](const Use& use) {
      return use.question.header.empty() || (use.question.code.empty() && !use.question.is_alone);
    });
  }
  std::erase_if(trials, [](const Trial& trial) { return trial.uses.empty(); });
  return trials;
}

} // namespace doxdiff
