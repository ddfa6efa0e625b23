#include "compat/rules/other_languages.hpp"

#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Without the attributes, modifiers and accessors that some Doxygen versions take for a part of
/// it.
Tokens bare_type(const Type& type) {
  const TokenSpan tokens = type.tokens();
  Tokens bare;
  for (std::size_t i = 0; i < tokens.size() && !is_one_of(tokens[i], {"{", "="}); ++i) {
    if (tokens[i] == "[" && bare.empty()) {
      i = closing_bracket(tokens, i);
    } else if (!is_one_of(tokens[i],
                          {"readonly", "const", "final", "volatile", "new", "required"})) {
      bare.push_back(tokens[i]);
    }
  }
  return bare;
}

bool is_read_only(const Symbol& member) {
  return member.is(Trait::read_only) ||
         any_of(std::array{"readonly", "const"},
                [&](const char* word) { return member.known_type().mentions(word); });
}

/// Pages do not always name a generic class's parameters, which by custom are a letter or two.
bool differs_beyond_generics(const TypeChange& types) {
  const auto is_parameter = [](std::string_view token) {
    return token.size() <= 2 && is_upper(token.front()) && !any_of(token, is_lower);
  };
  return !std::ranges::equal(bare_type(types.before), bare_type(types.after),
                             [&](std::string_view a, std::string_view b) {
                               return a == b || (is_parameter(a) && is_parameter(b));
                             });
}

std::string language_of(const Subjects& subjects, const ApiIndexes& indexes) {
  const bool goes_by_old =
      subjects.holders.old_ != nullptr &&
      (!subjects.holders.old_->files.empty() || subjects.holders.new_ == nullptr);
  const Side side = goes_by_old ? Side::old_ : Side::new_;
  const NodeId file = indexes[side].file_of(*subjects.holders[side]);
  return file == no_node ? "" : lower_case(extension_of(indexes[side].files().matches[file].name));
}

bool is_public_in_python(const std::string& language, const Symbol& symbol) {
  return language.starts_with("py") &&
         (!symbol.name.starts_with('_') || symbol.name.ends_with("__"));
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
  const Symbol& symbol =
      subjects.holders.old_ != nullptr ? *subjects.holders.old_ : *subjects.holders.new_;
  const std::string language = language_of(subjects, indexes);
  const bool is_typed = is_one_of(language, {"cs", "java"});
  const bool is_python = is_public_in_python(language, symbol);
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
  case pure_virtual_added: return is_typed;
  case setter_removed: return is_typed && !is_read_only(symbol);
  case scope_changed: return is_typed || (is_python && symbol.is(Trait::member));
  case constraint_changed: return is_typed && finding.get<ValueChange>().before.empty();
  case static_added:
  case virtual_removed: return language == "cs";
  case return_type_changed: {
    const auto& types = finding.get<TypeChange>();
    return is_typed && differs_beyond_generics(types) &&
           (is_overridden ||
            (types.before.spelling() != "void" && !widens({types.after, types.before})));
  }
  case field_type_changed:
  case variable_type_changed:
    return is_typed && (differs_beyond_generics(finding.get<TypeChange>()) ||
                        (!is_read_only(symbol) && is_read_only(*subjects.symbols.new_)));
  case parameter_type_changed: {
    const TypeChange& types = finding.get<ParameterTypeChange>().type;
    return is_typed && differs_beyond_generics(types) && (is_overridden || !widens(types));
  }
  default: return false;
  }
}

std::optional<Finding> lost_python_parameter(const Subjects& subjects, const ApiIndexes& indexes) {
  const auto [before, after] = subjects.symbols;
  if (before == nullptr || after == nullptr ||
      !is_public_in_python(language_of(subjects, indexes), *before)) {
    return std::nullopt;
  }
  const auto is_starred = [](const Parameter& parameter) {
    return parameter.type.spelling().starts_with('*') || parameter.name.starts_with('*');
  };
  // Without an annotation, Doxygen gives the name as the type.
  const auto name_of = [](const Parameter& parameter) {
    return parameter.name.empty() ? parameter.type.spelling() : parameter.name;
  };
  const auto is_slash = [](const Parameter& parameter) {
    return parameter.name == "/" || parameter.type.spelling() == "/";
  };
  const std::vector<Parameter>& given = before->parameters;
  // Those before a slash go by their places alone, and a method's first is its object.
  const auto slash = std::find_if(given.begin(), given.end(), is_slash);
  const std::size_t object = before->is(Trait::member) && !before->is(Trait::static_) ? 1 : 0;
  for (std::size_t i = slash == given.end() ? object
                                            : static_cast<std::size_t>(slash - given.begin()) + 1;
       i < std::min(given.size(), after->parameters.size()); ++i) {
    const std::string name = name_of(given[i]);
    const bool is_named = !name.empty() && !name.starts_with('_') && !is_starred(given[i]);
    if (is_named &&
        (is_starred(after->parameters[i]) || !has(transformed(after->parameters, name_of), name))) {
      return finding_of<RuleId::python_parameter_lost>({name});
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
