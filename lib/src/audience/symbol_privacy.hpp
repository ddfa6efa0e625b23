#pragma once

#include "cxx/symbol.hpp"
#include "model/privacy.hpp"

namespace doxdiff {

/// What a declaration shows by itself, leaving aside its access, its class and its header.
Privacy own_privacy_of(const Symbol& symbol);

/// What a custom in its name or its `#if` suggests. Public paths go before that.
Privacy customary_privacy_of(const Symbol& symbol);

/// Whether its namespace, its `#if` or its description says that it may change.
bool is_experimental(const Symbol& symbol);

} // namespace doxdiff
