#include "publish/include_wording.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string under(const std::string& condition, Markup markup) {
  return "under " + markup.code("#if " + condition);
}

std::string rule_behind(const BannedChain& chain, Markup markup) {
  const auto& [own, other] = chain.layers;
  if (own.empty()) {
    return markup.text(chain.reason.empty() ? "forbidden" : "forbidden: " + chain.reason);
  }
  return "the layer " + markup.code(own) +
         (chain.are_independent ? " is independent of " : " lies below ") + markup.code(other);
}

} // namespace

std::string chain_of(const std::vector<std::string>& names, Markup markup) {
  return join(transformed(names, [&](const std::string& name) { return markup.code(name); }),
              markup.arrow());
}

std::string form_of(const IncludeForm& include, Markup markup) {
  if (include.unnamed > 0) {
    return (include.may_be_more ? "at least " : "") + count_of(include.unnamed, "system header") +
           " that the maps do not name";
  }
  return include.condition.empty() ? "" : under(include.condition, markup);
}

std::string changed_condition(const ValueChange& condition, Markup markup) {
  if (condition.before.empty()) {
    return "now only " + under(condition.after, markup);
  }
  return (condition.after.empty() ? "now always" : "now " + under(condition.after, markup)) +
         ", was " + under(condition.before, markup);
}

std::string banned_chain(const BannedChain& chain, Markup markup) {
  return rule_behind(chain, markup) +
         (chain.files.empty() ? "" : ", by " + chain_of(chain.files, markup)) +
         (chain.others == 0 ? ""
                            : ", and " + count_of(chain.others, "more violation") + " through it");
}

std::string over_budget(const Overrun& overrun, Markup markup) {
  const std::string amount = overrun.is_of_lines ? "about " + figure(overrun.amount) + " lines"
                                                 : count_of(overrun.amount, "header");
  return "brings in " + amount +
         (overrun.former_amount ? ", was " + figure(*overrun.former_amount) : "") +
         ", over its budget of " + figure(overrun.budget) +
         (overrun.reason.empty() ? "" : ": " + markup.text(overrun.reason));
}

} // namespace doxdiff
