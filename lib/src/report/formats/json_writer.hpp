#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Every change, as docs/json.md describes it.
std::string write_json(const ChangeSet& changes);

} // namespace doxdiff
