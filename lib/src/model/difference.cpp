#include "model/difference.hpp"

#include "support/text.hpp"

namespace doxdiff {

Difference identified(Difference difference, std::string_view distinction) {
  constexpr std::size_t id_length = 12;
  const std::array<std::string_view, 7> parts{to_string(difference.change),
                                              name_of(difference.kind),
                                              difference.name_in_docs(),
                                              difference.relation ? to_string(*difference.relation)
                                                                  : "",
                                              difference.from,
                                              difference.to,
                                              distinction};
  difference.id = md5_hex(join(parts, "\n")).substr(0, id_length);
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
