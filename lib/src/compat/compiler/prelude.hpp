#pragma once

#include "compat/compiler/compiler.hpp"

namespace doxdiff {

/// A public header by the name that users include on each side; empty on a side that lacks it.
using HeaderNames = Both<std::string>;

/// As many of the public headers as compile together, compiled once for all uses.
struct Prelude {
  Dialect dialect;
  /// By their old names, those that compile on each side that has them.
  StringSet headers;
  /// For `Compiler::check`; empty where no header compiles.
  Both<std::string> files;
  /// Set where these new headers need the standard of `dialect`, and the old ones compiled as this.
  std::string former_standard;
  std::vector<std::string> raised;
};

/// With no standard given, it takes the oldest from `oldest` on that the old headers compile with.
Prelude make_prelude(const Compiler& compiler, Dialect dialect,
                     const std::vector<HeaderNames>& headers, int oldest);

/// The year of the oldest standard that has the library headers which the set always includes.
int oldest_standard_for(const Snapshot& set);

} // namespace doxdiff
