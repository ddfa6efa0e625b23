#include "diff/api/symbol_changes.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool mentions_macro(const std::string& text) {
  return any_of(tokenize(text), [](std::string_view token) {
    return looks_like_macro(token) && contains(token, "_");
  });
}

/// A parser that loses count of braces nests a namespace in itself, or drops all that a file
/// declares.
bool is_derailed(const ApiIndexes& indexes, Side side, const Symbol& symbol) {
  const std::string name =
      symbol.kind == SymbolKind::namespace_ ? symbol.qualified_name() : symbol.scope;
  const std::vector<std::string_view> parts = split(name, ':');
  if (!symbol.is(Trait::member) && !parts.empty() &&
      std::count(parts.begin(), parts.end(), parts.front()) > 1) {
    return true;
  }
  const NodeId file = indexes[side].file_of(symbol);
  return file != no_node && indexes[other(side)].declares_nothing(file);
}

std::string sensitivity_of(const ApiIndexes& indexes, Side side, const Symbol& symbol,
                           const Finding& finding, bool on_both) {
  const ApiIndex& index = indexes[side];
  const Symbol* owner = index.owner_of(symbol);
  if (contains(symbol.scope, "<") ||
      (symbol.name.ends_with('>') && !symbol.name.starts_with("operator"))) {
    return "template specialisations";
  }
  if (!on_both && is_derailed(indexes, side, symbol)) {
    return "files that one of them cannot parse";
  }
  if (on_both && symbol.kind == SymbolKind::function && index.is_in_other_language(symbol)) {
    return "signatures in other languages than C and C++";
  }
  Symbol head = symbol;
  head.value.reset();
  if (symbol.kind != SymbolKind::macro && (symbol.kind == SymbolKind::function || on_both) &&
      !symbol.is(Trait::garbled) && symbol.kind != SymbolKind::enum_ &&
      mentions_macro(signature(head))) {
    return "declarations with macros in them";
  }
  if (on_both && (contains(signature(head), "decltype(") || contains(signature(head), "sizeof"))) {
    return "declarations with expressions in their types";
  }
  const bool derives = owner != nullptr && !owner->known_bases().empty();
  const bool is_newer = version_numbers(index.set().summary.doxygen) >
                        version_numbers(indexes[other(side)].set().summary.doxygen);
  const bool may_be_inherited = symbol.is_constructor() && (is_newer || !symbol.parameters.empty());
  if (!on_both && derives &&
      (may_be_inherited || is_one_of(finding.rule, {"override-added", "member-moved-to-base"}))) {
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
