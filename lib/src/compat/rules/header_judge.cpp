#include "compat/rules/header_judge.hpp"

#include "compat/rules/exemptions.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"
#include "diff/listings/include_paths.hpp"

namespace doxdiff {
namespace {

/// A class proves most, as a macro may come from elsewhere too. One that may be a template cannot
/// be written.
int proof_of(const Symbol& symbol) {
  if (symbol.is_class()) {
    return symbol.template_parameters ? 3 : 0;
  }
  return symbol.kind == SymbolKind::macro ? 1 : 2;
}

bool is_type_that_stays(const Symbol& symbol, const ApiIndexes& indexes) {
  if ((!symbol.is_class() && symbol.kind != SymbolKind::enum_) || symbol.is(Trait::forward) ||
      !indexes.old_.audience().is_public(symbol)) {
    return false;
  }
  const auto later = indexes.new_.named(symbol.scope, symbol.name);
  return !later.empty() && all_of(later, [&](const Symbol& namesake) {
    return namesake.is(Trait::forward) ||
           indexes.new_.file_of(namesake) == indexes.old_.file_of(symbol);
  });
}

} // namespace

HeaderJudge::HeaderJudge(const ApiIndexes* indexes) : m_indexes(indexes) {
  if (indexes == nullptr) {
    return;
  }
  const ApiIndex& index = indexes->old_;
  for (std::size_t file = 0; file < index.files().matches.size(); ++file) {
    m_matches[index.files().matches[file].name] = &index.files().matches[file];
    if (index.files().privacy[file] == Privacy::marked_private) {
      m_marked_private.insert(index.files().matches[file].name);
    }
  }
  m_program.emplace(index, false);
  for (const Symbol& symbol : index.all()) {
    if (symbol.is(Trait::member) || symbol.files.empty() || symbol.name.empty() ||
        symbol.name.ends_with('>') || symbol.is(Trait::phantom)) {
      continue;
    }
    if (is_type_that_stays(symbol, *indexes)) {
      m_types[index.files().matches[index.file_of(symbol)].name].push_back(symbol.qualified_name());
    }
    Offer& offer = m_offers[index.files().matches[index.file_of(symbol)].name];
    offer.is_whole = index.declarations().listings.contains(index.file_of(symbol)) ||
                     shows_undocumented(index.set());
    const bool is_guard = symbol.kind == SymbolKind::macro && symbol.value.value_or("").empty() &&
                          !symbol.is(Trait::function_like);
    if (!is_guard && own_privacy_of(symbol) == Privacy::none && is_for_users(symbol) &&
        (index.files().privacy[index.file_of(symbol)] <= Privacy::outside_public_paths ||
         index.audience().is_public(symbol))) {
      offer.symbols.push_back(&symbol);
    }
  }
}

/// What it offered and `includer` no longer brings in. A header may have become a forwarder: what
/// has moved on to one that is brought in is not lost, and what it no longer gives is a change of
/// its own.
std::vector<const Symbol*> HeaderJudge::lost_from(const Offer& offer, const Match& includer) const {
  const ApiIndex& later = m_indexes->new_;
  std::vector<IncludePath> paths;
  std::vector<const Symbol*> moved;
  std::vector<const Symbol*> lost;
  for (const Symbol* symbol : offer.symbols) {
    const SymbolRange namesakes = later.named(symbol->scope, symbol->name);
    const auto successor = std::ranges::find_if(namesakes, [&](const Symbol& namesake) {
      return !namesake.files.empty() &&
             (symbol->is(Trait::forward) || !namesake.is(Trait::forward));
    });
    if (successor == namesakes.end()) {
      continue;
    }
    if (later.file_of(*successor) == m_indexes->old_.file_of(*symbol)) {
      lost.push_back(symbol);
    } else {
      moved.push_back(symbol);
      const auto node_of = [&](NodeId match) { return later.files().matches[match].node.new_; };
      const NodeId home = node_of(later.file_of(*successor));
      paths.push_back({includer.node.new_, home});
      const NodeId former = node_of(m_indexes->old_.file_of(*symbol));
      paths.push_back({former == no_node ? home : former, home});
    }
  }
  if (moved.empty()) {
    return offer.symbols;
  }
  const std::vector<bool> is_cut_off = ruled_out_when_compiled(later.set(), paths);
  for (std::size_t i = 0; i < moved.size(); ++i) {
    if (is_cut_off[2 * i] && !is_cut_off[2 * i + 1]) {
      lost.push_back(moved[i]);
    }
  }
  return lost;
}

Verdict HeaderJudge::judge(const Difference& difference) const {
  const Findings& findings = difference.grounds.findings;
  const std::string& path = difference.relation ? difference.from : difference.name;
  if (m_marked_private.contains(path) &&
      difference.grounds.ruled_severity() == Severity::breaking) {
    // What users lose by it through the public headers is said of those.
    return difference.relation ? Verdict::unknown(Reason::unsettled)
                               : Verdict::holds(Reason::path_not_promised);
  }
  if (const Finding* dropped = findings.find(RuleId::public_include_dropped)) {
    return judge_dropped_include(difference, dropped->get<LostInclude>());
  }
  if (findings.find(RuleId::base_removed) != nullptr) {
    return Verdict::unknown(Reason::access_unknown);
  }
  if (difference.grounds.ruled_severity() != Severity::breaking) {
    return {};
  }
  const std::string& header = difference.old_name.empty() ? difference.name : difference.old_name;
  return {.compatibility = Compatibility::breaks,
          .witness = difference.kind == SubjectKind::header ? translation_unit(header, {}) : ""};
}

Verdict HeaderJudge::judge_dropped_include(const Difference& edge,
                                           const LostInclude& include) const {
  if (include.may_be_brought_in) {
    return Verdict::unknown(Reason::may_be_brought_in);
  }
  if (edge.external) {
    return {.compatibility = Compatibility::breaks};
  }
  std::vector<std::string> lost{edge.to};
  append(lost, edge.folded);
  std::vector<std::string> types;
  for (const std::string& header : lost) {
    if (const std::vector<std::string>* own = lookup(m_types, header)) {
      append(types, *own);
    }
  }
  for (const std::string& header : lost) {
    const Offer* offer = lookup(m_offers, header);
    const std::vector<const Symbol*> symbols = offer == nullptr
                                                   ? std::vector<const Symbol*>()
                                                   : lost_from(*offer, *m_matches.at(edge.from));
    if (!symbols.empty()) {
      const Symbol* best =
          *std::ranges::max_element(symbols, {}, [](const Symbol* one) { return proof_of(*one); });
      // It names only one of the things that were brought in.
      return {.compatibility = Compatibility::breaks,
              .witness = translation_unit(edge.from,
                                          WitnessWriter(*m_program, {best}, best->scope).naming()),
              .is_silent = true,
              .lost_types = types};
    }
  }
  const bool loses_nothing = include.reach.before <= include.reach.after + lost.size() &&
                             all_of(lost, [&](const std::string& header) {
                               const Offer* offer = lookup(m_offers, header);
                               return offer != nullptr && offer->is_whole;
                             });
  return loses_nothing ? Verdict::holds(Reason::not_for_users)
                       : Verdict{.compatibility = Compatibility::breaks};
}

} // namespace doxdiff
