#pragma once

#include <doxdiff/doc_set.hpp>

namespace doxdiff {

/// The bytes of a file that `load` reads back as the same set.
std::string to_snapshot_file(const DocSet& set);

} // namespace doxdiff
