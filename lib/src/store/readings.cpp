#include "store/readings.hpp"

namespace doxdiff {

Snapshot with_limits_of_reading(Snapshot stored) {
  if (stored.provenance.stored_reading == 1 && stored.provenance.api == ApiSource::html) {
    stored.capabilities.misread_by = "0.1";
  }
  return stored;
}

} // namespace doxdiff
