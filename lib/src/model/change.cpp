#include "model/change.hpp"

#include "model/difference.hpp"

namespace doxdiff {

std::string_view to_string(Compatibility compatibility) {
  constexpr std::array<std::string_view, 3> names{"breaks", "holds", "unknown"};
  return names.at(static_cast<std::size_t>(compatibility));
}

std::string_view to_string(Basis basis) {
  return basis == Basis::compiler ? "compiler" : "rules";
}

bool may_break(const Change& change) {
  return change.compatibility == Compatibility::unknown && !is_break(change) && !change.overruled;
}

bool is_file(const Change& change) {
  return change.kind == "header" || change.kind == "source";
}

bool is_unnamed_include(const Change& change) {
  return change.external && change.to == unnamed_header;
}

bool is_led_by(const Change& change, RuleId rule) {
  return change.rule == rule_of(rule).id;
}

bool has_rule(const Change& change, RuleId rule) {
  return is_led_by(change, rule) || has(change.other_rules, rule_of(rule).id);
}

bool is_only_seen(const Change& change) {
  return change.grounds && change.grounds->extent != Extent::project;
}

bool is_of_documentation(const Change& change) {
  return change.kind == "page" || is_led_by(change, RuleId::docs_changed);
}

bool neglects_docs(const Change& change) {
  return has_rule(change, RuleId::undocumented_added) || has_rule(change, RuleId::docs_stale);
}

bool is_break(const Change& change) {
  return change.confirmed && change.severity == Severity::breaking;
}

std::size_t affected_by(const Change& change) {
  return change.impact ? change.impact->affected : 0;
}

Weight weight_of(const Change& change) {
  return change.impact ? Weight{change.impact->lines.value_or(0), change.impact->headers,
                                change.impact->affected}
                       : Weight();
}

bool has_cost(const Change& change) {
  return change.impact && (change.impact->lines.value_or(0) > 0 || change.impact->headers > 0);
}

int new_line_of(const Change& change) {
  return change.change == ChangeType::removed ? 0 : change.line;
}

} // namespace doxdiff
