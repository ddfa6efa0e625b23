#include "compat/rules/value_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/initializers.hpp"
#include "compat/meaning/standard_types.hpp"
#include "compat/meaning/values.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/type_spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What the name finds now: a macro goes before anything else.
Lookup now_named(const Programs& programs, const Found& value, const std::string& scope) {
  if (value.symbol->kind == SymbolKind::macro && value.symbol->is_scanned() &&
      !value.symbol->placement->is_usual()) {
    for (const Symbol& symbol : programs.new_.symbols().named("", value.symbol->name)) {
      if (symbol.kind == SymbolKind::macro && symbol.is_scanned() &&
          symbol.placement->conditions == value.symbol->placement->conditions) {
        return {{{&symbol}}};
      }
    }
    // Which of its definitions under other conditions takes its place is not known.
    const auto is_macro = [](const Symbol& symbol) { return symbol.kind == SymbolKind::macro; };
    if (programs.new_.macro_named(value.symbol->name) == nullptr &&
        any_of(programs.new_.symbols().named("", value.symbol->name), is_macro)) {
      return {{}, true};
    }
  }
  const bool is_bare =
      scope.empty() ||
      (value.owner != nullptr && !value.owner->is(Trait::scoped) && value.owner->scope.empty());
  if (const Symbol* macro = is_bare ? programs.new_.macro_named(value.symbol->name) : nullptr;
      macro != nullptr && macro->value != macro->name) {
    return {{{macro}}};
  }
  const std::string& name = value.symbol->name;
  Lookup lookup = programs.new_.look_up(scope, name);
  if (lookup.found.empty() && value.owner != nullptr && value.owner->may_be_scoped()) {
    return programs.new_.look_up(qualify(scope, value.owner->name), name);
  }
  // The field of a nameless struct, as in "pos.x", is still found if the struct gets a name.
  if (const std::size_t dot = name.find('.'); lookup.found.empty() && dot != std::string::npos) {
    for (const Found& holder : programs.new_.look_up(scope, name.substr(0, dot)).found) {
      const Found type = programs.new_.definition_of(programs.new_.type_of(holder));
      if (holder.access <= value.access && type.symbol != nullptr && type.symbol->is_class()) {
        return programs.new_.members_named(type, name.substr(dot + 1));
      }
    }
  }
  return lookup;
}

Outcome check_access_to(const Programs& programs, const Found& before, const Found& after,
                        const WitnessWriter& writer) {
  const Symbol& variable = *before.symbol;
  const TypeNode old_type = programs.carried_over(programs.old_.type_of(before));
  const TypeNode new_type = programs.new_.type_of(after);
  const auto is_const = [](const Symbol& symbol, const TypeNode& type) {
    return type.is_const || symbol.is(Trait::constexpr_);
  };
  const bool is_written =
      !is_const(variable, old_type) &&
      can(programs.old_, programs.old_.type_of(before), Ability::copy_assign) != Answer::no &&
      old_type.kind != TypeNode::Kind::array;
  const bool was_mutable = variable.is(Trait::mutable_) && !after.symbol->is(Trait::mutable_) &&
                           !after.symbol->unknown.has(Trait::mutable_);
  if (was_mutable || (is_written && is_const(*after.symbol, new_type))) {
    return Outcome::broken(writer.setting());
  }
  if (!variable.type || !after.symbol->type ||
      is_same_type(unqualified(old_type), unqualified(new_type)) ||
      is_same_type(programs.respelled(*variable.type, before), new_type)) {
    return {};
  }
  if (old_type.kind == TypeNode::Kind::array) {
    const auto element_of = [](const Symbol& symbol, const TypeNode& array) {
      return symbol.is(Trait::constexpr_) ? with_const(array.parts.front()) : array.parts.front();
    };
    const bool is_read_alike =
        new_type.kind == old_type.kind &&
        (old_type.parts.back().text.empty() ||
         is_same_type(old_type.parts.back(), new_type.parts.back())) &&
        is_same_type(element_of(variable, old_type), element_of(*after.symbol, new_type));
    return is_read_alike ? Outcome() : Outcome::broken(writer.getting());
  }
  const auto outcome_of = [](const Conversion& conversion, const std::string& witness,
                             const TypeChange& types) {
    return conversion.is_lossy ? Outcome::silent()
                               : Outcome::of_use(converts_safely(conversion), witness, types);
  };
  const bool keeps_value = number_of(programs.old_, before) &&
                           number_of(programs.old_, before) == number_of(programs.new_, after) &&
                           arithmetic_of(old_type) && arithmetic_of(new_type);
  Outcome outcome =
      keeps_value
          ? Outcome()
          : outcome_of(convert(programs.new_, {result_of_type(new_type).type, true}, old_type),
                       writer.getting(), {*after.symbol->type, *variable.type});
  // A wider number holds all that users put in it, and only new values may not fit the old type.
  const bool is_widened =
      arithmetic_of(old_type) && arithmetic_of(new_type) && outcome.is_silent &&
      arithmetic_of(old_type)->is_floating == arithmetic_of(new_type)->is_floating;
  outcome = is_widened ? Outcome::unsettled(Reason::narrowed_on_reading) : outcome;
  if (is_written) {
    outcome.add(outcome_of(convert(programs.new_, {result_of_type(old_type).type, true},
                                   result_of_type(new_type).type),
                           writer.setting(), {*variable.type, *after.symbol->type}));
  }
  return outcome;
}

