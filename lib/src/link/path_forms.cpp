#include "link/path_forms.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

void settle_path_forms(Snapshot& snapshot) {
  for (const Domain domain : {Domain::file, Domain::directory}) {
    NodeTable& table = snapshot.nodes(domain);
    StringMap<std::size_t> namesakes;
    for (const Node& node : table) {
      namesakes[std::string(base_name(node.name))] += node.external ? 0 : 1;
    }
    const bool has_full_paths = any_of(table, [&](const Node& node) {
      return !node.external && node.form == NameForm::full && contains(node.name, "/") &&
             namesakes[std::string(base_name(node.name))] == 1 && !node.has_namesake;
    });
    for (NodeId id = 0; !has_full_paths && id < table.size(); ++id) {
      table.edit(id).form = std::max(table[id].form, NameForm::suffix);
    }
  }
}

void strip_prefixes(Snapshot& snapshot, const std::vector<std::string>& prefixes) {
  for (const Domain domain : {Domain::file, Domain::directory}) {
    NodeTable stripped;
    for (Node node : snapshot.nodes(domain)) {
      const std::string whole = node.name;
      for (const std::string& prefix : prefixes) {
        const std::string root = normal_path(prefix) + "/";
        node.name =
            node.name == whole && whole.starts_with(root) ? whole.substr(root.size()) : node.name;
      }
      // Ids must stay as they are, so that a name that is taken stays whole.
      node.name = node.external || stripped.find(node.name) != no_node ||
                          snapshot.nodes(domain).find(node.name) != no_node
                      ? whole
                      : node.name;
      stripped.intern(std::move(node));
    }
    snapshot.nodes(domain) = std::move(stripped);
  }
  snapshot.evidence.root_given = true;
}

} // namespace doxdiff
