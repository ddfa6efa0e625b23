#include "diff/api/symbol_difference.hpp"

#include "audience/exposure.hpp"
#include "cxx/names.hpp"
#include "diff/api/deprecation_checks.hpp"
#include "model/signature.hpp"

namespace doxdiff {
namespace {

/// As the side says that made the promise.
Privacy privacy_of(const Subjects& subjects, const ApiIndexes& indexes, bool is_public) {
  const Side side = subjects.holders.old_ != nullptr ? Side::old_ : Side::new_;
  if (!is_public) {
    return indexes[side].audience().privacy_of(*subjects.holders[side]);
  }
  for (const Symbol* symbol = subjects.holders[side]; symbol != nullptr;
       symbol = indexes[side].owner_of(*symbol)) {
    if (is_experimental(*symbol)) {
      return Privacy::experimental;
    }
  }
  return Privacy::none;
}

/// The first paragraph stands in for a brief description.
std::string summary_of(const Symbol& symbol) {
  if (!symbol.brief.empty() || !symbol.document || symbol.document->blocks.empty()) {
    return brief_of(symbol);
  }
  const Block& first = symbol.document->blocks.front();
  return first.kind == BlockKind::paragraph ? first.text.substr(0, first.text.find(". ")) : "";
}

std::string remark_on(const Symbol& holder, int line, const Snapshot& set) {
  if (!holder.is_scanned() || holder.files.empty()) {
    return {};
  }
  const auto path_of = [&](const SourceListing& one) -> const std::string& {
    return set.files()[one.file].name;
  };
  const auto listing =
      std::ranges::lower_bound(set.listings, set.files()[holder.files.front()].name, {}, path_of);
  const std::string* remark = listing == set.listings.end() || listing->file != holder.files.front()
                                  ? nullptr
                                  : lookup(listing->marks.remarks, line);
  return remark == nullptr ? "" : *remark;
}

} // namespace

SymbolDifference symbol_difference(ChangeType type, const Subjects& subjects, Findings findings,
                                   const ApiIndexes& indexes) {
  const auto& [symbols, holders] = subjects;
  const Symbol& symbol = latest_of(symbols);
  const Symbol& holder = latest_of(holders);
  const ApiIndex& index = indexes[latest_side(holders)];

  Difference difference;
  difference.change = type;
  difference.kind = kind_of(symbol);
  difference.name = qualify(symbol.scope, symbol.name.empty() ? unnamed_enum : symbol.name);
  difference.old_name = type == ChangeType::renamed ? symbols.old_->qualified_name() : "";
  difference.line =
      symbol.is_scanned() && symbols[latest_side(holders)] != nullptr ? symbol.line : holder.line;
  difference.brief = summary_of(symbol);
  if (difference.brief.empty() && type == ChangeType::added) {
    difference.brief = remark_on(holder, difference.line, index.set());
  }
  difference.deprecation = symbol.deprecation;
  if (const NodeId file = index.file_of(holder); file != no_node) {
    difference.file = index.files().matches[file].name;
  }
  difference.is_public = false;
  for (const Side side : both_sides) {
    difference.signatures[side] = symbols[side] == nullptr ? "" : signature(*symbols[side]);
    if (symbols[side] != nullptr && symbols[side]->kind == SymbolKind::function) {
      difference.grounds.calls.forms[side] = {call_form(*symbols[side])};
    }
    const Symbol& named = symbols[side] == nullptr ? symbol : *symbols[side];
    difference.grounds.calls.is_overloaded =
        difference.grounds.calls.is_overloaded ||
        (named.kind == SymbolKind::function &&
         indexes[side].named(named.scope, named.name).size() > (symbols[side] == nullptr ? 0 : 1));
    difference.urls[side] = holders[side] == nullptr ? "" : holders[side]->url;
    difference.is_public =
        difference.is_public ||
        (holders[side] != nullptr && indexes[side].audience().is_public(*holders[side]));
  }

  difference.grounds.is_named_bare = symbol.kind == SymbolKind::enumerator &&
                                     holder.scope.empty() && !holder.is(Trait::scoped) &&
                                     !holder.unknown.has(Trait::scoped);
  difference.grounds.privacy = privacy_of(subjects, indexes, difference.is_public);
  for (const Side side : both_sides) {
    for (const NodeId file :
         holders[side] == nullptr ? std::span<const NodeId>() : holders[side]->files) {
      const std::string& name = indexes[side].files().of(side, file).name;
      if (name != difference.file && indexes[side].audience().is_header(file) &&
          !holder.is(Trait::member)) {
        difference.other_files.push_back(name);
      }
    }
  }

  const auto is_doubted = [](const Finding& finding) { return finding.doubt.has_value(); };
  if (!all_of(findings, is_doubted)) {
    std::erase_if(findings, is_doubted);
  }
  difference.doubt = findings.back().doubt;
  difference.grounds.findings = std::move(findings);
  if (type == ChangeType::removed && difference.is_public &&
      rule_of(difference.first_rule()).severity == Severity::breaking) {
    difference.grounds.findings.add(check_warning_given(symbol.deprecation ? symbol : *holders.old_,
                                                        indexes.new_.set().summary));
  }
  difference.grounds.exposure =
      exposure_of(difference, holders, {&indexes.old_.audience(), &indexes.new_.audience()});
  SymbolDifference result{std::move(difference), holder, latest_side(holders), {}, {subjects}};
  for (const Side side : both_sides) {
    const Symbol* shown = symbols[side] == nullptr ? nullptr : symbols[side]->counterpart;
    result.documented_signatures[side] =
        shown == nullptr ? result.difference.signatures[side] : signature(*shown);
  }
  const Symbol* shown = symbol.counterpart;
  result.difference.documented_name =
      shown == nullptr || shown->name.empty() ? "" : shown->qualified_name();
  return result;
}

} // namespace doxdiff
