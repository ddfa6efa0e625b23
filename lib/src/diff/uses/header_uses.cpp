#include "diff/uses/header_uses.hpp"

#include "cxx/names.hpp"
#include "diff/evidence/coverage.hpp"
#include "diff/uses/reprieves.hpp"
#include "diff/uses/witness.hpp"

namespace doxdiff {

HeaderUses uses_of_headers(const ApiIndexes& indexes) {
  const ApiIndex& index = indexes.old_;
  const Program program(index, false);
  std::map<NodeId, const Symbol*> offered;
  for (const Symbol& symbol : index.all()) {
    if (symbol.is(Trait::member) || symbol.files.empty() || symbol.name.empty() ||
        symbol.name.ends_with('>') || symbol.is(Trait::phantom)) {
      continue;
    }
    // A class proves most, as a macro may come from elsewhere too.
    const Symbol*& best = offered[index.file_of(symbol)];
    const bool is_better =
        best == nullptr ||
        (!best->is_class() && (symbol.is_class() || (best->kind == SymbolKind::macro &&
                                                     symbol.kind != SymbolKind::macro)));
    const bool is_guard = symbol.kind == SymbolKind::macro && symbol.value.value_or("").empty() &&
                          !symbol.is(Trait::function_like);
    if (is_better && !is_guard && !is_internal_name(symbol.scope) &&
        reprieve_for({{&symbol, nullptr}}, {}) != Reprieve::not_for_users) {
      best = &symbol;
    }
  }
  HeaderUses uses;
  for (const auto& [file, symbol] : offered) {
    const bool is_whole =
        index.testimony().listings.contains(file) || shows_undocumented(index.set());
    if (symbol != nullptr || is_whole) {
      uses[index.files().matches[file].name] =
          symbol == nullptr ? "" : WitnessWriter(program, {symbol}, symbol->scope).naming();
    }
  }
  return uses;
}

std::vector<Difference> with_header_uses(std::vector<Difference> differences,
                                         const HeaderUses& uses) {
  for (Difference& difference : differences) {
    if (difference.kind == SubjectKind::header && is_breaking(difference.grounds)) {
      difference.witness =
          translation_unit(difference.old_name.empty() ? difference.name : difference.old_name, {});
    }
    if (!difference.has_rule(RuleId::public_include_dropped) || difference.external) {
      continue;
    }
    std::vector<std::string> lost = difference.folded;
    lost.insert(lost.begin(), difference.to);
    const auto offers = [&](const std::string& header) {
      return uses.contains(header) && !uses.at(header).empty();
    };
    const CountChange reach =
        difference.grounds.findings.find(RuleId::public_include_dropped)->get<CountChange>();
    if (const auto header = std::find_if(lost.begin(), lost.end(), offers); header != lost.end()) {
      difference.witness = translation_unit(difference.from, uses.at(*header));
      // It names only one of the things that were brought in.
      difference.breaks_silently = true;
    } else if (reach.before <= reach.after + lost.size() &&
               all_of(lost, [&](const std::string& name) { return uses.contains(name); })) {
      difference.grounds.reprieve = Reprieve::not_for_users;
    }
  }
  return differences;
}

} // namespace doxdiff
