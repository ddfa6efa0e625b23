#include "diff/uses/finding_uses.hpp"

#include "cxx/constant_expression.hpp"
#include "cxx/meaning/classes.hpp"
#include "cxx/meaning/values.hpp"
#include "cxx/names.hpp"
#include "cxx/scan/attributes.hpp"
#include "diff/api/name_words.hpp"
#include "diff/uses/class_uses.hpp"
#include "diff/uses/function_uses.hpp"
#include "diff/uses/name_uses.hpp"
#include "diff/uses/witness.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool decorates(const Symbol& macro) {
  const std::string body = macro.value.value_or("");
  const bool is_attribute = contains(body, "__attribute__") || contains(body, "__declspec") ||
                            contains(body, "call") || contains(body, "cdecl");
  return macro.is_scanned()
             ? macro.is(Trait::decoration) && (!body.empty() || names_decoration(macro.name))
             : names_decoration(macro.name) && (body.empty() || is_attribute);
}

/// Statements or declarations, and no value.
bool stands_for_code(const Symbol& macro) {
  const std::string body = code_of(macro.value.value_or(""));
  const Tokens tokens = tokenize(body);
  return any_of(tokens,
                [](std::string_view token) {
                  return is_one_of(token, {";", "=", "do", "if", "for", "while", "switch", "return",
                                           "namespace", "template", "class", "static", "extern",
                                           "inline", "typedef", "using", "_Pragma"});
                }) ||
         (macro.is(Trait::function_like) && (tokens.empty() || spell(tokens) == "{}"));
}

/// The values of a macro that is a braced list, or the calls of one that only calls its argument.
std::vector<std::string> entries_of(const Symbol& macro) {
  const std::string body = code_of(macro.value.value_or(""));
  const Tokens tokens = tokenize(body);
  std::vector<std::string> entries;
  if (!tokens.empty() && tokens[0] == "{" && closing_bracket(tokens, 0) + 1 == tokens.size()) {
    for (const TokenSpan value : split_at_commas(inside(tokens, 0))) {
      entries.push_back(spell(value));
    }
    return entries;
  }
  for (std::size_t i = 0; i < tokens.size(); i = closing_bracket(tokens, i + 1) + 1) {
    if (i + 1 == tokens.size() || tokens[i + 1] != "(" ||
        !any_of(macro.parameters, [&](const Parameter& own) { return own.name == tokens[i]; })) {
      return {};
    }
    entries.push_back(spell(inside(tokens, i + 1)));
  }
  return entries;
}

/// Such a list follows the enum or the struct that it fills, whose change is judged by itself.
bool is_list_that_grew(const Symbol& before, const Symbol& after) {
  const std::vector<std::string> old_entries = entries_of(before);
  const std::vector<std::string> new_entries = entries_of(after);
  auto kept = old_entries.begin();
  for (const std::string& entry : new_entries) {
    kept += kept != old_entries.end() && *kept == entry ? 1 : 0;
  }
  return !old_entries.empty() && kept == old_entries.end() &&
         new_entries.size() > old_entries.size();
}

/// Two strings that differ in a dotted number alone, as "kit 1.2" and "kit 1.3" do.
bool differ_in_version(const ValueChange& values) {
  const std::string rest = without_digits(values.before);
  return rest.starts_with('"') && rest.ends_with("..\"") && !rest.ends_with("...\"") &&
         !values.before.ends_with(".\"") && rest == without_digits(values.after);
}

