#pragma once

#include "diff/api/api_index.hpp"

namespace doxdiff {

/// Tells whether two sides' spellings mean the same: it sees through qualification, aliases,
/// renamed template and function parameters, and classes that were renamed.
class TypeMatcher {
public:
  TypeMatcher(const ApiIndexes& indexes, const StringMap<std::string>& renames)
      : m_indexes(indexes), m_renames(renames) {}

  /// The texts are types or expressions in the declarations of `context`.
  bool same(const SymbolPair& context, const std::string& old_text,
            const std::string& new_text) const;
  /// Also leaves aside what does not count in a parameter: its own const, and array bounds.
  bool same_parameter(const SymbolPair& context, const Parameter& before,
                      const Parameter& after) const;
  /// Where Doxygen lost some parameters, only those before them count.
  bool same_parameters(const SymbolPair& functions) const;

private:
  using Units = std::vector<std::string>;

  Units canonical(Side side, const Symbol& context, std::string_view text, int alias_depth) const;
  std::optional<std::string> placeholder(Side side, const Symbol& context,
                                         std::string_view name) const;

  const ApiIndexes& m_indexes;
  const StringMap<std::string>& m_renames;
};

/// The value of a constant integer expression; empty when it is anything else.
std::optional<long long> evaluate(std::string_view expression,
                                  const StringMap<long long>& constants);

} // namespace doxdiff
