#include "compat/rules/header_judge.hpp"

#include "compat/rules/exemptions.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/names.hpp"
#include "diff/comparable/coverage.hpp"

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

HeaderJudge::HeaderJudge(const ApiIndexes* indexes) {
  if (indexes == nullptr) {
    return;
  }
  const ApiIndex& index = indexes->old_;
  for (std::size_t file = 0; file < index.files().matches.size(); ++file) {
    if (index.files().privacy[file] == Privacy::marked_private) {
      m_marked_private.insert(index.files().matches[file].name);
    }
  }
  const Program program(index, false);
  std::map<NodeId, const Symbol*> offered;
  for (const Symbol& symbol : index.all()) {
    if (symbol.is(Trait::member) || symbol.files.empty() || symbol.name.empty() ||
        symbol.name.ends_with('>') || symbol.is(Trait::phantom)) {
      continue;
    }
    if (is_type_that_stays(symbol, *indexes)) {
      m_types[index.files().matches[index.file_of(symbol)].name].push_back(symbol.qualified_name());
    }
    const Symbol*& best = offered[index.file_of(symbol)];
    const bool is_better = best == nullptr || proof_of(symbol) > proof_of(*best);
    const bool is_guard = symbol.kind == SymbolKind::macro && symbol.value.value_or("").empty() &&
                          !symbol.is(Trait::function_like);
    if (is_better && !is_guard && own_privacy_of(symbol) == Privacy::none && is_for_users(symbol) &&
        (index.files().privacy[index.file_of(symbol)] <= Privacy::outside_public_paths ||
         index.audience().is_public(symbol))) {
      best = &symbol;
    }
  }
  for (const auto& [file, symbol] : offered) {
    const bool is_whole =
        index.declarations().listings.contains(file) || shows_undocumented(index.set());
    if (symbol != nullptr || is_whole) {
      m_uses[index.files().matches[file].name] =
          symbol == nullptr ? "" : WitnessWriter(program, {symbol}, symbol->scope).naming();
    }
  }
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
    if (const std::string* use = lookup(m_uses, header); use != nullptr && !use->empty()) {
      // It names only one of the things that were brought in.
      return {.compatibility = Compatibility::breaks,
              .witness = translation_unit(edge.from, *use),
              .is_silent = true,
              .lost_types = types};
    }
  }
  const bool offered_nothing =
      include.reach.before <= include.reach.after + lost.size() &&
      all_of(lost, [&](const std::string& header) { return m_uses.contains(header); });
  return offered_nothing ? Verdict::holds(Reason::not_for_users)
                         : Verdict{.compatibility = Compatibility::breaks};
}

} // namespace doxdiff
