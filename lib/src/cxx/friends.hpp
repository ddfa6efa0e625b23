#pragma once

#include "cxx/symbol.hpp"

namespace doxdiff {

/// Whether a friend function is found through objects of its class, whose own name is given.
bool takes_class(const Symbol& function, std::string_view class_name);

/// Leaves out the friends that their namespaces declare too, as those are only given access.
/// The symbols are sorted.
std::vector<Symbol> without_granted_friends(std::vector<Symbol> symbols);

} // namespace doxdiff
