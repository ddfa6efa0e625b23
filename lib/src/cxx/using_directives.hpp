#pragma once

#include <set>
#include <string>

namespace doxdiff {

/// Each `using namespace` or `using enum`: the scope that it stands in, and the name as written.
using UsingDirectives = std::set<std::pair<std::string, std::string>>;

} // namespace doxdiff
