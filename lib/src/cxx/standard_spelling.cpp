#include "cxx/standard_spelling.hpp"

#include "cxx/tokens.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

bool has_default_arguments(std::string_view name) {
  return name.starts_with("basic_") || name.ends_with("map") || name.ends_with("set") ||
         is_one_of(name,
                   {"vector", "deque", "list", "forward_list", "queue", "stack", "unique_ptr"});
}

bool is_default_for(const TypeNode& argument, const TypeNode& first) {
  if (argument.kind != Kind::instance || argument.parts.size() != 2) {
    return false;
  }
  const std::string& name = argument.parts[0].text;
  return name == "std::allocator" ||
         (argument.parts[1] == first &&
          is_one_of(name, {"std::char_traits", "std::less", "std::hash", "std::equal_to",
                           "std::default_delete", "std::deque"}));
}

} // namespace

TypeNode in_usual_spelling(TypeNode type) {
  std::vector<TypeNode>& parts = type.parts;
  std::string_view name =
      type.kind == Kind::instance && parts.size() > 1 ? std::string_view(parts[0].text) : "";
  if (!consume_prefix(name, "std::") || !has_default_arguments(name)) {
    return type;
  }
  const std::size_t required = name.ends_with("map") ? 3 : 2;
  while (parts.size() > required && is_default_for(parts.back(), parts[1])) {
    parts.pop_back();
  }
  if (parts.size() == 2 && consume_prefix(name, "basic_") &&
      is_one_of(parts[1].text, {"char", "wchar_t"})) {
    std::string alias = parts[1].text == "char" ? "std::" : "std::w";
    return {Kind::name, std::move(alias.append(name)), {}, type.is_const, type.is_volatile};
  }
  return type;
}

std::string with_long_traits(std::string_view code) {
  const Tokens tokens = tokenize(code);
  std::unordered_map<std::size_t, std::string_view> members;
  Tokens result;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::string_view word = tokens[i];
    const bool is_standard =
        i >= 2 && tokens[i - 2] == "std" && i + 1 < tokens.size() && tokens[i + 1] == "<";
    if (is_standard && (word.ends_with("_t") || word.ends_with("_v"))) {
      members[closing_bracket(tokens, i + 1)] = word.ends_with("_t") ? "type" : "value";
      word.remove_suffix(2);
    }
    if (word != "typename") {
      result.push_back(word);
    }
    if (const std::string_view* member = lookup(members, i)) {
      result.emplace_back("::");
      result.push_back(*member);
    }
  }
  return spell(result);
}

} // namespace doxdiff
