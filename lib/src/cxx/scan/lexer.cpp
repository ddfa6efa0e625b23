#include "cxx/scan/lexer.hpp"

#include "cxx/scan/bare_code.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <map>

namespace doxdiff {
namespace {

using Kind = Directive::Kind;

std::string term_of(TokenSpan tokens) {
  while (tokens.size() > 2 && tokens.front() == "(" &&
         closing_bracket(tokens, 0) + 1 == tokens.size()) {
    tokens = inside(tokens, 0);
  }
  const bool negated = !tokens.empty() && tokens.front() == "!";
  const TokenSpan test = tokens.subspan(negated ? 1 : 0);
  if ((test.size() == 2 || (test.size() == 4 && test[1] == "(")) && test[0] == "defined") {
    return (negated ? "!defined(" : "defined(") + std::string(test[test.size() / 2]) + ")";
  }
  return as_written(tokens);
}

/// The parts of a condition that `&&` joins.
std::vector<std::string> terms_of(TokenSpan tokens) {
  std::vector<std::string> terms;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i] == "(") - static_cast<int>(tokens[i] == ")");
    if (depth == 0 && is_one_of(tokens[i], {"||", "?"})) {
      return {as_written(tokens)};
    }
    if (depth == 0 && tokens[i] == "&&") {
      terms.push_back(term_of(tokens.subspan(start, i - start)));
      start = i + 1;
    }
  }
  terms.push_back(term_of(tokens.subspan(start)));
  return terms;
}

std::string negation_of(const std::vector<std::string>& terms) {
  std::string_view only = terms.size() == 1 ? std::string_view(terms.front()) : "";
  if (only == "0" || only == "1") {
    return only == "0" ? "1" : "0";
  }
  const bool negated = consume_prefix(only, "!");
  const bool is_simple =
      !only.empty() && all_of(only, [](char c) { return is_word(c) || c == '(' || c == ')'; });
  return is_simple ? (negated ? "" : "!") + std::string(only) : "!(" + join(terms, " && ") + ")";
}

/// No compiler defines the macro by which a project tells that Doxygen is reading.
bool always_holds(const std::string& term) {
  return term == "1" ||
         (term.starts_with("!") && !contains(term, " ") && contains(lower_case(term), "doxygen"));
}

class Lexer {
public:
  Lexer(std::string_view code, Lexing lexing) : m_code(code), m_lexing(lexing) {
    m_result.tokens.reserve(lexing == Lexing::everything ? code.size() / 4 : 0);
  }

  LexedCode lex() {
    while (m_at < m_code.size() && m_result.is_balanced) {
      const bool is_directive = m_code[m_at] == '#';
      if (is_directive) {
        take_directive();
      }
      if (m_lexing == Lexing::directives) {
        const std::size_t end = end_of_line(m_code, m_at);
        m_line += static_cast<int>(std::count(m_code.begin() + m_at, m_code.begin() + end, '\n'));
        m_at = end;
      }
      for (std::string_view token = next_on_line(); !token.empty(); token = next_on_line()) {
        // It only silences GCC, and may stand before anything.
        if (token != "__extension__") {
          m_result.tokens.push_back({token, m_line, m_region});
        }
      }
      ++m_at;
      ++m_line;
    }
    m_result.is_balanced = m_result.is_balanced && m_chains.empty();
    return std::move(m_result);
  }

private:
  /// An `#if` whose `#endif` is still to come.
  struct Chain {
    std::vector<std::size_t> branches;
    std::uint32_t outer = 0;
    std::size_t outer_depth = 0;
    /// Of the latest branch, as written.
    std::vector<std::string> terms;
  };

  /// Empty at the end of the line.
  std::string_view next_on_line() {
    for (; m_at < m_code.size() && (m_code[m_at] == ' ' || m_code[m_at] == '\\'); ++m_at) {
      if (m_code.substr(m_at, 2) == "\\\n") {
        ++m_at;
        ++m_line;
      }
    }
    if (m_at >= m_code.size() || m_code[m_at] == '\n') {
      return {};
    }
    const std::string_view rest = m_code.substr(m_at);
    std::size_t length = 2;
    if (rest.front() == '"' || rest.front() == '\'') {
      length = std::max<std::size_t>(literal_length(m_code, m_at), 1);
      m_line += static_cast<int>(std::count(rest.begin(), rest.begin() + length, '\n'));
    } else if (!rest.starts_with("<<") &&
               !(rest.starts_with(">=") && m_at > 0 && m_code[m_at - 1] == ' ')) {
      length = token_length(rest);
    }
    m_at += length;
    return rest.substr(0, length);
  }

  /// What a listing has joined to the end of a directive is left to be read as code.
  Tokens take_operands(std::size_t most, std::string_view last = {}) {
    Tokens operands;
    while (operands.size() < most && (operands.empty() || operands.back() != last)) {
      const std::string_view token = next_on_line();
      if (token.empty()) {
        break;
      }
      operands.push_back(token);
    }
    return operands;
  }

