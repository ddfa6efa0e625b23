#include "diff/api/api_index.hpp"

#include "cxx/names.hpp"
#include "model/lineage.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_c_family(std::string_view path) {
  return file_role(path) != FileRole::source ||
         is_one_of(lower_case(extension_of(path)),
                   {"c", "cc", "cpp", "cxx", "c++", "cu", "m", "mm"});
}

/// Pages that list what else is undocumented still leave out these.
bool is_shown_only_if_documented(const Symbol& symbol) {
  const bool is_flag = symbol.kind == SymbolKind::macro && !symbol.is(Trait::function_like) &&
                       symbol.value.value_or("").empty();
  return is_flag ||
         (symbol.parameters.empty() && (symbol.name.starts_with('~') || symbol.is_constructor()));
}

bool is_file_static(const Symbol& symbol) {
  return symbol.is(Trait::static_) && !symbol.is(Trait::member);
}

} // namespace

ApiIndex::ApiIndex(const Comparison& comparison, Side side)
    : m_comparison(comparison), m_side(side), m_set(*comparison.sets[side]) {
  for (const Node& file : m_set.files()) {
    // In a language with no headers, users import the source files.
    m_roles.push_back(is_c_family(file.name) ? file_role(file.name) : FileRole::header);
  }
  m_declares.resize(m_roles.size());
  for (const Symbol& symbol : m_set.symbols) {
    for (const NodeId file : symbol.files) {
      m_declares[file] = true;
    }
  }
  const bool shows_all = m_set.provenance.api == ApiSource::xml;
  m_shows.fill(shows_all);
  m_shows[static_cast<std::size_t>(Hidden::undocumented)] =
      m_set.provenance.extract_all.value_or(false);
  for (std::size_t i = 0; !shows_all && i < m_set.symbols.size(); ++i) {
    const Symbol& symbol = m_set.symbols[i];
    // Pages show a private class or virtual function unasked, if it is documented.
    const bool telling =
        symbol.access != Access::private_ || (!symbol.is_class() && !symbol.is(Trait::virtual_));
    for (const Hidden reason : telling ? reasons_to_hide(symbol) : std::vector<Hidden>()) {
      m_shows.at(static_cast<std::size_t>(reason)) = true;
    }
  }
}

const Symbol* ApiIndex::scope_named(std::string_view qualified) const {
  const auto [scope, name] = split_scope(qualified);
  for (const Symbol& symbol : named(scope, name)) {
    if (symbol.is_class() || symbol.kind == SymbolKind::namespace_) {
      return &symbol;
    }
  }
  return nullptr;
}

const Symbol* ApiIndex::owner_of(const Symbol& symbol) const {
  const Symbol* owner =
      symbol.is(Trait::member) && !symbol.scope.empty() ? scope_named(symbol.scope) : nullptr;
  return owner != nullptr && owner->is_class() ? owner : nullptr;
}

std::vector<const Symbol*> ApiIndex::ancestors_of(const Symbol& type) const {
  std::vector<const Symbol*> found{&type};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Base& base : found[i]->known_bases()) {
      const Symbol* ancestor = scope_named(base.name);
      if (ancestor != nullptr && !has(found, ancestor)) {
        found.push_back(ancestor);
      }
    }
  }
  found.erase(found.begin());
  return found;
}

const Symbol* ApiIndex::resolve_type(std::string_view name, std::string_view scope) const {
  while (true) {
    const std::string qualified = qualify(scope, name);
    const auto [holder, last] = split_scope(qualified);
    for (const Symbol& symbol : named(holder, last)) {
      if (symbol.is_class() || symbol.kind == SymbolKind::enum_ ||
          symbol.kind == SymbolKind::alias) {
        return &symbol;
      }
    }
    if (scope.empty()) {
      return nullptr;
    }
    scope = split_scope(scope).first;
  }
}

NodeId ApiIndex::file_of(const Symbol& symbol) const {
  const Symbol* owner = owner_of(symbol);
  if (owner != nullptr && !symbol.is_class() && !owner->files.empty()) {
    return file_of(*owner);
  }
  return symbol.files.empty() ? no_node
                              : m_comparison.files().match_of[m_side][symbol.files.front()];
}

bool ApiIndex::is_in_other_language(const Symbol& symbol) const {
  return !symbol.files.empty() && !is_c_family(m_set.files()[symbol.files.front()].name);
}

bool ApiIndex::declares_nothing(NodeId file) const {
  const Match& match = m_comparison.files().matches[file];
  return match.on(m_side) && !m_declares[match.node[m_side]];
}

bool ApiIndex::is_in_source_file(const Symbol& symbol) const {
  const NodeId file = file_of(symbol);
  return file != no_node &&
         m_roles[m_comparison.files().matches[file].node[m_side]] != FileRole::header;
}

bool ApiIndex::is_in_public_scope(const Symbol& symbol) const {
  if (symbol.is(Trait::anonymous) ||
      is_internal_name(symbol.kind == SymbolKind::namespace_ ? symbol.qualified_name()
                                                             : symbol.scope)) {
    return false;
  }
  const Symbol* owner = owner_of(symbol);
  if (owner != nullptr && !is_public(*owner)) {
    return false;
  }
  if (symbol.kind == SymbolKind::namespace_) {
    return any_of(members_of(symbol.qualified_name()),
                  [&](const Symbol& member) { return !member.name.empty() && is_public(member); });
  }
  if (owner != nullptr && !symbol.is_class()) {
    return true;
  }
  return symbol.files.empty() || any_of(symbol.files, [&](NodeId file) {
           return m_comparison.public_files[m_comparison.files().match_of[m_side][file]];
         });
}

