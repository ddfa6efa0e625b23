#include "audience/unread_declarations.hpp"

#include "audience/audience.hpp"
#include "audience/public_paths.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "cxx/scan/scanner.hpp"
#include "support/encoding.hpp"
#include "support/parallel.hpp"

namespace doxdiff {
namespace {

bool is_read_by_docs(const UnreadCode& code, const Snapshot& set, const ScannedHeader& scanned,
                     NodeId file) {
  return any_of(set.members_of(code.scope), [&](const Symbol& symbol) {
    return (symbol.files.empty() || has(symbol.files, file)) &&
           !symbol.traits.meets({Trait::phantom, Trait::garbled}) &&
           !code.text.starts_with(symbol.name + "(") && may_declare(code, symbol.name) &&
           !any_of(scanned.symbols, [&](const Symbol& read) {
             return read.name == symbol.name && read.scope == symbol.scope;
           });
  });
}

bool is_cut_in_docs(const Symbol& symbol) {
  const bool is_cut = symbol.is(Trait::cut_parameters) ||
                      (symbol.is(Trait::unread) && symbol.kind != SymbolKind::concept_);
  return is_cut && symbol.access != Access::private_ && !symbol.is(Trait::anonymous) &&
         !is_internal_name(symbol.qualified_name());
}

} // namespace

std::vector<UnreadDeclaration> unread_declarations(const Snapshot& set,
                                                   const std::vector<std::string>& public_paths,
                                                   unsigned jobs) {
  const MacroTable macros(codes_of(set.listings), jobs);
  std::vector<std::vector<UnreadDeclaration>> by_header(set.listings.size());
  std::vector<char> is_scanned(set.files().size());
  parallel_for(set.listings.size(), jobs, [&](std::size_t header) {
    const SourceListing& listing = set.listings[header];
    const std::string& path = set.files()[listing.file].name;
    const ScannedHeader scanned = is_public_header(path, public_paths)
                                      ? scan_header(listing.code, macros, header)
                                      : ScannedHeader();
    is_scanned[listing.file] = static_cast<char>(!scanned.is_lost);
    for (const UnreadCode& code : scanned.unread) {
      if (code.is_reachable && !is_internal_name(code.scope) &&
          !is_read_by_docs(code, set, scanned, listing.file)) {
        constexpr std::size_t longest = 60;
        by_header[header].push_back({path, code.line, clean_text(code.text.substr(0, longest))});
      }
    }
  });
  std::vector<UnreadDeclaration> unread;
  for (std::vector<UnreadDeclaration>& some : by_header) {
    append(unread, std::move(some));
  }
  for (const Symbol& symbol : set.symbols) {
    const bool is_covered =
        symbol.files.empty() ? !set.listings.empty() : is_scanned[symbol.files.front()] != 0;
    const std::string path = symbol.files.empty() ? "" : set.files()[symbol.files.front()].name;
    if (is_cut_in_docs(symbol) && !is_covered &&
        (path.empty() || is_public_header(path, public_paths))) {
      unread.push_back({path, symbol.line, symbol.qualified_name()});
    }
  }
  return unread;
}

std::string to_string(const UnreadDeclaration& declaration) {
  const std::string line = declaration.line == 0 ? "" : ":" + std::to_string(declaration.line);
  return (declaration.file.empty() ? "" : declaration.file + line + ": ") + declaration.text;
}

} // namespace doxdiff
