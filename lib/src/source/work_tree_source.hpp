#pragma once

#include "source/source.hpp"

namespace doxdiff {

/// A repository's tracked and unignored files, as they are on disk. Those outside a sparse checkout
/// come from the index. Throws Error with the cause alone.
std::unique_ptr<Source> open_work_tree(const std::string& repository);

} // namespace doxdiff
