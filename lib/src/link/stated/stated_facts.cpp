#include "link/stated/stated_facts.hpp"

#include "cxx/name_words.hpp"
#include "link/catalog/compound_linker.hpp"
#include "link/symbols/garbling.hpp"
#include "read/declaration.hpp"

namespace doxdiff {

StatedFacts link_catalog(Catalog catalog, const std::string& label) {
  const SetSummary summary{label, catalog.stamp.project, catalog.stamp.version,
                           catalog.stamp.doxygen};
  const Provenance provenance = catalog.provenance;
  Outline outline = link_compounds(std::move(catalog));
  LinkedSymbols declarations =
      link_symbols(std::move(outline.catalog.compounds), outline.identities, provenance);
  Diagnostics diagnostics = diagnose_garbling(declarations.symbols, outline.listings, label);
  for (const Symbol& symbol : declarations.symbols) {
    if (symbol.is(Trait::too_long) && symbol.access != Access::private_ &&
        !is_internal_name(symbol.qualified_name())) {
      diagnostics.push_back(
          make_warning("limit", label,
                       "the declaration of " + symbol.qualified_name().substr(0, 200) +
                           " is longer than the limit of " + std::to_string(longest_declaration) +
                           " characters; the rest is compared only where a source listing has it"));
    }
  }
  return {summary,
          provenance,
          std::move(outline.identities),
          std::move(outline.graphs),
          std::move(outline.pages),
          std::move(outline.listings),
          std::move(declarations),
          std::move(outline.catalog.page_graphs),
          std::move(diagnostics)};
}

} // namespace doxdiff
