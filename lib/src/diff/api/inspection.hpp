#pragma once

#include "diff/api/type_matcher.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// Both sides' declarations of one symbol, and the questions that every check asks of them.
class Inspection {
public:
  Inspection(const ApiIndexes& sides, const TypeMatcher& matcher, const SymbolPair& pair)
      : indexes(sides), types(matcher), symbols(pair), before(*pair.old_), after(*pair.new_) {}

  /// False where the side that lacks the trait cannot express it.
  bool differs(Trait trait) const;
  // These are false where either is unknown.
  bool differs(const std::optional<Type>& old_type, const std::optional<Type>& new_type) const;
  bool differs(const std::optional<std::string>& old_code,
               const std::optional<std::string>& new_code) const;
  /// Leaves aside comments, and the way in which a number is written.
  bool values_differ(const std::string& old_value, const std::string& new_value) const;

  TypeChange type_change() const { return {before.known_type(), after.known_type()}; }
  KindChange kind_change() const { return {kind_of(before), kind_of(after)}; }

  template <RuleId gained, RuleId lost>
  Findings check_trait(Trait trait) const {
    return differs(trait) ? Findings{after.is(trait) ? finding_of<gained>() : finding_of<lost>()}
                          : Findings();
  }

  const ApiIndexes& indexes;
  const TypeMatcher& types;
  const SymbolPair symbols;
  const Symbol& before;
  const Symbol& after;
};

/// The member of an ancestor of `type` on `side` that has the name and parameters of `member`,
/// which is from `member_side`; null when there is none.
const Symbol* find_inherited(const ApiIndexes& indexes, const TypeMatcher& types, Side side,
                             const Symbol& type, Side member_side, const Symbol& member);

} // namespace doxdiff
