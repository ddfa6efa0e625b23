#include "report/inspect/describe.hpp"

#include "audience/audience.hpp"
#include "audience/header_privacy.hpp"
#include "audience/unread_declarations.hpp"
#include "model/signature.hpp"
#include "publish/omission_wording.hpp"
#include "publish/privacy_wording.hpp"
#include "report/graph/graphviz.hpp"
#include "report/json/json_values.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

using Counts = std::map<std::string, std::size_t>;

bool is_project_file(const Node& file) {
  return !file.external && file.form != NameForm::opaque && file_role(file.name) != FileRole::prose;
}

/// What there is of each kind of file, edge, graph and symbol.
std::vector<std::pair<std::string, Counts>> count_all(const Snapshot& set) {
  Counts files;
  Counts edges;
  Counts graphs;
  Counts symbols;
  for (const Node& file : set.files()) {
    if (is_project_file(file) || file.external) {
      ++files[file.external ? "external" : std::string(name_of(kind_of_file(file.name)))];
    }
  }
  for (const Relation relation : all_relations) {
    if (set.covers(relation)) {
      edges[std::string(to_string(relation))] = set.graph(relation).edges().size();
    }
  }
  for (const Drawing& drawing : set.drawings) {
    ++graphs[std::string(to_string(drawing.kind))];
  }
  for (const Symbol& symbol : set.symbols) {
    symbols[std::string(kind_name(symbol))] += symbol.is(Trait::phantom) ? 0 : 1;
  }
  if (const std::size_t classes =
          count_if(set.nodes(Domain::type), [](const Node& type) { return !type.external; });
      symbols.empty() && classes > 0) {
    symbols["class"] = classes;
  }
  return {{"files", files}, {"edges", edges}, {"graphs", graphs}, {"symbols", symbols}};
}

std::vector<std::string> list_unknowns(const Snapshot& set,
                                       const std::vector<UnreadDeclaration>& unreadable) {
  std::size_t unbounded = 0;
  std::size_t undecided = 0;
  for (NodeId file = 0; file < set.files().size(); ++file) {
    const Bound* bound = set.graph(Relation::includes).successor_bound(file);
    unbounded += is_project_file(set.files()[file]) && bound == nullptr ? 1 : 0;
    undecided += bound == nullptr
                     ? 0
                     : count_if(bound->undecided, [&](NodeId other) { return other != file; });
  }
  const bool names_external = any_of(set.files(), [](const Node& file) { return file.external; });
  const std::size_t nameless =
      count_if(set.files(), [](const Node& file) { return file.form == NameForm::opaque; });
  const std::size_t unread =
      count_if(set.symbols, [](const Symbol& symbol) { return symbol.is(Trait::unread); });
  const ApiSource api = set.provenance.api;
  const std::vector<std::pair<bool, std::string>> candidates{
      {unbounded > 0, "all that " + count_of(unbounded, "file") +
                          " may include: no page or graph shows it in full"},
      {undecided > 0, count_of(undecided, "possible include") +
                          ": the maps list no edges, and their order does not decide these"},
      {!names_external && api != ApiSource::html && api != ApiSource::xml,
       "the names of system headers: maps and tag files do not give them"},
      {set.listing(Domain::file) != Listing::index,
       "files that have no include edge: only an index lists them"},
      {nameless > 0, "the names of " + count_of(nameless, "file") +
                         ": their pages are named by a counter or a hash"},
      {api == ApiSource::none, "declarations: the set has no pages, XML or tag file"},
      {unread > 0, "the members of " + std::to_string(unread) +
                       " classes or namespaces: their pages could not be read"},
      {!unreadable.empty(), count_of(unreadable.size(), "public declaration") +
                                " that could not be read from the docs or a listing, such as " +
                                (unreadable.empty() ? "" : to_string(unreadable.front()))},
      {api == ApiSource::tag_file,
       "values, documentation and what is undocumented: a tag file has none of them"},
      {set.provenance.extract_all == false,
       std::string("undocumented source files") +
           (set.listings.empty() ? " and free functions" : "") + ": EXTRACT_ALL is off"}};
  std::vector<std::string> unknowns;
  for (const auto& [applies, text] : candidates) {
    if (applies) {
      unknowns.push_back(text);
    }
  }
  return unknowns;
}

