#pragma once

#include "diff/api/type_matcher.hpp"

namespace doxdiff {

/// One rule that fired on a declaration.
struct Finding {
  std::string rule;
  std::string detail;
  /// Why it cannot be confirmed; empty when it can.
  std::string doubt;
};

/// Compares the two sides' declarations of one symbol, rule by rule.
class Inspection {
public:
  Inspection(const Comparison& comparison, const ApiIndexes& indexes, const TypeMatcher& types,
             const SymbolPair& symbols)
      : m_comparison(comparison), m_indexes(indexes), m_types(types), m_symbols(symbols),
        m_old(*symbols.old_), m_new(*symbols.new_) {}

  std::vector<Finding> run();

private:
  void fire(std::string rule, std::string detail, std::string doubt = {});
  /// Fires `NAME-added` or `NAME-removed` where both sides can express the trait.
  void compare_trait(Trait trait, const std::string& rule_stem, const std::string& word);
  bool differs(Trait trait) const;
  bool differs(const std::optional<std::string>& before,
               const std::optional<std::string>& after) const;
  bool differs(const std::optional<Type>& before, const std::optional<Type>& after) const;
  /// Compares two values, such as default arguments, which are more often garbled than types are.
  void compare_values(const std::string& rule, const std::string& subject,
                      const std::string& before, const std::string& after);

  void compare_place();
  void compare_template();
  void compare_function();
  void compare_parameters();
  void compare_defaults();
  void compare_virtuality();
  void compare_variable();
  void compare_macro();
  void compare_enum();
  void compare_class();
  void compare_bases();
  void compare_member_order(SymbolKind kind, const std::string& rule);

  const Comparison& m_comparison;
  const ApiIndexes& m_indexes;
  const TypeMatcher& m_types;
  SymbolPair m_symbols;
  const Symbol& m_old;
  const Symbol& m_new;
  std::vector<Finding> m_findings;
};

/// The member of an ancestor of `type` on `side` that has the name and parameters of `member`,
/// which is from `member_side`; null when there is none.
const Symbol* find_inherited(const ApiIndexes& indexes, const TypeMatcher& types, Side side,
                             const Symbol& type, Side member_side, const Symbol& member);

/// The rule for a symbol that only the old side has, or only the new.
Finding removal_of(const ApiIndexes& indexes, const TypeMatcher& types,
                   const StringMap<std::string>& renames, const Symbol& symbol);
Finding addition_of(const ApiIndexes& indexes, const TypeMatcher& types,
                    const StringMap<std::string>& renames, const Symbol& symbol);

/// A change to one value of an enum, or to their order.
struct EnumeratorChange {
  ChangeType type = ChangeType::changed;
  /// Both null when it is about the enum as a whole.
  SymbolPair values{};
  Finding finding;
  /// The later values that it renumbers.
  std::vector<std::string> renumbered;
};

std::vector<EnumeratorChange> compare_enumerators(const TypeMatcher& types,
                                                  const SymbolPair& enums);

} // namespace doxdiff
