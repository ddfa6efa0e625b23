#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

// What follows from the formats that a set was read from, so that no differ has to know them.

/// The values of `Evidence::map_generation`, the oldest first.
inline constexpr std::array<std::string_view, 3> map_generations{
    "1.8.14 or older", "1.8.15 to 1.9.6", "1.9.7 or newer"};

/// The version, or failing that the range of versions; empty when nothing tells.
std::string doxygen_of(const Snapshot& set);
/// Whether the two are known to come from different Doxygen versions.
bool doxygen_differs(const Snapshot& a, const Snapshot& b);
/// Whether the set's Doxygen may be any from 1.9.7 on.
bool is_of_any_recent_doxygen(const Snapshot& set);

bool names_system_headers(const Snapshot& set);
/// Whether private fields count in what a class uses.
bool counts_private_fields(const Snapshot& set);

/// "class", "struct" or "union", for a type that only graphs show.
std::string_view keyword_of(const Node& type);
/// Whether a group's page documents the symbol.
bool is_in_group(const Symbol& symbol);

} // namespace doxdiff
