#pragma once

#include "model/snapshot.hpp"
#include "store/packed_boxes.hpp"
#include "support/encoding.hpp"

#include <doxdiff/error.hpp>

#include <nlohmann/json.hpp>
#include <simdjson.h>

#include <tuple>
#include <utility>

// Each record is an array of its fields. One list of them serves both ways, so that the two cannot
// drift apart. A later format may only append to a list.

namespace doxdiff::records {

using Json = nlohmann::json;
/// Reading has a parser of its own that builds no tree, as it is half the time of a comparison
/// otherwise. Values must be taken in the order of the text.
using Parsed = simdjson::ondemand::value;

inline constexpr std::uint64_t stored_traits =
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
inline auto fields(SetSummary& x) { return std::tie(x.label, x.project, x.version, x.doxygen, x.complete); }
inline auto fields(Diagnostic& x) { return std::tie(x.level, x.code, x.file, x.message); }
inline auto fields(Node& x) { return std::tie(x.name, x.form, x.external, x.doubtful, x.undocumented, x.unread, x.has_namesake, x.brief, x.url); }
inline auto fields(StoredEdge& x) { return std::tie(x.edge.from, x.edge.to, x.spelling); }
inline auto fields(StoredBound& x) { return std::tie(x.node, x.bound.undecided, x.bound.covers_external); }
inline auto fields(StoredGraph& x) { return std::tie(x.edges, x.successor_bounds, x.predecessor_bounds); }
inline auto fields(UnnamedCount& x) { return std::tie(x.least, x.most); }
inline auto fields(Drawing& x) { return std::tie(x.kind, x.root, x.anchor, x.boxes); }
inline auto fields(ProsePage& x) { return std::tie(x.name, x.title, x.text, x.url); }
inline auto fields(BlockLink& x) { return std::tie(x.text, x.target); }
inline auto fields(StoredBlock& x) { return std::tie(x.block.kind, x.lines, x.block.source, x.block.level, x.block.links); }
inline auto fields(StoredDocument& x) { return std::tie(x.place, x.blocks); }
inline auto fields(StoredPage& x) { return std::tie(x.page, x.page.kind, x.page.file, x.page.is_listed_guide, x.blocks); }
inline auto fields(StoredListing& x) { return std::tie(x.listing.file, x.lines, x.listing.doubtful_names, x.listing.joinable_lines); }
inline auto fields(Heading& x) { return std::tie(x.anchor, x.text); }
inline auto fields(SitePage& x) { return std::tie(x.path, x.is_own, x.is_read, x.anchors, x.other_ids, x.headings, x.leads_to); }
inline auto fields(DeadLink& x) { return std::tie(x.page, x.target, x.is_picture, x.lacks_file); }
inline auto fields(SiteMap& x) { return std::tie(x.pages, x.dead_links, x.is_listed); }
inline auto fields(CommentMarks& x) { return std::tie(x.is_private, x.internal_lines); }
inline auto fields(PassedOver& x) { return std::tie(x.path, x.reason, x.digest); }
inline auto fields(Account& x) { return std::tie(x.is_source, x.passed_over, x.counted); }
inline auto fields(Parameter& x) { return std::tie(x.type, x.name, x.default_value); }
inline auto fields(Base& x) { return std::tie(x.name, x.arguments, x.access, x.is_virtual); }
inline auto fields(StoredEvidence& stored) {
  Provenance& x = stored.provenance;
  return std::tie(x.files_read, x.options, x.map_generation, x.api, stored.listing, stored.covers,
                  x.extract_all, x.lists_all_headers, x.lists_all_sources, x.graphs_whole,
                  x.direction_assumed, x.root_given, x.lists_pages);
}
inline auto fields(Symbol& x) {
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

inline void require(bool condition, const char* what) {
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
    return packed_boxes(value);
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
  explicit Items(simdjson::ondemand::array array) : m_next(array.begin()) {}

  bool has_more() {
    if (std::exchange(m_is_taken, false)) {
      ++m_next;
    }
    return m_next != simdjson::ondemand::array_iterator();
  }
  Parsed take() {
    require(has_more(), "a record is too short");
    m_is_taken = true;
    return *m_next;
  }

private:
  simdjson::ondemand::array_iterator m_next;
  /// Moving on skips what is unread of an element, and so must wait until the next is asked for.
  bool m_is_taken = false;
};

/// A string as the JSON spells it, with its escapes.
inline std::string_view between_quotes(Parsed json) {
  const std::string_view token = json.raw_json_token();
  const std::size_t end = token.rfind('"');
  require(token.starts_with('"') && end > 0, "a value has the wrong shape");
  return token.substr(1, end - 1);
}

/// Most text is plain, and is taken where it lies. The rest is put in `cleaned`.
inline std::string_view fetch_text(Parsed json, std::string& cleaned) {
  const std::string_view text = between_quotes(json);
  // With no early exit the compiler vectorises this.
  unsigned char is_odd = 0;
  for (const char c : text) {
    is_odd |=
        static_cast<unsigned char>(static_cast<unsigned char>(c - ' ') >= 0x7F - ' ' || c == '\\');
  }
  if (is_odd == 0) {
    return text;
  }
  const std::string_view unescaped = json;
  const bool is_plain = all_of(unescaped, [](char c) { return c >= ' ' && c < 0x7F; });
  cleaned = is_plain ? std::string(unescaped) : clean_text(unescaped);
  return cleaned;
}

inline std::vector<Box> fetch_boxes(Parsed json) {
  if (json.type() == simdjson::ondemand::json_type::string) {
    std::optional<std::vector<Box>> boxes = unpacked_boxes(between_quotes(json));
    require(boxes.has_value(), "a drawing's boxes cannot be read");
    return std::move(*boxes);
  }
  // Format 1 has the same numbers as an array.
  std::vector<Box> boxes;
  for (Items items(json); items.has_more();) {
    const auto next = [&] { return std::int64_t(items.take()); };
    const BoxNumbers numbers{next(), next(), next(), next(), next()};
    require(numbers.is_in_range(), "a box is out of range");
    boxes.push_back(numbers.box());
  }
  return boxes;
}

template <typename T>
void fetch(Parsed json, T& value, int depth = 0) {
  constexpr int deepest = 12;
  require(depth < deepest, "a value has the wrong shape");
  if constexpr (std::is_same_v<T, std::vector<Box>>) {
    value = fetch_boxes(json);
  } else if constexpr (std::is_same_v<T, Traits>) {
    value = Traits(std::uint64_t(json) & stored_traits);
  } else if constexpr (std::is_same_v<T, Type>) {
    std::string cleaned;
    value = Type(fetch_text(json, cleaned));
  } else if constexpr (std::is_enum_v<T>) {
    require(std::uint64_t(json) <= static_cast<std::uint64_t>(last_of(T())),
            "a kind is out of range");
    value = static_cast<T>(std::uint64_t(json));
  } else if constexpr (std::is_same_v<T, std::string>) {
    std::string cleaned;
    value = fetch_text(json, cleaned);
  } else if constexpr (std::is_same_v<T, bool>) {
    value = bool(json);
  } else if constexpr (std::is_scalar_v<T>) {
    value = static_cast<T>(json.is_negative() ? static_cast<std::uint64_t>(std::int64_t(json))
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
    for (Items items(json); items.has_more();) {
      Items pair(items.take());
      typename T::key_type key{};
      fetch(pair.take(), key, depth + 1);
      fetch(pair.take(), value[key], depth + 1);
    }
  } else if constexpr (requires { value.reserve(0); }) {
    simdjson::ondemand::array array = json;
    value.reserve(array.count_elements());
    for (Items items(array); items.has_more();) {
      fetch(items.take(), value.emplace_back(), depth + 1);
    }
  } else {
    Items items(json);
    for (auto& item : value) {
      fetch(items.take(), item, depth + 1);
    }
  }
}

} // namespace doxdiff::records
