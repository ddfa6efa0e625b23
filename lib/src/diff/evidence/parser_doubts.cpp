#include "diff/evidence/parser_doubts.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Topic = Doubt::Topic;

bool is_macro_name(std::string_view token) {
  return looks_like_macro(token) && contains(token, "_");
}

bool starts_expression(std::string_view token) {
  return token == "decltype" || contains(token, "sizeof");
}

/// A parser that loses count of braces nests a namespace in itself, or drops all that a file
/// declares.
bool is_derailed(const ApiIndexes& indexes, Side side, const Symbol& symbol) {
  const std::string name =
      symbol.kind == SymbolKind::namespace_ ? symbol.qualified_name() : symbol.scope;
  const std::vector<std::string_view> parts = split(name, ':');
  if (!symbol.is(Trait::member) && !parts.empty() && std::ranges::count(parts, parts.front()) > 1) {
    return true;
  }
  // Only some parsers follow an include into the namespace or the class that it stands in.
  const NodeId file = indexes[side].file_of(symbol);
  const bool is_fragment =
      !symbol.files.empty() &&
      is_one_of(extension_of(indexes[side].set().files()[symbol.files.front()].name),
                {"inl", "ipp", "tcc", "tpp", "inc"});
  return is_fragment || (file != no_node && indexes[other(side)].declares_nothing(file));
}

bool may_come_from_using(const ApiIndexes& indexes, Side side, const Symbol& member, RuleId rule) {
  const Symbol* owner = indexes[side].owner_of(member);
  const bool is_later = indexes[side].set().capabilities.parser.is_later_than(
      indexes[other(side)].set().capabilities.parser);
  const bool may_be_inherited = member.is_constructor() && (is_later || !member.parameters.empty());
  return owner != nullptr && !owner->known_bases().empty() &&
         (may_be_inherited || rule == RuleId::override_added ||
          rule == RuleId::member_moved_to_base);
}

std::optional<Topic> topic_on(Side side, const ApiIndexes& indexes, const SymbolPair& symbols,
                              RuleId rule) {
  const Symbol& symbol = *symbols[side];
  const bool on_both = symbols[other(side)] != nullptr;
  const bool is_function = symbol.kind == SymbolKind::function;
  if (contains(symbol.scope, "<") ||
      (symbol.name.ends_with('>') && !symbol.name.starts_with("operator"))) {
    return Topic::specialisations;
  }
  if (!on_both && is_derailed(indexes, side, symbol)) {
    return Topic::unparsed_files;
  }
  if (on_both && is_function && indexes[side].is_in_other_language(symbol)) {
    return Topic::other_languages;
  }
  if (symbol.kind != SymbolKind::macro && symbol.kind != SymbolKind::enum_ &&
      (is_function || on_both) && !symbol.is(Trait::garbled) &&
      any_token_of(symbol, is_macro_name)) {
    return Topic::macros;
  }
  if (on_both && any_token_of(symbol, starts_expression)) {
    return Topic::expressions_in_types;
  }
  return !on_both && may_come_from_using(indexes, side, symbol, rule)
             ? std::optional(Topic::using_declarations)
             : std::nullopt;
}

} // namespace

std::optional<Topic> find_disputed_topic(const ApiIndexes& indexes, const SymbolPair& symbols,
                                         RuleId rule) {
  for (const Side side : both_sides) {
    if (const auto topic =
            symbols[side] == nullptr ? std::nullopt : topic_on(side, indexes, symbols, rule)) {
      return topic;
    }
  }
  return std::nullopt;
}

std::optional<Doubt> doubt_of_fragment(const ApiIndex& index, const Symbol& symbol) {
  const bool is_unplaced = symbol.scope.empty() && symbol.kind != SymbolKind::macro &&
                           symbol.kind != SymbolKind::namespace_ && symbol.files.size() == 1 &&
                           is_one_of(extension_of(index.set().files()[symbol.files.front()].name),
                                     {"inl", "ipp", "tcc", "tpp"});
  return is_unplaced &&
                 any_of(index.members_of(""),
                        [](const Symbol& other) { return other.kind == SymbolKind::namespace_; })
             ? std::optional(Doubt{Doubt::Cause::scope_of_fragment_unknown})
             : std::nullopt;
}

} // namespace doxdiff
