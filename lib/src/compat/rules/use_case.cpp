#include "compat/rules/use_case.hpp"

#include "compat/rules/exemptions.hpp"
#include "compat/uses/witness.hpp"

namespace doxdiff {
namespace {

/// The old header through which users had it. Of several, it is the one that it left.
NodeId header_of(const ApiIndex& index, const Symbol& declaration, const Difference& difference) {
  const Finding* moved = difference.grounds.findings.find(RuleId::header_changed);
  if (moved != nullptr && !declaration.is(Trait::member)) {
    for (const NodeId own : declaration.files) {
      if (index.files().of(Side::old_, own).name_on(Side::old_) ==
          moved->get<NameChange>().before) {
        return index.files().match_of.old_[own];
      }
    }
  }
  return index.file_of(declaration);
}

} // namespace

bool is_open_to_users(const ApiIndex& index, const Symbol& symbol) {
  return index.audience().is_public(symbol) && !index.audience().is_in_source_file(symbol) &&
         is_for_users(symbol);
}

Verdict break_of(const ApiIndex& index, const Difference& difference, const Outcome& outcome,
                 const Symbol& declaration, const Symbol* subject) {
  Verdict verdict{.compatibility = Compatibility::breaks, .is_silent = outcome.is_silent};
  if (const NodeId file = header_of(index, declaration, difference);
      file != no_node && !outcome.witness.empty() && is_read_whole(index, declaration) &&
      (subject == nullptr || is_read_whole(index, *subject))) {
    const std::string& header = index.files().matches[file].name_on(Side::old_);
    verdict.witness = switches_for(declaration) + translation_unit(header, outcome.witness);
  }
  return verdict;
}

void lose_use(const ApiIndex& index, Case& one, Finding finding, const Outcome& outcome,
              const Symbol& declaration) {
  one.lost_use = std::move(finding);
  one.exposure = Exposure::direct;
  one.verdict = break_of(index, one.difference(), outcome, declaration);
}

} // namespace doxdiff