bool ApiIndex::is_public(const Symbol& symbol) const {
  return symbol.access != Access::private_ && !is_file_static(symbol) && is_in_public_scope(symbol);
}

std::vector<ApiIndex::Hidden> ApiIndex::reasons_to_hide(const Symbol& symbol) const {
  std::vector<Hidden> reasons;
  if (symbol.access == Access::private_) {
    reasons.push_back(Hidden::private_);
  }
  if (is_file_static(symbol)) {
    reasons.push_back(Hidden::file_static);
  }
  if (symbol.is(Trait::anonymous)) {
    reasons.push_back(Hidden::anonymous);
  }
  if (symbol.is_class() && !symbol.files.empty() &&
      m_roles[symbol.files.front()] != FileRole::header) {
    reasons.push_back(Hidden::local_class);
  }
  if (!symbol.is(Trait::documented) && symbol.documentation) {
    reasons.push_back(Hidden::undocumented);
  }
  return reasons;
}

Verdict ApiIndex::judge_missing(const Symbol& symbol, const ApiIndex& shown_in) const {
  const ApiSource api = m_set.provenance.api;
  const bool same_format = api == shown_in.set().provenance.api;
  const std::string& label = m_comparison.label(m_side);
  // An enum with no name and no listed values has nothing to be known by.
  if (symbol.is(Trait::phantom) || (symbol.name.empty() && symbol.enumerators.empty())) {
    return Verdict::not_compared();
  }
  for (const Hidden reason : shown_in.reasons_to_hide(symbol)) {
    if (!m_shows.at(static_cast<std::size_t>(reason))) {
      const bool undocumented = reason == Hidden::undocumented;
      return same_format || (undocumented && api == ApiSource::html)
                 ? Verdict::unknown(label + " may leave it out for being " +
                                    (undocumented ? "undocumented" : "private or local"))
                 : Verdict::not_compared();
    }
  }
  if (api == ApiSource::html && !m_set.provenance.extract_all.value_or(false) &&
      is_shown_only_if_documented(symbol) &&
      (symbol.is(Trait::documented) || shown_in.set().provenance.extract_all.value_or(false)) &&
      (symbol.scope.empty() || scope_named(symbol.scope) != nullptr)) {
    return Verdict::unknown(label + " may leave it out for being undocumented");
  }
  if (api == ApiSource::tag_file && same_format &&
      shown_in.set().provenance.extract_all.value_or(false) && !m_set.provenance.extract_all) {
    return Verdict::unknown(label + " may leave it out for being undocumented");
  }
  return judge_by_container(symbol, shown_in);
}

/// Something must have been read that would have listed the symbol.
Verdict ApiIndex::judge_by_container(const Symbol& symbol, const ApiIndex& shown_in) const {
  const std::string& label = m_comparison.label(m_side);
  const Symbol* scope = symbol.scope.empty() ? nullptr : scope_named(symbol.scope);
  const bool scope_read = scope != nullptr && !scope->is(Trait::unread);
  const bool indexed = m_set.listing(Domain::type) == Listing::index;
  if (symbol.is_class() || symbol.kind == SymbolKind::concept_ ||
      symbol.kind == SymbolKind::namespace_) {
    return indexed ? Verdict() : Verdict::unknown(label + " has no index of classes");
  }
  if (symbol.is(Trait::member)) {
    const Symbol* type = scope == nullptr ? resolve_type(symbol.scope, {}) : nullptr;
    if (type != nullptr && type->kind == SymbolKind::alias) {
      return Verdict::unknown("its class is an alias in " + label + ", which lists no members");
    }
    return scope_read ? Verdict() : Verdict::unknown("its class could not be read in " + label);
  }
  // XML puts a grouped member in its group's file, and any other in its namespace's.
  const bool is_xml = m_set.provenance.api == ApiSource::xml;
  if (is_xml && is_in_group(symbol) &&
      any_of(m_set.nodes(Domain::group), [](const Node& group) { return group.unread; })) {
    return Verdict::unknown("its group could not be read in " + label);
  }
  if (scope_read || (is_xml && indexed && scope == nullptr && !symbol.scope.empty())) {
    return {};
  }
  const NodeId file = shown_in.file_of(symbol);
  const Match* match = file == no_node ? nullptr : &m_comparison.files().matches[file];
  const bool file_read = match != nullptr &&
                         (match->on(m_side) ? !m_set.files()[match->node[m_side]].unread
                                            : m_comparison.verdict(Domain::file, file).is_absent());
  if (file_read && !(is_xml && scope != nullptr) &&
      (symbol.scope.empty() || m_set.provenance.api != ApiSource::tag_file)) {
    return {};
  }
  if (scope == nullptr && !symbol.scope.empty() && indexed &&
      m_set.provenance.extract_all.value_or(false)) {
    return {};
  }
  return Verdict::unknown("no page of " + label + " that would list it could be read");
}

} // namespace doxdiff
