#include "compat/rules/finding_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/values.hpp"
#include "compat/rules/class_uses.hpp"
#include "compat/rules/function_uses.hpp"
#include "compat/rules/name_uses.hpp"
#include "compat/rules/standard_bases.hpp"
#include "compat/rules/value_uses.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/constant_expression.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What the old class's users did with a base that is gone or out of reach.
Outcome check_base(const Programs& programs, const Symbol& type, const std::string& name) {
  const std::span<const Base> bases = type.known_bases();
  const std::vector<Parent> parents = programs.old_.bases_of({&type});
  Outcome outcome;
  for (std::size_t i = 0; i < bases.size(); ++i) {
    const bool is_named = parents[i].access == Access::public_ &&
                          (parents[i].symbol == nullptr ||
                           programs.indexes.old_.audience().is_public(*parents[i].symbol)) &&
                          !is_reserved(split_scope(name).second);
    if (bases[i].name == name && is_named && !is_spare_mixin(programs, type, parents[i].type) &&
        !steps_to_base(programs.new_, programs.carried_over(Program::type_named(type)),
                       programs.carried_over(parents[i].type))) {
      outcome.add(Outcome::broken(
          WitnessWriter(programs.old_, {&type}, type.scope).converting_to(bases[i])));
    }
  }
  const std::optional<ClassBreak> lost = check_inherited(programs, type);
  outcome.add(lost ? lost->outcome : Outcome());
  return outcome;
}

Outcome check_new_member(const Programs& programs, const Finding& finding, const Symbol& member) {
  const Symbol* after = programs.new_.symbols().owner_of(member);
  const Symbol* before = programs.old_.symbols().scope_named(member.scope);
  if (finding.rule == RuleId::deleted_function_added && !ability_of(member)) {
    // The calls that it takes from other overloads are found with those.
    return {};
  }
  if (before == nullptr || after == nullptr) {
    return {before == nullptr ? Answer::yes : Answer::unknown};
  }
  const WitnessWriter writer(programs.old_, {before}, before->scope);
  if (finding.rule == RuleId::pure_virtual_added || finding.rule == RuleId::method_made_pure) {
    return Outcome::broken(writer.implementing(pure_functions(programs.old_, {before})));
  }
  const Ability ability = finding.rule == RuleId::default_constructor_lost
                              ? Ability::default_construct
                              : *ability_of(member);
  const Answer could = can(programs.old_, Program::type_named(*before), ability);
  return could == Answer::no
             ? Outcome()
             : Outcome{could == Answer::yes ? Answer::no : Answer::unknown, writer.doing(ability)};
}

/// Each template parameter is as it was, or takes any type where it took those of a concept.
bool only_drops_concepts(const Program& program, const SymbolPair& symbols) {
  const auto is_as_wide = [&](const Parameter& before, const Parameter& after) {
    const Lookup named =
        program.look_up_from(symbols.old_->scope, without_arguments(before.type.spelling()));
    return before.type == after.type ||
           (after.type.spelling() == "typename" && any_of(named.found, [](const Found& found) {
              return found.symbol->kind == SymbolKind::concept_;
            }));
  };
  const std::vector<Parameter>& before = *symbols.old_->template_parameters;
  const std::vector<Parameter>& after = *symbols.new_->template_parameters;
  return std::ranges::equal(before, after, is_as_wide);
}

/// A type where it took a value, or the other way round.
bool takes_other_kind(const TypeChange& kinds) {
  const auto is_number = [](const Type& kind) {
    return kind.tree().kind == TypeNode::Kind::builtin && !kind.mentions("auto");
  };
  return (kinds.before.spelling() == "typename" && is_number(kinds.after)) ||
         (kinds.after.spelling() == "typename" && is_number(kinds.before));
}

/// Whether a template's parameters are there to choose among overloads or specialisations.
bool is_computed(const Symbol& symbol) {
  return any_of(symbol.template_parameters.value_or(std::vector<Parameter>()),
                [](const Parameter& parameter) {
                  const std::string text = parameter.type.spelling() + parameter.default_value;
                  return contains(lower_case(text), "enable") || contains(text, "decltype") ||
                         parameter.name.empty();
                });
}

/// Whether users had to give more arguments than the template now takes.
bool loses_named_argument(const SymbolPair& symbols) {
  const Symbol& before = *symbols.old_;
  const std::vector<Parameter>& after = *symbols.new_->template_parameters;
  const std::size_t given = count_if(*before.template_parameters, [&](const Parameter& own) {
    const bool is_deduced = any_of(before.parameters, [&](const Parameter& parameter) {
      return parameter.type.mentions(own.name);
    });
    return before.kind == SymbolKind::function ? !own.is_optional() && !is_deduced
                                               : !own.name.empty();
  });
  const bool takes_any = !after.empty() && after.back().type.is_pack();
  return given > after.size() && !takes_any && !before.name.ends_with('>') && !is_computed(before);
}

