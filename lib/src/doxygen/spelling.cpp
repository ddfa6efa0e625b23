#include "doxygen/spelling.hpp"

#include "cxx/type_spelling.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::string respell_type(Tokens tokens) {
  for (std::string_view& token : tokens) {
    // Doxygen 1.9.4 loses the space after "typename" in places.
    if (token.size() > std::string_view("typename").size()) {
      consume_prefix(token, "typename");
    }
  }
  return spell_type(std::move(tokens));
}

std::string respell_type(std::string_view text) {
  return respell_type(tokenize(text));
}

} // namespace doxdiff
