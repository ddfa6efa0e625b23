#include "compat/rules/function_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/comparisons.hpp"
#include "compat/meaning/overloads.hpp"
#include "compat/meaning/standard_types.hpp"
#include "compat/rules/value_uses.hpp"
#include "compat/uses/usual_calls.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;
using Result = Resolution::Result;

bool returns_value(const TypeNode& result) {
  return !(result.kind == Kind::builtin && is_one_of(result.text, {"void", "auto"})) &&
         !(result.kind == Kind::opaque && result.text.empty());
}

/// Whether users wrote what the old declaration's types meant, or the same words as it did.
enum class Spelling : bool { of_meaning, as_declared };

TypeNode type_now(const Programs& programs, const Type& written, const Found& function,
                  Spelling spelling) {
  return spelling == Spelling::as_declared
             ? programs.respelled(written, function)
             : programs.carried_over(
                   programs.old_.resolve(written.tree(), *function.symbol, function.bindings));
}

/// A change of the aliases that a declaration names is said of them, and not of all that follows
/// them.
template <typename Check>
Outcome in_either_spelling(const Check& check) {
  Outcome outcome = check(Spelling::of_meaning);
  return outcome.holds != Answer::yes && check(Spelling::as_declared).holds == Answer::yes
             ? Outcome()
             : outcome;
}

/// Whether the names differ only as `p1, p2` do from `p0, p1`.
bool is_renumbered(const std::vector<Parameter>& before, const std::vector<Parameter>& after) {
  const auto stem_of = [](const Parameter& parameter) {
    return parameter.name.substr(0, parameter.name.find_last_not_of("0123456789") + 1);
  };
  const auto is_new = [&](const Parameter& now) {
    return !any_of(before, [&](const Parameter& old) { return old.name == now.name; });
  };
  return transformed(before, stem_of) == transformed(after, stem_of) && any_of(after, is_new);
}

class CallChecker {
public:
  CallChecker(const Programs& programs, const Found& function, const std::string& scope,
              Spelling spelling = Spelling::of_meaning)
      : m_spelling(spelling), m_programs(programs), m_old(function), m_function(*function.symbol),
        m_types(parameters_of(programs.old_, function)), m_writer(programs.old_, function, scope) {}

  template <typename Judge>
  Outcome for_each_call(const std::vector<Call>& calls, const Judge& judge) const {
    Outcome outcome;
    for (const Call& call : calls) {
      const Resolution before = resolve_call(m_programs.old_, call);
      const bool chose_other =
          before.result == Result::resolved
              ? before.function.symbol != &m_function
              : before.result != Result::unknown && before.result != Result::no_match;
      if (!chose_other && !any_of(before.conversions, [](const Conversion& conversion) {
            return conversion.can_pass == Answer::no;
          })) {
        Outcome own = judge(call, before, resolve_rewritten(m_programs.new_, carried_over(call)));
        // The calls with variables raise any doubt about the types already.
        const bool has_literal =
            any_of(call.arguments, [](const Argument& one) { return !one.literal.empty(); });
        outcome.add(has_literal && own.holds == Answer::unknown ? Outcome() : std::move(own));
      }
    }
    return outcome;
  }

