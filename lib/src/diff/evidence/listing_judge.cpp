#include "diff/evidence/listing_judge.hpp"

#include "cxx/names.hpp"

namespace doxdiff {
namespace {

using Cause = Doubt::Cause;

bool may_be_unread(const Declarations& declarations, NodeId file, const Symbol& symbol) {
  const auto [first, last] = declarations.unread.equal_range(file);
  const std::string_view name =
      symbol.is_constructor() ? std::string_view("operator") : symbol.name;
  return std::any_of(first, last, [&](const auto& entry) {
    return entry.second.scope == symbol.scope &&
           (may_declare(entry.second, name) || may_declare(entry.second, symbol.name));
  });
}

bool may_be_joined(const Declarations& declarations, NodeId file, const Symbol& symbol) {
  const SourceListing* const* listing = lookup(declarations.listings, file);
  return listing != nullptr && (*listing)->is_doubtful(word_of(symbol.name));
}

} // namespace

Evidence judge_by_listings(const ApiIndexes& indexes, Side side, const Symbol& symbol,
                           bool docs_agree) {
  const Declarations& declarations = indexes[side].declarations();
  const NodeId file = indexes[other(side)].file_of(symbol);
  if (file == no_node || symbol.kind == SymbolKind::namespace_) {
    if (indexes[side].set().listing(Domain::type) != Listing::index &&
        !indexes[side].set().summary.complete) {
      return Evidence::unknown(Cause::no_class_index, side);
    }
  }
  if (file == no_node) {
    return {};
  }
  const bool has_file = indexes[side].files().matches[file].on(side);
  const Symbol* owner = indexes[side].owner_of(symbol);
  // A member can only be where its class is.
  const NodeId home = owner != nullptr ? indexes[side].file_of(*owner) : file;
  if (owner != nullptr && !owner->is_scanned()) {
    return docs_agree ? Evidence() : Evidence::unknown(Cause::may_be_in_unlisted_header, side);
  }
  if (owner == nullptr && !has_file && !indexes[side].files().evidence[file].is_absent()) {
    return indexes[side].files().evidence[file];
  }
  if (may_be_unread(declarations, home, symbol)) {
    return Evidence::unknown(Cause::may_be_in_unread_code, side);
  }
  if (!docs_agree && may_be_joined(declarations, home, symbol)) {
    return Evidence::unknown(Cause::may_be_in_joined_line, side);
  }
  if (owner != nullptr) {
    return {};
  }
  if (is_listed_undocumented(indexes, side, symbol)) {
    return Evidence::unknown(Cause::still_listed, side);
  }
  // Where its header is gone, those that included it may have the new include.
  const auto among = [&](const std::set<NodeId>& headers) {
    const Snapshot& theirs = indexes[other(side)].set();
    const auto is_one = [&](NodeId includer) {
      return headers.contains(indexes[side].files().match_of[other(side)][includer]);
    };
    return has_file
               ? headers.contains(file)
               : any_of(theirs.graph(Relation::includes)
                            .predecessors(indexes[side].files().matches[file].node[other(side)]),
                        is_one);
  };
  const bool may_have_moved = among(declarations.include_undocumented) ||
                              (!docs_agree && among(declarations.include_unlisted));
  return may_have_moved ? Evidence::unknown(Cause::may_be_in_unlisted_header, side) : Evidence();
}

Evidence judge_listed_enumerator(const ApiIndexes& indexes, Side side, const Symbol& owner,
                                 const Symbol& value) {
  const Declarations& declarations = indexes[side].declarations();
  const NodeId file = indexes[side].file_of(owner);
  if (owner.is(Trait::uncounted) && may_be_unread(declarations, file, value)) {
    return Evidence::unknown(Cause::may_be_in_unread_code, side);
  }
  const bool is_cross_checked =
      owner.counterpart != nullptr && !owner.counterpart->enumerators.empty();
  return !is_cross_checked && may_be_joined(declarations, file, value)
             ? Evidence::unknown(Cause::may_be_in_joined_line, side)
             : Evidence();
}

bool is_listed_undocumented(const ApiIndexes& indexes, Side side, const Symbol& symbol) {
  const std::vector<Symbol>* namesakes =
      lookup(indexes[side].declarations().undocumented, word_of(symbol.name));
  return namesakes != nullptr && any_of(*namesakes, [&](const Symbol& listed) {
           const bool is_alike =
               listed.kind == SymbolKind::using_ ||
               (listed.is_class() ? symbol.is_class() || symbol.kind == SymbolKind::alias
                                  : listed.kind == symbol.kind &&
                                        (listed.parameters.size() == symbol.parameters.size() ||
                                         symbol.is(Trait::cut_parameters)));
           const bool is_same_place =
               listed.is(Trait::member) == symbol.is(Trait::member) &&
               may_be_same_scope(listed.scope, symbol.scope) &&
               (!symbol.is(Trait::member) ||
                split_scope(listed.scope).second == split_scope(symbol.scope).second);
           return is_alike && is_same_place &&
                  (listed.access <= symbol.access || listed.access == Access::unknown);
         });
}

} // namespace doxdiff
