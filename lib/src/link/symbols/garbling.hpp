#pragma once

#include "cxx/symbol.hpp"
#include "model/diagnostics.hpp"
#include "model/source_listing.hpp"

namespace doxdiff {

/// Marks the fields that are really parameters of a garbled function among the same members.
///
/// Doxygen ends such a function at its first comma and goes on as if `T &a, U &b, V c` declared
/// fields, each with the types of those before it in front of its own.
void mark_phantom_fields(const std::vector<Symbol*>& members);

/// Warns of the macros that garbled declarations, with the Doxyfile lines that cure it. Those
/// in a header that has a listing are read from there.
Diagnostics diagnose_garbling(const std::vector<Symbol>& symbols,
                              const std::vector<SourceListing>& listings, const std::string& label);

} // namespace doxdiff
