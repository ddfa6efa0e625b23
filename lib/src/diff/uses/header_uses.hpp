#pragma once

#include "diff/api/api_index.hpp"
#include "model/difference.hpp"

namespace doxdiff {

/// For the old headers whose declarations are known, by their names in reports: code that names
/// something that the header offers users. It is empty where all its macros only decorate.
using HeaderUses = StringMap<std::string>;

HeaderUses uses_of_headers(const ApiIndexes& indexes);

/// Gives a header that is gone and an include that was dropped their witnesses, and reprieves an
/// include that brought in nothing for users.
std::vector<Difference> with_header_uses(std::vector<Difference> differences,
                                         const HeaderUses& uses);

} // namespace doxdiff
