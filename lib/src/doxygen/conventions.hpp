#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// The values of `Provenance::map_generation`, the oldest first.
inline constexpr std::array<std::string_view, 3> map_generations{
    "1.8.14 or older", "1.8.15 to 1.9.6", "1.9.7 or newer"};

/// Adds what follows from a set's formats, Doxygen version and page names, so that nothing later
/// has to know them: its capabilities, the keywords of its types, and which symbols are in groups.
Snapshot with_conventions_applied(Snapshot set);

/// Whether a Doxyfile setting decides which declarations are shown, or how they are read.
bool changes_what_is_seen(std::string_view setting);

} // namespace doxdiff
