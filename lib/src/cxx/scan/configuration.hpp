#pragma once

#include "cxx/placement.hpp"
#include "cxx/scan/macro.hpp"

#include <array>
#include <unordered_map>

namespace doxdiff {

/// Decides the `#if`s of a set of headers as GCC on Linux would, under each standard, with no macro
/// but the set's own. Once made, it is safe across threads.
class Configuration {
public:
  using Definitions = std::unordered_map<std::string_view, std::vector<Macro>>;

  /// Both must outlive it.
  Configuration(const std::vector<LexedCode>& headers, const Definitions& definitions);

  /// The definition that the usual configuration takes; null where it takes none.
  const Macro* usual_definition(std::string_view name) const;

  bool is_usual(const LexedCode& code, std::uint32_t region) const {
    return decide(code, region, usual_standard, 0).value;
  }

  /// A region's own terms, decided.
  std::vector<Condition> conditions_of(const Region& region) const;

private:
  struct Truth {
    bool value = false;
    bool is_certain = true;
  };

  struct Choice {
    const Macro* macro = nullptr;
    bool is_certain = true;
  };

  struct Work;

  Choice choose(std::string_view name, int standard, std::size_t depth) const;
  Truth decide(const LexedCode& code, std::uint32_t region, int standard, std::size_t depth) const;
  Truth decide(std::string_view term, int standard, std::size_t depth) const;
  void replace_names(TokenSpan tokens, Work& work, std::size_t depth) const;

  const std::vector<LexedCode>& m_headers;
  const Definitions& m_definitions;
  /// Only the constructor adds to it.
  mutable std::array<std::unordered_map<std::string_view, Choice>, standard_count> m_chosen;
};

} // namespace doxdiff
