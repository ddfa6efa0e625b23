#include "diff/api/inspection.hpp"

#include "cxx/constant_expression.hpp"
#include "support/encoding.hpp"

namespace doxdiff {

bool Inspection::differs(Trait trait) const {
  return before.is(trait) != after.is(trait) &&
         !(before.is(trait) ? after : before).unknown.has(trait);
}

bool Inspection::differs(const std::optional<Type>& old_type,
                         const std::optional<Type>& new_type) const {
  return old_type && new_type && !types.same_type(symbols, *old_type, *new_type);
}

bool Inspection::differs(const std::optional<std::string>& old_code,
                         const std::optional<std::string>& new_code) const {
  return old_code && new_code && !types.same_expression(symbols, *old_code, *new_code);
}

bool Inspection::values_differ(const std::string& old_value, const std::string& new_value) const {
  if (may_be_same_text(old_value, new_value) ||
      types.same_expression(symbols, code_of(old_value), code_of(new_value))) {
    return false;
  }
  const std::optional<long long> number = evaluate(old_value, {});
  return !number || number != evaluate(new_value, {});
}

const Symbol* find_inherited(const ApiIndexes& indexes, const TypeMatcher& types, Side side,
                             const Symbol& type, Side member_side, const Symbol& member) {
  const ApiIndex& index = indexes[side];
  const bool is_destructor = member.name.starts_with('~');
  if (type.known_bases().empty() ||
      (!is_destructor && index.count_members(member.name) ==
                             index.named(type.qualified_name(), member.name).size())) {
    return nullptr;
  }
  const Symbol* found = nullptr;
  index.find_ancestor(type, [&](const Symbol& ancestor) {
    return any_of(
        index.named(ancestor.qualified_name(), is_destructor ? "~" + ancestor.name : member.name),
        [&](const Symbol& candidate) {
          const SymbolPair pair = member_side == Side::old_ ? SymbolPair{&member, &candidate}
                                                            : SymbolPair{&candidate, &member};
          const bool same_const = candidate.is(Trait::const_) == member.is(Trait::const_) ||
                                  candidate.unknown.has(Trait::const_);
          found = candidate.kind == member.kind && same_const && types.same_parameters(pair)
                      ? &candidate
                      : nullptr;
          return found != nullptr;
        });
  });
  return found;
}

} // namespace doxdiff
