#include "store/snapshot_json.hpp"

#include "doxygen/conventions.hpp"
#include "store/readings.hpp"
#include "store/records.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace doxdiff {
namespace {

using namespace records;

StoredGraph flatten(const Snapshot& set, Relation relation) {
  const RelationGraph& graph = set.graph(relation);
  StoredGraph stored;
  for (const Edge edge : graph.edges()) {
    if (relation != Relation::includes || set.documents(edge)) {
      stored.edges.push_back({edge, graph.spelling(edge)});
    }
  }
  for (NodeId node = 0; node < set.nodes(domain_of(relation)).size(); ++node) {
    if (const Bound* bound = graph.successor_bound(node)) {
      stored.successor_bounds.push_back({node, *bound});
    }
    if (const Bound* bound = graph.predecessor_bound(node)) {
      stored.predecessor_bounds.push_back({node, *bound});
    }
  }
  return stored;
}

void require_nodes(const NodeTable& table, const std::vector<NodeId>& ids) {
  require(all_of(ids, [&](NodeId id) { return id < table.size(); }),
          "it refers to a name that it lacks");
}

void rebuild(StoredGraph& stored, const NodeTable& table, RelationGraph& graph) {
  for (auto& [edge, spelling] : stored.edges) {
    require_nodes(table, {edge.from, edge.to});
    graph.add_edge(edge, std::move(spelling));
  }
  for (auto* bounds : {&stored.successor_bounds, &stored.predecessor_bounds}) {
    for (auto& [node, bound] : *bounds) {
      require_nodes(table, {node});
      require_nodes(table, bound.undecided);
      bounds == &stored.successor_bounds ? graph.bound_successors(node, std::move(bound))
                                         : graph.bound_predecessors(node, std::move(bound));
    }
  }
}

Json store_listings(const std::vector<SourceListing>& listings) {
  Json list = Json::array();
  for (const SourceListing& listing : listings) {
    StoredListing stored{{listing.file, {}, listing.doubtful_names, listing.joinable_lines}};
    for (std::string_view rest = listing.code; !rest.empty();) {
      stored.lines.emplace_back(rest.substr(0, rest.find('\n')));
      rest.remove_prefix(std::min(stored.lines.back().size() + 1, rest.size()));
    }
    list.push_back(store(stored));
  }
  return list;
}

std::vector<SourceListing> fetch_listings(simdjson::dom::array list, const NodeTable& files) {
  std::vector<SourceListing> listings;
  for (const Parsed record : list) {
    StoredListing stored;
    fetch(record, stored);
    require_nodes(files, {stored.listing.file});
    stored.listing.code = join(stored.lines, "\n");
    listings.push_back(std::move(stored.listing));
  }
  return sorted_listings(std::move(listings), files);
}

/// Loading tidies white space, so that a line of code is stored with a sign for each space.
constexpr std::string_view space_sign = "␣";

std::vector<StoredBlock> stored_blocks(const Document& document) {
  return transformed(document.blocks, [](const Block& block) {
    const bool is_code = block.kind == BlockKind::code;
    return StoredBlock{
        block,
        split_lines(is_code ? boost::replace_all_copy(block.text, " ", space_sign) : block.text)};
  });
}

std::shared_ptr<const Document> document_from(std::vector<StoredBlock> blocks) {
  return std::make_shared<const Document>(Document{transformed(blocks, [](StoredBlock& stored) {
    stored.block.text = join(stored.lines, "\n");
    if (stored.block.kind == BlockKind::code) {
      boost::replace_all(stored.block.text, space_sign, " ");
    }
    return std::move(stored.block);
  })});
}

void store_documents(Json& json, const Snapshot& snapshot) {
  json["descriptions"] = store(transformed(snapshot.pages, [](const ProsePage& page) {
    return StoredPage{page,
                      page.document ? std::optional(stored_blocks(*page.document)) : std::nullopt};
  }));
  json["documents"] = Json::array();
  for (std::size_t place = 0; place < snapshot.symbols.size(); ++place) {
    if (const Document* document = snapshot.symbols[place].document.get()) {
      json["documents"].push_back(store(StoredDocument{place, stored_blocks(*document)}));
    }
  }
  json["pictures"] = store(snapshot.pictures);
}

Snapshot with_documents(Snapshot snapshot, Parsed json) {
  std::vector<StoredPage> pages;
  fetch(json["descriptions"], pages);
  snapshot.pages = transformed(pages, [](StoredPage& stored) {
    stored.page.document = stored.blocks ? document_from(std::move(*stored.blocks)) : nullptr;
    return std::move(stored.page);
  });
  std::vector<StoredDocument> documents;
  fetch(json["documents"], documents);
  for (auto& [place, blocks] : documents) {
    require(place < snapshot.symbols.size(), "it describes a symbol that it lacks");
    snapshot.symbols[place].document = document_from(std::move(blocks));
  }
  fetch(json["pictures"], snapshot.pictures);
  return snapshot;
}

void check_references(const Snapshot& snapshot) {
  for (const Drawing& drawing : snapshot.drawings) {
    const NodeId size = snapshot.nodes(domain_of(drawing.kind)).size();
    const auto known = [&](NodeId id) { return id == no_node || id < size; };
    require(known(drawing.root) &&
                all_of(drawing.boxes, [&](const Box& box) { return known(box.node); }),
            "a drawing refers to a name that it lacks");
  }
  for (const Symbol& symbol : snapshot.symbols) {
    require_nodes(snapshot.files(), symbol.files);
    require(all_of(symbol.enumerators, [](const Symbol& value) { return value.files.empty(); }),
            "an enumerator has a file");
  }
  for (const auto& count : snapshot.unnamed_includes) {
    require_nodes(snapshot.files(), {count.first});
  }
}

Snapshot from_json(Parsed json) {
  const auto has_key = [&](const char* key) { return json[key].error() == simdjson::SUCCESS; };
  Snapshot snapshot;
  fetch(json["summary"], snapshot.summary);
  StoredEvidence evidence;
  fetch(json["evidence"], evidence);
  snapshot.provenance = evidence.provenance;
  if (int& reading = snapshot.provenance.stored_reading.emplace(1); has_key("reading")) {
    fetch(json["reading"], reading);
  }
  fetch(json["unnamed_includes"], snapshot.unnamed_includes);
  fetch(json["drawings"], snapshot.drawings);
  fetch(json["symbols"], snapshot.symbols);
  fetch(json["pages"], snapshot.pages);
  fetch(json["diagnostics"], snapshot.diagnostics);
  for (const Domain domain : all_domains) {
    std::vector<Node> nodes;
    fetch(json["nodes"].at(static_cast<std::size_t>(domain)), nodes);
    snapshot.tables[domain].listing = evidence.listing.at(static_cast<std::size_t>(domain));
    for (Node& node : nodes) {
      snapshot.tables[domain].intern(std::move(node));
    }
    require(snapshot.nodes(domain).size() == nodes.size(), "a name is listed twice");
  }
  for (const Relation relation : all_relations) {
    StoredGraph stored;
    fetch(json["graphs"].at(static_cast<std::size_t>(relation)), stored);
    rebuild(stored, snapshot.nodes(domain_of(relation)), snapshot.graphs[relation]);
    if (evidence.covers.at(static_cast<std::size_t>(relation))) {
      snapshot.graphs[relation].set_covered();
    }
  }
  if (has_key("listings")) {
    snapshot.listings = fetch_listings(json["listings"], snapshot.files());
    fetch(json["settings"], snapshot.provenance.settings);
  }
  if (has_key("marks")) {
    std::map<NodeId, CommentMarks> marks;
    fetch(json["marks"], marks);
    for (SourceListing& listing : snapshot.listings) {
      listing.marks = marks[listing.file];
    }
  }
  if (has_key("graphviz")) {
    fetch(json["graphviz"], snapshot.provenance.graphviz);
  }
  if (has_key("account")) {
    fetch(json["account"], snapshot.account);
  }
  if (has_key("site")) {
    fetch(json["site"], snapshot.site);
    require(std::ranges::is_sorted(snapshot.site.pages, {}, &SitePage::path),
            "its pages are out of order");
  }
  if (has_key("outlines")) {
    snapshot.outlines = fetch_listings(json["outlines"], snapshot.files());
    std::vector<NodeId> files;
    fetch(json["outline_only"], files);
    require_nodes(snapshot.files(), files);
    for (const NodeId file : files) {
      snapshot.tables[Domain::file].edit(file).is_outline = true;
    }
  }
  snapshot.provenance.has_documents = has_key("documents");
  if (snapshot.provenance.has_documents) {
    snapshot = with_documents(std::move(snapshot), json);
  }
  check_references(snapshot);
  return with_limits_of_reading(with_conventions_applied(std::move(snapshot)));
}

} // namespace

