#include "cxx/scan/heads.hpp"

#include "cxx/names.hpp"
#include "cxx/type_spelling.hpp"

#include <utility>

namespace doxdiff {
namespace {

std::string_view word_at(TokenSpan words, std::size_t place) {
  return place < words.size() ? words[place] : "";
}

/// The place after the bracket that opens at `place`, if one of that kind does.
std::size_t past(TokenSpan words, std::size_t place, std::string_view bracket) {
  return word_at(words, place) == bracket
             ? std::min(closing_bracket(words, place) + 1, words.size())
             : place;
}

std::size_t past_macros(TokenSpan words, std::size_t place) {
  while (looks_like_macro(word_at(words, place)) ||
         (is_identifier(word_at(words, place)) && word_at(words, place + 1) == "(")) {
    place = past(words, place + 1, "(");
  }
  return place;
}

std::size_t end_of_constraint(TokenSpan words, std::size_t place) {
  while (true) {
    place += word_at(words, place) == "!" ? 1 : 0;
    if (word_at(words, place) == "requires") {
      place = past(words, past(words, place + 1, "("), "{");
    } else {
      // A compiler's own trait is called like a function.
      const bool is_trait =
          word_at(words, place).starts_with("__is_") || looks_like_macro(word_at(words, place));
      place = word_at(words, place) == "(" || is_trait
                  ? past(words, is_trait ? end_of_name(words, place) : place, "(")
                  : end_of_name(words, place);
    }
    if (!is_one_of(word_at(words, place), {"&&", "||"})) {
      return place;
    }
    ++place;
  }
}

} // namespace

TemplateHeaders without_template_headers(TokenSpan words) {
  TemplateHeaders headers{.rest = words};
  for (std::size_t at = past_macros(words, 0); at < words.size();) {
    if (is_one_of(words[at], {"export", "extern"}) || words[at].starts_with('"')) {
      ++at;
      continue;
    }
    if (words[at] != "template" || word_at(words, at + 1) != "<" ||
        closing_bracket(words, at + 1) == words.size()) {
      break;
    }
    at += headers.lists.emplace_back(inside(words, at + 1)).size() + 3;
    if (word_at(words, at) == "requires") {
      const std::size_t end = end_of_constraint(words, at + 1);
      headers.constraint = words.subspan(at + 1, end - at - 1);
      at = end;
    }
    headers.rest = words.subspan(at);
  }
  return headers;
}

std::size_t end_of_name(TokenSpan words, std::size_t start) {
  std::size_t at = start + (word_at(words, start) == "::" ? 1 : 0);
  while (true) {
    at += is_one_of(word_at(words, at), {"~", "template"}) ? 1 : 0;
    if (!is_identifier(word_at(words, at)) || words[at] == "operator") {
      return at;
    }
    const std::size_t close =
        word_at(words, ++at) == "<" ? closing_bracket(words, at) : words.size();
    at = close < words.size() ? close + 1 : at;
    if (word_at(words, at) != "::") {
      return at;
    }
    ++at;
  }
}

std::size_t scope_keyword(TokenSpan words) {
  std::size_t at = past_macros(words, 0);
  while (is_one_of(word_at(words, at), {"typedef", "static", "const", "constexpr", "volatile",
                                        "extern", "inline", "export", "mutable"})) {
    at = past_macros(words, at + 1);
  }
  if (word_at(words, at) == "namespace") {
    return at;
  }
  const bool is_type = is_one_of(word_at(words, at), {"class", "struct", "union", "enum"});
  return is_type && parse_type_head(after(words, at)) ? at : words.size();
}

std::optional<TypeHead> parse_type_head(TokenSpan words) {
  TypeHead head;
  std::size_t at = is_one_of(word_at(words, 0), {"class", "struct"}) ? 1 : 0;
  while (at < words.size() && words[at] != ":") {
    const std::size_t end = end_of_name(words, at);
    const std::size_t next = past(words, end, "(");
    const TokenSpan piece = words.subspan(at, next - at);
    const bool has_real_name = !head.name.empty() && !looks_like_macro(head.name.front());
    if (end == at || words[end - 1] == "::" ||
        (next > end && !head.name.empty() && word_at(words, next).empty())) {
      return std::nullopt;
    }
    if (!head.name.empty() && piece.size() == 1 &&
        (words[at] == "final" || words[at].ends_with("_FINAL"))) {
      head.is_final = true;
    } else if (next > end || (has_real_name && piece.size() == 1 && looks_like_macro(words[at]))) {
      head.macros.push_back(piece);
    } else if (const TokenSpan earlier = std::exchange(head.name, piece); !earlier.empty()) {
      head.macros.push_back(earlier);
    }
    at = next;
  }
  head.after_colon = after(words, at);
  return head;
}

std::vector<Base> parse_bases(TokenSpan list, Access usual) {
  std::vector<Base> bases;
  for (TokenSpan words : split_at_commas(list)) {
    Base base{.access = usual, .is_virtual = false};
    for (; words.size() > 1 && (words[0] == "virtual" || access_named(words[0]));
         words = words.subspan(1)) {
      base.access = access_named(words[0]).value_or(base.access);
      base.is_virtual = *base.is_virtual || words[0] == "virtual";
    }
    const std::string spelled = spell_type({words.begin(), words.end()});
    base.name = without_arguments(spelled);
    base.arguments = spelled.substr(base.name.size());
    bases.push_back(std::move(base));
  }
  return bases;
}

std::optional<Access> access_named(std::string_view word) {
  if (word == "public") {
    return Access::public_;
  }
  return word == "protected" ? Access::protected_
         : word == "private" ? std::optional(Access::private_)
                             : std::nullopt;
}

} // namespace doxdiff
