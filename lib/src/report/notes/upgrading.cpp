#include "report/notes/upgrading.hpp"

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "model/finding.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string directive_for(std::string_view header) {
  return "#include <" + std::string(as_included(header)) + ">";
}

std::string only_form(const Change& change, Side side, const std::string& name) {
  const std::vector<std::string>& forms = change.grounds->calls.forms[side];
  return forms.size() == 1 ? forms.front() : name;
}

/// The old and the new text, and the name that they are for if they do not hold it.
std::optional<std::array<std::string, 3>>
texts_of(const Change& change, const StringMap<std::vector<const Change*>>& added) {
  const std::string was =
      only_form(change, Side::old_, change.old_name.empty() ? change.name : change.old_name);
  if (change.change == ChangeType::renamed) {
    return is_file(change)
               ? std::array<std::string, 3>{directive_for(change.old_name),
                                            directive_for(change.name)}
               : std::array<std::string, 3>{was, only_form(change, Side::new_, change.name)};
  }
  if (!change.replaced_by.empty()) {
    const std::string& form = change.grounds->calls.replacement;
    return {{was, form.empty() ? change.replaced_by : form}};
  }
  if (const Finding* moved = change.grounds->findings.find(RuleId::header_changed)) {
    return {{directive_for(moved->get<NameChange>().before),
             directive_for(moved->get<NameChange>().after), change.name}};
  }
  // One overload went, and one came.
  const std::vector<const Change*>* twins =
      change.change == ChangeType::removed ? lookup(added, change.name) : nullptr;
  const Change& after = twins != nullptr && twins->size() == 1 && change.kind != "constructor" &&
                                !contains(change.name, "operator")
                            ? *twins->front()
                            : change;
  const std::string now = only_form(after, Side::new_, change.name);
  // Constructors all share a name, so that one which came need not stand for one which went.
  if (change.kind == "constructor" && has_rule(change, RuleId::parameter_type_changed) &&
      (has_rule(change, RuleId::template_parameter_removed) ||
       has_rule(change, RuleId::function_made_template))) {
    return std::nullopt;
  }
  return (&after != &change || is_told_by_signatures(change)) && was != change.name &&
                 now != change.name
             ? std::optional(std::array<std::string, 3>{was, now})
             : std::nullopt;
}

} // namespace

bool takes_other_arguments(const Change& change) {
  const Both<std::vector<std::string>>& forms = change.grounds->calls.forms;
  return change.change == ChangeType::changed && forms.old_.size() == 1 && forms.new_.size() == 1 &&
         forms.old_ != forms.new_ &&
         any_of(std::array{RuleId::parameter_added, RuleId::parameter_removed,
                           RuleId::parameter_type_changed, RuleId::optional_parameter_added},
                [&](RuleId rule) { return has_rule(change, rule); });
}

bool is_told_by_signatures(const Change& change) {
  // A longer list hides the change, which the parameter's name would tell.
  constexpr std::ptrdiff_t most_commas = 1;
  const Both<std::vector<std::string>>& forms = change.grounds->calls.forms;
  return takes_other_arguments(change) && change.replaced_by.empty() &&
         std::ranges::count(forms.old_.front(), ',') <= most_commas &&
         std::ranges::count(forms.new_.front(), ',') <= most_commas;
}

std::vector<Upgrade> upgrades_of(const ChangeSet& news) {
  StringMap<std::vector<const Change*>> added;
  for (const Change& change : news.changes) {
    if (change.change == ChangeType::added && change.severity != Severity::breaking) {
      added[change.name].push_back(&change);
    }
  }
  std::vector<Upgrade> upgrades;
  StringMap<std::pair<std::size_t, std::vector<std::string>>> moves;
  for (const Change& change : news.changes) {
    const auto texts = change.severity == Severity::breaking && !change.relation
                           ? texts_of(change, added)
                           : std::nullopt;
    if (!texts) {
      continue;
    }
    const auto& [was, now, name] = *texts;
    auto [move, is_new] = moves.try_emplace(was + now, upgrades.size(), std::vector<std::string>());
    if (is_new) {
      // A row cannot be wrapped, so a long signature gives way to its name.
      const bool is_long = was.size() + now.size() > max_line_length - 50;
      const auto shown = [&](const std::string& text) {
        return markdown_code(is_long ? text.substr(0, text.find('(')) : text);
      };
      const bool as_advised =
          !change.replaced_by.empty() &&
          contains(change.deprecation.value_or(""), split_scope(change.replaced_by).second);
      if (shown(was) == shown(now)) {
        continue;
      }
      upgrades.push_back(
          {shown(was), shown(now) + (as_advised ? ", as its deprecation said" : ""), &change});
    }
    if (!name.empty() && move->second.first < upgrades.size()) {
      move->second.second.push_back(markdown_code(name));
    }
  }
  for (const auto& [key, move] : moves) {
    if (!move.second.empty()) {
      upgrades[move.first].was += " for " + listed(move.second, 2);
    }
  }
  return upgrades;
}

} // namespace doxdiff
