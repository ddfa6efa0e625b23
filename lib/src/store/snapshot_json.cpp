#include "store/snapshot_json.hpp"

#include "doxygen/conventions.hpp"
#include "store/readings.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <nlohmann/json.hpp>
#include <simdjson.h>

#include <tuple>

// Each record is an array of its fields. One list of them serves both ways, so that the two cannot
// drift apart. A later format may only append to a list.

namespace doxdiff {
namespace {

using Json = nlohmann::json;
/// Reading has a parser of its own, as it is half the time of a comparison otherwise.
using Parsed = simdjson::dom::element;

constexpr std::uint64_t stored_traits =
    (std::uint64_t{2} << static_cast<unsigned>(Trait::too_long)) - 1;

struct StoredBound {
  NodeId node = 0;
  Bound bound;
};

struct StoredEdge {
  Edge edge;
  std::string spelling;
};

struct StoredGraph {
  std::vector<StoredEdge> edges;
  std::vector<StoredBound> successor_bounds;
  std::vector<StoredBound> predecessor_bounds;
};

/// Text is stored without control characters, and so line by line.
struct StoredListing {
  SourceListing listing;
  std::vector<std::string> lines;
};

struct StoredBlock {
  Block block;
  std::vector<std::string> lines;
};

/// What a page has beyond its record in `pages`, or a symbol beyond its own.
struct StoredDocument {
  std::size_t place = 0;
  std::vector<StoredBlock> blocks;
};

struct StoredPage {
  ProsePage page;
  std::optional<std::vector<StoredBlock>> blocks;
};

/// The provenance, with what the tables and graphs say of their own reach.
struct StoredEvidence {
  Provenance provenance;
  std::array<Listing, all_domains.size()> listing{};
  std::array<bool, all_relations.size()> covers{};
};

// clang-format off
auto fields(SetSummary& x) { return std::tie(x.label, x.project, x.version, x.doxygen, x.complete); }
auto fields(Diagnostic& x) { return std::tie(x.level, x.code, x.file, x.message); }
auto fields(Node& x) { return std::tie(x.name, x.form, x.external, x.doubtful, x.undocumented, x.unread, x.has_namesake, x.brief, x.url); }
auto fields(StoredEdge& x) { return std::tie(x.edge.from, x.edge.to, x.spelling); }
auto fields(StoredBound& x) { return std::tie(x.node, x.bound.undecided, x.bound.covers_external); }
auto fields(StoredGraph& x) { return std::tie(x.edges, x.successor_bounds, x.predecessor_bounds); }
auto fields(UnnamedCount& x) { return std::tie(x.least, x.most); }
auto fields(Drawing& x) { return std::tie(x.kind, x.root, x.anchor, x.boxes); }
auto fields(ProsePage& x) { return std::tie(x.name, x.title, x.text, x.url); }
auto fields(BlockLink& x) { return std::tie(x.text, x.target); }
auto fields(StoredBlock& x) { return std::tie(x.block.kind, x.lines, x.block.source, x.block.level, x.block.links); }
auto fields(StoredDocument& x) { return std::tie(x.place, x.blocks); }
auto fields(StoredPage& x) { return std::tie(x.page, x.page.kind, x.page.file, x.page.is_listed_guide, x.blocks); }
auto fields(StoredListing& x) { return std::tie(x.listing.file, x.lines, x.listing.doubtful_names, x.listing.joinable_lines); }
auto fields(PassedOver& x) { return std::tie(x.path, x.reason, x.digest); }
auto fields(Account& x) { return std::tie(x.is_source, x.passed_over, x.counted); }
auto fields(Parameter& x) { return std::tie(x.type, x.name, x.default_value); }
auto fields(Base& x) { return std::tie(x.name, x.arguments, x.access, x.is_virtual); }
auto fields(StoredEvidence& stored) {
  Provenance& x = stored.provenance;
  return std::tie(x.files_read, x.options, x.map_generation, x.api, stored.listing, stored.covers,
                  x.extract_all, x.lists_all_headers, x.lists_all_sources, x.graphs_whole,
                  x.direction_assumed, x.root_given, x.lists_pages);
}
auto fields(Symbol& x) {
  return std::tie(x.kind, x.access, x.scope, x.name, x.traits, x.unknown, x.type, x.parameters, x.template_parameters,
                  x.constraint, x.noexcept_condition, x.value, x.bit_width, x.bases, x.bases_ordered, x.enumerators,
                  x.deprecation, x.brief, x.documentation, x.files, x.line, x.order, x.url);
}

constexpr auto last_of(Diagnostic::Level /*unused*/) { return Diagnostic::Level::warning; }
constexpr auto last_of(NameForm /*unused*/) { return NameForm::opaque; }
constexpr auto last_of(GraphKind /*unused*/) { return GraphKind::group; }
constexpr auto last_of(Access /*unused*/) { return Access::unknown; }
constexpr auto last_of(SymbolKind /*unused*/) { return SymbolKind::macro; }
constexpr auto last_of(ApiSource /*unused*/) { return ApiSource::xml; }
constexpr auto last_of(Omission /*unused*/) { return Omission::absent_submodule; }
constexpr auto last_of(BlockKind /*unused*/) { return BlockKind::note; }
constexpr auto last_of(ProsePage::Kind /*unused*/) { return ProsePage::Kind::file; }
constexpr auto last_of(Listing /*unused*/) { return Listing::index; }
// clang-format on

void require(bool condition, const char* what) {
  if (!condition) {
    throw Error(std::string("the snapshot is damaged: ") + what);
  }
}

template <typename T>
concept Record = requires(T& value) {
  fields(value);
};
template <typename T>
concept Optional = requires(T value) {
  value.has_value();
};
template <typename T>
concept Dictionary = requires {
  typename T::mapped_type;
};

template <typename T>
Json store(const T& value) {
  if constexpr (std::is_same_v<T, std::vector<Box>>) {
    Json numbers = Json::array();
    for (const auto& [node, rect] : value) {
      for (const int number : {static_cast<int>(node), rect.left, rect.top, rect.right - rect.left,
                               rect.bottom - rect.top}) {
        numbers.push_back(number);
      }
    }
    return numbers;
  } else if constexpr (std::is_same_v<T, Traits>) {
    return value.bits();
  } else if constexpr (std::is_same_v<T, Type>) {
    return value.spelling();
  } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (Record<T>) {
    // `fields` only names the members; nothing writes to them here.
    return std::apply([](const auto&... field) { return Json::array({store(field)...}); },
                      fields(const_cast<T&>(value)));
  } else if constexpr (Optional<T>) {
    return value ? store(*value) : Json();
  } else {
    Json list = Json::array();
    for (const auto& item : value) {
      if constexpr (Dictionary<T>) {
        list.push_back(Json::array({store(item.first), store(item.second)}));
      } else {
        list.push_back(store(item));
      }
    }
    return list;
  }
}

/// Hands out an array's elements in turn.
class Items {
public:
  explicit Items(Parsed json) : m_array(json), m_next(m_array.begin()) {}

