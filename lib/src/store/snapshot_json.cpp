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

StoredListing stored_listing(const SourceListing& listing) {
  StoredListing stored{{listing.file, {}, listing.doubtful_names, listing.joinable_lines}};
  for (std::string_view rest = listing.code; !rest.empty();) {
    stored.lines.emplace_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(stored.lines.back().size() + 1, rest.size()));
  }
  return stored;
}

std::vector<SourceListing> listings_from(std::vector<StoredListing> list, const NodeTable& files) {
  const auto restored = [&](StoredListing& stored) {
    require_nodes(files, {stored.listing.file});
    stored.listing.code = join(stored.lines, "\n");
    return std::move(stored.listing);
  };
  return sorted_listings(transformed(list, restored), files);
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

/// What a file holds in another shape than a snapshot does.
struct StoredParts {
  int reading = 1;
  StoredEvidence evidence;
  std::array<std::vector<Node>, all_domains.size()> nodes;
  std::array<StoredGraph, all_relations.size()> graphs;
  std::vector<StoredListing> listings;
  std::map<NodeId, CommentMarks> marks;
  std::map<NodeId, std::map<int, std::string>> remarks;
  std::vector<StoredListing> outlines;
  std::vector<NodeId> outline_only;
  std::optional<std::vector<StoredPage>> descriptions;
  std::optional<std::vector<StoredDocument>> documents;
};

/// Calls `visit` with each member of the file's object, and where it is kept.
template <typename Set, typename Parts, typename Visit>
void for_each_member(Set& set, Parts& parts, const Visit& visit) {
  visit("summary", set.summary);
  visit("reading", parts.reading);
  visit("evidence", parts.evidence);
  visit("nodes", parts.nodes);
  visit("graphs", parts.graphs);
  visit("unnamed_includes", set.unnamed_includes);
  visit("drawings", set.drawings);
  visit("symbols", set.symbols);
  visit("listings", parts.listings);
  visit("marks", parts.marks);
  visit("remarks", parts.remarks);
  visit("outlines", parts.outlines);
  visit("outline_only", parts.outline_only);
  visit("settings", parts.evidence.provenance.settings);
  visit("graphviz", parts.evidence.provenance.graphviz);
  visit("account", set.account);
  visit("pages", set.pages);
  visit("descriptions", parts.descriptions);
  visit("documents", parts.documents);
  visit("pictures", set.pictures);
  visit("site", set.site);
  visit("diagnostics", set.diagnostics);
}

/// The members that every release has written.
constexpr std::array<std::string_view, 9> required_members{
    "summary",  "evidence", "nodes", "graphs",     "unnamed_includes",
    "drawings", "symbols",  "pages", "diagnostics"};

StoredParts parts_of(const Snapshot& set) {
  StoredParts parts{.reading = set.provenance.stored_reading.value_or(current_reading),
                    .evidence = {set.provenance},
                    .listings = transformed(set.listings, stored_listing),
                    .outlines = transformed(set.outlines, stored_listing)};
  for (const Domain domain : all_domains) {
    const auto place = static_cast<std::size_t>(domain);
    parts.evidence.listing.at(place) = set.listing(domain);
    parts.nodes.at(place).assign(set.nodes(domain).begin(), set.nodes(domain).end());
  }
  for (const Relation relation : all_relations) {
    const auto place = static_cast<std::size_t>(relation);
    parts.evidence.covers.at(place) = set.covers(relation);
    parts.graphs.at(place) = flatten(set, relation);
  }
  for (const SourceListing& listing : set.listings) {
    if (listing.marks.is_private || !listing.marks.internal_lines.empty()) {
      parts.marks[listing.file] = listing.marks;
    }
    if (!listing.marks.remarks.empty()) {
      parts.remarks[listing.file] = listing.marks.remarks;
    }
  }
  for (NodeId file = 0; file < set.files().size(); ++file) {
    if (set.files()[file].is_outline) {
      parts.outline_only.push_back(file);
    }
  }
  if (set.provenance.has_documents) {
    parts.descriptions = transformed(set.pages, [](const ProsePage& page) {
      return StoredPage{page, page.document ? std::optional(stored_blocks(*page.document))
                                            : std::nullopt};
    });
    std::vector<StoredDocument>& documents = parts.documents.emplace();
    for (std::size_t place = 0; place < set.symbols.size(); ++place) {
      if (const Document* document = set.symbols[place].document.get()) {
        documents.push_back({place, stored_blocks(*document)});
      }
    }
  }
  return parts;
}

Snapshot with_documents(Snapshot snapshot, std::vector<StoredPage> pages,
                        std::vector<StoredDocument> documents) {
  snapshot.provenance.has_documents = true;
  snapshot.pages = transformed(pages, [](StoredPage& stored) {
    stored.page.document = stored.blocks ? document_from(std::move(*stored.blocks)) : nullptr;
    return std::move(stored.page);
  });
  for (StoredDocument& stored : documents) {
    require(stored.place < snapshot.symbols.size(), "it describes a symbol that it lacks");
    snapshot.symbols[stored.place].document = document_from(std::move(stored.blocks));
  }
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
  require(std::ranges::is_sorted(snapshot.site.pages, {}, &SitePage::path),
          "its pages are out of order");
}

Snapshot with_parts(Snapshot snapshot, StoredParts parts) {
  snapshot.provenance = parts.evidence.provenance;
  snapshot.provenance.stored_reading = parts.reading;
  snapshot.provenance.has_documents = false;
  for (const Domain domain : all_domains) {
    const auto place = static_cast<std::size_t>(domain);
    snapshot.tables[domain].listing = parts.evidence.listing.at(place);
    for (Node& node : parts.nodes.at(place)) {
      snapshot.tables[domain].intern(std::move(node));
    }
    require(snapshot.nodes(domain).size() == parts.nodes.at(place).size(),
            "a name is listed twice");
  }
  for (const Relation relation : all_relations) {
    const auto place = static_cast<std::size_t>(relation);
    rebuild(parts.graphs.at(place), snapshot.nodes(domain_of(relation)), snapshot.graphs[relation]);
    if (parts.evidence.covers.at(place)) {
      snapshot.graphs[relation].set_covered();
    }
  }
  snapshot.listings = listings_from(std::move(parts.listings), snapshot.files());
  for (SourceListing& listing : snapshot.listings) {
    listing.marks = parts.marks[listing.file];
    listing.marks.remarks = std::move(parts.remarks[listing.file]);
  }
  snapshot.outlines = listings_from(std::move(parts.outlines), snapshot.files());
  require_nodes(snapshot.files(), parts.outline_only);
  for (const NodeId file : parts.outline_only) {
    snapshot.tables[Domain::file].edit(file).is_outline = true;
  }
  if (parts.descriptions && parts.documents) {
    return with_documents(std::move(snapshot), std::move(*parts.descriptions),
                          std::move(*parts.documents));
  }
  return snapshot;
}

Snapshot from_json(simdjson::ondemand::object json) {
  Snapshot snapshot;
  StoredParts parts;
  StringSet found;
  for (simdjson::ondemand::field member : json) {
    const std::string key(member.unescaped_key().value());
    require(found.insert(key).second, "a part is there twice");
    for_each_member(snapshot, parts, [&](std::string_view name, auto& value) {
      if (name == key) {
        fetch(member.value(), value);
      }
    });
  }
  require(all_of(required_members, [&](std::string_view name) { return found.contains(name); }),
          "a part is missing");
  snapshot = with_parts(std::move(snapshot), std::move(parts));
  check_references(snapshot);
  return with_limits_of_reading(with_conventions_applied(std::move(snapshot)));
}

} // namespace

std::string snapshot_to_json(const Snapshot& snapshot) {
  const StoredParts parts = parts_of(snapshot);
  Json json;
  for_each_member(snapshot, parts, [&](const char* name, const auto& value) {
    if (Json stored = store(value); !stored.is_null()) {
      json[name] = std::move(stored);
    }
  });
  if (parts.descriptions) {
    json["pages"] = Json::array();
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Snapshot snapshot_from_json(std::string text) {
  try {
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document =
        parser.iterate(text.data(), text.size(), text.capacity());
    return from_json(document.get_object());
  } catch (const simdjson::simdjson_error& error) {
    throw Error(std::string("the snapshot is damaged: ") + error.what());
  }
}

} // namespace doxdiff
