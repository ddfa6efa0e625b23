#include "link/symbols/symbol_order.hpp"

#include "support/paths.hpp"

#include <boost/algorithm/apply_permutation.hpp>

#include <tuple>

namespace doxdiff {
namespace {

/// A global function is listed once for its header, and again for the file that defines it.
bool is_declared_in_header(const Symbol& symbol, std::span<Symbol* const> namesakes,
                           const NodeTable& files) {
  const auto role = [&](const Symbol& of) {
    return of.files.empty() ? FileRole::prose : file_role(files[of.files.front()].name);
  };
  return namesakes.size() > 1 &&
         (symbol.kind == SymbolKind::function || symbol.kind == SymbolKind::variable) &&
         !symbol.is(Trait::member) && !symbol.is(Trait::static_) &&
         role(symbol) == FileRole::source && any_of(namesakes, [&](const Symbol* twin) {
           return twin->kind == symbol.kind && role(*twin) == FileRole::header &&
                  same_parameter_types(*twin, symbol);
         });
}

} // namespace

std::vector<Symbol> sorted_symbols(std::vector<Symbol> symbols, const NodeTable& files) {
  // Symbols are large, so that their places are sorted, and they are then moved once, in place.
  auto order = pointers_to(symbols);
  std::ranges::stable_sort(order, [](const Symbol* a, const Symbol* b) {
    return std::tie(a->scope, a->name) < std::tie(b->scope, b->name);
  });
  std::vector<std::size_t> places;
  std::vector<std::size_t> dropped;
  for (auto first = order.begin(); first != order.end();) {
    const auto last = std::find_if(first, order.end(), [&](const Symbol* symbol) {
      return symbol->name != (*first)->name || symbol->scope != (*first)->scope;
    });
    const std::span<Symbol* const> namesakes(first, last);
    for (const Symbol* symbol : namesakes) {
      (is_declared_in_header(*symbol, namesakes, files) ? dropped : places)
          .push_back(static_cast<std::size_t>(symbol - symbols.data()));
    }
    first = last;
  }
  places.insert(places.end(), dropped.begin(), dropped.end());
  boost::algorithm::apply_permutation(symbols, places);
  symbols.resize(symbols.size() - dropped.size());
  return symbols;
}

} // namespace doxdiff
