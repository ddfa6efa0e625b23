#pragma once

#include "diff/api/inspection.hpp"

namespace doxdiff {

/// The rules for a class's keyword, its bases and the order of its members.
Findings check_class(const Inspection& pair);

} // namespace doxdiff