  bool has_more() const { return m_next != m_array.end(); }
  /// It may be less for a very long array.
  std::size_t size_hint() const { return m_array.size(); }
  Parsed take() {
    require(has_more(), "a record is too short");
    const Parsed item = *m_next;
    ++m_next;
    return item;
  }

private:
  simdjson::dom::array m_array;
  simdjson::dom::array::iterator m_next;
};

void fetch_boxes(Items numbers, std::vector<Box>& boxes) {
  const auto pixels = [&] {
    const std::int64_t number = numbers.take();
    require(number >= -4 * max_coordinate && number <= 4 * max_coordinate,
            "a coordinate is out of range");
    return static_cast<int>(number);
  };
  boxes.reserve(numbers.size_hint() / 5);
  while (numbers.has_more()) {
    const auto node = static_cast<NodeId>(std::int64_t(numbers.take()));
    const int left = pixels();
    const int top = pixels();
    boxes.push_back({node, {left, top, left + pixels(), top + pixels()}});
  }
}

template <typename T>
void fetch(Parsed json, T& value, int depth = 0) {
  constexpr int deepest = 12;
  require(depth < deepest, "a value has the wrong shape");
  if constexpr (std::is_same_v<T, std::vector<Box>>) {
    fetch_boxes(Items(json), value);
  } else if constexpr (std::is_same_v<T, Traits>) {
    value = Traits(std::uint64_t(json) & stored_traits);
  } else if constexpr (std::is_same_v<T, Type>) {
    std::string spelling;
    fetch(json, spelling, depth);
    value = Type(spelling);
  } else if constexpr (std::is_enum_v<T>) {
    require(std::uint64_t(json) <= static_cast<std::uint64_t>(last_of(T())),
            "a kind is out of range");
    value = static_cast<T>(std::uint64_t(json));
  } else if constexpr (std::is_same_v<T, std::string>) {
    const std::string_view text = json;
    // With no early exit the compiler vectorises this.
    unsigned char is_odd = 0;
    for (const char c : text) {
      is_odd |= static_cast<unsigned char>(static_cast<unsigned char>(c - ' ') >= 0x7F - ' ');
    }
    value = is_odd != 0 ? clean_text(text) : std::string(text);
  } else if constexpr (std::is_same_v<T, bool>) {
    value = bool(json);
  } else if constexpr (std::is_scalar_v<T>) {
    value = static_cast<T>(json.is_int64() ? static_cast<std::uint64_t>(std::int64_t(json))
                                           : std::uint64_t(json));
  } else if constexpr (Record<T>) {
    Items items(json);
    std::apply([&](auto&... field) { (fetch(items.take(), field, depth + 1), ...); },
               fields(value));
  } else if constexpr (Optional<T>) {
    if (!json.is_null()) {
      fetch(json, value.emplace(), depth);
    }
  } else if constexpr (Dictionary<T>) {
    for (const Parsed item : simdjson::dom::array(json)) {
      Items pair(item);
      typename T::key_type key{};
      fetch(pair.take(), key, depth + 1);
      fetch(pair.take(), value[key], depth + 1);
    }
  } else if constexpr (requires { value.reserve(0); }) {
    Items items(json);
    value.reserve(items.size_hint());
    while (items.has_more()) {
      fetch(items.take(), value.emplace_back(), depth + 1);
    }
  } else {
    Items items(json);
    for (auto& item : value) {
      fetch(items.take(), item, depth + 1);
    }
  }
}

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
    StoredBlock stored{block};
    boost::split(stored.lines,
                 block.kind == BlockKind::code
                     ? boost::replace_all_copy(block.text, " ", space_sign)
                     : block.text,
                 [](char c) { return c == '\n'; });
    return stored;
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
  if (has_key("graphviz")) {
    fetch(json["graphviz"], snapshot.provenance.graphviz);
  }
  if (has_key("account")) {
    fetch(json["account"], snapshot.account);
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
  json["outlines"] = store_listings(snapshot.outlines);
  json["outline_only"] = indices_where(
      snapshot.files().size(), [&](NodeId file) { return snapshot.files()[file].is_outline; });
  json["settings"] = store(snapshot.provenance.settings);
  json["graphviz"] = snapshot.provenance.graphviz;
  json["account"] = store(snapshot.account);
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
