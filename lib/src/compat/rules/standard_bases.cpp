#include "compat/rules/standard_bases.hpp"

#include "compat/meaning/classes.hpp"
#include "compat/meaning/standard_types.hpp"

namespace doxdiff {

bool is_spare_mixin(const Programs& programs, const Symbol& type, const TypeNode& base) {
  const auto has_all = [&](std::initializer_list<const char*> names) {
    return all_of(names, [&](const char* name) {
      return !programs.new_.look_up(type.qualified_name(), name).found.empty();
    });
  };
  const std::string_view name = standard_name(base);
  return only_forbids_copies(base) ||
         (name == "iterator" && has_all({"iterator_category", "value_type", "difference_type",
                                         "pointer", "reference"})) ||
         (name == "unary_function" && has_all({"argument_type", "result_type"})) ||
         (name == "binary_function" &&
          has_all({"first_argument_type", "second_argument_type", "result_type"}));
}

bool comes_from_standard_exception(const Program& program, const Symbol& member,
                                   const std::string& scope) {
  const auto derives_from = [&](const char* base) {
    return steps_to_base(program, {TypeNode::Kind::name, "::" + scope},
                         {TypeNode::Kind::name, base})
        .has_value();
  };
  if (!member.is_constructor()) {
    return member.name == "what" && member.parameters.empty() && derives_from("std::exception");
  }
  return member.parameters.size() == 1 && member.is(Trait::explicit_) &&
         !member.parameters[0].is_optional() &&
         is_one_of(member.parameters[0].type.spelling(),
                   {"const char*", "const std::string&", "std::string"}) &&
         any_of(program.symbols().named(scope, member.name),
                [](const Symbol& own) { return own.kind == SymbolKind::using_; }) &&
         (derives_from("std::runtime_error") || derives_from("std::logic_error"));
}

} // namespace doxdiff
