#include "diff/api/type_matcher.hpp"

#include "cxx/tokens.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Marks a name that was resolved to one of the project's types, and so is complete.
constexpr std::string_view resolved_mark = "::";

bool same_unit(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) {
    std::swap(a, b);
  }
  const bool both_resolved = a.starts_with(resolved_mark) && b.starts_with(resolved_mark);
  consume_prefix(b, resolved_mark);
  return consume_suffix(a, b) &&
         (a.empty() || a == resolved_mark || (a.ends_with("::") && !both_resolved));
}

std::string as_parameter(const std::string& type) {
  std::string_view text = type;
  if (text.ends_with(']') && std::count(text.begin(), text.end(), '[') == 1 &&
      !contains(text, "(")) {
    return std::string(text.substr(0, text.find('['))) + "*";
  }
  if (!consume_suffix(text, " const") && !text.ends_with('*') && !text.ends_with('&') &&
      !text.ends_with(')') && !text.ends_with("...")) {
    consume_prefix(text, "const ");
  }
  return std::string(text);
}

std::optional<std::size_t> place_of(const std::vector<Parameter>& parameters,
                                    std::string_view name) {
  const auto found =
      std::find_if(parameters.begin(), parameters.end(),
                   [&](const Parameter& parameter) { return parameter.name == name; });
  return found == parameters.end()
             ? std::nullopt
             : std::optional(static_cast<std::size_t>(found - parameters.begin()));
}

} // namespace

std::optional<std::string> TypeMatcher::placeholder(Side side, const Symbol& context,
                                                    std::string_view name) const {
  if (const auto place = place_of(context.parameters, name)) {
    return "#" + std::to_string(*place);
  }
  std::string level = "$";
  for (const Symbol* symbol = &context; symbol != nullptr;
       symbol = m_indexes[side].owner_of(*symbol), level += "$") {
    if (const auto place = symbol->template_parameters
                               ? place_of(*symbol->template_parameters, name)
                               : std::nullopt) {
      return level + std::to_string(*place);
    }
  }
  return std::nullopt;
}

TypeMatcher::Units TypeMatcher::canonical(Side side, const Symbol& context, std::string_view text,
                                          int alias_depth) const {
  const Tokens tokens = tokenize(text);
  const std::string scope = context.is_class() ? context.qualified_name() : context.scope;
  Units units;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "::" && (i == 0 || tokens[i - 1] != ">") &&
        (units.empty() || !is_one_of(units.back().substr(0, 1), {"$", "#"}))) {
      continue;
    }
    if (const auto parameter =
            is_identifier(tokens[i]) ? placeholder(side, context, tokens[i]) : std::nullopt) {
      units.push_back(*parameter);
      continue;
    }
    std::string name(tokens[i]);
    for (; is_identifier(tokens[i]) && tokens[i] != "const" && i + 2 < tokens.size() &&
           tokens[i + 1] == "::" && is_identifier(tokens[i + 2]);
         i += 2) {
      name.append("::").append(tokens[i + 2]);
    }
    const bool is_name = is_identifier(name) && !is_builtin_type(name) && name != "const" &&
                         (units.empty() || units.back() != "::");
    const Symbol* type = is_name ? m_indexes[side].resolve_type(name, scope) : nullptr;
    const bool expands = type != nullptr && type != &context && type->kind == SymbolKind::alias &&
                         alias_depth > 0 && type->type && !type->is_template() &&
                         units.size() < 200;
    if (expands) {
      const Units target = canonical(side, *type, *type->type, alias_depth - 1);
      units.insert(units.end(), target.begin(), target.end());
    } else if (type != nullptr) {
      const std::string qualified = type->qualified_name();
      const std::string* renamed = side == Side::old_ ? lookup(m_renames, qualified) : nullptr;
      units.push_back(std::string(resolved_mark) + (renamed == nullptr ? qualified : *renamed));
    } else {
      units.push_back(std::move(name));
    }
  }
  return units;
}

bool TypeMatcher::same(const SymbolPair& context, const std::string& old_text,
                       const std::string& new_text) const {
  if (old_text == new_text) {
    return true;
  }
  constexpr int deepest_alias = 3;
  return any_of(std::array{0, deepest_alias}, [&](int alias_depth) {
    const Units before = canonical(Side::old_, *context.old_, old_text, alias_depth);
    const Units after = canonical(Side::new_, *context.new_, new_text, alias_depth);
    return std::equal(before.begin(), before.end(), after.begin(), after.end(), same_unit);
  });
}

bool TypeMatcher::same_parameter(const SymbolPair& context, const Parameter& before,
                                 const Parameter& after) const {
  // Where one side has no name, a macro or a type may have been taken for one on the other.
  return before.type == after.type ||
         same(context, as_parameter(before.type), as_parameter(after.type)) ||
         respell(before.type + " " + before.name) == after.type ||
         respell(after.type + " " + after.name) == before.type;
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
