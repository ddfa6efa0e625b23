#include "compat/meaning/comparisons.hpp"

#include "support/text.hpp"

namespace doxdiff {

Resolution resolve_rewritten(const Program& program, const Call& call) {
  using Result = Resolution::Result;
  Resolution own = resolve_call(program, call);
  std::string_view sign = call.name;
  if (own.result != Result::no_match || !consume_prefix(sign, "operator") ||
      !is_one_of(sign, {"<", ">", "<=", ">=", "==", "!="})) {
    return own;
  }
  const auto as = [&](const char* name) {
    Call other = call;
    other.name = name;
    Resolution found = resolve_call(program, other);
    if (found.result == Result::no_match) {
      std::ranges::reverse(other.arguments);
      found = resolve_call(program, other);
    }
    return found;
  };
  const auto is_defaulted = [](const Resolution& found) {
    return found.result == Result::resolved && found.function.symbol->is(Trait::defaulted);
  };
  Resolution ordering = as("operator<=>");
  if (!is_one_of(sign, {"==", "!="})) {
    return ordering;
  }
  const Resolution equality = as("operator==");
  return equality.result == Result::no_match ? (is_defaulted(ordering) ? ordering : own)
         : ordering.result == Result::resolved || is_defaulted(equality) ? equality
                                                                         : own;
}

} // namespace doxdiff
