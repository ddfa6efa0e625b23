#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Tells whether two sides' types and expressions mean the same: it sees through qualification,
/// aliases, renamed template and function parameters, and classes that were renamed. Each question
/// names the declarations in which the two are written.
class TypeMatcher {
public:
  TypeMatcher(const ApiIndexes& indexes, const StringMap<std::string>& renames)
      : m_indexes(indexes), m_renames(renames) {}

  bool same_type(const SymbolPair& context, const Type& before, const Type& after) const;
  bool same_expression(const SymbolPair& context, const std::string& before,
                       const std::string& after) const;
  /// A constexpr variable is const, whether or not that is written.
  bool same_variable_type(const SymbolPair& variables) const;
  /// Leaves aside what does not count in a parameter: its own const, and an array's bound.
  bool same_parameter(const SymbolPair& context, const Parameter& before,
                      const Parameter& after) const;
  /// Where some parameters are lost, only those before them count.
  bool same_parameters(const SymbolPair& functions) const;

  /// The same for functions whose parameters are the same, or nearly always so.
  std::string parameters_key(Side side, const Symbol& function) const;

private:
  using Adjustment = TypeNode (*)(TypeNode);
  bool same_tree(const SymbolPair& context, const TypeNode& before, const TypeNode& after,
                 Adjustment adjust = nullptr) const;
  bool same_but_for_traits(const SymbolPair& context, const std::string& before,
                           const std::string& after) const;

  const ApiIndexes& m_indexes;
  const StringMap<std::string>& m_renames;
};

} // namespace doxdiff
