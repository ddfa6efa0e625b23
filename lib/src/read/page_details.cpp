#include "read/page_details.hpp"

#include "model/tokens.hpp"
#include "read/declaration.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

void apply_labels(Symbol& symbol, const std::vector<std::string>& labels) {
  static const StringMap<Trait> traits{
      {"static", Trait::static_},        {"virtual", Trait::virtual_},
      {"pure virtual", Trait::virtual_}, {"explicit", Trait::explicit_},
      {"constexpr", Trait::constexpr_},  {"consteval", Trait::constexpr_},
      {"mutable", Trait::mutable_},      {"strong", Trait::scoped},
      {"final", Trait::final_},          {"noexcept", Trait::noexcept_},
      {"delete", Trait::deleted}};
  for (const Trait trait : {Trait::explicit_, Trait::virtual_, Trait::mutable_, Trait::scoped}) {
    symbol.unknown.set(trait, false);
  }
  symbol.access = symbol.access == Access::unknown ? Access::public_ : symbol.access;
  for (const std::string& label : labels) {
    if (const Trait* trait = lookup(traits, label)) {
      symbol.traits.set(*trait);
    } else if (label == "protected" || label == "private") {
      symbol.access = parse_access(label);
    } else if (label == "inherited") {
      symbol.traits.set(Trait::phantom);
    } else if (label == "deprecated" && !symbol.deprecation) {
      symbol.deprecation = "";
    }
  }
}

void apply_enumerator_texts(Symbol& symbol, std::vector<Symbol>& described) {
  // With ENUM_VALUES_PER_LINE=0 the row lists no values.
  if (symbol.enumerators.empty()) {
    symbol.enumerators = std::move(described);
    symbol.traits.set(Trait::uncounted, !symbol.enumerators.empty());
    return;
  }
  StringMap<const Symbol*> by_name;
  for (const Symbol& value : described) {
    by_name[value.name] = &value;
  }
  for (Symbol& value : symbol.enumerators) {
    const Symbol* const* found = lookup(by_name, value.name);
    value.documentation = found == nullptr ? std::nullopt : (*found)->documentation;
    value.deprecation = found == nullptr ? std::nullopt : (*found)->deprecation;
  }
}

void apply_detail(Member& member, MemberDetail& detail) {
  Symbol& symbol = member.symbol;
  Description& description = detail.description;
  member.detailed = true;
  apply_labels(symbol, detail.labels);
  symbol.documentation = whole_text(symbol.brief, description);
  if (description.deprecation) {
    symbol.deprecation = description.deprecation;
  }
  if (symbol.kind == SymbolKind::alias && !symbol.type && description.value) {
    symbol.type = spell_type(tokenize(initializer_text(*description.value)));
  } else if (!symbol.value && symbol.kind != SymbolKind::function) {
    // With no "Value:" the body is empty, or longer than MAX_INITIALIZER_LINES.
    symbol.value = description.value && symbol.kind == SymbolKind::variable
                       ? initializer_text(*description.value)
                       : description.value;
  }
  symbol.line = description.line;
  apply_enumerator_texts(symbol, description.enumerators);
}

} // namespace

void apply_details(Compound& compound, StringMap<MemberDetail>& details) {
  std::erase_if(compound.members, [&](const Member& member) {
    const MemberDetail* detail = lookup(details, member.anchor);
    return detail != nullptr && any_of(detail->labels, [](const std::string& label) {
             return is_one_of(label, {"friend", "related"});
           });
  });
  for (Member& member : compound.members) {
    if (MemberDetail* detail = lookup(details, member.anchor)) {
      apply_detail(member, *detail);
    } else if (member.symbol.url.empty() || member.symbol.url.starts_with('#')) {
      member.symbol.documentation = member.symbol.brief;
    }
  }
}

std::string whole_text(const std::string& brief, const Description& description) {
  return description.text.starts_with(brief) ? description.text
                                             : clean_text(brief + " " + description.text);
}

} // namespace doxdiff
