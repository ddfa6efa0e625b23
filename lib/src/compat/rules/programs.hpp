#pragma once

#include "compat/meaning/program.hpp"
#include "diff/index/api_index.hpp"

namespace doxdiff {

/// Both sides, as a compiler would see each.
struct Programs : Both<Program> {
  const ApiIndexes& indexes;

  /// What user code that names an old, resolved type gets now.
  TypeNode carried_over(const TypeNode& type) const { return new_.resolve(type, Symbol()); }
  /// What it gets where it spells the type as the old declaration did, with aliases that may mean
  /// something else now.
  TypeNode respelled(const Type& written, const Found& declaration) const {
    return new_.resolve(written.tree(), *declaration.symbol, declaration.bindings);
  }
};

/// A namespace named after the release, which users reach through another, stays the same one.
Programs programs_of(const ApiIndexes& indexes);

} // namespace doxdiff
