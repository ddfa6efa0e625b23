#include "publish/detail.hpp"

#include "publish/finding_wording.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string_view words_for(Reason reason) {
  switch (reason) {
  case Reason::use_holds: return "existing uses still compile";
  case Reason::same_value: return "the same value";
  case Reason::compiles: return "a compiler took the old uses";
  case Reason::path_not_promised: return "the project marks that path as private";
  case Reason::computed: return "may break, as its templates were not worked out";
  case Reason::deduced: return "may break, as the type was not worked out";
  case Reason::overloads: return "may break, if a call now fits several overloads or none";
  case Reason::may_be_inherited: return "may break, unless a base or a macro supplies it";
  case Reason::braces: return "may break, if an argument was written in braces";
  case Reason::value_unknown: return "may break, as the values could not be computed";
  case Reason::narrowed_on_reading: return "may break, if a value does not fit the old type";
  case Reason::new_base: return "may break, if two bases have a member of one name";
  case Reason::may_be_imported: return "may break, unless its old module imports it";
  case Reason::may_be_brought_in: return "may break, unless another system header brings it in";
  case Reason::access_unknown:
    return "may break, as the graphs do not show whether the base was public";
  case Reason::unsettled: return "may break";
  case Reason::as_ruled:
  case Reason::meant_to_change:
  case Reason::not_for_users:
  case Reason::macro_code:
  case Reason::other_language: break;
  }
  return {};
}

std::vector<std::string> clauses_for(const Grounds& grounds, Markup markup, Preceding preceding) {
  std::vector<std::string> clauses{preceding.extent ? "" : words_for_extent(grounds)};
  for (const Finding& finding : grounds.findings) {
    if (!preceding.former_name || !std::holds_alternative<FormerName>(finding.operands)) {
      // A ban is what a reader must see first.
      clauses.insert(is_configured_rule(finding.rule) ? clauses.begin() : clauses.end(),
                     clause_for(finding, markup));
    }
  }
  if (grounds.overloads > 1) {
    clauses.push_back(count_of(grounds.overloads, "overload") + (preceding.several ? " each" : ""));
  }
  if (grounds.verdict.successor) {
    const std::string kind(name_of(*grounds.verdict.successor));
    clauses.push_back("the name is now " +
                      std::string(contains("aeiou", kind.substr(0, 1)) ? "an " : "a ") + kind);
  }
  clauses.emplace_back(words_for(grounds.verdict.reason));
  if (const std::optional<TypeChange>& types = grounds.verdict.open_question) {
    const std::string ability = types->after.empty()
                                    ? " can be copied"
                                    : " converts to " + markup.code(types->after.spelling());
    clauses.push_back("unless " + markup.code(types->before.spelling()) + ability +
                      ", which the headers do not tell");
  }
  const bool is_verified = grounds.verdict.basis == Basis::compiler && grounds.verdict.breaks();
  clauses.emplace_back(is_verified ? "verified" : "");
  clauses.emplace_back(
      grounds.privacy == Privacy::experimental && grounds.verdict.breaks() ? "experimental" : "");
  clauses.push_back(grounds.verdict.condition.empty()
                        ? ""
                        : "under " + markup.code("#if " + grounds.verdict.condition));
  std::erase(clauses, "");
  return clauses;
}

} // namespace

std::string words_for_extent(const Grounds& grounds) {
  const bool is_new = grounds.findings.find(RuleId::header_added) != nullptr ||
                      grounds.findings.find(RuleId::source_added) != nullptr;
  switch (grounds.extent) {
  case Extent::project: break;
  case Extent::include_graphs:
    return is_new ? "new in the include graphs" : "no longer in any include graph";
  case Extent::tag_file: return is_new ? "new in the tag file" : "no longer in the tag file";
  }
  return {};
}

std::string detail_of(const Grounds& grounds) {
  return join(clauses_for(grounds, Markup::plain, {}), "; ");
}

std::vector<std::string> clauses_of(const Change& change, Markup markup, Preceding preceding) {
  return change.grounds ? clauses_for(*change.grounds, markup, preceding)
                        : std::vector{markup.text(change.detail)};
}

} // namespace doxdiff
