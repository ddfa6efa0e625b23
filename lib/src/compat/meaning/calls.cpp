#include "compat/meaning/calls.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/overloads.hpp"
#include "compat/meaning/standard_types.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;
using Rank = Conversion::Rank;
using Result = Resolution::Result;

struct Candidate {
  Found function;
  /// The object's comes last.
  std::vector<Conversion> conversions;
  /// How many of the arguments go before its parameters.
  std::size_t skipped = 0;
};

bool is_exact(const Conversion& conversion) {
  return conversion.rank == Rank::exact;
}

/// A template that cannot refuse an argument by a constraint, or by a parameter that is computed.
bool is_unconstrained(const Symbol& function) {
  return function.constraint.value_or("").empty() &&
         !contains(function.known_type().spelling(), "enable_if") &&
         !contains(function.known_type().spelling(), "decltype") &&
         all_of(*function.template_parameters, [](const Parameter& parameter) {
           return is_one_of(parameter.type.spelling(), {"typename", "typename..."}) &&
                  !contains(parameter.default_value, "<");
         });
}

bool has_same_header(const Symbol& a, const Symbol& b) {
  const auto is_alike = [](const Parameter& x, const Parameter& y) {
    return x.type == y.type && x.default_value == y.default_value;
  };
  return a.is_template() && a.constraint.value_or("") == b.constraint.value_or("") &&
         std::equal(a.template_parameters->begin(), a.template_parameters->end(),
                    b.template_parameters->begin(), b.template_parameters->end(), is_alike);
}

/// Binds the parameters of a function template that a pattern names. False where the shapes differ.
bool deduce(const TypeNode& pattern, TypeNode type, const Symbol& function, Bindings& bindings) {
  if (pattern.kind == Kind::name && pattern.text.starts_with("$f") &&
      parse_int(pattern.text.substr(2))) {
    type.is_const = type.is_const && !pattern.is_const;
    const std::string& name =
        (*function
              .template_parameters)[static_cast<std::size_t>(*parse_int(pattern.text.substr(2)))]
            .name;
    return is_same_type(bindings.try_emplace(name, type).first->second, type);
  }
  for (std::size_t i = 0;
       pattern.kind == type.kind && i < std::min(pattern.parts.size(), type.parts.size()); ++i) {
    if (!deduce(pattern.parts[i], type.parts[i], function, bindings)) {
      return false;
    }
  }
  return true;
}

class CallResolver {
public:
  CallResolver(const Program& program, const Call& call, Overloads::Fit fit)
      : m_program(program), m_call(call), m_fit(fit) {}

  Resolution resolve() {
    return choose_among(m_call.is_expression ? operators() : candidates_in(m_call.scope));
  }

  /// Whether overloads were left out for fitting less well.
  bool has_narrowed() const { return m_has_narrowed; }

private:
  Lookup candidates_in(std::string_view scope) {
    const Overloads* many = Overloads::of(m_program, scope, m_call.name, m_call.is_expression);
    m_has_narrowed = m_has_narrowed || many != nullptr;
    return many == nullptr ? m_program.look_up(scope, m_call.name)
                           : many->fitting(m_program, m_call.arguments, m_fit);
  }

