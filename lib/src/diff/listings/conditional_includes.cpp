#include "diff/listings/conditional_includes.hpp"

namespace doxdiff {

ConditionalIncludes conditional_includes(const Snapshot& set) {
  const MacroTable macros(codes_of(set.listings), 1);
  const HeaderSet headers(set, macros);
  ConditionalIncludes found;
  for (std::size_t header = 0; header < headers.size(); ++header) {
    for (HeaderSet::Include& include : headers.includes_of(header)) {
      if (include.is_taken_on_condition) {
        found.emplace(headers.listing(header).file, std::move(include));
      }
    }
  }
  return found;
}

} // namespace doxdiff