/// For two values that are not the same as they stand: they are all literals, or differ in nothing
/// else.
bool differ_for_sure(const std::string& before, const std::string& after) {
  const auto names_in = [](const std::string& value) {
    return filtered(tokenize(value), [](std::string_view token) {
      return is_identifier(token) && !is_one_of(token, {"true", "false", "nullptr", "NULL", "std",
                                                        "string", "string_view"});
    });
  };
  const auto literals_in = [](const std::string& value) {
    return filtered(tokenize(value), [](std::string_view token) {
      return is_digit(token.front()) || token.ends_with('"') || token.ends_with('\'') ||
             is_one_of(token, {"true", "false", "-"});
    });
  };
  const bool is_emptied = before.empty() != after.empty();
  return is_emptied ||
         (names_in(before) == names_in(after) && literals_in(before) != literals_in(after));
}

Outcome check_constant(const Programs& programs, const Found& before, const Found& after,
                       const WitnessWriter& writer) {
  const Both<std::string> texts{before.symbol->value.value_or(""),
                                after.symbol->value.value_or("")};
  // As `!KIT_OS_WINDOWS` is, which only an `#if` can read here.
  const bool was_no_value = texts.old_ != texts.new_ && before.symbol->is_scanned() &&
                            before.symbol->placement->is_usual() &&
                            names_absent_macro(programs.old_, texts.old_);
  if (was_no_value) {
    return Outcome::unsettled();
  }
  const std::optional<Number> old_number = number_of(programs.old_, before);
  const std::optional<Number> new_number = number_of(programs.new_, after);
  if (old_number && new_number) {
    return old_number == new_number ? Outcome()
           : old_number->real       ? Outcome::silent()
                                    : Outcome::broken(writer.asserting(old_number->integer()));
  }
  if (before.symbol->kind == SymbolKind::variable && (texts.old_.empty() || texts.new_.empty())) {
    return {};
  }
  const bool is_same = !texts.old_.empty() &&
                       has_same_value(programs, texts, {before.symbol->scope, after.symbol->scope},
                                      {before.symbol->known_type(), after.symbol->known_type()});
  const std::string literal = plain_value(programs.old_, texts.old_, before.symbol->scope);
  if (!is_same && literal.starts_with('"') && tokenize(literal).size() == 1 &&
      (before.symbol->kind == SymbolKind::macro || before.symbol->is(Trait::constexpr_))) {
    const bool is_literal_now =
        plain_value(programs.new_, texts.new_, after.symbol->scope).starts_with('"');
    return {is_literal_now ? Answer::no : Answer::unknown,
            writer.asserting(literal),
            is_literal_now,
            {},
            Reason::value_unknown};
  }
  if (is_same) {
    return {};
  }
  const bool is_sure =
      differ_for_sure(literal, plain_value(programs.new_, texts.new_, after.symbol->scope));
  const bool was_integer = old_number && !old_number->real;
  return {.holds = is_sure ? Answer::no : Answer::unknown,
          .witness = was_integer ? writer.asserting(old_number->integer()) : "",
          .is_silent = is_sure || !was_integer,
          .doubt = Reason::value_unknown};
}

