#include "compat/meaning/initializers.hpp"

#include "compat/meaning/conversions.hpp"
#include "compat/meaning/standard_types.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/constant_expression.hpp"
#include "cxx/scan/heads.hpp"
#include "cxx/type_spelling.hpp"

namespace doxdiff {
namespace {

bool is_string(const TypeNode& type) {
  return is_one_of(standard_name(type), {"string", "string_view"});
}

/// Whether braces may choose another constructor than round brackets do.
bool may_take_list(const Program& program, const TypeNode& type) {
  const Symbol* defined = program.definition_of(type).symbol;
  if (defined == nullptr) {
    return is_string(type) ||
           (type.kind == TypeNode::Kind::instance && !standard_name(type).starts_with("chrono::"));
  }
  return any_of(program.members_of(*defined), [](const Symbol* member) {
    return member->is_constructor() && !member->parameters.empty() &&
           member->parameters.front().type.mentions("initializer_list");
  });
}

} // namespace

std::string as_initializer(const Program& program, const std::string& value, const Type& type,
                           const std::string& scope) {
  const std::string code = code_of(value);
  const Tokens tokens = tokenize(code);
  const std::size_t open = end_of_name(tokens, 0);
  const bool is_call = open > 0 && open < tokens.size() && is_one_of(tokens[open], {"(", "{"}) &&
                       closing_bracket(tokens, open) + 1 == tokens.size();
  if (type.empty() || (!is_call && code != "\"\"")) {
    return value;
  }
  const Symbol place{.kind = SymbolKind::variable, .scope = scope};
  const TypeNode target = unqualified(result_of_type(program.resolve(type.tree(), place)).type);
  const std::string arguments = is_call ? as_written(inside(tokens, open)) : code;
  if (is_string(target) && arguments == "\"\"") {
    return "{}";
  }
  const Type named(
      spell_type({tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(open)}));
  if (!is_call || arithmetic_of(target) ||
      !is_same_type(program.resolve(named.tree(), place), target)) {
    return value;
  }
  const std::size_t count = split_at_commas(inside(tokens, open)).size();
  const bool is_as_list = tokens[open] == "{" || arguments.empty() ||
                          (count == 1 && is_string(target)) || !may_take_list(program, target);
  return is_as_list ? '{' + arguments + '}' : value;
}

} // namespace doxdiff
