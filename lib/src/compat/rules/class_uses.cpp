#include "compat/rules/class_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/rules/function_uses.hpp"
#include "compat/rules/name_uses.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/names.hpp"

namespace doxdiff {
namespace {

/// Whether the old fields' values initialise the new fields in the same places.
Answer fills(const Programs& programs, const std::vector<const Symbol*>& before,
             const std::vector<const Symbol*>& after) {
  Answer holds = Answer::yes;
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    const TypeNode given = programs.carried_over(programs.old_.type_of({before[i]}));
    const Conversion conversion = convert(programs.new_, {result_of_type(given).type, true},
                                          programs.new_.type_of({after[i]}));
    holds = both(holds,
                 given.kind == TypeNode::Kind::array ? Answer::yes : converts_safely(conversion));
  }
  return holds;
}

bool has_constructor_for(const Programs& programs, const Symbol& type,
                         const std::vector<const Symbol*>& fields) {
  Call call{type.qualified_name(), std::string(without_arguments(type.name))};
  for (const Symbol* field : fields) {
    call.arguments.push_back(
        {result_of_type(programs.carried_over(programs.old_.type_of({field}))).type, true});
  }
  return resolve_call(programs.new_, call).result <= Resolution::Result::unknown;
}

} // namespace

std::optional<ClassBreak> check_abilities(const Programs& programs, const SymbolPair& types) {
  LostAbilities lost;
  bool is_sure = false;
  // An abstract class is only ever made as a base.
  const Access granted =
      pure_functions(programs.old_, {types.old_}).empty() ? Access::public_ : Access::protected_;
  for (const Ability ability : all_abilities) {
    const bool is_now_lost =
        can(programs.new_, Program::type_named(*types.new_), ability, granted) == Answer::no;
    const Answer before =
        is_now_lost ? can(programs.old_, Program::type_named(*types.old_), ability, granted)
                    : Answer::no;
    if (before == Answer::yes && !std::exchange(is_sure, true)) {
      lost.abilities.clear();
    }
    if (before == (is_sure ? Answer::yes : Answer::unknown) &&
        programs.old_.knows_all_members(*types.old_)) {
      lost.abilities.push_back(ability);
    }
  }
  if (lost.abilities.empty()) {
    return std::nullopt;
  }
  const std::string witness =
      WitnessWriter(programs.old_, {types.old_}, types.old_->scope).doing(lost.abilities.front());
  return ClassBreak{finding_of<RuleId::special_member_lost>(std::move(lost)),
                    {is_sure ? Answer::no : Answer::unknown, witness}};
}

std::optional<ClassBreak> check_abstractness(const Programs& programs, const SymbolPair& types) {
  const std::vector<Found> before = pure_functions(programs.old_, {types.old_});
  for (const Found& function : pure_functions(programs.new_, {types.new_})) {
    if (!any_of(before,
                [&](const Found& earlier) {
                  return earlier.symbol->name == function.symbol->name ||
                         function.symbol->name.starts_with('~');
                }) &&
        !has_unknown_base(programs.old_, {types.old_})) {
      const WitnessWriter writer(programs.old_, {types.old_}, types.old_->scope);
      return ClassBreak{
          finding_of<RuleId::class_made_abstract>({function.symbol->qualified_name()}),
          Outcome::broken(writer.implementing(before))};
    }
  }
  return std::nullopt;
}

std::optional<ClassBreak> check_aggregate(const Programs& programs, const SymbolPair& types) {
  const std::vector<const Symbol*> before = fields_of(programs.old_, *types.old_);
  const std::vector<const Symbol*> after = fields_of(programs.new_, *types.new_);
  if (before.empty() || types.old_->kind == SymbolKind::union_ ||
      is_aggregate(programs.old_, *types.old_) != Answer::yes) {
    return std::nullopt;
  }
  const std::string witness =
      WitnessWriter(programs.old_, {types.old_}, types.old_->scope).initializing(before);
  if (is_aggregate(programs.new_, *types.new_) == Answer::no) {
    return has_constructor_for(programs, *types.new_, before)
               ? std::nullopt
               : std::optional(
                     ClassBreak{finding_of<RuleId::aggregate_ended>(), Outcome::broken(witness)});
  }
  const auto is_placed = [](const Symbol* field) { return field->order != 0; };
  const bool has_more_bases = types.new_->known_bases().size() > types.old_->known_bases().size();
  for (std::size_t i = 0;
       i < before.size() && all_of(before, is_placed) && all_of(after, is_placed); ++i) {
    const bool is_kept = any_of(after, [&](const Symbol* field) {
      return field->name == before[i]->name && !is_padding_put_to_use({before[i], field});
    });
    if (is_kept && !is_spare_field(*before[i]) &&
        programs.indexes.old_.audience().is_public(*before[i]) &&
        (has_more_bases || i >= after.size() || after[i]->name != before[i]->name)) {
      const bool fails = !has_more_bases && fills(programs, before, after) == Answer::no;
      return ClassBreak{finding_of<RuleId::initializers_shifted>({before[i]->name}),
                        {Answer::no, fails ? witness : "", true}};
    }
  }
  return std::nullopt;
}

std::optional<ClassBreak> check_inherited(const Programs& programs, const Symbol& type,
                                          std::string_view name) {
  std::set<std::string_view> names{name};
  for (const Symbol* ancestor :
       name.empty() ? programs.old_.symbols().ancestors_of(type) : std::vector<const Symbol*>()) {
    for (const Symbol* member : programs.old_.members_of(*ancestor)) {
      names.insert(member->name);
    }
  }
  const std::string scope = type.qualified_name();
  for (const std::string_view wanted : names) {
    for (const Found& found : wanted.empty() || is_reserved(wanted)
                                  ? std::vector<Found>()
                                  : programs.old_.members_named({&type}, wanted).found) {
      const Symbol& member = *found.symbol;
      const bool is_inherited = member.scope != scope && found.access != Access::private_ &&
                                !member.is_constructor() && !member.name.starts_with('~') &&
                                found.owner == nullptr;
      Outcome outcome = !is_inherited                         ? Outcome()
                        : member.kind == SymbolKind::function ? check_calls(programs, found, scope)
                                                              : check_uses(programs, found, scope);
      if (outcome.holds == Answer::no && !outcome.witness.empty()) {
        return ClassBreak{finding_of<RuleId::inherited_member_lost>({member.qualified_name()}),
                          std::move(outcome)};
      }
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