  Resolution choose_among(const Lookup& lookup) {
    std::vector<Candidate> viable;
    for (const Found& found : lookup.found) {
      if (found.symbol->kind != SymbolKind::function) {
        // An object or a class of that name may be called too.
        return {found.symbol->kind == SymbolKind::variable &&
                        !arithmetic_of(m_program.type_of(found))
                    ? Result::unknown
                    : Result::no_match};
      }
      if (std::optional<Candidate> candidate = try_function(found)) {
        add_unless_hidden(std::move(*candidate), viable);
      }
    }
    const auto best = std::ranges::find_if(viable, [&](const Candidate& one) {
      return all_of(
          viable, [&](const Candidate& rival) { return &rival == &one || is_better(one, rival); });
    });
    // A call that was written for a template has arguments that only a template takes.
    const bool is_beyond_doubt =
        best != viable.end() &&
        (best->function.symbol->is_template() ? m_call.written_for != nullptr
                                              : all_of(best->conversions, is_exact));
    const bool is_standard =
        best != viable.end() && all_of(best->conversions, [](const Conversion& conversion) {
          return conversion.rank <= Rank::standard;
        });
    if (!is_beyond_doubt && ((is_standard ? m_has_doubtful_rival : m_has_doubtful) ||
                             (lookup.is_open && best == viable.end()))) {
      return {Result::unknown, {}, {}, m_question};
    }
    if (best == viable.end()) {
      const bool needs_ordering = count_if(viable, [](const Candidate& one) {
                                    return one.function.symbol->is_template();
                                  }) > 1;
      return {viable.empty()   ? Result::no_match
              : needs_ordering ? Result::unknown
                               : Result::ambiguous};
    }
    const Symbol& chosen = *best->function.symbol;
    const bool lacks_object = takes_object(chosen) && !m_call.object && best->skipped == 0;
    const bool is_unusable = chosen.is(Trait::deleted) || lacks_object ||
                             (m_call.is_implicit && chosen.is(Trait::explicit_));
    best->conversions.resize(m_call.arguments.size());
    return {is_unusable ? Result::unusable : Result::resolved, best->function, best->conversions};
  }

  /// The members of the first operand, the friends of each, and what the namespaces around them
  /// hold.
  Lookup operators() {
    Lookup all;
    std::unordered_set<const Symbol*> seen;
    const auto add = [&](const Found& found) {
      if (seen.insert(found.symbol).second) {
        all.found.push_back(found);
      }
    };
    std::set<std::string> scopes{"", m_call.scope};
    for (const Argument& operand : m_call.arguments) {
      const Found type = m_program.definition_of(operand.type);
      if (type.symbol == nullptr) {
        continue;
      }
      if (&operand == &m_call.arguments.front() && type.symbol->is_class()) {
        const Lookup members =
            type.bindings.empty() &&
                    m_program.symbols().scope_named(type.symbol->qualified_name()) == type.symbol
                ? candidates_in(type.symbol->qualified_name())
                : m_program.members_named(type, m_call.name);
        std::for_each(members.found.begin(), members.found.end(), add);
        all.is_open = members.is_open;
      }
      std::vector<const Symbol*> related = m_program.symbols().ancestors_of(*type.symbol);
      related.push_back(type.symbol);
      for (const Symbol* relative : related) {
        for (std::string scope = relative->qualified_name(); !scope.empty();
             scope = std::string(split_scope(scope).first)) {
          scopes.insert(scope);
        }
      }
    }
    for (const std::string& scope : scopes) {
      const Symbol* holder = m_program.symbols().scope_named(scope);
      if (holder == nullptr || !holder->is_class()) {
        const Lookup around = candidates_in(scope);
        std::for_each(around.found.begin(), around.found.end(), add);
      }
      for (const Symbol& symbol : m_program.symbols().named(scope, m_call.name)) {
        if (symbol.is(Trait::friend_) && is_in_force(symbol)) {
          add({&symbol});
        }
      }
    }
    return all;
  }

