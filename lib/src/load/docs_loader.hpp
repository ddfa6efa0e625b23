#pragma once

#include "load/load_context.hpp"
#include "model/snapshot.hpp"
#include "source/source.hpp"

namespace doxdiff {

/// Reads the Doxygen output or the snapshot in a source. `location` goes before its files' names in
/// diagnostics. Throws Error, with the cause alone, when it holds neither.
Snapshot load_docs(const OpenedSource& opened, const std::string& location,
                   const std::string& label, const LoadContext& context);

} // namespace doxdiff
