#pragma once

#include "compat/rules/outcome.hpp"
#include "model/finding.hpp"

namespace doxdiff {

/// A use of a class as a whole that no longer compiles.
struct ClassBreak {
  Finding finding;
  Outcome outcome;
};

// Each takes a class on both sides, and is empty where the use holds or is not known to fail.

std::optional<ClassBreak> check_abilities(const Programs& programs, const SymbolPair& types);
std::optional<ClassBreak> check_abstractness(const Programs& programs, const SymbolPair& types);
/// `Finding::operands` names the first field that is shifted, where that is the cause.
std::optional<ClassBreak> check_aggregate(const Programs& programs, const SymbolPair& types);

/// Whether what the old class inherits can still be used through it. With a name, only those of it.
std::optional<ClassBreak> check_inherited(const Programs& programs, const Symbol& type,
                                          std::string_view name = {});

} // namespace doxdiff
