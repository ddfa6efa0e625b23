#pragma once

#include "load/input.hpp"
#include "load/load_context.hpp"
#include "model/snapshot.hpp"

namespace doxdiff {

/// Has Doxygen document an input that is source, and reads its XML with the headers' own text.
/// Source with nothing to document gives an empty set. Throws Error with the cause alone.
Snapshot load_source(const Input& input, const LoadContext& context);

/// The headers and guides of a folder that was taken for its docs.
std::vector<PassedOver> survey_source(const Input& input);

/// Adds the text of those headers that the set passed over, and that another set has read. A header
/// that only one side's layout or Doxyfile takes is thereby compared, and is not taken as removed.
Snapshot with_headers_read(Snapshot set, const StringSet& headers, const Input& input);

} // namespace doxdiff
