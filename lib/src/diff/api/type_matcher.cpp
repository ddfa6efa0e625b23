#include "diff/api/type_matcher.hpp"

#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "cxx/standard_spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::optional<std::size_t> place_of(const std::vector<Parameter>& parameters,
                                    std::string_view name) {
  const auto found = std::ranges::find_if(
      parameters, [&](const Parameter& parameter) { return parameter.name == name; });
  return found == parameters.end()
             ? std::nullopt
             : std::optional(static_cast<std::size_t>(found - parameters.begin()));
}

/// The names that one declaration sees. The old side's types go by their new names.
class DeclarationContext : public NameContext {
public:
  DeclarationContext(const ApiIndex& index, const Symbol& declaration,
                     const StringMap<std::string>* renames)
      : m_index(index), m_declaration(declaration), m_renames(renames),
        m_scope(declaration.is_class() ? declaration.qualified_name() : declaration.scope) {}

  std::optional<std::string> mark_of_parameter(std::string_view name) const override {
    if (const auto place = place_of(m_declaration.parameters, name)) {
      return "$" + std::to_string(*place);
    }
    std::string level = "$$";
    for (const Symbol* symbol = &m_declaration; symbol != nullptr;
         symbol = m_index.owner_of(*symbol), level += "$") {
      if (const auto place = symbol->template_parameters
                                 ? place_of(*symbol->template_parameters, name)
                                 : std::nullopt) {
        return level + std::to_string(*place);
      }
    }
    return std::nullopt;
  }

  std::optional<NamedType> find_type(std::string_view name) const override {
    const Symbol* type = m_index.resolve_type(name, m_scope);
    if (type == nullptr) {
      return std::nullopt;
    }
    NamedType found{type->qualified_name()};
    if (const std::string* renamed =
            m_renames == nullptr ? nullptr : lookup(*m_renames, found.qualified_name)) {
      found.qualified_name = *renamed;
    }
    if (type != &m_declaration && type->kind == SymbolKind::alias && !type->is_template()) {
      found.target = type->known_type();
      found.target_context = std::make_unique<DeclarationContext>(m_index, *type, m_renames);
    }
    return found;
  }

private:
  const ApiIndex& m_index;
  const Symbol& m_declaration;
  const StringMap<std::string>* m_renames;
  std::string m_scope;
};

/// Where one side has no name, a macro or a type may have been taken for one on the other.
bool has_name_in_type(const Parameter& named, const Parameter& nameless) {
  const TokenSpan start = named.type.tokens();
  const TokenSpan whole = nameless.type.tokens();
  return whole.size() == start.size() + 1 && whole.back() == named.name &&
         std::equal(start.begin(), start.end(), whole.begin());
}

/// Such as Microsoft's `_In_`, or `KIT_NULLABLE`, which a header outside the docs defines.
bool is_annotation(std::string_view word) {
  return (word.size() > 3 && word[0] == '_' && is_upper(word[1]) && word.ends_with('_')) ||
         (looks_like_macro(word) &&
          (word.ends_with("NULLABLE") || word.ends_with("NONNULL") || word.ends_with("UNUSED")));
}

Type without_annotation(const Type& type) {
  const TokenSpan tokens = type.tokens();
  if (tokens.size() < 2 || !is_annotation(tokens[0])) {
    return type;
  }
  const TokenSpan rest = after(tokens, tokens[1] == "(" ? closing_bracket(tokens, 1) : 0);
  return !rest.empty() && is_identifier(rest[0]) ? Type(spell(rest)) : type;
}

void append_key(std::string& key, const TypeNode& type) {
  key += std::to_string(static_cast<int>(type.kind)) + (type.is_const ? "c" : "");
  key += split_scope(type.text).second;
  for (const TypeNode& part : type.parts) {
    append_key(key, part);
  }
  key += ';';
}

} // namespace

std::string TypeMatcher::parameters_key(Side side, const Symbol& function) const {
  const DeclarationContext names(m_indexes[side], function,
                                 side == Side::old_ ? &m_renames : nullptr);
  std::string key;
  for (const Parameter& parameter : function.parameters) {
    append_key(key, as_parameter(canonical_form(parameter.type.tree(), names, Aliases::replaced)));
  }
  return key;
}

bool TypeMatcher::same_tree(const SymbolPair& context, const TypeNode& before,
                            const TypeNode& after, Adjustment adjust) const {
  const DeclarationContext old_names(m_indexes.old_, *context.old_, &m_renames);
  const DeclarationContext new_names(m_indexes.new_, *context.new_, nullptr);
  // With aliases kept, a change to an alias is not also one to all that names it.
  return any_of(std::array{Aliases::kept, Aliases::replaced}, [&](Aliases aliases) {
    const auto form = [&](const TypeNode& type, const NameContext& names) {
      TypeNode canonical = canonical_form(type, names, aliases);
      return adjust == nullptr ? canonical : adjust(std::move(canonical));
    };
    return is_same_type(form(before, old_names), form(after, new_names));
  });
}

bool TypeMatcher::same_but_for_traits(const SymbolPair& context, const std::string& before,
                                      const std::string& after) const {
  const auto has_long_trait = [](const std::string& code) {
    return contains(code, "::type") || contains(code, "::value");
  };
  return (has_long_trait(before) || has_long_trait(after)) &&
         same_tree(context, {TypeNode::Kind::opaque, with_long_traits(before)},
                   {TypeNode::Kind::opaque, with_long_traits(after)});
}

bool TypeMatcher::same_type(const SymbolPair& context, const Type& before,
                            const Type& after) const {
  return before == after || same_tree(context, before.tree(), after.tree()) ||
         same_but_for_traits(context, before.spelling(), after.spelling());
}

bool TypeMatcher::same_expression(const SymbolPair& context, const std::string& before,
                                  const std::string& after) const {
  return before == after ||
         same_tree(context, {TypeNode::Kind::opaque, before}, {TypeNode::Kind::opaque, after}) ||
         same_but_for_traits(context, before, after);
}

bool TypeMatcher::same_variable_type(const SymbolPair& variables) const {
  const auto declared = [](const Symbol& variable) {
    const TypeNode written = variable.known_type().tree();
    return variable.is(Trait::constexpr_) ? with_const(written) : written;
  };
  return same_type(variables, variables.old_->known_type(), variables.new_->known_type()) ||
         same_tree(variables, declared(*variables.old_), declared(*variables.new_));
}

bool TypeMatcher::same_parameter(const SymbolPair& context, const Parameter& before,
                                 const Parameter& after) const {
  return before.type == after.type ||
         same_tree(context, without_annotation(before.type).tree(),
                   without_annotation(after.type).tree(), as_parameter) ||
         has_name_in_type(before, after) || has_name_in_type(after, before) ||
         same_but_for_traits(context, before.type.spelling(), after.type.spelling());
}

bool TypeMatcher::same_parameters(const SymbolPair& functions) const {
  const std::vector<Parameter>& before = functions.old_->parameters;
  const std::vector<Parameter>& after = functions.new_->parameters;
  const bool may_be_longer =
      (before.size() < after.size() ? functions.old_ : functions.new_)->is(Trait::cut_parameters);
  if (before.size() != after.size() && !may_be_longer) {
    return false;
  }
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    if (!same_parameter(functions, before[i], after[i])) {
      return false;
    }
  }
  return true;
}

} // namespace doxdiff
