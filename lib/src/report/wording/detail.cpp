#include "report/wording/detail.hpp"

#include "report/wording/finding_wording.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string_view words_for(Reprieve reprieve) {
  switch (reprieve) {
  case Reprieve::use_holds: return "existing uses still compile";
  case Reprieve::same_value: return "the same value";
  case Reprieve::computed:
    return "whether a use breaks hangs on templates that were not worked out";
  case Reprieve::deduced: return "the deduced type was not worked out";
  case Reprieve::compiles: return "a compiler took the old use";
  case Reprieve::may_be_brought_in: return "another system header may still bring it in";
  case Reprieve::access_unknown:
    return "may break, as the graphs do not show whether the base was public";
  case Reprieve::none:
  case Reprieve::meant_to_change:
  case Reprieve::not_for_users:
  case Reprieve::macro_code:
  case Reprieve::other_language: break;
  }
  return {};
}

std::vector<std::string> clauses_for(const Grounds& grounds, Markup markup, Preceding preceding) {
  std::vector<std::string> clauses{preceding.extent ? "" : words_for_extent(grounds)};
  for (const Finding& finding : grounds.findings) {
    if (!preceding.former_name || !std::holds_alternative<FormerName>(finding.operands)) {
      // A ban is what a reader must see first.
      clauses.insert(finding.rule == RuleId::forbidden_include ? clauses.begin() : clauses.end(),
                     clause_for(finding, markup));
    }
  }
  if (grounds.overloads > 1) {
    clauses.push_back(count_of(grounds.overloads, "overload") + (preceding.several ? " each" : ""));
  }
  if (grounds.successor) {
    const std::string kind(name_of(*grounds.successor));
    clauses.push_back("the name is now " +
                      std::string(contains("aeiou", kind.substr(0, 1)) ? "an " : "a ") + kind);
  }
  clauses.emplace_back(words_for(grounds.reprieve));
  if (const std::optional<TypeChange>& types = grounds.open_question) {
    const std::string ability = types->after.empty()
                                    ? " can be copied"
                                    : " converts to " + markup.code(types->after.spelling());
    clauses.push_back("unless " + markup.code(types->before.spelling()) + ability +
                      ", which the headers do not tell");
  }
  clauses.push_back(grounds.condition.empty() ? ""
                                              : "under " + markup.code("#if " + grounds.condition));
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
  if (change.detail.empty()) {
    return {};
  }
  const bool as_found = change.grounds && change.detail == detail_of(*change.grounds);
  return as_found ? clauses_for(*change.grounds, markup, preceding)
                  : std::vector{markup.text(change.detail)};
}

} // namespace doxdiff
