#include "compat/meaning/conversions.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;
using Rank = Conversion::Rank;

bool is_void(const TypeNode& type) {
  return type.kind == Kind::builtin && type.text == "void";
}

bool covers_qualifiers(const TypeNode& to, const TypeNode& from) {
  return (to.is_const || !from.is_const) && (to.is_volatile || !from.is_volatile);
}

/// Two spellings of one class template's instance may differ in whether they give its arguments.
bool is_same_object(const TypeNode& a, const TypeNode& b) {
  const bool is_own_name = (a.kind == Kind::instance) != (b.kind == Kind::instance) &&
                           (a.kind == Kind::name || b.kind == Kind::name);
  const TypeNode& instance = a.kind == Kind::instance ? a : b;
  if (is_own_name && std::all_of(instance.parts.begin() + 1, instance.parts.end(),
                                 [](const TypeNode& part) { return part.text.starts_with('$'); })) {
    return is_same_type(instance.parts.front(), unqualified(a.kind == Kind::instance ? b : a));
  }
  return is_same_type(unqualified(a), unqualified(b));
}

/// `char**` converts to `const char* const*`, and not to `const char**`.
bool adds_qualifiers(const TypeNode& from, const TypeNode& to, bool is_const_above = true) {
  if (!covers_qualifiers(to, from) ||
      (!is_const_above && (to.is_const != from.is_const || to.is_volatile != from.is_volatile))) {
    return false;
  }
  const bool goes_on = from.kind == Kind::pointer && to.kind == Kind::pointer;
  return goes_on
             ? adds_qualifiers(from.parts.front(), to.parts.front(), is_const_above && to.is_const)
             : is_same_object(from, to);
}

bool is_text_pointer(const TypeNode& type) {
  return type.kind == Kind::pointer && type.parts.front().text == "char";
}

class Converter {
public:
  Converter(const Program& program, UserConversions user) : m_program(program), m_user(user) {}

  Conversion convert(const Argument& argument, const TypeNode& target) const {
    if (!target.is_reference()) {
      return to_value(argument, target);
    }
    const TypeNode& referee = target.parts.front();
    const bool wants_rvalue = target.kind == Kind::rvalue_reference;
    const bool takes_temporary = wants_rvalue || (referee.is_const && !referee.is_volatile);
    const std::optional<int> steps = is_same_object(argument.type, referee)
                                         ? 0
                                         : steps_to_base(m_program, argument.type, referee);
    if (steps) {
      const bool binds = covers_qualifiers(referee, argument.type) &&
                         (argument.is_lvalue ? !wants_rvalue : takes_temporary);
      const int distance = 4 * *steps + (!argument.is_lvalue && !wants_rvalue ? 2 : 0) +
                           (referee.is_const && !argument.type.is_const ? 1 : 0);
      return {!binds ? Rank::none : *steps == 0 ? Rank::exact : Rank::standard, distance};
    }
    return takes_temporary ? to_value(argument, unqualified(referee))
                           : refusal(argument.type, referee);
  }

private:
  /// Whether all that the type converts to and from is known.
  bool is_known(const TypeNode& type) const {
    if (type.is_compound()) {
      return all_of(type.parts, [&](const TypeNode& part) {
        return part.kind == Kind::opaque || is_known(part);
      });
    }
    const Found defined = m_program.definition_of(type);
    if (defined.symbol != nullptr) {
      return !defined.symbol->is(Trait::unread) && !has_unknown_base(m_program, defined);
    }
    const auto is_known_argument = [&](const TypeNode& part) {
      return &part == &type.parts.front() || part.kind == Kind::opaque || is_known(part);
    };
    return (type.kind == Kind::builtin && type.text != "auto") ||
           (standard_class(type) != nullptr &&
            !is_one_of(standard_name(type),
                       {"function", "any", "variant", "span", "tuple", "pair", "atomic"}) &&
            !contains(standard_name(type), "stream") && !contains(standard_name(type), "chrono") &&
            !contains(standard_name(type), "error") && all_of(type.parts, is_known_argument));
  }

  Conversion refusal(const TypeNode& from, const TypeNode& to) const {
    return {is_known(from) && is_known(to) ? Rank::none : Rank::unknown};
  }