template <typename Map>
std::string pairs_text(const Map& map, std::string_view between) {
  const auto text = [&](const auto& pair) {
    return fmt::format("{}{}{}", pair.first, between, pair.second);
  };
  return join(transformed(map, text), ", ");
}

/// For each reason, how many files, and the folders or the first few names.
std::string account_text(const Account& account) {
  constexpr std::size_t most_named = 4;
  std::map<Omission, std::vector<std::string>, std::greater<>> paths;
  for (const PassedOver& file : account.passed_over) {
    paths[file.reason].push_back(clean_text(file.path));
  }
  std::string text;
  for (auto& [reason, names] : paths) {
    const std::size_t count = names.size();
    for (std::string& name : names) {
      if (count > most_named && contains(name, "/")) {
        name.erase(name.find('/') + 1);
      }
    }
    text += fmt::format("  {:>5}  {}: {}\n", count, words_for(reason), listed(names, most_named));
  }
  for (auto entry = account.counted.rbegin(); entry != account.counted.rend(); ++entry) {
    text += fmt::format("  {:>5}  {}\n", entry->second, words_for(entry->first));
  }
  return text.empty() ? "" : "Passed over\n" + text;
}

/// With no public paths given.
std::vector<Privacy> privacy_of_files(const Snapshot& set) {
  std::vector<Privacy> privacy = stated_privacy(set);
  for (const NodeId file : second_copies(set, std::vector<bool>(privacy.size(), true))) {
    privacy[file] = Privacy::second_copy;
  }
  return privacy;
}

std::map<std::string, Privacy> private_headers_of(const Snapshot& set) {
  const std::vector<Privacy> privacy = privacy_of_files(set);
  std::map<std::string, Privacy> headers;
  for (NodeId file = 0; file < privacy.size(); ++file) {
    if (privacy[file] != Privacy::none) {
      headers.emplace(set.files()[file].name, privacy[file]);
    }
  }
  return headers;
}

} // namespace

std::string describe_text(const Snapshot& set) {
  const SetSummary& summary = set.summary;
  const std::string& generation = set.provenance.map_generation;
  const char* kind = summary.complete ? "a complete set" : "a partial set";
  std::string text = summary.label + ": " + (set.account.is_source ? "source" : kind) + "\n";
  const auto line = [&](std::string_view name, std::string_view value) {
    text += value.empty() ? "" : fmt::format("  {:<9}{}\n", name, value);
  };
  line("project", trim(summary.project + " " + summary.version));
  line("Doxygen", !summary.doxygen.empty() ? summary.doxygen
                  : generation.empty()     ? "unknown"
                                           : generation + ", going by the maps");
  line("options", pairs_text(set.provenance.options, "="));
  line("read", pairs_text(set.provenance.files_read, " "));
  for (const auto& [name, counts] : count_all(set)) {
    line(name, pairs_text(counts, " "));
  }
  const std::vector<UnreadDeclaration> unreadable = unread_declarations(set);
  if (set.provenance.api != ApiSource::none) {
    line("listings", count_of(set.listings.size(), "header") + "; " +
                         count_of(unreadable.size(), "public declaration") + " unread");
  }
  const std::map<std::string, Privacy> hidden = private_headers_of(set);
  line("public", hidden.empty() ? "" : "all headers but " + private_headers_words(hidden));
  text += account_text(set.account);
  const std::vector<std::string> unknowns = list_unknowns(set, unreadable);
  text += unknowns.empty() ? "" : "Unknown\n  " + join(unknowns, "\n  ") + "\n";
  for (const Diagnostic& diagnostic : group_diagnostics(set.diagnostics)) {
    text += diagnostic_line(diagnostic) + "\n";
  }
  return text;
}