Outcome check_expansion(const Programs& programs, const Symbol& macro) {
  // Only the usual configuration's macros can be expanded.
  if (!is_in_force(macro)) {
    return Outcome::unsettled();
  }
  const auto call_with = [&](const auto& argument) {
    std::vector<std::string> arguments;
    arguments.reserve(macro.parameters.size());
    for (std::size_t i = 0; i < macro.parameters.size(); ++i) {
      arguments.push_back(argument(i));
    }
    return macro.name + "(" + join(arguments, ", ") + ")";
  };
  const std::string call = call_with([](std::size_t i) { return "argument" + std::to_string(i); });
  if (plain_value(programs.old_, call, "") == plain_value(programs.new_, call, "")) {
    return {};
  }
  for (const auto& [first, step] : {std::pair(3L, 4L), {30011L, -997L}, {0L, 0L}, {1L, 0L}}) {
    const std::string sample = call_with([first = first, step = step](std::size_t i) {
      return std::to_string(first + step * static_cast<long>(i));
    });
    const std::optional<Number> before = number_of(programs.old_, sample, "");
    const std::optional<Number> after = number_of(programs.new_, sample, "");
    if (before && after && before != after) {
      return {Answer::no,
              before->real ? ""
                           : "static_assert((" + sample +
                                 ") == " + std::to_string(before->integer()) + ", \"\");",
              true};
    }
  }
  const std::string body = macro.value.value_or("");
  const bool is_list = any_of(
      macro.parameters, [&](const Parameter& own) { return body.starts_with(own.name + "("); });
  return is_list ? Outcome::silent() : Outcome::unsettled();
}

/// Holds two braced lists, with their macros replaced, against each other value by value.
bool has_same_elements(const Programs& programs, const Both<TokenSpan>& values,
                       const Both<std::string>& scopes, int depth = 0) {
  const auto is_list = [](TokenSpan tokens) {
    return !tokens.empty() && tokens[0] == "{" && closing_bracket(tokens, 0) + 1 == tokens.size();
  };
  constexpr int deepest = 8;
  if (is_list(values.old_) && is_list(values.new_) && depth < deepest) {
    const auto before = split_at_commas(inside(values.old_, 0));
    const auto after = split_at_commas(inside(values.new_, 0));
    return std::ranges::equal(before, after, [&](TokenSpan one, TokenSpan other) {
      return has_same_elements(programs, {one, other}, scopes, depth + 1);
    });
  }
  const auto number = [&](const Program& program, Side side) {
    return number_of(program, plain_value(program, spell(values[side]), scopes[side]),
                     scopes[side]);
  };
  return spell(values.old_) == spell(values.new_) ||
         (depth > 0 && number(programs.old_, Side::old_) &&
          number(programs.old_, Side::old_) == number(programs.new_, Side::new_));
}

