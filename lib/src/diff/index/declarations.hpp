#pragma once

#include "cxx/symbol_table.hpp"
#include "diff/listings/opening.hpp"

namespace doxdiff {

/// What one side declares, by its docs and its listings together. It points
/// into the side's snapshot.
struct Declarations {
  /// Where a header is open they are its listing's, and elsewhere the docs'.
  SymbolTable symbols;
  std::vector<Symbol> scanned;
  /// For each of the snapshot's symbols, whether the listings show that its tokens have not
  /// changed.
  std::vector<bool> is_unchanged;

  UsingDirectives directives;
  /// For each directive, a header that has it.
  std::map<UsingDirectives::value_type, NodeId> directive_files;
  /// How many deduction guides each class has.
  StringMap<std::size_t> guides;

  // The rest can raise doubts, and no more. Files go by their matches.
  /// What the listings that the other side lacks declare and the docs do not show, by name.
  StringMap<std::vector<Symbol>> undocumented;
  /// The code that could not be parsed, and that the other side does not have as it stands.
  std::multimap<NodeId, UnreadCode> unread;
  /// Of the open headers.
  std::map<NodeId, const SourceListing*> listings;
  /// The headers that include, on this side only, one of the project's that the docs leave out.
  std::set<NodeId> include_undocumented;
  /// The headers that name a macro for linkage or export which no listing defines.
  std::set<NodeId> has_unknown_decoration;
  /// The headers that include one whose listing is not open to both sides.
  std::set<NodeId> include_unlisted;
};

/// Where both sides list a header, its listings decide what exists and how it is spelled. A listing
/// on one side only makes no symbol.
Both<Declarations> merge_declarations(const Sets& sets, const Roster& files, unsigned jobs);

} // namespace doxdiff
