#pragma once

#include "cxx/scan/macro_table.hpp"

#include <memory>

namespace doxdiff {

/// Walks a header's tokens, and the expansions of the macros that its reader asks for.
class TokenStream {
public:
  struct Expansion {
    std::shared_ptr<const Tokens> tokens;
    std::size_t next = 0;
    const Macro* macro = nullptr;
    /// The macro's name where the header calls it.
    Token call;
  };

  struct Position {
    std::size_t index = 0;
    std::vector<Expansion> expansions = {};
  };

  /// `header` is the place of `code` among the table's.
  TokenStream(const LexedCode& code, const MacroTable& macros, std::size_t header);

  const LexedCode& code() const { return m_code; }
  const Position& position() const { return m_position; }
  void seek(Position position) { m_position = std::move(position); }

  /// Also once it has done far more work than the header's size explains.
  bool at_end();
  bool is_exhausted() const { return m_steps_left == 0; }

  /// Not at the end.
  Token peek();
  Token take();
  /// Null at any other token.
  const Directive* directive();

  /// Takes tokens until that many braces are closed, or up to a directive. Returns how many are
  /// open.
  int skip_braced(int depth);

  /// The macro that a token names; null for none.
  const Macro* macro_named(const Token& token) const;

  /// Replaces the macro at the front, with its arguments. False where it is not called, or lies
  /// past a limit.
  bool expand(const Macro& macro);

  /// Keeps text for as long as the tokens are used.
  std::string_view keep(std::string text) { return m_made_text.emplace_back(std::move(text)); }

  /// What a region's declarations stand under.
  const std::shared_ptr<const Placement>& placement_of(std::uint32_t region);

  /// Whether the usual configuration takes the branch, once it has reached the `#if`.
  bool is_usual(const Directive& branch);

private:
  std::optional<Tokens> take_argument_list();
  void spend(std::size_t steps) { m_steps_left -= std::min(steps, m_steps_left); }

  const LexedCode& m_code;
  const MacroTable& m_macros;
  std::size_t m_header;
  Position m_position;
  std::size_t m_steps_left;
  std::deque<std::string> m_made_text;
  std::vector<std::shared_ptr<const Placement>> m_placements;
};

} // namespace doxdiff
