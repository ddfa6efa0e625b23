#include "doxygen/conventions.hpp"

#include "model/diagnostics.hpp"

#include "doxygen/other_languages.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

SourceParser parser_of(const Snapshot& set) {
  const std::string& generation = set.provenance.map_generation;
  if (set.summary.doxygen.empty()) {
    return {generation, std::nullopt, generation};
  }
  const std::vector<int> version = version_numbers(set.summary.doxygen);
  const std::size_t place = version < std::vector{1, 8, 15}  ? 0
                            : version < std::vector{1, 9, 7} ? 1
                                                             : 2;
  return {set.summary.doxygen, version,
          version.empty() ? generation : std::string(map_generations.at(place))};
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

bool shows_values(const Snapshot& set) {
  const std::string* most_lines = lookup(set.provenance.settings, "MAX_INITIALIZER_LINES");
  const auto has_value = [](const Symbol& symbol) {
    return symbol.kind != SymbolKind::function && !symbol.value.value_or("").empty();
  };
  return most_lines != nullptr
             ? *most_lines != "0"
             : any_of(set.symbols, [&](const Symbol& symbol) {
                 return has_value(symbol) || any_of(symbol.enumerators, has_value);
               });
}

/// What a format can express, whoever wrote it.
Capabilities capabilities_of(ApiSource format) {
  Capabilities can;
  switch (format) {
  case ApiSource::none: break;
  case ApiSource::tag_file:
    can.notation = "a tag file";
    can.lists_only_linkable = true;
    break;
  case ApiSource::html:
    can.notation = "pages";
    can.may_hide_members = can.names_system_headers = true;
    can.shows_values_of_several_lines = false;
    break;
  case ApiSource::xml:
    can.notation = "XML";
    can.shows_hidden = can.lists_members_once = can.orders_members_across_access = true;
    can.names_system_headers = can.states_uses = true;
    break;
  }
  return can;
}

bool has_lost_pages(const Snapshot& set) {
  return set.listing(Domain::file) != Listing::index ||
         any_of(set.files(), [](const Node& file) { return file.unread && !file.undocumented; }) ||
         any_of(set.symbols, [](const Symbol& symbol) { return symbol.is(Trait::unread); });
}

bool has_lost_header(const Snapshot& set) {
  std::vector<bool> is_listed(set.files().size());
  for (const SourceListing& listing : set.listings) {
    is_listed[listing.file] = true;
  }
  for (NodeId id = 0; id < set.files().size(); ++id) {
    if (const Node& file = set.files()[id]; file.unread && !file.undocumented && !is_listed[id] &&
                                            file_role(file.name) == FileRole::header) {
      return true;
    }
  }
  return false;
}

Capabilities capabilities_of(const Snapshot& set) {
  const Provenance& built = set.provenance;
  Capabilities can = capabilities_of(built.api);
  can.parser = parser_of(set);
  can.parser.settings = built.settings;
  can.shows_undocumented = built.extract_all;
  can.lists_all_headers = built.lists_all_headers;
  can.lists_all_sources = built.lists_all_sources;
  can.lists_pages = built.lists_pages;
  can.has_documents = built.has_documents && built.api > ApiSource::tag_file;
  can.reads_deprecated_attribute = can.parser.release >= std::vector{1, 18};
  can.graphs_whole = built.graphs_whole;
  can.layout_engine = built.graphviz;
  can.knows_edge_direction = !built.direction_assumed;
  can.names_system_headers = can.names_system_headers || built.files_read.contains("SVG") ||
                             built.files_read.contains("dot");
  // The versions of the latest generation disagree on calls.
  can.calls_are_comparable = can.parser.name != map_generations.back();
  can.uses_count_private_fields = counts_private_fields(set);
  can.root_given = built.root_given;
  can.shows_values = shows_values(set);
  can.has_lost_pages = !can.notation.empty() && !can.lists_only_linkable && has_lost_pages(set);
  can.has_lost_header = !can.lists_only_linkable && has_lost_header(set);
  can.has_lost_file_index = can.has_lost_pages && set.listing(Domain::file) != Listing::index &&
                            any_of(set.diagnostics, tells_of_damage);
  return can;
}

} // namespace

Snapshot with_conventions_applied(Snapshot set) {
  set.capabilities = capabilities_of(set);
  NodeTable& types = set.tables[Domain::type];
  for (NodeId id = 0; id < types.size(); ++id) {
    const std::string_view page = base_name(types[id].url);
    types.edit(id).kind = page.starts_with("struct")  ? SubjectKind::struct_
                          : page.starts_with("union") ? SubjectKind::union_
                                                      : SubjectKind::class_;
  }
  const auto is_foreign =
      transformed(set.files(), [](const Node& file) { return !is_c_family(file.name); });
  for (Symbol& symbol : set.symbols) {
    symbol.in_group = contains(symbol.url, "group");
    if (!symbol.files.empty() && is_foreign[symbol.files.front()]) {
      normalise_foreign_declaration(symbol);
      symbol.unknown.set(Trait::read_only, symbol.unknown.has(Trait::read_only) ||
                                               set.provenance.api == ApiSource::tag_file);
    }
  }
  return set;
}

bool changes_what_is_seen(std::string_view setting) {
  return setting.starts_with("EXTRACT_") || setting.starts_with("HIDE_UNDOC_") ||
         is_one_of(setting, {"PREDEFINED",
                             "ENABLE_PREPROCESSING",
                             "MACRO_EXPANSION",
                             "EXPAND_ONLY_PREDEF",
                             "EXPAND_AS_DEFINED",
                             "SKIP_FUNCTION_MACROS",
                             "SEARCH_INCLUDES",
                             "FILE_PATTERNS",
                             "RECURSIVE",
                             "EXCLUDE",
                             "EXCLUDE_PATTERNS",
                             "EXCLUDE_SYMBOLS",
                             "EXTENSION_MAPPING",
                             "INPUT_FILTER",
                             "FILTER_PATTERNS",
                             "ENABLED_SECTIONS",
                             "INTERNAL_DOCS",
                             "HIDE_FRIEND_COMPOUNDS",
                             "INLINE_INHERITED_MEMB",
                             "INLINE_GROUPED_CLASSES",
                             "INLINE_SIMPLE_STRUCTS",
                             "TYPEDEF_HIDES_STRUCT",
                             "MAX_INITIALIZER_LINES",
                             "BUILTIN_STL_SUPPORT",
                             "XML_PROGRAMLISTING"});
}

} // namespace doxdiff
