#pragma once

#include <doxdiff/options.hpp>
#include <memory>

namespace doxdiff {

class SharedParsing;

/// The options of one load, and what it shares with another that runs beside it.
struct LoadContext : LoadOptions {
  std::shared_ptr<SharedParsing> shared;
  /// Two sets that take their files in the same order would each wait for the other's parsing.
  bool reads_staggered = false;
};

} // namespace doxdiff
