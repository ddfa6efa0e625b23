#include "model/lineage.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string_view generation_of(const Snapshot& set) {
  const std::vector<int> version = version_numbers(set.summary.doxygen);
  if (version.empty()) {
    return set.provenance.map_generation;
  }
  return map_generations.at(version < std::vector{1, 8, 15}  ? 0
                            : version < std::vector{1, 9, 7} ? 1
                                                             : 2);
}

} // namespace

std::string doxygen_of(const Snapshot& set) {
  return set.summary.doxygen.empty() ? set.provenance.map_generation : set.summary.doxygen;
}

bool doxygen_differs(const Snapshot& a, const Snapshot& b) {
  if (!a.summary.doxygen.empty() && !b.summary.doxygen.empty()) {
    return version_numbers(a.summary.doxygen) != version_numbers(b.summary.doxygen);
  }
  return !generation_of(a).empty() && !generation_of(b).empty() &&
         generation_of(a) != generation_of(b);
}

bool is_of_any_recent_doxygen(const Snapshot& set) {
  return doxygen_of(set) == map_generations.back();
}

bool names_system_headers(const Snapshot& set) {
  const Provenance& provenance = set.provenance;
  return provenance.api == ApiSource::html || provenance.api == ApiSource::xml ||
         provenance.files_read.contains("SVG") || provenance.files_read.contains("dot");
}

bool counts_private_fields(const Snapshot& set) {
  if (set.provenance.api == ApiSource::xml) {
    const std::string* extracted = lookup(set.provenance.options, "EXTRACT_PRIVATE");
    return extracted != nullptr && *extracted == "YES";
  }
  return any_of(set.symbols, [](const Symbol& symbol) {
    return symbol.access == Access::private_ && symbol.kind == SymbolKind::variable;
  });
}

std::string_view keyword_of(const Node& type) {
  const std::string_view page = base_name(type.url);
  return page.starts_with("struct") ? "struct" : page.starts_with("union") ? "union" : "class";
}

bool is_in_group(const Symbol& symbol) {
  return contains(symbol.url, "group");
}

} // namespace doxdiff