/// What the old class's users did with a base that is gone or out of reach.
Outcome check_base(const Programs& programs, const Symbol& type, const std::string& name) {
  const std::span<const Base> bases = type.known_bases();
  const std::vector<Parent> parents = programs.old_.bases_of({&type});
  Outcome outcome;
  for (std::size_t i = 0; i < bases.size(); ++i) {
    const bool is_named =
        parents[i].access == Access::public_ &&
        (parents[i].symbol == nullptr || programs.indexes.old_.is_public(*parents[i].symbol)) &&
        !is_reserved(split_scope(name).second);
    if (bases[i].name == name && is_named &&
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
  return std::equal(before.begin(), before.end(), after.begin(), after.end(), is_as_wide);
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

/// The internal templates that its overloads name.
StringSet helpers_of(SymbolRange overloads) {
  StringSet helpers;
  for (const Symbol& symbol : overloads) {
    std::string text = symbol.known_type().spelling() + " " + symbol.value.value_or("") + " " +
                       symbol.constraint.value_or("");
    for (const std::span<const Parameter> list :
         {std::span(symbol.parameters), symbol.template_parameters
                                            ? *symbol.template_parameters
                                            : std::span<const Parameter>()}) {
      for (const Parameter& parameter : list) {
        text += " " + parameter.type.spelling() + " " + parameter.default_value;
      }
    }
    const Tokens tokens = tokenize(text);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
      const bool is_internal = is_reserved(tokens[i]) ||
                               (i >= 2 && tokens[i - 1] == "::" && is_internal_name(tokens[i - 2]));
      if (is_internal && tokens[i + 1] == "<") {
        helpers.emplace(tokens[i]);
      }
    }
  }
  return helpers;
}

} // namespace

bool hangs_on_templates(const ApiIndexes& indexes, const Subjects& subjects) {
  const Symbol* before = subjects.symbols.old_;
  if (before == nullptr) {
    return false;
  }

  if (subjects.symbols.new_ == nullptr && before->name.ends_with('>')) {
    const std::string name(without_arguments(before->name));
    const auto is_new = [&](const Symbol& symbol) {
      const SymbolRange earlier = indexes.old_.named(symbol.scope, symbol.name);
      return earlier.empty() || earlier[0].is(Trait::forward) != symbol.is(Trait::forward) ||
             earlier[0].bases != symbol.bases ||
             indexes.old_.members_of(symbol.qualified_name()).size() <
                 indexes.new_.members_of(symbol.qualified_name()).size();
    };
    return any_of(indexes.new_.named(before->scope, name), is_new) ||
           any_of(indexes.new_.starting_with(before->scope, name + "<"), is_new);
  }
  const Symbol* old_class = indexes.old_.owner_of(*before);
  const Symbol* new_class = indexes.new_.scope_named(before->scope);
  if (subjects.symbols.new_ == nullptr && old_class != nullptr && new_class != nullptr &&
      any_of(new_class->known_bases(), [&](const Base& base) {
        return !base.arguments.value_or("").empty() &&
               (is_reserved(split_scope(base.name).second) || is_internal_name(base.name)) &&
               !has(old_class->known_bases(), base);
      })) {
    return true;
  }
  const StringSet known = helpers_of(indexes.old_.named(before->scope, before->name));
  return any_of(helpers_of(indexes.new_.named(before->scope, before->name)),
                [&](const std::string& helper) { return !known.contains(helper); });
}

bool computes_otherwise(const Subjects& subjects, const Findings& findings) {
  const Symbol* before = subjects.symbols.old_;
  return findings.size() == 1 && findings.find(RuleId::macro_value_changed) != nullptr &&
         before->is(Trait::function_like) && entries_of(*before).empty();
}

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

Reprieve reprieve_for(const Subjects& subjects, const Findings& findings) {
  const Symbol& symbol =
      subjects.symbols.old_ != nullptr ? *subjects.symbols.old_ : *subjects.symbols.new_;
  const bool is_decoration =
      symbol.kind == SymbolKind::macro && decorates(symbol) &&
      (subjects.symbols.new_ == nullptr || subjects.symbols.new_->is(Trait::decoration) ||
       decorates(*subjects.symbols.new_));
  if (is_reserved(symbol.name) ||
      any_of(split(symbol.scope.substr(0, symbol.scope.find('<')), ':'), is_reserved) ||
      is_decoration) {
    return symbol.is(Trait::pure) && symbol.is(Trait::member) && subjects.symbols.old_ == nullptr
               ? Reprieve::none
               : Reprieve::not_for_users;
  }
  const Finding* body = findings.size() == 1 ? findings.find(RuleId::macro_value_changed) : nullptr;
  if (body != nullptr &&
      (stands_for_code(symbol) || is_list_that_grew(symbol, *subjects.symbols.new_))) {
    return Reprieve::macro_code;
  }
  const bool names_release = body != nullptr && contains(symbol.name, "NAMESPACE") &&
                             without_digits(body->get<ValueChange>().before) ==
                                 without_digits(body->get<ValueChange>().after);
  if (names_release || (body != nullptr && symbol.name.ends_with("PACKAGE_STRING")) ||
      (body != nullptr && differ_in_version(body->get<ValueChange>()))) {
    return Reprieve::meant_to_change;
  }
  const bool is_only_value = all_of(findings, [](const Finding& finding) {
    return rule_of(finding.rule).severity != Severity::breaking ||
           finding.rule == RuleId::constant_value_changed ||
           finding.rule == RuleId::enumerator_value_changed;
  });
  const bool is_count = symbol.kind == SymbolKind::enumerator && subjects.holders.old_ != nullptr &&
                        !subjects.holders.old_->enumerators.empty() &&
                        &subjects.holders.old_->enumerators.back() == &symbol &&
                        names_count(symbol.name);
  return is_only_value &&
                 (is_count || (symbol.kind == SymbolKind::variable && names_version(symbol.name)))
             ? Reprieve::meant_to_change
             : Reprieve::none;
}

Outcome check_finding(const Programs& programs, const Finding& finding, const Subjects& subjects,
                      const std::string& scope) {
  using enum RuleId;
  if (has(std::array{pure_virtual_added, method_made_pure, deleted_function_added,
                     default_constructor_lost},
          finding.rule)) {
    return check_new_member(programs, finding, *subjects.symbols.new_);
  }
  if (has(std::array{enumerator_inserted, enumerators_reordered, enumerator_removed,
                     enum_made_scoped},
          finding.rule)) {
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
    [[fallthrough]];
  case header_changed:
    return {Answer::unknown, symbol.kind == SymbolKind::function && finding.rule != header_changed
                                 ? ""
                                 : writer.naming()};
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
    return only_drops_concepts(programs.old_, subjects.symbols)
               ? Outcome()
               : Outcome{Answer::unknown, {}, true};
  case condition_added:
  case parameters_reordered:
  case bit_field_width_changed:
  case macro_parameters_changed:
  case template_parameter_removed:
  case template_default_changed:
  case constraint_changed:
  case concept_changed: return {Answer::unknown, {}, true};
  default: return check_uses(programs, subject, named_in);
  }
}

} // namespace doxdiff