  void take_directive() {
    constexpr std::size_t all = SIZE_MAX;
    m_directive_line = m_line;
    ++m_at;
    const std::string_view word = next_on_line();
    if (is_one_of(word, {"if", "elif"})) {
      add_branch(word == "if", terms_of(take_operands(all)));
    } else if (is_one_of(word, {"ifdef", "ifndef", "elifdef", "elifndef"})) {
      add_branch(word.starts_with("if"), {(word.ends_with("ndef") ? "!defined(" : "defined(") +
                                          join(take_operands(1), "") + ")"});
    } else if (word == "else") {
      add_branch(false, {"1"});
    } else if (word == "endif") {
      close_chain();
    } else if (word == "define" || word == "undef") {
      add_macro(word == "define" ? Kind::define : Kind::undefine,
                take_operands(word == "define" ? all : 1));
    } else if (is_one_of(word, {"include", "include_next", "import"})) {
      Tokens operands = take_operands(1);
      append(operands,
             take_operands(!operands.empty() && operands[0].starts_with('"') ? 0 : all, ">"));
      add(Kind::include, std::move(operands));
    } else if (Tokens operands = take_operands(all, "once");
               word == "pragma" && !operands.empty() && operands[0] == "pack") {
      add(Kind::pack, std::move(operands));
    }
  }

  std::size_t add(Kind kind, Tokens operands = {}) {
    const std::size_t index = m_result.directives.size();
    m_result.directives.push_back(
        {kind, m_directive_line, m_region, std::move(operands), m_result.tokens.size()});
    if (kind <= Kind::close || kind == Kind::include) {
      m_result.tokens.push_back({{}, m_directive_line, static_cast<std::uint32_t>(index)});
    }
    return index;
  }

  void enter_region(std::uint32_t parent, std::vector<std::string> terms) {
    const bool is_dead = has(terms, "0") || has(terms, "false") ||
                         m_result.regions[parent].taken == Region::Taken::never;
    std::erase_if(terms, always_holds);
    m_region = static_cast<std::uint32_t>(m_result.regions.size());
    m_result.regions.push_back(
        {parent, std::move(terms), is_dead ? Region::Taken::never : Region::Taken::by_condition});
    m_result.is_balanced = m_result.is_balanced && ++m_depth <= 2 * max_condition_depth;
  }

  void add_branch(bool opens, std::vector<std::string> terms) {
    if (opens) {
      m_chains.push_back({{}, m_region, m_depth++});
    } else if (m_chains.empty()) {
      m_result.is_balanced = false;
      return;
    } else {
      // The later branches lie in a region where this one is not taken.
      const Region::Taken others =
          m_chains.back().terms.empty() ? Region::Taken::on_request : Region::Taken::by_condition;
      enter_region(m_result.regions[m_region].parent,
                   {negation_of(m_chains.back().terms.empty() ? m_dropped[m_region]
                                                              : m_chains.back().terms)});
      m_result.regions.back().taken = std::max(m_result.regions.back().taken, others);
      m_result.regions.back().follows_branch = true;
    }
    Chain& chain = m_chains.back();
    chain.terms = terms;
    enter_region(m_region, std::move(terms));
    chain.branches.push_back(add(opens ? Kind::open : Kind::branch));
  }

  void close_chain() {
    if (m_chains.empty()) {
      m_result.is_balanced = false;
      return;
    }
    Chain chain = std::move(m_chains.back());
    m_chains.pop_back();
    m_region = chain.outer;
    m_depth = chain.outer_depth;
    chain.branches.push_back(add(Kind::close));
    for (std::size_t i = 0; i < chain.branches.size(); ++i) {
      Directive& branch = m_result.directives[chain.branches[i]];
      branch.first = chain.branches.front();
      branch.next = chain.branches[std::min(i + 1, chain.branches.size() - 1)];
      branch.last = chain.branches.back();
    }
  }

  /// `#ifndef X` around the definition of X is no condition, as it holds unless users ask
  /// otherwise.
  void add_macro(Kind kind, Tokens operands) {
    if (operands.empty() || !is_identifier(operands.front())) {
      return;
    }
    const std::string term = "!defined(" + std::string(operands.front()) + ")";
    bool is_guard = false;
    bool is_default = false;
    for (Chain& chain : kind == Kind::define ? m_chains : std::span<Chain>()) {
      const Directive& branch = m_result.directives[chain.branches.back()];
      if (std::erase(m_result.regions[branch.region].terms, term) > 0 &&
          std::erase(chain.terms, term) > 0) {
        m_dropped[branch.region] = {term};
        is_default = true;
        const bool is_flag = operands.size() == 1 || (operands.size() == 2 && operands[1] == "1");
        const std::string name = lower_case(operands.front()) + "_";
        is_guard = is_flag && chain.branches.back() + 1 == m_result.directives.size() &&
                   (branch.place == 0 || contains(name, "_h_") || contains(name, "_hpp_") ||
                    contains(name, "_included_"));
      }
    }
    const std::size_t index = add(kind, std::move(operands));
    m_result.directives[index].is_guard = is_guard;
    m_result.directives[index].is_default = is_default;
  }

  std::string_view m_code;
  Lexing m_lexing;
  std::size_t m_at = 0;
  int m_line = 1;
  int m_directive_line = 0;
  std::uint32_t m_region = 0;
  std::size_t m_depth = 0;
  std::vector<Chain> m_chains;
  /// The terms that were taken from a region for being about its own definitions.
  std::map<std::uint32_t, std::vector<std::string>> m_dropped;
  LexedCode m_result;
};

} // namespace

LexedCode lex(std::string_view code, Lexing lexing) {
  return Lexer(code, lexing).lex();
}

std::string included_path(const Directive& include) {
  const std::string text = as_written(include.operands);
  const bool is_named = text.size() > 2 && (text.front() == '"' || text.front() == '<');
  return is_named ? text.substr(1, text.size() - 2) : "";
}

} // namespace doxdiff
