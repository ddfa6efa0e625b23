#include "cxx/placement.hpp"

#include "support/text.hpp"

namespace doxdiff {

bool Condition::operator==(const Condition& other) const {
  return text == other.text || without_spaces(text) == without_spaces(other.text);
}

Standards Placement::standards() const {
  Standards all = every_standard;
  for (const Condition& condition : conditions) {
    all &= condition.holds;
  }
  return all;
}

} // namespace doxdiff
