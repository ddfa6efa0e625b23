#pragma once

#include <doxdiff/options.hpp>
#include <memory>

namespace doxdiff {

class SharedParsing;

/// The options of one load, and what it shares with another that runs beside it.
struct LoadContext : LoadOptions {
  std::shared_ptr<SharedParsing> shared;
};

} // namespace doxdiff
