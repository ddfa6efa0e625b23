#include "link/symbols/garbling.hpp"

#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

/// The words of a type, in no order, as spelling moves `const` about.
Tokens words_of(const Type& type) {
  Tokens words(type.tokens().begin(), type.tokens().end());
  std::erase_if(words, [](std::string_view token) { return !is_identifier(token); });
  return words;
}

bool has_all(const Tokens& words, const Tokens& part) {
  return !part.empty() && all_of(part, [&](std::string_view word) { return has(words, word); });
}

/// What no real field would be, or hardly one that is public.
bool looks_like_parameter(const Symbol& field) {
  const Type type = field.known_type();
  const std::string value = field.value.value_or("");
  const TokenSpan tokens = type.tokens();
  const auto two_types = [](std::string_view a, std::string_view b) {
    return is_identifier(a) && is_identifier(b) &&
           !is_one_of(a, {"const", "volatile", "signed", "unsigned", "long"}) && b != "const";
  };
  return !field.type || is_one_of(field.name, {"const", "override", "final", "noexcept"}) ||
         type.mentions("&") || type.mentions("(") ||
         std::ranges::adjacent_find(tokens, two_types) != tokens.end() ||
         std::ranges::count(value, ')') > std::ranges::count(value, '(');
}

} // namespace

void mark_phantom_fields(const std::vector<Symbol*>& members) {
  std::vector<const Symbol*> garbled;
  std::ranges::copy_if(members, std::back_inserter(garbled), [](const Symbol* member) {
    return member->is(Trait::cut_parameters) && !member->parameters.empty();
  });
  std::vector<Symbol*> fields;
  std::ranges::copy_if(members, std::back_inserter(fields), [&](const Symbol* member) {
    return member->kind == SymbolKind::variable && any_of(garbled, [&](const Symbol* function) {
             return function->access == member->access;
           });
  });
  // From the last, as the first of a chain shows only in the type of the next.
  const Symbol* next = nullptr;
  for (auto place = fields.rbegin(); place != fields.rend(); next = *place++) {
    Symbol& field = **place;
    const Type type = field.known_type();
    const bool starts_chain = next != nullptr && next->is(Trait::phantom) &&
                              next->known_type().spelling().starts_with(type.spelling() + " ");
    const bool follows_function = any_of(garbled, [&](const Symbol* function) {
      const Type& first = function->parameters.front().type;
      return (field.line != 0 && field.line == function->line) ||
             (!is_builtin_type(type.spelling()) && has_all(words_of(type), words_of(first)));
    });
    const bool repeated =
        count_if(fields, [&](const Symbol* other) { return other->name == field.name; }) > 1;
    field.traits.set(Trait::phantom, field.is(Trait::phantom) || starts_chain || follows_function ||
                                         repeated || looks_like_parameter(field));
  }
}

Diagnostics diagnose_garbling(const std::vector<Symbol>& symbols,
                              const std::vector<SourceListing>& listings,
                              const std::string& label) {
  std::set<NodeId> listed;
  for (const SourceListing& listing : listings) {
    listed.insert(listing.file);
  }
  std::set<std::string> macros;
  std::size_t count = 0;
  for (const Symbol& symbol : symbols) {
    const bool is_listed =
        symbol.files.empty() ? !listed.empty() : listed.contains(symbol.files.front());
    if (symbol.is(Trait::garbled) && symbol.value && !is_listed) {
      macros.insert("\"" + *symbol.value +
                    (symbol.is(Trait::wrapped_type) ? "(x)=x\"" : "(...)=\""));
      ++count;
    }
  }
  if (count == 0) {
    return {};
  }
  return {make_warning(
      "macros", label,
      "Doxygen took a macro for the name of " + count_of(count, "declaration") +
          ". The real names were recovered, but parameters and whole declarations near "
          "them may be lost. "
          "To cure it, add to the Doxyfile: MACRO_EXPANSION = YES; EXPAND_ONLY_PREDEF = "
          "YES; PREDEFINED += " +
          join(macros, " "))};
}

} // namespace doxdiff
