#pragma once

#include "model/operands.hpp"
#include "publish/markup.hpp"

// The clauses for findings on includes.

namespace doxdiff {

/// "a.h -> b.h -> <vector>".
std::string chain_of(const std::vector<std::string>& names, Markup markup);

std::string form_of(const IncludeForm& include, Markup markup);
std::string changed_condition(const ValueChange& condition, Markup markup);
std::string banned_chain(const BannedChain& chain, Markup markup);
std::string over_budget(const Overrun& overrun, Markup markup);

} // namespace doxdiff
