#pragma once

#include "diff/index/api_index.hpp"

namespace doxdiff {

enum class HeaderLanguage : std::uint8_t {
  cxx,
  /// C, with a guard for C++.
  both,
  /// Nothing in it needs C++, and nothing says that it is C.
  plain
};

/// Going by its listing. `file` is its match.
HeaderLanguage language_of(const ApiIndex& index, NodeId file);
HeaderLanguage language_of(std::string_view path, std::string_view code);

/// Writes the uses of a C header's declarations in C.
class CSpeller {
public:
  explicit CSpeller(const ApiIndex& index);

  /// `code` is as `WitnessWriter` gives it. Empty where C has no such use.
  std::string in_c(const std::string& code) const;

private:
  /// "struct", "union" or "enum" for each tag that is not the name of a type too.
  StringMap<std::string> m_keywords;
};

} // namespace doxdiff
