#pragma once

#include "diff/api/findings.hpp"

#include <deque>

namespace doxdiff {

/// Turns what was found about symbols into changes, and folds those that share a cause.
class SymbolChanges {
public:
  SymbolChanges(Comparison& comparison, const ApiIndexes& indexes)
      : m_comparison(comparison), m_indexes(indexes) {}

  /// A change of one or both sides' symbol. Where some findings are sure, the others are left out.
  /// `holders` are the enums of enumerators, and else the symbols themselves.
  Change& add(ChangeType type, const SymbolPair& symbols, const SymbolPair& holders,
              const std::vector<Finding>& findings);
  Change& add(ChangeType type, const SymbolPair& symbols, const std::vector<Finding>& findings) {
    return add(type, symbols, symbols, findings);
  }

  /// Folds overloads and overrides, and hands the changes to the comparison.
  void finish();

private:
  struct Entry {
    Change change;
    SymbolPair holders;
    bool folded_away = false;
  };

  void note_deprecation(Change& change, const Symbol& removed) const;
  void settle_severity(Change& change, const SymbolPair& holders) const;
  void fold_overloads();
  void fold_overrides();

  Comparison& m_comparison;
  const ApiIndexes& m_indexes;
  std::deque<Entry> m_entries;
};

/// Why two Doxygen versions may read an unchanged declaration differently; empty when they would
/// not.
std::string version_sensitivity(const ApiIndexes& indexes, const SymbolPair& symbols,
                                const Finding& finding);

} // namespace doxdiff
