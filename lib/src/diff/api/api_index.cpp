#include "diff/api/api_index.hpp"

#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_c_family(std::string_view path) {
  return file_role(path) != FileRole::source ||
         is_one_of(lower_case(extension_of(path)),
                   {"c", "cc", "cpp", "cxx", "c++", "cu", "m", "mm"});
}

} // namespace

ApiIndex::ApiIndex(const Snapshot& set, const Roster& files, Side side)
    : m_set(set), m_files(files), m_side(side) {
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
  return symbol.files.empty() ? no_node : m_files.match_of[m_side][symbol.files.front()];
}

bool ApiIndex::is_in_other_language(const Symbol& symbol) const {
  return !symbol.files.empty() && !is_c_family(m_set.files()[symbol.files.front()].name);
}

bool ApiIndex::declares_nothing(NodeId file) const {
  const Match& match = m_files.matches[file];
  return match.on(m_side) && !m_declares[match.node[m_side]];
}

bool ApiIndex::is_in_source_file(const Symbol& symbol) const {
  const NodeId file = file_of(symbol);
  return file != no_node && m_roles[m_files.matches[file].node[m_side]] != FileRole::header;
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
           return m_files.is_public[m_files.match_of[m_side][file]];
         });
}

bool ApiIndex::is_public(const Symbol& symbol) const {
  return symbol.access != Access::private_ && !symbol.is_file_static() &&
         is_in_public_scope(symbol);
}

} // namespace doxdiff
