#include "diff/api/symbol_changes.hpp"

#include "model/tokens.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool mentions_macro(const std::string& text) {
  return any_of(tokenize(text), [](std::string_view token) {
    return looks_like_macro(token) && contains(token, "_");
  });
}

std::string sensitivity_of(const ApiIndexes& indexes, Side side, const Symbol& symbol,
                           const Finding& finding, bool on_both) {
  const ApiIndex& index = indexes[side];
  const Symbol* owner = index.owner_of(symbol);
  if (contains(symbol.scope, "<") ||
      (symbol.name.ends_with('>') && !symbol.name.starts_with("operator"))) {
    return "template specialisations";
  }
  Symbol head = symbol;
  head.value.reset();
  if (symbol.kind != SymbolKind::macro && (symbol.kind == SymbolKind::function || on_both) &&
      !symbol.is(Trait::garbled) && symbol.kind != SymbolKind::enum_ &&
      mentions_macro(signature(head))) {
    return "declarations with macros in them";
  }
  const bool derives = owner != nullptr && owner->bases && !owner->bases->empty();
  if (!on_both && derives &&
      (symbol.is_constructor() ||
       is_one_of(finding.rule, {"override-added", "member-moved-to-base"}))) {
    return "members that a using-declaration brings in";
  }
  return {};
}

} // namespace

std::string version_sensitivity(const ApiIndexes& indexes, const SymbolPair& symbols,
                                const Finding& finding) {
  for (const Side side : both_sides) {
    std::string subject = symbols[side] == nullptr
                              ? ""
                              : sensitivity_of(indexes, side, *symbols[side], finding,
                                               symbols[other(side)] != nullptr);
    if (!subject.empty()) {
      return subject;
    }
  }
  return {};
}

} // namespace doxdiff