  std::optional<Arithmetic> number_of(const TypeNode& type) const {
    const Symbol* defined = m_program.definition_of(type).symbol;
    return defined != nullptr && defined->kind == SymbolKind::enum_ && !defined->is(Trait::scoped)
               ? Arithmetic{31}
               : arithmetic_of(type);
  }

  Conversion to_value(const Argument& argument, const TypeNode& target) const {
    const TypeNode from = argument.type.kind == Kind::array || argument.type.kind == Kind::function
                              ? as_parameter(argument.type)
                              : argument.type;
    const std::optional<int> steps =
        is_same_object(from, target) ? 0 : steps_to_base(m_program, from, target);
    if (steps) {
      const Ability passing = argument.is_lvalue || from.is_const ? Ability::copy : Ability::move;
      return {*steps == 0 ? Rank::exact : Rank::standard, 4 * *steps, false,
              can(m_program, unqualified(target), passing)};
    }
    const std::optional<Arithmetic> number = number_of(from);
    if (const std::optional<Arithmetic> wanted = arithmetic_of(target);
        wanted && (number || from.kind == Kind::pointer)) {
      return number ? between_numbers(*number, *wanted, target)
                    : Conversion{target.text == "bool" ? Rank::standard : Rank::none, 100,
                                 target.text == "bool"};
    }
    if (target.kind == Kind::pointer && (from.kind == Kind::pointer || from.text == "nullptr_t")) {
      return from.kind == Kind::pointer ? between_pointers(from.parts.front(), target.parts.front())
                                        : Conversion{Rank::standard};
    }
    if (is_void(from) || is_void(target)) {
      return {};
    }
    return m_user == UserConversions::allowed ? by_user({from, argument.is_lvalue}, target)
                                              : refusal(from, target);
  }

  static Conversion between_numbers(Arithmetic from, Arithmetic to, const TypeNode& target) {
    const bool promotes = from.is_floating ? from.bits == 32 && target.text == "double"
                                           : from.bits < 32 && target.text == "int";
    const bool is_lossy = to.is_floating
                              ? (from.is_floating ? to.bits < from.bits : to.bits <= from.bits + 1)
                              : from.is_floating || (to.bits < from.bits && to.bits > 1);
    return {promotes ? Rank::promotion : Rank::standard, 0, is_lossy};
  }

  Conversion between_pointers(const TypeNode& from, const TypeNode& to) const {
    if (adds_qualifiers(from, to)) {
      return {Rank::exact, 1};
    }
    if (from.kind == Kind::function && to.kind == Kind::function && from.parts == to.parts) {
      return {to.text.empty() ? Rank::exact : Rank::none, 1};
    }
    const std::optional<int> steps =
        is_void(to) && from.kind != Kind::function ? 20 : steps_to_base(m_program, from, to);
    if (steps) {
      return {covers_qualifiers(to, from) ? Rank::standard : Rank::none, 4 * *steps};
    }
    // A struct that is only declared is still no other type.
    return is_same_object(core_of(from), core_of(to)) && core_of(from).kind == Kind::name &&
                   from.kind != Kind::instance && from.kind != Kind::function
               ? Conversion()
               : refusal(from, to);
  }

  Conversion by_user(const Argument& argument, const TypeNode& target) const {
    const Converter plain(m_program, UserConversions::barred);
    Conversion best = of_standard_library(argument, target);
    const auto consider = [&](const Symbol& function, const Conversion& step) {
      if (function.is(Trait::explicit_) || step.rank == Rank::none ||
          (best.rank == Rank::user && !best.is_lossy && best.can_pass == Answer::yes)) {
        return;
      }
      const bool is_sure = step.rank != Rank::unknown && !function.is_template() &&
                           !function.unknown.has(Trait::explicit_);
      best = {is_sure ? Rank::user : Rank::unknown, 0, step.is_lossy,
              both(step.can_pass,
                   answer(!function.is(Trait::deleted) && function.access == Access::public_)),
              true};
    };
    const Found made = m_program.definition_of(target);
    if (made.symbol != nullptr && made.symbol->is_class()) {
      for (const Found& constructor :
           m_program.members_named(made, without_arguments(made.symbol->name)).found) {
        const std::span<const Parameter> parameters = constructor.symbol->parameters;
        if (!parameters.empty() &&
            all_of(parameters.subspan(1), std::mem_fn(&Parameter::is_optional))) {
          consider(*constructor.symbol,
                   plain.convert(argument, parameters_of(m_program, constructor).front()));
        }
      }
    }
    const Found source = m_program.definition_of(argument.type);
    std::vector<const Symbol*> members;
    for (const Symbol* type :
         source.symbol == nullptr ? members : class_and_ancestors(m_program, source)) {
      append(members, type == nullptr ? std::vector<const Symbol*>() : m_program.members_of(*type));
    }
    for (const Symbol* member : members) {
      if (member->name.starts_with("operator ") && member->parameters.empty() &&
          (member->is(Trait::const_) || !argument.type.is_const)) {
        const TypeNode result =
            m_program.resolve(Type(member->name.substr(9)).tree(), *member, source.bindings);
        consider(*member, plain.convert(result_of_type(result), target));
      }
    }
    return best;
  }

