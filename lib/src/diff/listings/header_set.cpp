#include "diff/listings/header_set.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
HeaderSet::HeaderSet(const Snapshot& set, const MacroTable& macros)
    : m_set(set), m_macros(macros), m_header_of(set.files().size(), none),
      m_scans(set.listings.size()) {
  for (std::size_t header = 0; header < size(); ++header) {
    m_header_of[listing(header).file] = header;
  }
  for (NodeId file = 0; file < set.files().size() && size() > 0; ++file) {
    if (const Node& node = set.files()[file]; !node.external && !node.is_outline) {
      m_by_base_name[std::string(base_name(node.name))].push_back(file);
      const std::vector<std::string_view> folders = split(directory_of(node.name), '/');
      m_folders.insert(folders.empty() ? "" : std::string(folders.back()));
    }
  }
}

void HeaderSet::scan(std::size_t header) {
  adopt(header, scan_header(listing(header).code, m_macros, header));
}

void HeaderSet::adopt(std::size_t header, ScannedHeader scanned) {
  std::vector<Symbol>& symbols = m_scans[header].emplace(std::move(scanned)).symbols;
  const std::vector<int>& comments = listing(header).marks.internal_lines;
  // A comment is of the first declaration from its own line on.
  std::set<int> marked;
  std::vector<int> lines =
      comments.empty() ? std::vector<int>() : transformed(symbols, &Symbol::line);
  std::ranges::sort(lines);
  for (const int comment : comments) {
    if (const auto next = std::ranges::lower_bound(lines, comment); next != lines.end()) {
      marked.insert(*next);
    }
  }
  for (Symbol& symbol : symbols) {
    symbol.files = {listing(header).file};
    symbol.traits.set(Trait::marked_internal,
                      marked.contains(symbol.line) && symbol.kind != SymbolKind::namespace_);
  }
}

std::vector<HeaderSet::Include> HeaderSet::includes_of(std::size_t header) const {
  std::vector<Include> includes;
  const LexedCode& code = m_macros.header(header);
  const std::string folder(directory_of(m_set.files()[listing(header).file].name));
  for (const Directive& directive : code.directives) {
    if (directive.kind != Directive::Kind::include ||
        code.regions[directive.region].taken == Region::Taken::never ||
        included_path(directive).empty()) {
      continue;
    }
    Include& include = includes.emplace_back(Include{normal_path(included_path(directive))});
    std::string_view ending = include.path;
    while (consume_prefix(ending, "../")) {
    }
    const std::vector<NodeId>* namesakes = lookup(m_by_base_name, base_name(ending));
    for (const NodeId file : namesakes == nullptr ? std::span<const NodeId>() : *namesakes) {
      const std::string& name = m_set.files()[file].name;
      if (name == folder + include.path && directive.operands.front() != "<") {
        include.files = {file};
        break;
      }
      if (path_ends_with(name, ending) || path_ends_with(ending, name)) {
        include.files.push_back(file);
      }
    }
    const bool is_taken = m_macros.configuration().is_usual(code, directive.region);
    include.looks_own =
        (directive.operands.front() != "<" ||
         (contains(ending, "/") && m_folders.contains(ending.substr(0, ending.find('/'))))) &&
        is_taken;
  }
  return includes;
}

bool mentions_any(std::string_view code, const StringSet& names) {
  for (std::size_t at = 0; at < code.size() && !names.empty(); ++at) {
    const std::size_t start = at;
    while (at < code.size() && is_word(code[at])) {
      ++at;
    }
    if (at > start && names.contains(code.substr(start, at - start))) {
      return true;
    }
  }
  return false;
}

} // namespace doxdiff
