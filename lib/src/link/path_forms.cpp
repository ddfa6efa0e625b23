#include "link/path_forms.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

NodeTable stripped_of(const NodeTable& paths, const std::vector<std::string>& prefixes) {
  NodeTable stripped;
  stripped.listing = paths.listing;
  for (Node node : paths) {
    const std::string whole = node.name;
    for (const std::string& prefix : prefixes) {
      const std::string root = normal_path(prefix) + "/";
      node.name =
          node.name == whole && whole.starts_with(root) ? whole.substr(root.size()) : node.name;
    }
    // Ids must stay as they are, so that a name that is taken stays whole.
    const bool taken = stripped.find(node.name) != no_node || paths.find(node.name) != no_node;
    node.name = node.external || taken ? whole : node.name;
    stripped.intern(std::move(node));
  }
  return stripped;
}

} // namespace

NodeTable with_path_forms(NodeTable paths) {
  StringMap<std::size_t> namesakes;
  for (const Node& node : paths) {
    namesakes[std::string(base_name(node.name))] += node.external ? 0 : 1;
  }
  const bool has_full_paths = any_of(paths, [&](const Node& node) {
    return !node.external && node.form == NameForm::full && contains(node.name, "/") &&
           namesakes[std::string(base_name(node.name))] == 1 && !node.has_namesake;
  });
  for (NodeId id = 0; !has_full_paths && id < paths.size(); ++id) {
    paths.edit(id).form = std::max(paths[id].form, NameForm::suffix);
  }
  return paths;
}

Snapshot without_prefixes(Snapshot snapshot, const std::vector<std::string>& prefixes) {
  for (const Domain domain : {Domain::file, Domain::directory}) {
    snapshot.tables[domain] = stripped_of(snapshot.tables[domain], prefixes);
  }
  for (PassedOver& file : snapshot.account.passed_over) {
    for (const std::string& prefix : prefixes) {
      if (const std::string root = normal_path(prefix) + "/"; file.path.starts_with(root)) {
        file.path.erase(0, root.size());
        break;
      }
    }
  }
  std::ranges::sort(snapshot.account.passed_over, {}, &PassedOver::path);
  snapshot.provenance.root_given = snapshot.capabilities.root_given = true;
  return snapshot;
}

} // namespace doxdiff
