#pragma once

#include "model/finding.hpp"
#include "publish/markup.hpp"

namespace doxdiff {

/// What a finding says, as a clause that follows the name of its subject: "returns int, was void".
/// Empty where the kind of change says it all.
std::string clause_for(const Finding& finding, Markup markup);

} // namespace doxdiff