/// Users give no arguments to a specialisation, nor those that a function's parameters tell.
bool are_new_parameters_deduced(const Program& program, const SymbolPair& symbols) {
  const Symbol& after = *symbols.new_;
  const auto is_deduced = [&](const Parameter& added) {
    return added.is_optional() || any_of(after.parameters, [&](const Parameter& parameter) {
             const Type type(plain_value(program, parameter.type.spelling(), after.scope));
             return type.mentions(added.name) &&
                    core_of(type.tree()).kind == TypeNode::Kind::name && !parameter.is_optional();
           });
  };
  const std::vector<Parameter>& before = *symbols.old_->template_parameters;
  for (std::size_t i = 0; i < after.template_parameters->size(); ++i) {
    const bool was_required = i < before.size() && !before[i].is_optional();
    if (!was_required && !is_deduced((*after.template_parameters)[i])) {
      return after.name.ends_with('>');
    }
  }
  return after.kind == SymbolKind::function;
}

/// The old namespace's name leads to the new one. What changed inside is judged by itself.
bool moved_with_namespace(const Program& program, const SymbolPair& symbols) {
  const auto [outer, last] = split_scope(symbols.old_->scope);
  return any_of(program.look_up(outer, last).found, [&](const Found& found) {
    return found.symbol->kind == SymbolKind::namespace_ &&
           found.symbol->qualified_name() == symbols.new_->scope;
  });
}

/// A comparison that is declared only for the standards that cannot derive it.
bool is_left_to_cxx20(const Symbol& function) {
  std::string_view sign = function.name;
  constexpr Standards before_cxx20 = (1U << usual_standard) - 1;
  return consume_prefix(sign, "operator") && is_one_of(sign, {"!=", "<", ">", "<=", ">="}) &&
         function.is_scanned() &&
         all_of(function.placement->conditions, [](const Condition& condition) {
           return (condition.holds & before_cxx20) == before_cxx20 ||
                  contains(condition.text, "three_way_comparison");
         });
}

/// A bit-field that holds all the values that it did.
bool is_wider(const Programs& programs, const SymbolPair& fields) {
  const auto width = [&](Side side) {
    return number_of(programs[side], *fields[side]->bit_width, fields[side]->scope);
  };
  const std::optional<Number> before = width(Side::old_);
  const std::optional<Number> after = width(Side::new_);
  return fields.new_->bit_width->empty() || (before && after && after->bits >= before->bits);
}

/// A macro takes as many arguments as it did, or now names a macro or a function that does.
bool takes_old_calls(const Program& program, const ArityChange& arity, const Symbol& macro) {
  if (!arity.before) {
    return false;
  }
  if (arity.after) {
    return arity.after->takes_more && arity.after->named <= arity.before->named;
  }
  const std::string target = plain_value(program, macro.name, "");
  const auto takes_same = [&](const Symbol* callee) {
    return callee != nullptr && !arity.before->takes_more &&
           (callee->kind == SymbolKind::function || callee->is(Trait::function_like)) &&
           callee->parameters.size() == arity.before->named;
  };
  return takes_same(program.macro_named(target)) ||
         any_of(program.look_up_from("", target).found,
                [&](const Found& found) { return takes_same(found.symbol); });
}

} // namespace

Found found_through(const Program& program, const Subjects& subjects, const std::string& scope) {
  const Symbol& symbol = *subjects.symbols.old_;
  for (const Found& found : scope == symbol.scope || symbol.kind == SymbolKind::enumerator
                                ? std::vector<Found>()
                                : program.look_up(scope, symbol.name).found) {
    if (found.symbol == &symbol) {
      return found;
    }
  }
  const Symbol& holder = *subjects.holders.old_;
  const bool is_hidden = scope != holder.scope && symbol.kind != SymbolKind::enumerator;
  return {&symbol,
          is_hidden                          ? Access::private_
          : holder.access == Access::unknown ? Access::public_
                                             : holder.access,
          {},
          &holder == &symbol ? nullptr : &holder};
}

