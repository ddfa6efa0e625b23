#include <doxdiff/doc_set.hpp>

#include "model/snapshot.hpp"

namespace doxdiff {

DocSet::DocSet(std::shared_ptr<const Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}

const SetSummary& DocSet::summary() const {
  return m_snapshot->summary;
}

const std::vector<Diagnostic>& DocSet::diagnostics() const {
  return m_snapshot->diagnostics;
}

} // namespace doxdiff
