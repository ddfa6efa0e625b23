#include "compat/rules/programs.hpp"

#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The namespaces with a number in their names, by the name through which users reach them and
/// their own without it.
std::multimap<std::string, const Symbol*> versioned_namespaces(const Program& program) {
  std::multimap<std::string, const Symbol*> found;
  const auto add = [&](const std::string& front, const std::vector<Found>& targets) {
    for (const Found& target : targets) {
      if (target.symbol->kind == SymbolKind::namespace_ && any_of(target.symbol->name, is_digit)) {
        found.emplace(front + " " + without_digits(target.symbol->qualified_name()), target.symbol);
      }
    }
  };
  for (const auto& directive : program.directives()) {
    add(directive.first, program.look_up_from(directive.first, directive.second).found);
  }
  for (const Symbol& symbol : program.symbols().all()) {
    if (symbol.kind == SymbolKind::using_ && any_of(symbol.value.value_or(""), is_digit)) {
      add(symbol.qualified_name(), program.look_up(symbol.scope, symbol.name).found);
    }
  }
  return found;
}

Program program_of(const ApiIndex& index) {
  return {index, shows_private_members(index.set()), index.declarations().directives};
}

} // namespace

Programs programs_of(const ApiIndexes& indexes) {
  Programs programs{{program_of(indexes.old_), program_of(indexes.new_)}, indexes};
  const auto now = versioned_namespaces(programs.new_);
  for (const auto& [front, before] : versioned_namespaces(programs.old_)) {
    const auto next = now.upper_bound(front);
    if (next != now.begin() && std::prev(next)->first == front) {
      programs.new_.add_successor(before->qualified_name(), *std::prev(next)->second);
    }
  }
  return programs;
}

} // namespace doxdiff
