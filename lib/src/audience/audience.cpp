#include "audience/audience.hpp"

#include "cxx/names.hpp"
#include "cxx/tokens.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

bool is_internal_name(std::string_view name) {
  return any_of(split(name.substr(0, name.find('<')), ':'), [](std::string_view part) {
    return is_one_of(
        part, {"detail", "details", "internal", "__detail", "__internal", "Detail", "Internal"});
  });
}

Audience::Audience(const SymbolTable& symbols, const NodeTable& files,
                   std::vector<bool> is_public_file)
    : m_symbols(symbols), m_is_public_file(std::move(is_public_file)) {
  for (const Node& file : files) {
    // In a language with no headers, users import the source files.
    m_is_header.push_back(!is_c_family(file.name) || file_role(file.name) == FileRole::header);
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

bool Audience::is_in_public_scope(const Symbol& symbol) const {
  if (symbol.is(Trait::anonymous) ||
      is_internal_name(symbol.kind == SymbolKind::namespace_ ? symbol.qualified_name()
                                                             : symbol.scope)) {
    return false;
  }
  const Symbol* owner = m_symbols.owner_of(symbol);
  if (owner != nullptr && !is_public(*owner)) {
    return false;
  }
  if (symbol.kind == SymbolKind::namespace_) {
    return any_of(m_symbols.members_of(symbol.qualified_name()),
                  [&](const Symbol& member) { return !member.name.empty() && is_public(member); });
  }
  if (owner != nullptr && !symbol.is_class()) {
    return true;
  }
  return symbol.files.empty() ||
         any_of(symbol.files, [&](NodeId file) { return is_public_file(file); });
}

bool Audience::is_public(const Symbol& symbol) const {
  // A name that is the implementation's own is no API, unless the docs make it one.
  const bool is_hidden =
      symbol.is_scanned() && symbol.counterpart == nullptr &&
      (is_reserved(word_of(symbol.name)) ||
       (!symbol.is(Trait::member) && any_of(split(symbol.scope, ':'), is_reserved)));
  return !is_hidden && symbol.access != Access::private_ && !symbol.is_file_static() &&
         is_in_public_scope(symbol);
}

} // namespace doxdiff
