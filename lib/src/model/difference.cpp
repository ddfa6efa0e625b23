#include "model/difference.hpp"

#include "support/text.hpp"

namespace doxdiff {

std::string id_from(const std::vector<std::string_view>& parts) {
  constexpr std::size_t id_length = 12;
  return md5_hex(join(parts, "\n")).substr(0, id_length);
}

Difference identified(Difference difference, std::string_view distinction) {
  difference.id =
      id_from({to_string(difference.change), name_of(difference.kind), difference.name_in_docs(),
               difference.relation ? to_string(*difference.relation) : "", difference.from,
               difference.to, distinction});
  return difference;
}

Difference include_difference(const IncludeGraph& graph, Edge include, ChangeType change) {
  const IncludeGraph::File& from = graph.files[include.from];
  const IncludeGraph::File& to = graph.files[include.to];
  Difference difference{.change = change,
                        .relation = Relation::includes,
                        .from = from.name,
                        .to = to.name,
                        .external = to.external,
                        .is_public = from.is_public,
                        .file = from.name};
  if (const IncludeGraph::Include* found = graph.find(include);
      found != nullptr && found->written != nullptr) {
    difference.line = found->written->line;
    difference.condition = found->written->condition;
  }
  return identified(std::move(difference), to.external ? "external" : "");
}

} // namespace doxdiff
