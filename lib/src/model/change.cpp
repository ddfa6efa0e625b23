#include "model/change.hpp"

#include "support/containers.hpp"
#include "support/paths.hpp"

namespace doxdiff {

bool is_file(const Change& change) {
  return change.kind == "header" || change.kind == "source";
}

std::string_view file_kind(std::string_view path) {
  return file_role(path) == FileRole::header ? "header" : "source";
}

bool has_rule(const Change& change, std::string_view rule) {
  return change.rule == rule || has(change.other_rules, rule);
}

bool is_break(const Change& change) {
  return change.confirmed && change.severity == Severity::breaking;
}

std::size_t affected_by(const Change& change) {
  return change.impact ? change.impact->affected : 0;
}

int new_line_of(const Change& change) {
  return change.change == ChangeType::removed ? 0 : change.line;
}

void add_detail(std::string& detail, std::string_view phrase) {
  detail += detail.empty() || phrase.empty() ? "" : "; ";
  detail += phrase;
}

} // namespace doxdiff
