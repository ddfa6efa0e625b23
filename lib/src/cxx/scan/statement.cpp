#include "cxx/scan/statement.hpp"

#include "cxx/scan/heads.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using End = Statement::End;
using Kind = Directive::Kind;

bool is_access(std::string_view word) {
  return is_one_of(word, {"public", "protected", "private"});
}

/// Whether the `=` at a place is part of an operator's name.
bool names_operator(TokenSpan words, std::size_t place) {
  const std::size_t first = place - std::min<std::size_t>(place, 3);
  const auto before = words.subspan(first, place - first);
  const auto keyword = std::ranges::find(before, "operator");
  return keyword != before.end() &&
         std::none_of(keyword + 1, before.end(),
                      [](std::string_view word) { return word == "(" || is_identifier(word); });
}

/// As `requires` and `requires(T a)` do, where they start an expression and not a clause.
bool ends_in_requirement(TokenSpan words) {
  const auto keyword = std::find(words.rbegin(), words.rend(), "requires");
  const auto next = static_cast<std::size_t>(words.rend() - keyword);
  return next > 1 && (next == words.size() ||
                      (words[next] == "(" && closing_bracket(words, next) + 1 == words.size() &&
                       is_one_of(words[next - 2], {"requires", "&&", "||", "!", "<", ",", "="})));
}

/// Whether a `{` after these words is part of an expression, and so opens no body or scope.
bool opens_expression(TokenSpan words) {
  if (ends_in_requirement(words)) {
    return true;
  }
  words = without_template_headers(words).rest;
  if (words.empty()) {
    return false;
  }
  bool has_parameters = false;
  bool has_initializers = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "=" && !names_operator(words, i)) {
      return true;
    }
    if (words[i] == "(" ||
        (words[i] == "<" && i > 0 && is_identifier(words[i - 1]) && words[i - 1] != "operator")) {
      const std::size_t close = closing_bracket(words, i);

      has_parameters = has_parameters || words[i] == "(";
      i = close < words.size() ? close : i;
    }
    has_initializers = has_initializers || (has_parameters && words[i] == ":");
  }
  if (scope_keyword(words) < words.size() || words.back().starts_with('"')) {
    return false;
  }
  const bool follows_name = is_identifier(words.back()) || words.back() == ">";
  return has_initializers ? follows_name : !has_parameters && !is_only_macros(words);
}

/// Whether the words are unknown macros, which need no semicolon, and start no declaration.
bool stands_alone(TokenSpan words, std::string_view class_name) {
  const bool is_call = words.size() > 2 && is_identifier(words[0]) && words[1] == "(" &&
                       closing_bracket(words, 1) + 1 == words.size() &&
                       attribute_length(words) == 0 &&
                       !is_one_of(words[0], {"decltype", "explicit", "operator"});
  return words.empty() || (words[0] != class_name && (is_call || is_only_macros(words)));
}

} // namespace

const Token& Statement::token_of(std::string_view word) const {
  const auto found = std::ranges::find_if(
      tokens, [&](const Token& token) { return token.text.data() == word.data(); });
  return found == tokens.end() ? tokens.front() : *found;
}

const Statement& StatementReader::read(std::string_view class_name) {
  constexpr std::size_t usual_length = 32;
  m_statement.words.reserve(usual_length);
  m_statement.tokens.reserve(usual_length);
  while (!m_stream.at_end()) {
    if (const Directive* directive = m_stream.directive()) {
      if (m_depth == 0 && stands_alone(m_statement.words, class_name)) {
        break;
      }
      pass_directive(*directive);
      continue;
    }
    const Token token = m_stream.peek();
    if (token.text == "}") {
      break;
    }
    if (token.text == ";" ||
        (token.text == ":" && m_depth == 0 && !class_name.empty() && is_label())) {
      m_stream.take();
      finish(token.text == ";" ? End::semicolon : End::label);
      return m_statement;
    }
    if (token.text == "{") {
      Tokens head = m_statement.words.size() < max_statement ? m_statement.words : Tokens();
      take_attributes(head);
      const bool in_header = m_header_depth > 0 && m_value_depth && !has(head, "(");
      if (m_depth == 0 && !in_header && !opens_expression(head) && !is_value_in_arguments()) {
        m_stream.take();
        finish(End::brace);
        return m_statement;
      }
      take_braces();
    } else if (!expands(token)) {
      add(m_stream.take());
    }
  }
  finish(End::other);
  return m_statement;
}

