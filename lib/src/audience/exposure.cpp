#include "audience/exposure.hpp"

namespace doxdiff {

Exposure exposure_of(const Difference& difference, const Both<const Symbol*>& holders,
                     const Both<const Audience*>& audiences) {
  if (difference.is_public) {
    const bool includable = any_of(both_sides, [&](Side side) {
      return holders[side] != nullptr && !audiences[side]->is_in_source_file(*holders[side]);
    });
    return includable ? Exposure::direct : Exposure::none;
  }
  const Side latest = holders.new_ != nullptr ? Side::new_ : Side::old_;
  const Symbol& symbol = *holders[latest];
  const RuleId rule = difference.first_rule();
  if (!symbol.is(Trait::member) || !audiences[latest]->is_in_public_scope(symbol) ||
      rule_of(rule).severity == Severity::info) {
    return Exposure::none;
  }
  if (rule == RuleId::pure_virtual_added || rule == RuleId::method_made_pure) {
    return Exposure::direct;
  }
  const bool takes_room = symbol.is(Trait::virtual_) ||
                          (symbol.kind == SymbolKind::variable && !symbol.is(Trait::static_));
  return takes_room && difference.change != ChangeType::renamed &&
                 rule != RuleId::field_default_changed
             ? Exposure::through_layout
             : Exposure::none;
}

} // namespace doxdiff