std::string describe_json(const Snapshot& set) {
  Json json{{"schema", json_schema_version}};
  json.update(to_json(set.summary));
  json["options"] = set.provenance.options;
  json["source"] = set.account.is_source;
  json["read"] = set.provenance.files_read;
  json["passed_over"] = Json::array();
  for (const PassedOver& file : set.account.passed_over) {
    json["passed_over"].push_back(
        {{"file", clean_text(file.path)}, {"reason", key_of(file.reason)}});
  }
  json["other_files"] = Json::object();
  for (const auto& [reason, count] : set.account.counted) {
    json["other_files"][std::string(key_of(reason))] = count;
  }
  for (const auto& [name, counts] : count_all(set)) {
    json["counts"][name] = counts;
  }
  const std::vector<UnreadDeclaration> unreadable = unread_declarations(set);
  json["unknown"] = list_unknowns(set, unreadable);
  json["listings"] = set.listings.size();
  json["unread_declarations"] = Json::array();
  for (const auto& [file, line, text] : unreadable) {
    json["unread_declarations"].push_back({{"file", file}, {"line", line}, {"text", text}});
  }
  json["files"] = json["edges"] = json["symbols"] = Json::array();
  const std::map<std::string, Privacy> hidden = private_headers_of(set);
  for (const Node& file : set.files()) {
    if (is_project_file(file)) {
      json["files"].push_back({{"name", file.name}, {"kind", name_of(kind_of_file(file.name))}});
      if (const Privacy* privacy = lookup(hidden, file.name)) {
        json["files"].back()["audience"] = words_for(*privacy);
      }
    }
  }
  for (const Relation relation : all_relations) {
    const NodeTable& nodes = set.nodes(domain_of(relation));
    for (const auto [from, to] : set.graph(relation).edges()) {
      if (nodes[from].form != NameForm::opaque && nodes[to].form != NameForm::opaque) {
        json["edges"].push_back({{"relation", to_string(relation)},
                                 {"from", nodes[from].name},
                                 {"to", nodes[to].name},
                                 {"external", nodes[to].external}});
      }
    }
  }
  const SymbolTable symbols(pointers_to(set.symbols));
  const Audience audience(symbols, set, privacy_of_files(set), false);
  for (const Symbol& symbol : set.symbols) {
    if (!symbol.is(Trait::phantom)) {
      json["symbols"].push_back(
          {{"name", symbol.qualified_name()},
           {"kind", kind_name(symbol)},
           {"access", to_string(symbol.access)},
           {"signature", signature(symbol)},
           {"file", symbol.files.empty() ? Json() : Json(set.files()[symbol.files.front()].name)}});
      if (const Privacy privacy = audience.privacy_of(symbol); privacy != Privacy::none) {
        json["symbols"].back()["audience"] = words_for(privacy);
      }
    }
  }
  json["diagnostics"] = to_json_array(set.diagnostics);
  return json_document(json);
}

std::string describe_dot(const Snapshot& set) {
  const auto name = [&](NodeId id) {
    const Node& file = set.files()[id];
    return dot_string(file.external ? "<" + file.name + ">" : file.name);
  };
  std::string text = "digraph " + dot_string(set.summary.label) + " {\n  node [shape=box];\n";
  for (NodeId file = 0; file < set.files().size(); ++file) {
    text += is_project_file(set.files()[file]) ? "  " + name(file) + ";\n" : "";
  }
  for (const Edge edge : set.graph(Relation::includes).edges()) {
    text += "  " + name(edge.from) + " -> " + name(edge.to) + ";\n";
  }
  return text + "}\n";
}

} // namespace doxdiff