  /// Whether a function of one type can be called as one of the other.
  bool can_stand_in(const TypeNode& given, const TypeNode& wanted) const {
    if (given.kind != Kind::function || wanted.kind != Kind::function ||
        given.parts.size() != wanted.parts.size()) {
      return false;
    }
    const auto passes = [&](const TypeNode& from, const TypeNode& to) {
      return converts_safely(convert(result_of_type(from), to)) == Answer::yes;
    };
    return (is_void(wanted.parts[0]) || passes(given.parts[0], wanted.parts[0])) &&
           std::equal(wanted.parts.begin() + 1, wanted.parts.end(), given.parts.begin() + 1,
                      passes);
  }

  Conversion of_standard_library(const Argument& argument, const TypeNode& target) const {
    const TypeNode& from = argument.type;
    const std::string_view source = standard_name(from);
    const std::string_view made = standard_name(target);
    const bool is_text = is_text_pointer(from) || source == "string";
    if ((is_text && is_one_of(made, {"string", "string_view"})) ||
        ((is_text || source == "string_view") && made == "filesystem::path") ||
        (source == "filesystem::path" && made == "string")) {
      return {Rank::user};
    }
    if (target.parts.size() < 2 || target.kind != Kind::instance) {
      return refusal(from, target);
    }
    const TypeNode& held = target.parts[1];
    if (made == "optional") {
      const Conversion inner = convert(source == "optional" && from.parts.size() > 1
                                           ? Argument{from.parts[1], argument.is_lvalue}
                                           : argument,
                                       held);
      return {inner.rank >= Rank::unknown ? inner.rank : Rank::user, 0, inner.is_lossy,
              inner.can_pass};
    }
    const bool takes_owner =
        (source == "unique_ptr" && !argument.is_lvalue &&
         is_one_of(made, {"unique_ptr", "shared_ptr"})) ||
        (source == "shared_ptr" && is_one_of(made, {"shared_ptr", "weak_ptr"}));
    const bool is_view = made == "span" && is_one_of(source, {"vector", "span"}) &&
                         (held.is_const || (!from.is_const && argument.is_lvalue));
    if ((takes_owner || is_view) && from.parts.size() > 1) {
      const Rank inner = between_pointers(from.parts[1], held).rank;
      return {inner >= Rank::unknown ? inner : Rank::user};
    }
    if (source == "initializer_list" && is_one_of(made, {"vector", "list", "deque", "set"}) &&
        from.parts.size() > 1 && is_same_type(from.parts[1], held)) {
      return {Rank::user};
    }
    if (made == "function" && source == "function" && from.parts.size() > 1 &&
        can_stand_in(from.parts[1], held)) {
      return {Rank::user};
    }
    const bool is_callable =
        made == "function" && from.kind == Kind::pointer && is_same_type(from.parts.front(), held);
    return is_callable ? Conversion{Rank::user} : refusal(from, target);
  }

  const Program& m_program;
  UserConversions m_user;
};

} // namespace

TypeNode unqualified(TypeNode type) {
  type.is_const = type.is_volatile = false;
  return type;
}

Argument result_of_type(const TypeNode& type) {
  return {type.is_reference() ? type.parts.front() : type, type.kind == Kind::lvalue_reference};
}

Conversion convert(const Program& program, const Argument& argument, const TypeNode& target,
                   UserConversions user) {
  return Converter(program, user).convert(argument, target);
}

Answer converts_safely(const Conversion& conversion) {
  return conversion.rank == Rank::unknown
             ? Answer::unknown
             : both(answer(conversion.rank != Rank::none && !conversion.is_lossy),
                    conversion.can_pass);
}

} // namespace doxdiff
