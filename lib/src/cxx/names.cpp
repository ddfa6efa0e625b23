#include "cxx/names.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::string qualify(std::string_view scope, std::string_view name) {
  std::string result(scope);
  result += scope.empty() || name.empty() ? "" : "::";
  return result += name;
}

std::pair<std::string_view, std::string_view> split_scope(std::string_view qualified) {
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < qualified.size(); ++i) {
    const char c = qualified[i];
    // What follows "operator" is part of the name, whatever it holds.
    if (const std::string_view rest = qualified.substr(i);
        i == start && rest.starts_with("operator") && (rest.size() == 8 || !is_word(rest[8]))) {
      break;
    }
    if (c == '<' || c == '(' || c == '{') {
      ++depth;
    } else if (c == '>' || c == ')' || c == '}') {
      depth -= depth > 0 ? 1 : 0;
    } else if (c == ':' && depth == 0 && qualified.substr(i).starts_with("::")) {
      start = ++i + 1;
    }
  }
  return {qualified.substr(0, start < 2 ? 0 : start - 2), qualified.substr(start)};
}

std::string_view without_arguments(std::string_view name) {
  int depth = 0;
  for (std::size_t i = name.size(); name.ends_with('>') && i-- > 0;) {
    depth += static_cast<int>(name[i] == '>') - static_cast<int>(name[i] == '<');
    if (depth == 0) {
      return trim(name.substr(0, i));
    }
  }
  return name;
}

bool name_ends_with(std::string_view name, std::string_view ending) {
  return consume_suffix(name, ending) &&
         (name.empty() || name.ends_with('/') || name.ends_with("::"));
}

std::string_view word_of(std::string_view name) {
  consume_prefix(name, "~");
  const auto end = std::ranges::find_if_not(name, is_word);
  return end != name.end() && *end == '.' ? name.substr(name.rfind('.') + 1)
                                          : std::string_view(name.begin(), end);
}

} // namespace doxdiff
