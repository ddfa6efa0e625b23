#pragma once

#include "cxx/guard.hpp"
#include "cxx/scan/macro_table.hpp"

namespace doxdiff {

/// Works out the guards of regions. A macro that the headers define only on some platforms holds
/// only on those.
class GuardReader {
public:
  explicit GuardReader(const MacroTable& macros) : m_macros(macros) {}

  Guard guard_of(const LexedCode& code, std::uint32_t region, std::size_t depth = 0);

private:
  /// For the condition to come out as `outcome`.
  Guard guard_for(TokenSpan condition, bool outcome, std::size_t depth);
  std::uint8_t platforms_defining(std::string_view macro, std::size_t depth);

  const MacroTable& m_macros;
  std::unordered_map<std::string_view, std::uint8_t> m_platforms;
};

/// The `#if`s around a region as their author wrote them, joined by `&&`; empty for none.
std::string condition_text(const LexedCode& code, std::uint32_t region);

} // namespace doxdiff
