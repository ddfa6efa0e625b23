#pragma once

#include "read/compound.hpp"

namespace doxdiff {

/// Takes out the order, values and members that pages show without the source having them.
std::vector<Compound> without_page_quirks(std::vector<Compound> compounds, bool lists_classes);

} // namespace doxdiff
