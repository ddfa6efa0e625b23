#include <doxdiff/doc_set.hpp>

#include "model/snapshot.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

NodeId find_file(const Snapshot& set, const std::string& name) {
  const std::string wanted = normal_path(
      name.starts_with('<') && name.ends_with('>') ? name.substr(1, name.size() - 2) : name);
  if (const NodeId exact = set.files().find(wanted); exact != no_node) {
    return exact;
  }
  std::vector<NodeId> found;
  std::vector<std::string> names;
  for (NodeId id = 0; id < set.files().size(); ++id) {
    const Node& file = set.files()[id];
    if (!file.external && (path_ends_with(file.name, wanted) ||
                           (file.form == NameForm::suffix && path_ends_with(wanted, file.name)))) {
      found.push_back(id);
      names.push_back(file.name);
    }
  }
  if (found.empty() && set.files().find_external(wanted) != no_node) {
    return set.files().find_external(wanted);
  }
  if (found.size() != 1) {
    throw Error(clean_text(name) + (found.empty() ? ": no such file in " + set.summary.label
                                                  : ": could be any of " + join(names, ", ")));
  }
  return found.front();
}

} // namespace

DocSet::DocSet(std::shared_ptr<const Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}

const SetSummary& DocSet::summary() const {
  return m_snapshot->summary;
}

const std::vector<Diagnostic>& DocSet::diagnostics() const {
  return m_snapshot->diagnostics;
}

std::vector<std::string> include_path(const DocSet& set, const std::string& from,
                                      const std::string& to) {
  const Snapshot& snapshot = set.snapshot();
  const NodeId start = find_file(snapshot, from);
  std::vector<std::string> path;
  for (const NodeId file :
       snapshot.graph(Relation::includes).shortest_path(start, find_file(snapshot, to))) {
    path.push_back(snapshot.files()[file].name);
  }
  return path;
}

} // namespace doxdiff
