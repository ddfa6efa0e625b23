#pragma once

#include <string>

namespace doxdiff {

/// Something that limits what a doc set or a comparison can tell.
struct Diagnostic {
  enum class Level { note, warning };

  Level level = Level::warning;
  /// Shared by all diagnostics with one cause, such as "damaged" or "stale".
  std::string code;
  std::string file;
  std::string message;

  bool operator==(const Diagnostic&) const = default;
};

} // namespace doxdiff