  Outcome judge_call(const Call& call, const Resolution& before, const Resolution& after) const {
    const bool takes_result = returns_value(m_programs.old_.type_of(m_old));
    const auto with = [&](Answer holds, std::optional<TypeChange> question = {}) {
      return holds == Answer::yes ? Outcome()
                                  : Outcome::of_use(holds, m_writer.calling(call, takes_result),
                                                    std::move(question));
    };
    if (after.result == Result::unknown) {
      const std::size_t place =
          after.question ? after.question->first - object_count(call) : SIZE_MAX;
      Outcome open = with(
          Answer::unknown,
          place < m_types.size()
              ? std::optional(TypeChange{m_function.parameters[place].type, after.question->second})
              : std::nullopt);
      open.doubt = m_function.is_template() ? Reason::computed : Reason::overloads;
      return open;
    }
    if (after.result != Result::resolved || after.function.access > m_old.access) {
      return with(Answer::no);
    }
    const Symbol& chosen = *after.function.symbol;
    Outcome outcome;
    for (std::size_t i = 0; i < after.conversions.size(); ++i) {
      // What could not be told of the old parameter either is taken to be as it was.
      const bool was_as_unsure =
          i < before.conversions.size() && before.conversions[i].can_pass == Answer::unknown;
      const std::size_t place = i - (call.is_expression && takes_object(chosen) ? 1 : 0);
      const std::optional<TypeChange> copied =
          place < chosen.parameters.size() && after.conversions[i].rank == Conversion::Rank::exact
              ? std::optional(TypeChange{chosen.parameters[place].type, {}})
              : std::nullopt;
      const Answer can_pass = after.conversions[i].can_pass;
      const bool is_as_before = was_as_unsure && can_pass == Answer::unknown;
      outcome.add(after.conversions[i].is_lossy
                      ? Outcome::silent()
                      : with(is_as_before ? Answer::yes : can_pass, copied));
    }
    if (chosen.is_template() && !m_function.is_template() && !call.arguments.empty()) {
      outcome.add(Outcome::open(Reason::computed));
    } else if (!call.is_expression && may_lose_braces(after.function)) {
      outcome.add(Outcome::open(Reason::braces));
    }
    const bool is_derived = chosen.name == "operator<=>" && call.name != chosen.name;
    if (takes_result && m_function.type && chosen.type && !is_derived) {
      const TypeNode wanted = type_now(m_programs, *m_function.type, m_old, m_spelling);
      const TypeNode given = m_programs.new_.type_of(after.function);
      const Conversion conversion = is_same_type(unqualified(wanted), unqualified(given))
                                        ? Conversion{Conversion::Rank::exact}
                                        : convert(m_programs.new_, result_of_type(given), wanted);
      const Answer keeps_members = may_lose_members(wanted, given) ? Answer::unknown : Answer::yes;
      outcome.add(conversion.is_lossy ? Outcome::silent()
                                      : with(both(converts_safely(conversion), keeps_members),
                                             TypeChange{*chosen.type, *m_function.type}));
    }
    if (changes_meaning(call, after.function)) {
      outcome.add(Outcome::silent());
    }
    return outcome;
  }

  Outcome judge_rivals(const Call& call, const Resolution& before, const Resolution& after) const {
    const bool is_lost = after.result == Result::ambiguous || after.result == Result::unusable ||
                         (after.result == Result::resolved && after.function.access > m_old.access);
    // A string literal goes to `bool` before it goes to `std::string`.
    const bool is_stolen = after.result == Result::resolved &&
                           !any_of(before.conversions, std::mem_fn(&Conversion::is_lossy)) &&
                           any_of(after.conversions, std::mem_fn(&Conversion::is_lossy));
    if (before.result == Result::resolved && is_stolen) {
      return Outcome::silent();
    }
    return before.result == Result::resolved && is_lost
               ? Outcome::broken(m_writer.calling(call, false))
               : Outcome();
  }

private:
  std::size_t object_count(const Call& call) const {
    return call.is_expression && is_called_on_object(m_function) ? 1 : 0;
  }

  /// Rules cannot tell whether braces that made the old argument still make the new one.
  bool may_lose_braces(const Found& chosen) const {
    const std::vector<TypeNode> types = parameters_of(m_programs.new_, chosen);
    for (std::size_t i = 0; i < std::min(types.size(), m_types.size()); ++i) {
      const auto value_of = [](const TypeNode& type) {
        return unqualified(result_of_type(type).type);
      };
      const bool takes_temporary =
          m_types[i].kind != Kind::lvalue_reference || m_types[i].parts.front().is_const;
      const Symbol* type = m_programs.old_.definition_of(value_of(m_types[i])).symbol;
      const bool takes_braces =
          type != nullptr ? type->is_class() && !fields_of(m_programs.old_, *type).empty() &&
                                is_aggregate(m_programs.old_, *type) == Answer::yes
                          : is_one_of(standard_name(value_of(m_types[i])),
                                      {"vector", "array", "pair", "tuple"});
      if (takes_temporary && takes_braces &&
          chosen.symbol->parameters[i].type != m_function.parameters[i].type &&
          !is_same_type(m_programs.carried_over(value_of(m_types[i])), value_of(types[i]))) {
        return true;
      }
    }
    return false;
  }

