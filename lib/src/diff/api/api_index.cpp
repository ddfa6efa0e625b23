#include "diff/api/api_index.hpp"

#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
ApiIndex::ApiIndex(const Snapshot& set, Testimony testimony, const Roster& files, Side side)
    : SymbolTable(std::move(testimony.symbols)), m_set(set), m_testimony(std::move(testimony)),
      m_files(files), m_side(side) {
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

bool ApiIndex::is_unchanged(const Symbol& symbol) const {
  return !symbol.is_scanned() &&
         m_testimony.is_unchanged[static_cast<std::size_t>(&symbol - m_set.symbols.data())];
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
  // A name that is the implementation's own is no API, unless the docs make it one.
  const bool is_hidden =
      symbol.is_scanned() && symbol.counterpart == nullptr &&
      (is_reserved(word_of(symbol.name)) ||
       (!symbol.is(Trait::member) && any_of(split(symbol.scope, ':'), is_reserved)));
  return !is_hidden && symbol.access != Access::private_ && !symbol.is_file_static() &&
         is_in_public_scope(symbol);
}

} // namespace doxdiff
