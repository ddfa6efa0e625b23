#pragma once

#include "cxx/scan/configuration.hpp"

#include <set>

namespace doxdiff {

/// The macros of a set of headers, each with the role that its definition gives it. Once made, it
/// is safe across threads.
class MacroTable {
public:
  /// `codes` is the bare code of each header, and must outlive it.
  MacroTable(const std::vector<std::string_view>& codes, unsigned jobs);
  MacroTable(const MacroTable&) = delete;
  MacroTable& operator=(const MacroTable&) = delete;

  const Configuration& configuration() const { return m_configuration; }
  /// With the directives alone.
  const LexedCode& header(std::size_t place) const { return m_headers[place]; }
  const Configuration::Definitions& definitions() const { return m_definitions; }

  /// The definition to go by at a line of a header; null where there is none. Of a decoration it is
  /// the one that says most, so that it does not hang on the compiler.
  const Macro* find(std::string_view name, std::size_t header, int line) const;

  /// The same after all headers.
  const Macro* find(std::string_view name) const;

  /// Whether a header or a macro opens an inline namespace of this name, in the usual
  /// configuration.
  bool is_inline_namespace(std::string_view name) const {
    return m_inline_namespaces.contains(name);
  }
  const std::set<std::string_view>& inline_namespaces() const { return m_inline_namespaces; }

private:
  void find_inline_namespaces(std::string_view code, const LexedCode& lexed);
  const Macro* settle(std::string_view name, std::size_t depth);
  /// Gives the macro its role, and returns how much it says as a decoration.
  int classify(Macro& macro, std::size_t depth);

  std::vector<LexedCode> m_headers;
  Configuration::Definitions m_definitions;
  Configuration m_configuration;
  std::unordered_map<std::string_view, const Macro*> m_settled;
  std::unordered_map<const Macro*, int> m_weights;
  std::set<std::string_view> m_inline_namespaces;
};

} // namespace doxdiff