std::string snapshot_to_json(const Snapshot& snapshot) {
  Json json;
  json["summary"] = store(snapshot.summary);
  json["reading"] = snapshot.provenance.stored_reading.value_or(current_reading);
  json["nodes"] = store(snapshot.tables);
  StoredEvidence evidence{snapshot.provenance};
  for (const Domain domain : all_domains) {
    evidence.listing.at(static_cast<std::size_t>(domain)) = snapshot.listing(domain);
  }
  for (const Relation relation : all_relations) {
    evidence.covers.at(static_cast<std::size_t>(relation)) = snapshot.covers(relation);
    json["graphs"].push_back(store(flatten(snapshot, relation)));
  }
  json["evidence"] = store(evidence);
  json["unnamed_includes"] = store(snapshot.unnamed_includes);
  json["drawings"] = store(snapshot.drawings);
  json["symbols"] = store(snapshot.symbols);
  json["listings"] = store_listings(snapshot.listings);
  json["marks"] = Json::array();
  for (const SourceListing& listing : snapshot.listings) {
    if (listing.marks.is_private || !listing.marks.internal_lines.empty()) {
      json["marks"].push_back(Json::array({listing.file, store(listing.marks)}));
    }
  }
  json["outlines"] = store_listings(snapshot.outlines);
  json["outline_only"] = indices_where(
      snapshot.files().size(), [&](NodeId file) { return snapshot.files()[file].is_outline; });
  json["settings"] = store(snapshot.provenance.settings);
  json["graphviz"] = snapshot.provenance.graphviz;
  json["account"] = store(snapshot.account);
  json["site"] = store(snapshot.site);
  json["pages"] = Json::array();
  if (snapshot.provenance.has_documents) {
    store_documents(json, snapshot);
  } else {
    json["pages"] = store(snapshot.pages);
  }
  json["diagnostics"] = store(snapshot.diagnostics);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Snapshot snapshot_from_json(std::string_view text) {
  try {
    simdjson::dom::parser parser;
    return from_json(parser.parse(text.data(), text.size()));
  } catch (const simdjson::simdjson_error& error) {
    throw Error(std::string("the snapshot is damaged: ") + error.what());
  }
}

} // namespace doxdiff
