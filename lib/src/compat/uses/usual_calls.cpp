#include "compat/uses/usual_calls.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"
#include "cxx/names.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

bool is_c_string(const TypeNode& type) {
  return type.kind == Kind::pointer && type.parts.front().text == "char" &&
         type.parts.front().is_const;
}

class CallMaker {
public:
  CallMaker(const Program& program, const Found& function, const std::string& scope)
      : m_program(program), m_function(*function.symbol), m_scope(scope),
        m_types(parameters_of(program, function)) {}

  std::size_t most() const {
    return m_types.size() - (!m_types.empty() && m_types.back().kind == Kind::pack ? 1 : 0);
  }

  Call call_with(std::size_t count, bool are_temporaries) const {
    Call call{.scope = m_scope,
              .name = m_function.is_constructor()
                          ? std::string(without_arguments(split_scope(m_scope).second))
                          : m_function.name,
              .is_expression =
                  is_expression_operator(m_function.name) || m_function.is(Trait::friend_),
              .written_for = m_function.is_template() ? &m_function : nullptr};
    if (is_called_on_object(m_function)) {
      const TypeNode type{Kind::name,
                          "::" + m_scope,
                          {},
                          m_function.is(Trait::const_),
                          m_function.is(Trait::volatile_)};
      const bool is_temporary =
          m_function.is(Trait::rvalue) ||
          (are_temporaries && !m_function.is(Trait::lvalue) && m_function.is(Trait::const_));
      (call.is_expression ? call.arguments.emplace_back()
                          : call.object.emplace()) = {type, !is_temporary};
    }
    for (const TypeNode& type : std::span(m_types).first(count)) {
      const bool needs_rvalue =
          type.kind == Kind::rvalue_reference ||
          (!type.is_reference() && can(m_program, type, Ability::copy) == Answer::no);
      call.arguments.push_back({type.is_reference() ? type.parts.front() : type,
                                needs_lvalue(type) || (!needs_rvalue && !are_temporaries)});
    }
    return call;
  }

  /// One for each parameter for which `literal_for` gives an argument.
  template <typename Literal>
  std::vector<Call> with_literals(const Literal& literal_for) const {
    std::vector<Call> calls;
    for (std::size_t place = 0; place < most(); ++place) {
      const TypeNode& type = m_types[place];
      Argument literal = needs_lvalue(type)
                             ? Argument()
                             : literal_for(type.is_reference() ? type.parts.front() : type);
      if (!literal.literal.empty()) {
        std::vector<Argument>& arguments = calls.emplace_back(call_with(most(), false)).arguments;
        arguments[arguments.size() - most() + place] = std::move(literal);
      }
    }
    return calls;
  }

private:
  static bool needs_lvalue(const TypeNode& type) {
    return type.kind == Kind::lvalue_reference && !type.parts.front().is_const;
  }

  const Program& m_program;
  const Symbol& m_function;
  const std::string& m_scope;
  std::vector<TypeNode> m_types;
};

} // namespace

bool is_called_on_object(const Symbol& function) {
  return function.is(Trait::member) && !function.traits.meets({Trait::static_, Trait::friend_}) &&
         !function.is_constructor();
}

Call plain_call(const Program& program, const Found& function, const std::string& scope) {
  const CallMaker maker(program, function, scope);
  return maker.call_with(maker.most(), false);
}

std::vector<Call> usual_calls(const Program& program, const Found& function,
                              const std::string& scope) {
  const CallMaker maker(program, function, scope);
  const Symbol& symbol = *function.symbol;
  const auto least = static_cast<std::size_t>(
      std::ranges::find_if(symbol.parameters, std::mem_fn(&Parameter::is_optional)) -
      symbol.parameters.begin());
  std::vector<Call> all;
  for (std::size_t count = maker.most() + 1; count-- > std::min(least, maker.most());) {
    for (const bool are_temporaries : {false, true}) {
      all.push_back(maker.call_with(count, are_temporaries));
    }
    if (symbol.is_constructor() && !symbol.is(Trait::explicit_) &&
        !symbol.unknown.has(Trait::explicit_) && function.access == Access::public_) {
      all.emplace_back(maker.call_with(count, false)).is_implicit = true;
    }
  }
  append(all, maker.with_literals([](const TypeNode& type) {
    const bool is_text = is_one_of(standard_name(type), {"string", "string_view"});
    return Argument{
        {Kind::pointer, {}, {{Kind::builtin, "char", {}, true}}}, false, is_text ? "\"text\"" : ""};
  }));
  return all;
}

std::vector<Call> calls_with_literals(const Program& program, const Found& function,
                                      const std::string& scope) {
  return CallMaker(program, function, scope).with_literals([](const TypeNode& type) -> Argument {
    // A null pointer is no text.
    if (type.kind == Kind::pointer) {
      return is_c_string(type) ? Argument{type, false, "\"text\""}
                               : Argument{{Kind::builtin, "nullptr_t"}, false, "nullptr"};
    }
    const std::optional<Arithmetic> number = arithmetic_of(type);
    if (!number || number->bits <= 8) {
      return {};
    }
    return number->is_floating
               ? Argument{{Kind::builtin, type.text}, false, number->bits == 32 ? "1.0f" : "1.0"}
               : Argument{{Kind::builtin, "int"}, false, "1"};
  });
}

} // namespace doxdiff
