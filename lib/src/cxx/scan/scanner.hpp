#pragma once

#include "cxx/scan/macro_table.hpp"
#include "cxx/scan/unread_code.hpp"
#include "cxx/symbol.hpp"
#include "cxx/using_directives.hpp"

namespace doxdiff {

/// A header whose classes and namespaces nest deeper than this is not scanned.
inline constexpr std::size_t max_scope_depth = 64;

struct ScannedHeader {
  /// In the order of the text, those of every `#if` branch. They have no files yet.
  std::vector<Symbol> symbols;
  std::vector<UnreadCode> unread;
  UsingDirectives directives;
  /// The qualified name of the class of each deduction guide.
  std::vector<std::string> guides;
  /// A macro for linkage or export stands before a declaration, and its definition is unknown.
  bool has_unknown_decoration = false;
  /// The brackets or the `#if`s do not pair up, or a limit was passed, so that nothing is known.
  bool is_lost = false;
};

/// Finds the declarations in bare code, and skips the bodies. `header` is its place in the table.
ScannedHeader scan_header(std::string_view code, const MacroTable& macros, std::size_t header);

} // namespace doxdiff
