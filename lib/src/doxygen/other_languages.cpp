#include "doxygen/other_languages.hpp"

namespace doxdiff {
namespace {

/// The modifiers go, and the accessors are returned.
Tokens strip(Type& type) {
  const TokenSpan tokens = type.tokens();
  Tokens kept;
  Tokens accessors;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_list = tokens[i] == "[" && i + 1 < tokens.size() && is_identifier(tokens[i + 1]);
    const bool is_annotation = tokens[i].starts_with('@') && tokens[i].size() > 1;
    if (is_list || (is_annotation && i + 1 < tokens.size() && tokens[i + 1] == "(")) {
      const TokenSpan list = inside(tokens, is_list ? i : i + 1);
      std::ranges::copy_if(list, std::back_inserter(accessors), [](std::string_view word) {
        return is_one_of(word, {"get", "set"});
      });
      i += list.size() + (is_list ? 1 : 2);
    } else if (!is_annotation &&
               !is_one_of(tokens[i],
                          {"new", "default", "abstract", "sealed", "synchronized", "async",
                           "native", "transient", "strictfp", "unsafe", "partial", "final"})) {
      kept.push_back(tokens[i]);
    }
  }
  Tokens names;
  for (const std::string_view accessor : accessors) {
    names.emplace_back(accessor == "get" ? "get" : "set");
  }
  type = kept.size() == tokens.size() ? type : Type(spell(kept));
  return names;
}

} // namespace

void normalise_foreign_declaration(Symbol& symbol) {
  if (symbol.type) {
    const Tokens accessors = strip(*symbol.type);
    symbol.traits.set(Trait::read_only,
                      accessors.empty() ? symbol.is(Trait::read_only) : !has(accessors, "set"));
  }
  for (Parameter& parameter : symbol.parameters) {
    strip(parameter.type);
  }
  // A generic's parameter has a name alone, which is taken for a type.
  for (Parameter& parameter :
       symbol.template_parameters ? *symbol.template_parameters : std::span<Parameter>()) {
    if (parameter.name.empty() && parameter.type.tokens().size() == 1 &&
        parameter.type.spelling() != "typename") {
      parameter = {Type("typename"), parameter.type.spelling(), parameter.default_value};
    }
  }
  symbol.order = 0;
}

} // namespace doxdiff
