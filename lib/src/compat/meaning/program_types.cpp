// The part of Program that resolves types.
#include "compat/meaning/program.hpp"

#include "compat/meaning/standard_types.hpp"
#include "compat/meaning/values.hpp"
#include "cxx/canonical_form.hpp"
#include "cxx/names.hpp"
#include "cxx/standard_spelling.hpp"
#include "cxx/type_spelling.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

TypeNode with_qualifiers_of(TypeNode type, const TypeNode& written) {
  type.is_volatile = type.is_volatile || written.is_volatile;
  return written.is_const ? with_const(std::move(type)) : type;
}

/// A type inside one of the standard classes.
TypeNode member_of(TypeNode standard, std::string_view name) {
  return name == "size_type" ? TypeNode{Kind::builtin, "size_t"}
                             : TypeNode{Kind::member, std::string(name), {std::move(standard)}};
}

/// An array's bound or a standard template's argument, as a number where it is one.
TypeNode evaluated(const Program& program, const TypeNode& part, const Symbol& declaration) {
  const bool may_be_constant =
      part.kind == Kind::opaque || (part.kind == Kind::name && !part.text.starts_with('$') &&
                                    !part.text.starts_with("::") && standard_name(part).empty());
  const std::optional<Number> number =
      may_be_constant && !is_one_of(part.text, {"", "true", "false"})
          ? number_of(program, part.text, declaration.scope)
          : std::nullopt;
  return number && !number->real ? TypeNode{Kind::opaque, std::to_string(number->integer())} : part;
}

} // namespace

Bindings Program::bind(const Symbol& owner, const std::vector<TypeNode>& arguments,
                       Bindings bindings) const {
  for (std::size_t i = 0; owner.template_parameters && i < owner.template_parameters->size(); ++i) {
    const Parameter& parameter = (*owner.template_parameters)[i];
    if (i < arguments.size()) {
      // A pack that is handed on whole stands for the other.
      const bool is_handed_on = parameter.type.is_pack() && i + 1 == arguments.size() &&
                                arguments[i].kind == Kind::pack && !arguments[i].parts.empty();
      bindings[parameter.name] = is_handed_on ? arguments[i].parts.front() : arguments[i];
    } else if (!parameter.default_value.empty()) {
      bindings[parameter.name] = resolve(Type(parameter.default_value).tree(), owner, bindings);
    }
  }
  return bindings;
}

TypeNode Program::resolve_found(const Found& found, const std::vector<TypeNode>& arguments) const {
  const Symbol& symbol = *found.symbol;
  if (symbol.kind == SymbolKind::alias && symbol.type && symbol.type->spelling() != symbol.name) {
    return resolve(symbol.type->tree(), symbol, bind(symbol, arguments, found.bindings));
  }
  TypeNode instance{Kind::instance, {}, {type_named(symbol)}};
  append(instance.parts, arguments);
  return arguments.empty() ? type_named(symbol) : instance;
}

TypeNode Program::resolve_name(const std::string& name, const Symbol& declaration,
                               const Bindings& bindings) const {
  if (const TypeNode* bound = lookup(bindings, name)) {
    return *bound;
  }
  const std::string first = name.substr(0, name.find("::"));
  std::string mark = declaration.kind == SymbolKind::function ? "$f" : "$";
  for (const Symbol* symbol = &declaration; symbol != nullptr;
       symbol = m_symbols.owner_of(*symbol)) {
    for (std::size_t i = 0; symbol->template_parameters && i < symbol->template_parameters->size();
         ++i) {
      if ((*symbol->template_parameters)[i].name == first) {
        return {Kind::name, mark + std::to_string(i) + name.substr(first.size())};
      }
    }
    mark = mark == "$f" || !symbol->is_class() ? "$" : mark + "$";
  }
  // A standard name keeps its meaning, even in the standard library's own headers.
  if (std::optional<TypeNode> standard =
          standard_alias(name, all_of(m_symbols.named("", name), [](const Symbol& own) {
                           return own.kind == SymbolKind::using_;
                         }))) {
    return std::move(*standard);
  }
  const Lookup lookup =
      look_up_from(declaration.is_class() ? declaration.qualified_name() : declaration.scope, name);
  const Found* type = type_among(lookup);
  if (const Symbol* macro = type == nullptr ? macro_named(name) : nullptr;
      macro != nullptr && !macro->is(Trait::function_like) && macro->value.value_or(name) != name) {
    // A `const` beside a macro for a pointer would belong to what it points to.
    const Type body(spell_type(tokenize(*macro->value)));
    if (body.tree().kind != Kind::opaque && !body.tree().is_compound()) {
      return resolve(body.tree(), declaration, bindings);
    }
  }
  if (const auto [outer, last] = split_scope(name); type == nullptr && !outer.empty()) {
    TypeNode holder = resolve({Kind::name, std::string(outer)}, declaration, bindings);
    if (standard_class(holder) != nullptr) {
      return member_of(std::move(holder), last);
    }
  }
  return type == nullptr || (type->symbol->kind == SymbolKind::alias && type->symbol->is_template())
             ? TypeNode{Kind::name, name}
             : resolve_found(*type, {});
}

TypeNode Program::resolve(const TypeNode& written, const Symbol& declaration,
                          const Bindings& bindings) const {
  const Step step(*this);
  if (step.is_too_far()) {
    return {Kind::opaque, "?"};
  }
  if (written.kind == Kind::name) {
    return with_qualifiers_of(resolve_name(written.text, declaration, bindings), written);
  }
  TypeNode node{written.kind, written.text, {}, written.is_const, written.is_volatile};
  for (const TypeNode& part : written.parts) {
    TypeNode resolved = resolve(part, declaration, bindings);
    if (!node.parts.empty() &&
        (node.kind == Kind::array || is_one_of(standard_name(node), {"array", "bitset", "span"}))) {
      resolved = evaluated(*this, resolved, declaration);
    }
    node.parts.push_back(node.kind == Kind::function && !node.parts.empty()
                             ? as_parameter(std::move(resolved))
                             : std::move(resolved));
  }
  if (node.is_reference() && node.parts.front().is_reference()) {
    return {std::min(node.kind, node.parts.front().kind), {}, node.parts.front().parts};
  }
  if (node.kind == Kind::member && standard_class(node.parts.front()) != nullptr) {
    return with_qualifiers_of(member_of(std::move(node.parts.front()), node.text), written);
  }
  Lookup lookup;
  if (node.kind == Kind::instance && written.parts.front().kind == Kind::name &&
      !node.parts.front().text.starts_with("::")) {
    lookup = look_up_from(declaration.is_class() ? declaration.qualified_name() : declaration.scope,
                          written.parts.front().text);
  } else if (const Found owner =
                 node.kind == Kind::member ? definition_of(node.parts.front()) : Found();
             owner.symbol != nullptr) {
    lookup = is_specialised(*owner.symbol) || !owner.symbol->is_class()
                 ? Lookup()
                 : members_named(owner, node.text);
  }
  const Found* alias = type_among(lookup);
  if (alias == nullptr || alias->symbol->kind != SymbolKind::alias) {
    return in_usual_spelling(std::move(node));
  }
  return with_qualifiers_of(resolve_found(*alias, {node.parts.begin() + 1, node.parts.end()}),
                            written);
}

} // namespace doxdiff
