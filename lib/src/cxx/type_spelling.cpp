#include "cxx/type_spelling.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Where the type name that ends just before `end` starts.
std::size_t start_of_type_name(const Tokens& tokens, std::size_t end) {
  std::size_t at = end;
  while (at > 0) {
    for (int depth = 0; at > 0 && (depth > 0 || tokens[at - 1] == ">"); --at) {
      depth += static_cast<int>(tokens[at - 1] == ">") - static_cast<int>(tokens[at - 1] == "<");
    }
    if (at == 0 || !is_identifier(tokens[at - 1])) {
      return at > 0 && tokens[at] == "::" ? at : end;
    }
    --at;
    while (at > 0 && is_builtin_type(tokens[at]) && is_builtin_type(tokens[at - 1])) {
      --at;
    }
    if (at == 0 || tokens[at - 1] != "::") {
      break;
    }
    --at;
  }
  return at;
}

void move_qualifiers_left(Tokens& tokens) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i] == "const" || tokens[i] == "volatile") {
      const std::size_t start =
          is_one_of(tokens[i - 1], {"const", "volatile"}) ? i : start_of_type_name(tokens, i);
      const auto place = tokens.begin() + static_cast<std::ptrdiff_t>(i);
      std::rotate(tokens.begin() + static_cast<std::ptrdiff_t>(start), place, place + 1);
      if (start > 0 && tokens[start] == "const" && tokens[start - 1] == "volatile") {
        std::swap(tokens[start], tokens[start - 1]);
      }
    }
  }
}

void append_integer_type(Tokens& result, TokenSpan words) {
  const bool is_char = has(words, "char");
  if (has(words, "unsigned") || (is_char && has(words, "signed"))) {
    result.emplace_back(has(words, "unsigned") ? "unsigned" : "signed");
  }
  bool sized = false;
  for (const std::string_view word : words) {
    if (!is_one_of(word, {"unsigned", "signed", "int"})) {
      result.push_back(word);
      sized = true;
    }
  }
  if (!sized) {
    result.emplace_back("int");
  }
}

} // namespace

std::string spell_type(Tokens tokens) {
  std::erase_if(tokens, [](std::string_view token) {
    return is_one_of(token, {"typename", "struct", "class", "enum", "union", "register"});
  });
  move_qualifiers_left(tokens);
  const auto is_integer_word = [](std::string_view token) {
    return is_one_of(token, {"unsigned", "signed", "int", "long", "short", "char"});
  };
  if (!any_of(tokens, is_integer_word)) {
    return spell(tokens);
  }
  Tokens result;
  for (auto at = tokens.begin(); at != tokens.end();) {
    const auto end = std::find_if_not(at, tokens.end(), is_integer_word);
    if (end == at) {
      result.push_back(*at++);
    } else {
      append_integer_type(result, {at, end});
      at = end;
    }
  }
  return spell(result);
}

std::string spell_declaration(std::string type, const std::string& name) {
  const Tokens tokens = tokenize(type);
  const std::size_t round = find_outside_brackets(tokens, "(");
  std::size_t place = std::min(round, find_outside_brackets(tokens, "["));
  if (place == round && round + 1 < tokens.size() &&
      (is_one_of(tokens[round + 1], {"*", "&"}) || contains(spell(inside(tokens, round)), "::*"))) {
    for (place = round + 1; place < tokens.size() && !is_one_of(tokens[place], {")", "["});
         ++place) {
    }
  }
  const auto at = place < tokens.size() && !contains(type, "decltype")
                      ? static_cast<std::size_t>(tokens[place].data() - type.data())
                      : type.size();
  return name.empty() ? type : type.insert(at, " " + name);
}

} // namespace doxdiff