const Statement& StatementReader::read_declarators() {
  m_statement.words.clear();
  m_statement.tokens.clear();
  m_depth = m_header_depth = 0;
  m_value_depth.reset();
  return read({});
}

void StatementReader::finish(End end) {
  m_statement.end = end;
  m_statement.attributes = take_attributes(m_statement.words);
}

void StatementReader::add(Token token) {
  Tokens& words = m_statement.words;
  const std::string_view last = words.empty() ? "" : words.back();
  // Between template arguments that are written close, a `<` set apart is a comparison.
  if (token.text == "<" && last != "operator" && last != "template" && !last.empty()) {
    const bool is_apart =
        last.end() + 1 == token.text.begin() && m_stream.peek().text.begin() != token.text.end();
    token.text = is_apart && m_close_angles > 0 ? std::string_view("< ") : token.text;
  }
  const std::string_view text = token.text;
  m_close_angles += static_cast<int>(text == "<" && m_stream.peek().text.begin() == text.end()) -
                    static_cast<int>(text == ">" && m_close_angles > 0);
  m_depth += static_cast<int>(text == "(" || text == "[") -
             static_cast<int>(m_depth > 0 && (text == ")" || text == "]"));
  if (m_depth == 0 && text == "<" &&
      (last == "template" || (m_header_depth > 0 && is_identifier(last)))) {
    ++m_header_depth;
  }
  const bool ends_header =
      m_depth == 0 && text == ">" && m_header_depth > 0 && --m_header_depth == 0;
  if (ends_header ||
      (m_value_depth && (m_depth < *m_value_depth || (text == "," && m_depth == m_value_depth)))) {
    m_value_depth.reset();
  } else if (text == "=" && !m_value_depth && !names_operator(words, words.size())) {
    m_value_depth = m_depth;
  }
  words.push_back(text);
  m_statement.tokens.push_back(token);
  // A pragma stands between declarations, and belongs to none.
  if (m_depth == 0 && text == ")" && is_one_of(words.front(), {"_Pragma", "__pragma"})) {
    words.clear();
    m_statement.tokens.clear();
  }
}

bool StatementReader::expands(const Token& token) {
  const Macro* macro = m_stream.macro_named(token);
  const Tokens& words = m_statement.words;
  if (macro == nullptr) {
    return false;
  }
  // A function and a macro may share their name, but a declaration does not start with it.
  const bool is_plainly_macro = looks_like_macro(token.text) || is_only_macros(words);
  const bool is_alias_target = words.size() == 3 && words[0] == "namespace" && words[2] == "=";
  const bool names_namespace =
      !macro->parameters && (is_alias_target || (!words.empty() && words.back() == "namespace") ||
                             (macro->role == MacroRole::plain && is_qualifier()));
  const bool wanted = [&] {
    if (macro->role == MacroRole::decoration) {
      return is_plainly_macro || !macro->parameters || !macro->body.empty() || m_depth > 0;
    }
    if (m_value_depth) {
      return names_namespace;
    }
    switch (macro->role) {
    case MacroRole::wrapper: return is_plainly_macro || !any_of(token.text, is_lower);
    case MacroRole::code: return is_plainly_macro && m_depth == 0 && m_header_depth == 0;
    default: return names_namespace;
    }
  }();
  const bool is_replaced = wanted && m_stream.expand(*macro);
  m_statement.has_macro = m_statement.has_macro || is_replaced;
  return is_replaced;
}

