#pragma once

#include <doxdiff/render.hpp>

namespace doxdiff {

/// A SARIF 2.1.0 log, for code scanning.
std::string write_sarif(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff
