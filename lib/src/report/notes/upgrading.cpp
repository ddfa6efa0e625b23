#include "report/notes/upgrading.hpp"

#include "cxx/names.hpp"
#include "digest/news.hpp"
#include "model/change.hpp"
#include "report/notes/bullets.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The two cells of a row, which cannot be wrapped, may be this long together.
constexpr std::size_t longest_cells = max_line_length - 10;

std::string only_form(const Change& change, Side side, const std::string& name) {
  const std::vector<std::string>& forms = change.grounds->calls.forms[side];
  return forms.size() == 1 ? forms.front() : name;
}

std::string as_written(const Change& change, const std::string& name) {
  return change.grounds->is_named_bare ? std::string(split_scope(name).second) : name;
}

Upgrade include_row(const Change& change) {
  const Both<std::string>& headers = change.grounds->included_as;
  return {markdown_code("#include <" + headers.old_ + ">"),
          markdown_code("#include <" + headers.new_ + ">"), &change};
}

/// A long signature gives way to its name. Unset where the cells are the same then.
std::optional<Upgrade> row_of(const Change& change, const std::string& was,
                              const std::string& now) {
  constexpr std::size_t room_for_remarks = 40;
  const bool is_long = was.size() + now.size() > longest_cells - room_for_remarks ||
                       contains(was + now, "enable_if");
  const auto shown = [&](const std::string& text) {
    return markdown_code(as_written(change, is_long ? text.substr(0, text.find('(')) : text));
  };
  return shown(was) == shown(now)
             ? std::nullopt
             : std::optional(Upgrade{shown(was), shown(now), &change, {&change}});
}

/// Empty where more than its parameters changed.
std::string new_use_of_name(const Change& change) {
  const std::string form = only_form(change, Side::new_, "");
  return form.empty() || !findings_beside_parameters(change).empty()
             ? ""
             : "the old name now takes " + markdown_code(form.substr(form.find('(')));
}

/// What else is to be said of the change goes into the row where it fits, and else into a bullet.
std::optional<Upgrade> successor_row(const Change& change) {
  const bool is_renamed = change.change == ChangeType::renamed;
  const std::string& form = change.grounds->calls.replacement;
  std::optional<Upgrade> row =
      row_of(change, only_form(change, Side::old_, is_renamed ? change.old_name : change.name),
             is_renamed     ? only_form(change, Side::new_, change.name)
             : form.empty() ? change.replaced_by
                            : form);
  if (!row) {
    return row;
  }
  if (!is_renamed &&
      contains(change.deprecation.value_or(""), split_scope(change.replaced_by).second)) {
    row->now += ", as its deprecation said";
  }
  const bool name_stays = change.change == ChangeType::changed;
  const std::string more = name_stays ? new_use_of_name(change) : clauses_for_notes(change);
  if ((name_stays && more.empty()) ||
      row->was.size() + row->now.size() + more.size() + 2 > longest_cells) {
    row->told.clear();
  } else if (!more.empty()) {
    row->now += "; " + more;
  }
  return row;
}

/// One overload went, and one came. Constructors and operators share a name by no one's choice.
std::optional<Upgrade> overload_row(const Change& change, const std::vector<const Change*>& twins) {
  const std::string was = only_form(change, Side::old_, change.name);
  const std::string now = only_form(*twins.front(), Side::new_, change.name);
  if (twins.size() != 1 || change.kind == "constructor" || contains(change.name, "operator") ||
      was == change.name || now == change.name) {
    return std::nullopt;
  }
  std::optional<Upgrade> row = row_of(change, was, now);
  if (row) {
    row->told.push_back(twins.front());
  }
  return row;
}

/// One row for the declarations that went from one header to another. A bullet tells of many.
std::vector<Upgrade> move_rows(const std::vector<const Change*>& moved) {
  constexpr std::size_t most_named = 3;
  std::map<std::pair<std::string, std::string>, std::vector<const Change*>> by_way;
  for (const Change* change : moved) {
    by_way[{change->grounds->included_as.old_, change->grounds->included_as.new_}].push_back(
        change);
  }
  std::vector<Upgrade> rows;
  for (const auto& [way, changes] : by_way) {
    auto names =
        transformed(changes, [](const Change* change) { return markdown_code(change->name); });
    sort_unique(names);
    Upgrade row = include_row(*changes.front());
    row.was += " for " + listed(names);
    row.told = filtered(changes,
                        [](const Change* change) { return change->grounds->findings.size() == 1; });
    if (names.size() <= most_named && row.was.size() + row.now.size() <= longest_cells) {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

} // namespace

Findings findings_beside_parameters(const Change& change) {
  Findings others = change.grounds->findings;
  std::erase_if(others, [](const Finding& finding) {
    return std::holds_alternative<ExtraParameters>(finding.operands) ||
           finding.rule == RuleId::parameter_type_changed;
  });
  return others;
}

bool is_told_by_signatures(const Change& change) {
  const Both<std::vector<std::string>>& forms = change.grounds->calls.forms;
  const Findings& findings = change.grounds->findings;
  if (change.change != ChangeType::changed || forms.old_.size() != 1 || forms.new_.size() != 1 ||
      forms.old_ == forms.new_ || !change.replaced_by.empty() ||
      contains(forms.old_[0] + forms.new_[0], "enable_if") ||
      findings_beside_parameters(change).size() == findings.size()) {
    return false;
  }
  // A longer list hides the change, which the parameter's name would tell.
  const bool retypes_several = count_if(findings, [](const Finding& one) {
                                 return one.rule == RuleId::parameter_type_changed;
                               }) > 1;
  const std::ptrdiff_t most_commas = retypes_several ? 3 : 1;
  const bool is_short = std::ranges::count(forms.old_.front(), ',') <= most_commas &&
                        std::ranges::count(forms.new_.front(), ',') <= most_commas;
  const bool lacks_names = any_of(findings, [](const Finding& finding) {
    const auto* extra = std::get_if<ExtraParameters>(&finding.operands);
    return extra != nullptr && extra->parameters.empty();
  });
  // Users do not write an optional parameter's type, and want its name.
  return lacks_names || (is_short && !has_rule(change, RuleId::optional_parameter_added));
}

std::vector<Upgrade> upgrades_of(const ChangeSet& news) {
  StringMap<std::vector<const Change*>> added;
  for (const Change& change : news.changes) {
    if (change.change == ChangeType::added && change.severity != Severity::breaking) {
      added[change.name].push_back(&change);
    }
  }
  std::vector<Upgrade> upgrades;
  std::vector<const Change*> moved;
  for (const Change& change : news.changes) {
    if (change.severity != Severity::breaking || change.relation) {
      continue;
    }
    const std::vector<const Change*>* twins =
        change.change == ChangeType::removed ? lookup(added, change.name) : nullptr;
    std::optional<Upgrade> row;
    if (is_file(change)) {
      if (change.change == ChangeType::renamed &&
          change.grounds->included_as.old_ != change.grounds->included_as.new_) {
        row = include_row(change);
        row->told = {&change};
      }
    } else if (change.change == ChangeType::renamed || !change.replaced_by.empty()) {
      row = successor_row(change);
    } else if (has_rule(change, RuleId::header_changed)) {
      moved.push_back(&change);
    } else if (twins != nullptr) {
      row = overload_row(change, *twins);
    } else if (is_told_by_signatures(change) && findings_beside_parameters(change).empty() &&
               change.grounds->verdict.condition.empty()) {
      row = row_of(change, only_form(change, Side::old_, ""), only_form(change, Side::new_, ""));
    }
    if (row) {
      upgrades.push_back(std::move(*row));
    }
  }
  append(upgrades, move_rows(moved));
  return upgrades;
}

} // namespace doxdiff