  /// Users may use the members of a result without naming its type.
  bool may_lose_members(const TypeNode& wanted, const TypeNode& given) const {
    const TypeNode before = unqualified(result_of_type(wanted).type);
    const TypeNode after = unqualified(result_of_type(given).type);
    const Symbol* defined = m_programs.new_.definition_of(before).symbol;
    const bool has_members =
        standard_class(before) != nullptr || (defined != nullptr && defined->is_class());
    const bool is_wider =
        (standard_name(before) == "string_view" && standard_name(after) == "string") ||
        (standard_name(before) == "shared_ptr" && standard_name(after) == "unique_ptr");
    return has_members && !is_wider &&
           (defined != nullptr || standard_name(before) != standard_name(after)) &&
           !is_same_type(before, after) && !steps_to_base(m_programs.new_, after, before);
  }

  Call carried_over(Call call) const {
    const std::size_t first = object_count(call);
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      TypeNode& type = call.arguments[i].type;
      type = i < first || !call.arguments[i].literal.empty() || m_spelling == Spelling::of_meaning
                 ? m_programs.carried_over(type)
                 : result_of_type(as_parameter(m_programs.respelled(
                                      m_function.parameters[i - first].type, m_old)))
                       .type;
    }
    return call;
  }

  /// An argument lands in another parameter, or one that is left out gets another value.
  bool changes_meaning(const Call& call, const Found& chosen) const {
    const std::vector<Parameter>& before = m_function.parameters;
    const std::vector<Parameter>& after = chosen.symbol->parameters;
    const std::size_t given = call.arguments.size() - object_count(call);
    for (std::size_t i = 0; i < before.size() && !call.is_expression; ++i) {
      const auto same = std::ranges::find_if(after, [&](const Parameter& parameter) {
        return !parameter.name.empty() && parameter.name == before[i].name;
      });
      if (i < given && same != after.end() && !is_renumbered(before, after) &&
          same - after.begin() != static_cast<std::ptrdiff_t>(i)) {
        return true;
      }
      const bool is_kept = i >= given && i < after.size() && !before[i].type.is_pack() &&
                           (before[i].type == after[i].type || arithmetic_of(m_types[i]));
      if (is_kept && !has_same_value(m_programs, {before[i].default_value, after[i].default_value},
                                     {m_function.scope, chosen.symbol->scope},
                                     {before[i].type, after[i].type})) {
        return true;
      }
    }
    return false;
  }

  Spelling m_spelling;
  const Programs& m_programs;
  const Found& m_old;
  const Symbol& m_function;
  std::vector<TypeNode> m_types;
  WitnessWriter m_writer;
};

Answer is_still_overridden(const Programs& programs, const Found& function, const Symbol& old_class,
                           Spelling spelling) {
  const Symbol& before = *function.symbol;
  auto parameters = transformed(before.parameters, [&](const Parameter& parameter) {
    return as_parameter(type_now(programs, parameter.type, function, spelling));
  });
  const Found new_class =
      programs.new_.definition_of(programs.carried_over(Program::type_named(old_class)));
  const Found after = new_class.symbol == nullptr
                          ? Found()
                          : overridden_in(programs.new_, new_class, before, parameters);
  // A base outside the docs keeps the destructor virtual.
  if (before.name.starts_with('~') && after.symbol == nullptr && new_class.symbol != nullptr &&
      ((before.is(Trait::override_) && has_unknown_base(programs.new_, new_class)) ||
       steps_to_base(programs.new_, Program::type_named(*new_class.symbol),
                     {Kind::name, "std::exception"}))) {
    return Answer::yes;
  }
  Answer holds = after.symbol == nullptr && new_class.symbol != nullptr &&
                         has_unknown_base(programs.new_, new_class)
                     ? Answer::unknown
                     : answer(after.symbol != nullptr);
  if (after.symbol != nullptr) {
    const TypeNode given = type_now(programs, before.known_type(), function, spelling);
    const TypeNode wanted = programs.new_.type_of(after);
    const bool is_covariant =
        given.is_compound() && given.kind == wanted.kind &&
        steps_to_base(programs.new_, given.parts.front(), wanted.parts.front());
    const bool may_throw_now = after.symbol->is(Trait::noexcept_) && !before.is(Trait::noexcept_) &&
                               !before.unknown.has(Trait::noexcept_) &&
                               !before.name.starts_with('~');
    holds = answer((is_same_type(given, wanted) || is_covariant) &&
                   !after.symbol->is(Trait::final_) && !may_throw_now);
  }
  return holds;
}

