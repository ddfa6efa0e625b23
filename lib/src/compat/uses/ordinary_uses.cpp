#include "compat/uses/ordinary_uses.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"
#include "compat/meaning/values.hpp"
#include "compat/uses/usual_calls.hpp"
#include "compat/uses/witness.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;
using Uses = std::vector<std::string>;

bool has_result(const Symbol& function) {
  const Type type = function.known_type();
  return !type.empty() && type.spelling() != "void" && !type.mentions("auto") &&
         !type.mentions("decltype");
}

/// Braces or a lambda for a parameter of that type; empty where people write neither.
std::string written_for(const Program& program, const TypeNode& type, const WitnessWriter& writer) {
  const Symbol* defined = program.definition_of(type).symbol;
  if (defined != nullptr && defined->is_class() && is_aggregate(program, *defined) == Answer::yes) {
    const std::vector<const Symbol*> fields = fields_of(program, *defined);
    return fields.empty() || defined->kind == SymbolKind::union_ ? "" : writer.in_braces(fields);
  }
  const auto is_number = [](const TypeNode& part) { return arithmetic_of(part).has_value(); };
  const std::string_view name = standard_name(type);
  if (type.parts.size() > 1 && is_number(type.parts[1])) {
    const bool is_pair = name == "pair" && is_number(type.parts.back());
    return is_pair                                                  ? "{1, 2}"
           : is_one_of(name, {"vector", "initializer_list", "set"}) ? "{1, 2, 3}"
                                                                    : "";
  }
  return {};
}

/// What follows a call to use its result.
Uses members_of_result(const Program& program, const TypeNode& result) {
  constexpr std::size_t most = 8;
  const TypeNode type = result_of_type(result).type;
  if (!standard_name(type).empty()) {
    return {".size()", ".c_str()", ".has_value()", ".get()", ".count()", ".first", ".begin()"};
  }
  const bool is_pointer = type.kind == Kind::pointer;
  const Symbol* defined = program.definition_of(is_pointer ? type.parts.front() : type).symbol;
  Uses members;
  for (const Symbol* member :
       defined == nullptr ? std::vector<const Symbol*>() : program.members_of(*defined)) {
    const bool is_getter = member->kind == SymbolKind::function && member->parameters.empty() &&
                           !ability_of(*member) && !member->name.starts_with("operator");
    if (member->access == Access::public_ && (is_getter || member->kind == SymbolKind::variable) &&
        members.size() < most) {
      members.push_back((is_pointer ? "->" : ".") + member->name + (is_getter ? "()" : ""));
    }
  }
  return members;
}

Uses function_uses(const Program& program, const Found& function, const std::string& scope) {
  const Symbol& symbol = *function.symbol;
  const WitnessWriter writer(program, function, scope);
  // Users destroy an object, which the class's own trial does, and do not name its destructor.
  Uses uses = symbol.name.starts_with('~') ? Uses() : calls_of(program, function, scope);
  if (symbol.is(Trait::virtual_)) {
    uses.push_back(writer.overriding());
  }
  return uses;
}

Uses value_uses(const Program& program, const Found& value, const WitnessWriter& writer) {
  Uses uses{value.symbol->kind == SymbolKind::variable ? writer.getting() : writer.naming()};
  if (value.symbol->kind == SymbolKind::variable && value.symbol->type) {
    uses.push_back(writer.setting());
  }
  // A macro may have become a constant, which `#ifndef` would not see.
  if (value.symbol->kind == SymbolKind::macro) {
    const std::optional<Number> number = number_of(program, value);
    return number && !number->real ? Uses{writer.asserting(number->integer())} : Uses();
  }
  return uses;
}

} // namespace

Uses calls_of(const Program& program, const Found& function, const std::string& scope) {
  const Symbol& symbol = *function.symbol;
  const WitnessWriter writer(program, function, scope);
  std::vector<Call> calls = usual_calls(program, function, scope);
  append(calls, calls_with_literals(program, function, scope));
  const Call plain = plain_call(program, function, scope);
  // A pack's stand-in is one type, and so the plainest call gives one argument for it.
  if (symbol.is_template() && !symbol.parameters.empty() &&
      symbol.parameters.back().type.is_pack() && !plain.is_expression) {
    calls.insert(calls.begin(), plain)->arguments.push_back({{Kind::builtin, "int"}, false});
  }
  for (std::size_t i = 0; i < plain.arguments.size() && !plain.is_expression; ++i) {
    if (std::string written = written_for(program, plain.arguments[i].type, writer);
        !written.empty()) {
      calls.emplace_back(plain).arguments[i].literal = std::move(written);
    }
  }
  return transformed(calls,
                     [&](const Call& call) { return writer.calling(call, has_result(symbol)); });
}

Uses calls_with_other_types(const Program& program, const Found& function,
                            const std::string& scope) {
  const WitnessWriter writer(program, function, scope);
  const Call call = plain_call(program, function, scope);
  return transformed(Uses{"double", "std::string", "const char*"}, [&](const std::string& type) {
    return writer.trying(type).calling(call, false);
  });
}

Uses result_uses(const Program& program, const Found& function, const std::string& scope) {
  const WitnessWriter writer(program, function, scope);
  const Call call = plain_call(program, function, scope);
  return transformed(call.is_expression ? Uses()
                                        : members_of_result(program, program.type_of(function)),
                     [&](const std::string& member) { return writer.using_result(call, member); });
}

Uses ordinary_uses(const Program& program, const Found& subject, const std::string& scope) {
  const Symbol& symbol = *subject.symbol;
  const WitnessWriter writer(program, subject, scope);
  if (!is_read_whole(program.symbols(), symbol) || symbol.name.empty() ||
      symbol.name.ends_with('>') || symbol.is(Trait::deleted)) {
    return {};
  }
  if (subject.access == Access::private_) {
    return symbol.is(Trait::virtual_) ? Uses{writer.overriding()} : Uses();
  }
  switch (symbol.kind) {
  case SymbolKind::function: return function_uses(program, subject, scope);
  case SymbolKind::variable:
  case SymbolKind::enumerator:
  case SymbolKind::macro: return value_uses(program, subject, writer);
  case SymbolKind::alias: return {writer.naming(), writer.aliasing()};
  default: return {writer.naming()};
  }
}

} // namespace doxdiff