  std::optional<Candidate> try_function(const Found& found) {
    const Symbol& function = *found.symbol;
    const bool has_object = takes_object(function);
    Candidate candidate{found, {}, m_call.is_expression && has_object ? 1U : 0U};
    const std::span<const Argument> arguments =
        std::span(m_call.arguments).subspan(candidate.skipped);
    const std::span<const Parameter> parameters = function.parameters;
    const bool is_variadic = !parameters.empty() && parameters.back().type.is_pack();
    if (!function.is(Trait::cut_parameters) &&
        (arguments.size() > parameters.size() ? !is_variadic
                                              : !all_of(parameters.subspan(arguments.size()),
                                                        std::mem_fn(&Parameter::is_optional)))) {
      return std::nullopt;
    }
    bool is_doubtful = function.is(Trait::cut_parameters);
    if (function.is_template() &&
        !(m_call.written_for != nullptr && has_same_header(*m_call.written_for, function))) {
      if (!deduce_all(candidate.function, arguments)) {
        return std::nullopt;
      }
      is_doubtful = is_doubtful || m_call.written_for != nullptr || !is_unconstrained(function);
    }
    const std::vector<TypeNode> types = parameters_of(m_program, candidate.function);
    if (candidate.skipped > 0) {
      candidate.conversions.push_back(on_object(m_call.arguments.front(), function));
    }
    std::optional<std::pair<std::size_t, Type>> question;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const bool is_past = i >= types.size() || types[i].kind == Kind::pack;
      const Conversion& conversion = candidate.conversions.emplace_back(
          is_past ? Conversion{function.is_template() ? Rank::unknown : Rank::ellipsis}
                  : convert(m_program, arguments[i], types[i]));
      is_doubtful = is_doubtful || conversion.rank == Rank::unknown;
      question = conversion.rank == Rank::unknown && !is_past
                     ? std::pair(i + candidate.skipped, parameters[i].type)
                     : question;
    }
    candidate.conversions.push_back(has_object && m_call.object
                                        ? on_object(*m_call.object, function)
                                        : Conversion{Rank::exact});
    if (any_of(candidate.conversions,
               [](const Conversion& conversion) { return conversion.rank == Rank::none; })) {
      return std::nullopt;
    }
    m_has_doubtful = m_has_doubtful || is_doubtful;
    m_has_doubtful_rival =
        m_has_doubtful_rival ||
        (is_doubtful && !any_of(candidate.conversions, std::mem_fn(&Conversion::is_at_best_user)));
    m_question = m_question ? m_question : question;
    return is_doubtful ? std::nullopt : std::optional(std::move(candidate));
  }

  bool deduce_all(Found& function, std::span<const Argument> arguments) const {
    const std::vector<TypeNode> patterns = parameters_of(m_program, function);
    for (std::size_t i = 0; i < std::min(patterns.size(), arguments.size()); ++i) {
      const TypeNode& pattern = patterns[i];
      const TypeNode& core = pattern.is_reference() ? pattern.parts.front() : pattern;
      const bool forwards = pattern.kind == Kind::rvalue_reference && core.kind == Kind::name &&
                            !core.is_const && arguments[i].is_lvalue;
      const TypeNode given = forwards ? TypeNode{Kind::lvalue_reference, {}, {arguments[i].type}}
                             : pattern.is_reference() ? arguments[i].type
                                                      : as_parameter(arguments[i].type);
      if (!deduce(core, given, *function.symbol, function.bindings)) {
        return false;
      }
    }
    // A parameter that nothing gives must be named in the call.
    return m_call.written_for != nullptr ||
           all_of(*function.symbol->template_parameters, [&](const Parameter& parameter) {
             return parameter.is_optional() || function.bindings.contains(parameter.name) ||
                    any_of(arguments, [&](const Argument& argument) {
                      return has_unknown_base(m_program, m_program.definition_of(argument.type)) &&
                             argument.type.kind == Kind::name;
                    });
           });
  }

  static Conversion on_object(const Argument& object, const Symbol& function) {
    const bool is_const = function.is(Trait::const_);
    const bool fits =
        (is_const || !object.type.is_const) &&
        (function.is(Trait::volatile_) || !object.type.is_volatile) &&
        (object.is_lvalue ? !function.is(Trait::rvalue) : !function.is(Trait::lvalue) || is_const);
    return {fits ? Rank::exact : Rank::none,
            (is_const && !object.type.is_const ? 1 : 0) +
                (!object.is_lvalue && function.is(Trait::lvalue) ? 2 : 0)};
  }

  /// A class's own member hides the one of the same parameters that a using-declaration brings in,
  /// and a function may be declared twice.
  void add_unless_hidden(Candidate candidate, std::vector<Candidate>& viable) const {
    const Symbol& function = *candidate.function.symbol;
    const auto twin = std::ranges::find_if(viable, [&](const Candidate& earlier) {
      const Symbol& rival = *earlier.function.symbol;
      return !rival.is_template() && !function.is_template() &&
             rival.is(Trait::const_) == function.is(Trait::const_) &&
             rival.is(Trait::rvalue) == function.is(Trait::rvalue) &&

             earlier.skipped == candidate.skipped &&
             parameters_of(m_program, earlier.function) ==
                 parameters_of(m_program, candidate.function) &&
             (rival.scope == function.scope || hides(rival, function) || hides(function, rival));
    });
    if (twin == viable.end()) {
      viable.push_back(std::move(candidate));
    } else if (hides(function, *twin->function.symbol)) {
      *twin = std::move(candidate);
    }
  }

  bool hides(const Symbol& function, const Symbol& rival) const {
    const Symbol* type = m_program.symbols().owner_of(function);
    return function.scope != rival.scope && rival.scope != m_call.scope &&
           (function.scope == m_call.scope ||
            (type != nullptr && m_program.symbols().find_ancestor(*type, [&](const Symbol& base) {
              return base.qualified_name() == rival.scope;
            }) != nullptr));
  }

  static bool is_better(const Candidate& one, const Candidate& rival) {
    bool wins = !one.function.symbol->is_template() && rival.function.symbol->is_template();
    for (std::size_t i = 0; i < one.conversions.size(); ++i) {
      const Conversion& mine = one.conversions[i];
      const Conversion& theirs = rival.conversions[i];
      // A copy and a reference to the same object are as good as each other.
      const bool is_tied = mine.rank == Rank::exact && theirs.rank == Rank::exact &&
                           i + 1 < one.conversions.size() &&
                           i >= std::max(one.skipped, rival.skipped) &&
                           takes_reference(one, i) != takes_reference(rival, i);
      const auto order =
          std::tuple(mine.rank, is_tied ? 0 : mine.distance, binds_better(rival, one, i)) <=>
          std::tuple(theirs.rank, is_tied ? 0 : theirs.distance, binds_better(one, rival, i));
      if (order > 0) {
        return false;
      }
      wins = wins || order < 0;
    }
    return wins;
  }

  /// The temporary that a conversion makes goes to `T&&` before `const T&`.
  static bool binds_better(const Candidate& one, const Candidate& rival, std::size_t place) {
    if (place + 1 == one.conversions.size() || place < std::max(one.skipped, rival.skipped) ||
        !takes_reference(one, place) || !takes_reference(rival, place)) {
      return false;
    }
    const TypeNode& mine = one.function.symbol->parameters[place - one.skipped].type.tree();
    const TypeNode& theirs = rival.function.symbol->parameters[place - rival.skipped].type.tree();
    return one.conversions[place].rank != Rank::exact && mine.kind == Kind::rvalue_reference &&
           theirs.kind == Kind::lvalue_reference &&
           is_same_type(unqualified(mine.parts.front()), unqualified(theirs.parts.front()));
  }

  static bool takes_reference(const Candidate& candidate, std::size_t place) {
    const std::vector<Parameter>& parameters = candidate.function.symbol->parameters;
    return place - candidate.skipped < parameters.size() &&
           parameters[place - candidate.skipped].type.tree().is_reference();
  }

  const Program& m_program;
  const Call& m_call;
  Overloads::Fit m_fit;
  bool m_has_narrowed = false;
  /// Some overload may or may not take the arguments.
  bool m_has_doubtful = false;
  /// And may need no user's conversion for it.
  bool m_has_doubtful_rival = false;
  std::optional<std::pair<std::size_t, Type>> m_question;
};

} // namespace

Resolution resolve_call(const Program& program, const Call& call) {
  // No overload that needs a conversion beats one that needs none.
  CallResolver closest(program, call, Overloads::Fit::exact);
  const Resolution found = closest.resolve();
  const bool is_settled = !closest.has_narrowed() || (found.result == Result::resolved &&
                                                      !found.function.symbol->is_template() &&
                                                      all_of(found.conversions, is_exact));
  return is_settled ? found : CallResolver(program, call, Overloads::Fit::convertible).resolve();
}

bool is_expression_operator(std::string_view name) {
  return consume_prefix(name, "operator") && !name.empty() && !is_word(name[0]) &&
         !is_one_of(name, {"()", "[]", "->", "="}) && name[0] != ' ' && name[0] != '"';
}

} // namespace doxdiff