/// C keeps an old name alive as a macro for the new one.
std::optional<Outcome> check_as_macro(const Programs& programs, const Symbol& function) {
  const Symbol* macro =
      function.scope.empty() && programs.new_.look_up("", function.name).found.empty()
          ? programs.new_.macro_named(function.name)
          : nullptr;
  if (macro == nullptr) {
    return std::nullopt;
  }
  const Lookup target = programs.new_.look_up("", macro->value.value_or(""));
  const bool takes_same = macro->is(Trait::function_like)
                              ? macro->parameters.size() == function.parameters.size()
                              : any_of(target.found, [&](const Found& found) {
                                  return found.symbol->kind == SymbolKind::function &&
                                         same_parameter_types(*found.symbol, function);
                                });
  return Outcome{takes_same ? Answer::yes : Answer::unknown};
}

} // namespace

Outcome check_calls(const Programs& programs, const Found& function, const std::string& scope) {
  const Symbol& symbol = *function.symbol;
  if (symbol.is(Trait::deleted) || function.access == Access::private_) {
    return {};
  }
  if (symbol.is(Trait::cut_parameters)) {
    return {Answer::unknown};
  }
  if (std::optional<Outcome> outcome = check_as_macro(programs, symbol)) {
    return std::move(*outcome);
  }
  const auto check = [&] {
    return in_either_spelling([&](Spelling spelling) {
      const CallChecker checker(programs, function, scope, spelling);
      return checker.for_each_call(
          usual_calls(programs.old_, function, scope),
          [&](const auto&... parts) { return checker.judge_call(parts...); });
    });
  };
  const std::optional<Ability> ability = ability_of(symbol);
  const Symbol* type = programs.old_.symbols().scope_named(scope);
  const bool has_own =
      ability && any_of(programs.new_.look_up(scope, symbol.name).found,
                        [&](const Found& found) { return ability_of(*found.symbol) == ability; });
  if (!ability || type == nullptr || (has_own && ability != Ability::destroy) ||
      (ability == Ability::default_construct && !symbol.parameters.empty())) {
    return check();
  }
  // The compiler may supply it now.
  const Answer holds = can(programs.new_, programs.carried_over(Program::type_named(*type)),
                           *ability, function.access);
  return {holds, holds == Answer::yes
                     ? ""
                     : WitnessWriter(programs.old_, {type}, type->scope).doing(*ability)};
}

Outcome check_rivals(const Programs& programs, const Found& function, const std::string& scope) {
  if (function.symbol->traits.meets({Trait::deleted, Trait::cut_parameters}) ||
      function.access == Access::private_ || function.symbol->is_template()) {
    return {};
  }
  const CallChecker checker(programs, function, scope);
  const auto judge = [&](const auto&... parts) { return checker.judge_rivals(parts...); };
  Outcome outcome = checker.for_each_call(usual_calls(programs.old_, function, scope), judge);
  // The rules rank the conversions of literals too roughly to be sure.
  if (checker.for_each_call(calls_with_literals(programs.old_, function, scope), judge).holds !=
      Answer::yes) {
    outcome.add(Outcome::open(Reason::overloads));
  }
  return outcome;
}

Outcome check_overrides(const Programs& programs, const Found& function, const std::string& scope) {
  const Symbol& before = *function.symbol;
  const Symbol* old_class = programs.old_.symbols().scope_named(scope);
  if (old_class == nullptr || !old_class->is_class() || old_class->is(Trait::final_) ||
      before.is(Trait::final_) || before.is_constructor() || before.is(Trait::friend_)) {
    return {};
  }
  if (const Overloads* many = Overloads::of(programs.old_, scope, before.name);
      many != nullptr && !many->has_virtual() && old_class->known_bases().empty()) {
    return {};
  }
  const std::vector<TypeNode> parameters = parameters_of(programs.old_, function);
  if (overridden_in(programs.old_, {old_class}, before, parameters).symbol == nullptr) {
    return {before.unknown.has(Trait::virtual_) && before.is(Trait::override_) ? Answer::unknown
                                                                               : Answer::yes};
  }
  return in_either_spelling([&](Spelling spelling) {
    const Answer holds = is_still_overridden(programs, function, *old_class, spelling);
    return Outcome{holds, holds == Answer::yes
                              ? ""
                              : WitnessWriter(programs.old_, function, scope).overriding()};
  });
}

} // namespace doxdiff
