#include "diff/index/api_index.hpp"

#include "cxx/names.hpp"

namespace doxdiff {
namespace {

std::vector<Privacy> privacy_on(Side side, const Roster& files) {
  return transformed(files.match_of[side], [&](const NodeId match) {
    return match == no_node ? Privacy::outside_public_paths : files.privacy[match];
  });
}

} // namespace

ApiIndex::ApiIndex(const Snapshot& set, Declarations declarations, const Roster& files, Side side)
    : SymbolTable(std::move(declarations.symbols)), m_set(set),
      m_declarations(std::move(declarations)), m_files(files), m_side(side),
      m_audience(*this, set, privacy_on(side, files), files.has_public_paths),
      m_declares(set.files().size()) {
  for (const Symbol& symbol : m_set.symbols) {
    for (const NodeId file : symbol.files) {
      m_declares[file] = true;
    }
  }
}

bool ApiIndex::is_unchanged(const Symbol& symbol) const {
  return !symbol.is_scanned() &&
         m_declarations.is_unchanged[static_cast<std::size_t>(&symbol - m_set.symbols.data())];
}

NodeId ApiIndex::file_of(const Symbol& symbol) const {
  const NodeId file = m_audience.declaring_file(symbol);
  return file == no_node ? no_node : m_files.match_of[m_side][file];
}

bool ApiIndex::is_in_other_language(const Symbol& symbol) const {
  return !symbol.files.empty() && !is_c_family(m_set.files()[symbol.files.front()].name);
}

bool ApiIndex::declares_nothing(NodeId file) const {
  const Match& match = m_files.matches[file];
  return match.on(m_side) && !m_declares[match.node[m_side]];
}

} // namespace doxdiff
