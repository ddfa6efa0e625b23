#include "cxx/scan/unread_code.hpp"

#include "cxx/names.hpp"
#include "cxx/tokens.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

bool may_declare(const UnreadCode& code, std::string_view name) {
  const Tokens tokens = tokenize(code.text);
  const TokenSpan words = TokenSpan(tokens).subspan(code.is_call ? 1 : 0);
  const bool is_operator = name.starts_with("operator") || name.starts_with('~');
  if (!code.is_call) {
    return has(words, is_operator ? name.substr(0, name.starts_with('~') ? 1 : 8)
                                  : without_arguments(name));
  }
  const std::string lower = lower_case(name);
  return is_operator || tokens.front() == "include" || any_of(words, [&](std::string_view word) {
           return is_identifier(word) &&
                  (word == name || (word.size() > 1 && !is_builtin_type(word) &&
                                    contains(lower, lower_case(word))));
         });
}

bool may_be_same_scope(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) {
    std::swap(a, b);
  }
  while (!b.empty() && !a.empty()) {
    const auto [a_outer, a_last] = split_scope(a);
    const auto [b_outer, b_last] = split_scope(b);
    b = a_last == b_last ? b_outer : b;
    a = a_outer;
  }
  return b.empty();
}

} // namespace doxdiff
