#include "doxygen/spelling.hpp"

#include "cxx/type_spelling.hpp"
#include "support/containers.hpp"

namespace doxdiff {

Tokens with_typename_apart(Tokens tokens) {
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    constexpr std::string_view keyword = "typename";
    if (tokens[i].size() > keyword.size() && tokens[i].starts_with(keyword) &&
        is_one_of(tokens[i + 1], {"::", "<"})) {
      tokens[i].remove_prefix(keyword.size());
    }
  }
  return tokens;
}

std::string respell_type(Tokens tokens) {
  return spell_type(with_typename_apart(std::move(tokens)));
}

std::string respell_type(std::string_view text) {
  return respell_type(tokenize(text));
}

} // namespace doxdiff