bool StatementReader::is_qualifier() {
  const TokenStream::Position name = m_stream.position();
  m_stream.take();
  const bool qualifies = m_stream.peek().text == "::";
  m_stream.seek(name);
  return qualifies;
}

bool StatementReader::is_label() {
  const Tokens& words = m_statement.words;
  if (words.empty()) {
    return false;
  }
  if (is_access(words.back()) || (words.size() > 1 && is_access(words[words.size() - 2])) ||
      lower_case(words.back()).ends_with("signals")) {
    return words.size() == 1 || is_access(words.back()) || is_access(words[words.size() - 2]) ||
           is_only_macros(TokenSpan(words).first(words.size() - 1));
  }
  const TokenStream::Position colon = m_stream.position();
  m_stream.take();
  m_stream.take();
  const bool is_bit_field = is_one_of(m_stream.peek().text, {";", ","});
  m_stream.seek(colon);
  return !is_bit_field && is_only_macros(words) && words.back() != ")";
}

bool StatementReader::is_value_in_arguments() {
  const TokenStream::Position brace = m_stream.position();
  m_stream.take();
  const bool is_value = !m_stream.at_end() && m_stream.take().text == "}" && !m_stream.at_end() &&
                        is_one_of(m_stream.peek().text, {">", ",", "&&", "||"});
  m_stream.seek(brace);
  return is_value;
}

void StatementReader::take_braces() {
  std::vector<Token> tokens;
  for (int depth = 0; !m_stream.at_end() && (depth > 0 || tokens.empty());) {
    if (const Directive* directive = m_stream.directive()) {
      pass_directive(*directive);
    } else {
      const std::string_view text = tokens.emplace_back(m_stream.take()).text;
      depth += static_cast<int>(text == "{") - static_cast<int>(text == "}");
    }
  }
  constexpr std::size_t most_apart = 256;
  if (tokens.size() > most_apart) {
    Tokens inner;
    std::transform(tokens.begin() + 1, tokens.end() - 1, std::back_inserter(inner),
                   [](const Token& token) { return token.text; });
    tokens = {tokens.front(),
              {m_stream.keep(as_written(inner)), tokens[1].line, tokens[1].region},
              tokens.back()};
  }
  for (const Token& token : tokens) {
    m_statement.words.push_back(token.text);
    m_statement.tokens.push_back(token);
  }
}

void StatementReader::skip_body() {
  const std::size_t variants = m_statement.variants;
  const std::uint32_t region = m_statement.region;
  for (int depth = 1; (depth = m_stream.skip_braced(depth)) > 0 && !m_stream.at_end();) {
    pass_directive(*m_stream.directive());
  }
  // The branches of a body make no other declaration.
  m_statement.variants = variants;
  m_statement.region = region;
}