Outcome check_finding(const Programs& programs, const Finding& finding, const Subjects& subjects,
                      const std::string& scope) {
  using enum RuleId;
  if (has(std::array{pure_virtual_added, method_made_pure, deleted_function_added,
                     default_constructor_lost},
          finding.rule)) {
    return check_new_member(programs, finding, *subjects.symbols.new_);
  }
  if (const auto* renumbering = std::get_if<Renumbering>(&finding.operands)) {
    const Symbol& owner = *subjects.holders.old_;
    Outcome outcome = finding.rule == enumerator_removed
                          ? check_value(programs, {subjects.symbols.old_, owner.access, {}, &owner},
                                        scope_of_values(owner))
                          : Outcome();
    outcome.add(check_enumerators_at(programs, owner, renumbering->places));
    return outcome;
  }
  if (finding.rule == enum_made_scoped) {
    return check_enumerators_of(programs, *subjects.holders.old_);
  }
  if (subjects.symbols.old_ == nullptr) {
    return {Answer::unknown};
  }
  const Symbol& symbol = *subjects.symbols.old_;
  // The standard library has these itself.
  if (subjects.symbols.new_ == nullptr &&
      is_one_of(symbol.qualified_name(), {"std", "std::swap"})) {
    return {};
  }
  if (subjects.symbols.new_ == nullptr &&
      comes_from_standard_exception(programs.new_, symbol, scope)) {
    return {};
  }
  if (finding.rule == scope_changed && moved_with_namespace(programs.new_, subjects.symbols)) {
    return {};
  }
  const Found subject = found_through(programs.old_, subjects, scope);
  const std::string named_in = subject.owner != nullptr ? scope_of_values(*subject.owner) : scope;
  const WitnessWriter writer(programs.old_, subject, named_in);
  if (subject.access == Access::private_) {
    return symbol.kind == SymbolKind::function ? check_overrides(programs, subject, scope)
                                               : Outcome();
  }
  switch (finding.rule) {
  case base_removed: return check_base(programs, symbol, finding.get<WhichBase>().base.name);
  case base_access_reduced: return check_base(programs, symbol, finding.get<AccessChange>().base);
  case base_arguments_changed:
    return check_base(programs, symbol, finding.get<BaseChange>().before.name);
  case base_virtuality_changed: {
    // The most derived class now constructs it, and does so with no arguments.
    const Base& base = finding.get<WhichBase>().base;
    return {base.is_virtual == true ? can(programs.new_, {TypeNode::Kind::name, "::" + base.name},
                                          Ability::default_construct, Access::protected_)
                                    : Answer::yes};
  }
  case class_made_final: return Outcome::broken(writer.deriving());
  case fields_reordered: {
    const std::optional<ClassBreak> shifted = check_aggregate(programs, subjects.symbols);
    return shifted                                             ? shifted->outcome
           : is_aggregate(programs.old_, symbol) == Answer::no ? Outcome()
                                                               : Outcome::silent();
  }
  case type_made_template:
  case template_parameter_added:
  case template_default_removed:
    // The old name may live on, as an alias of one instance.
    if (symbol.is_class() && symbol.name != subjects.symbols.new_->name) {
      return check_uses(programs, subject, named_in);
    }
    if (are_new_parameters_deduced(programs.new_, subjects.symbols)) {
      return {};
    }
    if (symbol.kind == SymbolKind::function) {
      return is_computed(*subjects.symbols.new_) ? Outcome::open(Reason::computed)
                                                 : Outcome::broken("");
    }
    return Outcome::broken(writer.naming());
  case header_changed: return Outcome::broken(writer.naming());
  case inline_removed: return Outcome::silent();
  case constexpr_removed:
    // It may be held against the branch of an older standard.
    if (subjects.symbols.new_->is_scanned() && !subjects.symbols.new_->placement->is_usual() &&
        symbol.is_scanned() && symbol.placement->is_usual()) {
      return {};
    }
    return {Answer::no, writer.calling_at_compile_time(), true};
  case kind_changed:
    return symbol.is_class() && subjects.symbols.new_->is_class()
               ? Outcome::silent()
               : check_uses(programs, subject, named_in);
  case static_added:
    return symbol.kind == SymbolKind::variable ? Outcome::silent()
                                               : check_uses(programs, subject, named_in);
  case explicit_added:
    if (symbol.is_constructor()) {
      return check_uses(programs, subject, named_in);
    }
    return Outcome::broken(
        writer.calling({.object = Argument{{.is_const = symbol.is(Trait::const_)}, true}}, true));
  case template_parameter_kind_changed:
    if (only_drops_concepts(programs.old_, subjects.symbols)) {
      return {};
    }
    return takes_other_kind(finding.get<ParameterTypeChange>().type) &&
                   symbol.kind != SymbolKind::function
               ? Outcome::silent()
               : Outcome::unsettled(Reason::computed);
  case bit_field_width_changed:
    return is_wider(programs, subjects.symbols) ? Outcome() : Outcome::silent();
  case macro_parameters_changed:
    return takes_old_calls(programs.new_, finding.get<ArityChange>(), *subjects.symbols.new_)
               ? Outcome()
               : Outcome::silent();
  case condition_added:
    if (subjects.symbols.new_->is(Trait::has_alternatives)) {
      return check_uses(programs, subject, named_in);
    }
    return is_left_to_cxx20(*subjects.symbols.new_) ? Outcome() : Outcome::silent();
  case parameters_reordered: return Outcome::silent();
  case template_parameter_removed:
    return loses_named_argument(subjects.symbols) ? Outcome::silent()
                                                  : Outcome::unsettled(Reason::computed);
  case template_default_changed: {
    const ValueChange& value = finding.get<DefaultChange>().value;
    return contains(value.before + value.after, "<") || is_computed(symbol)
               ? Outcome::unsettled(Reason::computed)
               : Outcome::silent();
  }
  case constraint_changed:
  case concept_changed: return Outcome::unsettled(Reason::computed);
  default: return check_uses(programs, subject, named_in);
  }
}

} // namespace doxdiff