/// A macro that stood for a type or a function may now be one. Empty where it is neither.
std::optional<Outcome> check_declared_instead(const Programs& programs, const Symbol& macro,
                                              const Lookup& now) {
  if (macro.kind != SymbolKind::macro || macro.is(Trait::function_like) || now.found.empty()) {
    return std::nullopt;
  }
  const Found& after = now.found.front();
  const std::string meant = plain_value(programs.old_, macro.name, "");
  if (after.symbol->kind == SymbolKind::alias) {
    const TypeNode before = programs.old_.resolve(Type(spell_type(tokenize(meant))).tree(),
                                                  {.kind = SymbolKind::alias});
    const bool is_same = is_same_type(programs.carried_over(before), programs.new_.type_of(after));
    return is_same ? Outcome() : Outcome::unsettled();
  }
  if (after.symbol->kind != SymbolKind::function) {
    return std::nullopt;
  }
  const std::vector<Found> called = programs.old_.look_up_from("", meant).found;
  const bool is_same = called.size() == 1 && called[0].symbol->kind == SymbolKind::function &&
                       called[0].symbol->type == after.symbol->type &&
                       same_parameter_types(*called[0].symbol, *after.symbol);
  return is_same ? Outcome() : Outcome::unsettled();
}

} // namespace

bool has_same_value(const Programs& programs, Both<std::string> expressions,
                    const Both<std::string>& scopes, const Both<Type>& types) {
  if (expressions.old_ == expressions.new_) {
    return true;
  }
  for (const Side side : both_sides) {
    expressions[side] =
        as_initializer(programs[side], expressions[side], types[side], scopes[side]);
  }
  const std::optional<Number> before = number_of(programs.old_, expressions.old_, scopes.old_);
  const std::optional<Number> after = number_of(programs.new_, expressions.new_, scopes.new_);
  if (before && after) {
    return before == after;
  }
  const std::string old_text = plain_value(programs.old_, expressions.old_, scopes.old_);
  const std::string new_text = plain_value(programs.new_, expressions.new_, scopes.new_);
  const Both<Tokens> tokens{tokenize(old_text), tokenize(new_text)};
  return has_same_elements(programs, {tokens.old_, tokens.new_}, scopes);
}

Outcome check_value(const Programs& programs, const Found& value, const std::string& scope) {
  const Symbol& before = *value.symbol;
  const WitnessWriter writer(programs.old_, value, scope);
  const Lookup lookup = now_named(programs, value, scope);
  if (std::optional<Outcome> outcome = check_declared_instead(programs, before, lookup)) {
    return std::move(*outcome);
  }
  const auto after = std::ranges::find_if(lookup.found, [&](const Found& found) {
    const SymbolKind kind = found.symbol->kind;
    return before.is(Trait::function_like)
               ? kind == SymbolKind::function || found.symbol->is(Trait::function_like)
               : (kind == SymbolKind::variable || kind == SymbolKind::enumerator ||
                  kind == SymbolKind::macro) &&
                     !found.symbol->is(Trait::function_like);
  });
  const bool was_shared =
      before.kind != SymbolKind::variable || !before.is(Trait::member) || before.is(Trait::static_);
  const bool needs_object = after != lookup.found.end() &&
                            after->symbol->kind == SymbolKind::variable &&
                            after->symbol->is(Trait::member) && !after->symbol->is(Trait::static_);
  if (after == lookup.found.end() || after->access > value.access || (was_shared && needs_object)) {
    return {lookup.is_open && lookup.found.empty() ? Answer::unknown : Answer::no,
            before.kind == SymbolKind::variable ? writer.getting() : writer.naming()};
  }
  if (before.is(Trait::function_like)) {
    const bool is_function = after->symbol->kind == SymbolKind::function &&
                             after->symbol->parameters.size() == before.parameters.size();
    return is_function ? Outcome() : check_expansion(programs, before);
  }
  const bool are_variables =
      before.kind == SymbolKind::variable && after->symbol->kind == SymbolKind::variable;
  Outcome outcome = are_variables ? check_access_to(programs, value, *after, writer) : Outcome();
  outcome.add(check_constant(programs, value, *after, writer));
  return outcome;
}

} // namespace doxdiff
