#include "compat/rules/other_languages.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Pages do not always name a generic class's parameters, which by custom are a letter or two.
bool differs_beyond_generics(const TypeChange& types) {
  const auto is_parameter = [](std::string_view token) {
    return token.size() <= 2 && is_upper(token.front()) && !any_of(token, is_lower);
  };
  const TokenSpan before = types.before.tokens();
  const TokenSpan after = types.after.tokens();
  return !std::ranges::equal(before, after, [&](std::string_view a, std::string_view b) {
    return a == b || (is_parameter(a) && is_parameter(b));
  });
}

/// Both languages convert these without a word.
bool widens(const TypeChange& types) {
  static constexpr std::array<std::string_view, 6> numbers{"byte", "short", "int",
                                                           "long", "float", "double"};
  const auto* const from = std::ranges::find(numbers, types.before.spelling());
  return (from != numbers.end() && has(std::span(from, numbers.end()), types.after.spelling())) ||
         is_one_of(types.after.spelling(), {"object", "Object"});
}

} // namespace

bool breaks_in_own_language(const Finding& finding, const Subjects& subjects,
                            const ApiIndexes& indexes) {
  using enum RuleId;
  const Side side = subjects.holders.old_ != nullptr && (!subjects.holders.old_->files.empty() ||
                                                         subjects.holders.new_ == nullptr)
                        ? Side::old_
                        : Side::new_;
  const Symbol& symbol = *subjects.holders[side];
  const NodeId file = indexes[side].file_of(symbol);
  const std::string language =
      file == no_node ? "" : lower_case(extension_of(indexes[side].files().matches[file].name));
  const bool is_typed = is_one_of(language, {"cs", "java"});
  const bool is_python =
      language.starts_with("py") && (!symbol.name.starts_with('_') || symbol.name.ends_with("__"));
  const bool is_overridden = symbol.traits.meets({Trait::pure, Trait::virtual_});
  switch (finding.rule) {
  case namespace_removed:
  case class_removed:
  case function_removed:
  case method_removed:
  case overload_removed:
  case field_removed:
  case variable_removed:
  case symbol_renamed:
  case scope_changed:
  case parameter_added:
  case parameter_removed:
  case parameters_reordered:
  case default_argument_removed:
  case base_removed: return is_typed || is_python;
  case constructor_removed:
  case enum_removed:
  case enumerator_removed:
  case access_reduced:
  case static_removed:
  case default_constructor_lost:
  case class_made_final:
  case method_made_final:
  case method_made_pure:
  case pure_virtual_added:
  case setter_removed: return is_typed;
  case static_added:
  case virtual_removed: return language == "cs";
  case return_type_changed: {
    const auto& types = finding.get<TypeChange>();
    return is_typed && differs_beyond_generics(types) &&
           (is_overridden ||
            (types.before.spelling() != "void" && !widens({types.after, types.before})));
  }
  case field_type_changed:
  case variable_type_changed: return is_typed && differs_beyond_generics(finding.get<TypeChange>());
  case parameter_type_changed: {
    const TypeChange& types = finding.get<ParameterTypeChange>().type;
    return is_typed && differs_beyond_generics(types) && (is_overridden || !widens(types));
  }
  default: return false;
  }
}

} // namespace doxdiff
