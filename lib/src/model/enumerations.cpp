#include "model/enumerations.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {
namespace {

template <typename Value, std::size_t size, typename Enum>
Value pick(const std::array<Value, size>& values, Enum which) {
  return values.at(static_cast<std::size_t>(which));
}

} // namespace

std::string_view to_string(Relation relation) {
  return pick(std::array{"includes", "inherits", "uses", "calls", "directory", "group"}, relation);
}

std::string_view to_string(GraphKind kind) {
  return pick(std::array{"includes", "included-by", "inheritance", "collaboration", "hierarchy",
                         "calls", "callers", "directory", "group"},
              kind);
}

std::string_view to_string(ChangeType type) {
  return pick(std::array{"added", "removed", "renamed", "changed", "deprecated"}, type);
}

std::string_view to_string(Severity severity) {
  return pick(std::array{"info", "notable", "breaking"}, severity);
}

std::string_view to_string(Bump bump) {
  return pick(std::array{"none", "patch", "minor", "major"}, bump);
}

Domain domain_of(Relation relation) {
  return pick(std::array{Domain::file, Domain::type, Domain::type, Domain::function,
                         Domain::directory, Domain::group},
              relation);
}

Relation relation_of(GraphKind kind) {
  return pick(std::array{Relation::includes, Relation::includes, Relation::inherits, Relation::uses,
                         Relation::inherits, Relation::calls, Relation::calls, Relation::directory,
                         Relation::group},
              kind);
}

Domain domain_of(GraphKind kind) {
  return domain_of(relation_of(kind));
}

} // namespace doxdiff
