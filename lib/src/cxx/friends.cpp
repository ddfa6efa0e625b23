#include "cxx/friends.hpp"

#include "cxx/names.hpp"
#include "cxx/symbol_table.hpp"

namespace doxdiff {
namespace {

bool is_declared_outside(const Symbol& member, const std::vector<Symbol>& sorted) {
  Symbol wanted{.scope = member.scope, .name = member.name};
  while (!wanted.scope.empty()) {
    wanted.scope = std::string(split_scope(wanted.scope).first);
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), wanted, is_before);
    if (std::any_of(first, last, [&](const Symbol& function) {
          return !function.is(Trait::member) &&
                 std::ranges::equal(function.parameters, member.parameters,
                                    [](const Parameter& a, const Parameter& b) {
                                      return split_scope(core_of(a.type.tree()).text).second ==
                                             split_scope(core_of(b.type.tree()).text).second;
                                    });
        })) {
      return true;
    }
  }
  return false;
}

} // namespace

bool takes_class(const Symbol& function, std::string_view class_name) {
  return !function.name.ends_with("<>") &&
         any_of(function.parameters,
                [&](const Parameter& parameter) { return parameter.type.mentions(class_name); });
}

std::vector<Symbol> without_granted_friends(std::vector<Symbol> symbols) {
  std::vector<bool> is_granted(symbols.size());
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    is_granted[i] = symbols[i].is(Trait::friend_) && is_declared_outside(symbols[i], symbols);
  }
  std::erase_if(symbols, [&, first = symbols.data()](const Symbol& symbol) {
    return is_granted[static_cast<std::size_t>(&symbol - first)];
  });
  return symbols;
}

} // namespace doxdiff
