#include "cxx/placement.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

bool Condition::operator==(const Condition& other) const {
  return text == other.text || without_spaces(text) == without_spaces(other.text);
}

std::string spell_conditions(const std::vector<Condition>& conditions) {
  auto terms = transformed(conditions, [&](const Condition& condition) {
    return conditions.size() > 1 && contains(condition.text, "||") ? "(" + condition.text + ")"
                                                                   : condition.text;
  });
  return join(terms, " && ");
}

Standards Placement::standards() const {
  Standards all = every_standard;
  for (const Condition& condition : conditions) {
    all &= condition.holds;
  }
  return all;
}

} // namespace doxdiff
