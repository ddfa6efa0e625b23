#include "audience/audience.hpp"

#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "cxx/tokens.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string prefix_of(const Symbol& symbol) {
  const std::vector<std::string_view> words = name_parts(symbol.name);
  return symbol.scope.empty() && words.size() > 1 ? lower_case(words.front()) : "";
}

bool says_internal(std::string_view name) {
  return any_of(name_parts(name), [](std::string_view word) {
    return is_one_of(lower_case(word), {"internal", "detail", "impl", "private"});
  });
}

} // namespace

Audience::Audience(const SymbolTable& symbols, const Snapshot& set, std::vector<Privacy> privacy,
                   bool has_public_paths)
    : m_symbols(symbols), m_privacy(std::move(privacy)), m_has_public_paths(has_public_paths) {
  for (const Symbol& symbol : has_public_paths ? SymbolRange() : symbols.all()) {
    if (symbol.is(Trait::member) && symbol.access != Access::public_ &&
        (symbol.name.ends_with('_') || symbol.name.starts_with("m_"))) {
      m_hidden_members.insert(symbol.name);
    }
  }
  std::vector<NodeId> pending;
  for (const Node& file : set.files()) {
    const auto id = static_cast<NodeId>(m_is_header.size());
    // In a language with no headers, users import the source files.
    m_is_header.push_back(!is_c_family(file.name) || file_role(file.name) == FileRole::header);
    m_is_within_reach.push_back(m_privacy[id] == Privacy::none ||
                                m_privacy[id] == Privacy::marked_private);
    if (m_is_within_reach[id] && m_is_header[id]) {
      pending.push_back(id);
    }
  }
  if (!has(m_privacy, Privacy::internal_folder)) {
    return;
  }
  while (!pending.empty()) {
    const std::vector<NodeId> included = set.graph(Relation::includes).successors(pending.back());
    pending.pop_back();
    for (const NodeId file : included) {
      if (m_privacy[file] == Privacy::internal_folder && !m_is_within_reach[file]) {
        m_is_within_reach[file] = true;
        pending.push_back(file);
      }
    }
  }
  find_prefixes();
}

void Audience::find_prefixes() {
  constexpr std::size_t fewest = 2;
  StringMap<std::size_t> counts;
  for (const Symbol& symbol : m_symbols.members_of("")) {
    const bool is_api = !symbol.files.empty() && m_privacy[symbol.files.front()] == Privacy::none &&
                        m_is_header[symbol.files.front()];
    if (const std::string prefix = is_api ? prefix_of(symbol) : "";
        !prefix.empty() && ++counts[prefix] == fewest) {
      m_prefixes.insert(prefix);
    }
  }
}

NodeId Audience::declaring_file(const Symbol& symbol) const {
  const Symbol* owner = m_symbols.owner_of(symbol);
  if (owner != nullptr && !symbol.is_class() && !owner->files.empty()) {
    return declaring_file(*owner);
  }
  return symbol.files.empty() ? no_node : symbol.files.front();
}

bool Audience::is_in_source_file(const Symbol& symbol) const {
  const NodeId file = declaring_file(symbol);
  return file != no_node && !is_header(file);
}

bool Audience::calls_hidden_member(const Symbol& macro) const {
  const auto calls_one = [&](const Symbol& definition) {
    const Tokens words = definition.value ? tokenize(*definition.value) : Tokens();
    return std::ranges::adjacent_find(words, [&](std::string_view word, std::string_view next) {
             return next == "(" && m_hidden_members.contains(word);
           }) != words.end();
  };
  // Another configuration may define it as nothing.
  return macro.kind == SymbolKind::macro && !m_hidden_members.empty() &&
         macro.documentation.value_or("").empty() &&
         any_of(m_symbols.named("", macro.name), calls_one);
}

Privacy Audience::privacy_in(NodeId file, const Symbol& symbol) const {
  if (m_privacy[file] != Privacy::internal_folder) {
    return m_is_within_reach[file] ? Privacy::none : m_privacy[file];
  }
  const bool is_like_api = !symbol.documentation.value_or("").empty() ||
                           (m_prefixes.contains(prefix_of(symbol)) && !says_internal(symbol.name));
  return m_is_within_reach[file] && is_like_api ? Privacy::none : Privacy::internal_folder;
}

Privacy Audience::privacy_of_place(const Symbol& symbol) const {
  if (const Privacy own = own_privacy_of(symbol); own != Privacy::none) {
    return own;
  }
  if (const Privacy custom = m_has_public_paths ? Privacy::none : customary_privacy_of(symbol);
      custom != Privacy::none) {
    return custom;
  }
  if (calls_hidden_member(symbol)) {
    return Privacy::serves_own_code;
  }
  const Symbol* owner = m_symbols.owner_of(symbol);
  if (const Privacy outer = owner == nullptr ? Privacy::none : privacy_of(*owner);
      outer != Privacy::none) {
    return outer;
  }
  if (symbol.kind == SymbolKind::namespace_) {
    const bool offers_some =
        any_of(m_symbols.members_of(symbol.qualified_name()),
               [&](const Symbol& member) { return !member.name.empty() && is_public(member); });
    return offers_some ? Privacy::none : Privacy::internal_namespace;
  }
  const auto is_public_in = [&](NodeId file) {
    return privacy_in(file, symbol) == Privacy::none ||
           (owner != nullptr && m_is_within_reach[file]);
  };
  const bool goes_with_owner = owner != nullptr && !symbol.is_class();
  return goes_with_owner || symbol.files.empty() || any_of(symbol.files, is_public_in)
             ? Privacy::none
             : privacy_in(symbol.files.front(), symbol);
}

Privacy Audience::privacy_of(const Symbol& symbol) const {
  // A name that is the implementation's own is no API, unless the docs make it one.
  const bool is_hidden =
      symbol.is_scanned() && symbol.counterpart == nullptr &&
      (is_reserved(word_of(symbol.name)) ||
       (!symbol.is(Trait::member) && any_of(split(symbol.scope, ':'), is_reserved)));
  if (symbol.access == Access::private_) {
    return Privacy::private_member;
  }
  if (symbol.is_file_static()) {
    return Privacy::file_local;
  }
  return is_hidden ? Privacy::reserved_name : privacy_of_place(symbol);
}

} // namespace doxdiff
