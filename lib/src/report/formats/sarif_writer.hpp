#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// A SARIF 2.1.0 log, for code scanning.
std::string write_sarif(const ChangeSet& changes, const RenderOptions& options);

} // namespace doxdiff