std::vector<Statement> StatementReader::read_enumerators() {
  std::vector<Statement> items(1);
  int depth = 0;
  int angles = 0;
  while (!m_stream.at_end()) {
    Statement& item = items.back();
    if (const Directive* directive = m_stream.directive()) {
      const LexedCode& code = m_stream.code();
      m_statement.has_include = m_statement.has_include || directive->kind == Kind::include;
      const bool is_dead = directive->kind < Kind::close &&
                           code.regions[directive->region].taken == Region::Taken::never;
      const bool splits_item = directive->kind == Kind::branch && has(item.words, "=") &&
                               item.tokens.front().region <=
                                   code.regions[code.directives[directive->first].region].parent;
      m_stream.seek({splits_item ? code.directives[directive->last].place
                     : is_dead   ? code.directives[directive->next].place
                                 : directive->place + 1});
      if (directive->kind == Kind::branch && !splits_item && !item.words.empty()) {
        items.emplace_back();
      }
      continue;
    }
    const Token token = m_stream.peek();
    const Macro* macro = has(item.words, "=") ? nullptr : m_stream.macro_named(token);
    const bool gives_names =
        macro != nullptr &&
        (macro->parameters || (macro->role == MacroRole::decoration && !item.words.empty()) ||
         (macro->body.size() > 1 && is_identifier(macro->body[0])));
    if (gives_names && m_stream.expand(*macro)) {
      continue;
    }
    m_stream.take();
    if (depth == 0 && token.text == "}") {
      break;
    }
    if (depth == 0 && angles == 0 && token.text == ",") {
      items.emplace_back();
      continue;
    }
    const bool touches_name = !item.words.empty() && is_identifier(item.words.back()) &&
                              item.words.back().end() == token.text.begin();
    depth += static_cast<int>(is_one_of(token.text, {"(", "{"})) -
             static_cast<int>(is_one_of(token.text, {")", "}"}));
    angles += depth != 0 ? 0
                         : static_cast<int>(token.text == "<" && touches_name) -
                               static_cast<int>(token.text == ">" && angles > 0);
    if (item.words.size() < max_statement) {
      item.words.push_back(token.text);
      item.tokens.push_back(token);
    }
  }
  for (Statement& item : items) {
    item.attributes = take_attributes(item.words);
  }
  std::erase_if(items, [](const Statement& item) { return item.words.empty(); });
  return items;
}

void StatementReader::pass_directive(const Directive& directive) {
  const std::vector<Directive>& all = m_stream.code().directives;
  m_statement.has_include = m_statement.has_include || directive.kind == Kind::include;
  if (directive.kind == Kind::open) {
    enter_branch(directive);
    return;
  }
  const bool has_others =
      directive.kind == Kind::branch ||
      (directive.kind == Kind::close && all[directive.first].next != directive.last);
  if (has_others && all[directive.first].place < m_start && !m_statement.tokens.empty()) {
    m_statement.region = std::max(m_statement.region, m_statement.tokens.front().region);
    m_statement.crossed = m_statement.crossed == nullptr && directive.kind == Kind::branch
                              ? &directive
                              : m_statement.crossed;
  }
  m_stream.seek(
      {(directive.kind == Kind::branch ? all[directive.last].place : directive.place) + 1});
}

void StatementReader::enter_branch(const Directive& open) {
  const LexedCode& code = m_stream.code();
  std::vector<const Directive*> branches;
  for (const Directive* branch = &open; branch->kind != Kind::close;
       branch = &code.directives[branch->next]) {
    if (code.regions[branch->region].taken != Region::Taken::never) {
      branches.push_back(branch);
    }
  }
  const auto is_usual = [&](const Directive* branch) { return m_stream.is_usual(*branch); };
  std::stable_partition(branches.begin(), branches.end(), is_usual);
  const std::size_t end = code.directives[open.last].place;
  if (branches.empty() ||
      (branches.size() == 1 && !is_usual(branches.front()) && !m_statement.words.empty() &&
       attribute_length(m_statement.words) < m_statement.words.size())) {
    m_stream.seek({end + 1});
    return;
  }
  constexpr std::size_t most_variants = 4;
  const Directive* taken = branches[std::min(m_variant, branches.size() - 1)];
  m_statement.variants = std::clamp(branches.size(), m_statement.variants, most_variants);
  m_statement.region =
      branches.size() > 1 && m_statement.region == 0 ? taken->region : m_statement.region;
  m_statement.entered.push_back(taken);
  m_stream.seek({taken->place + 1});
}

bool is_only_macros(TokenSpan words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool called = i + 1 < words.size() && words[i + 1] == "(";
    if (!looks_like_macro(words[i]) && !(called && contains(lower_case(words[i]), "macro"))) {
      return false;
    }
    i = called ? closing_bracket(words, i + 1) : i;
  }
  return true;
}

} // namespace doxdiff
