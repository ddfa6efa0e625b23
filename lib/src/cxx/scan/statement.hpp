#pragma once

#include "cxx/scan/attributes.hpp"
#include "cxx/scan/token_stream.hpp"

namespace doxdiff {

/// A declaration of more tokens than this is not parsed. A long initializer in braces counts as
/// one.
inline constexpr std::size_t max_statement = 4096;

/// The tokens of one declaration up to its end or its body, with macros replaced.
struct Statement {
  enum class End : std::uint8_t { semicolon, brace, label, other };

  /// Those of `tokens`, without the attributes.
  Tokens words;
  std::vector<Token> tokens;
  Attributes attributes;
  End end = End::other;
  /// How many ways there are to read it, one for each branch of an `#if` inside it.
  std::size_t variants = 1;
  /// The branch that this variant stands for; 0 for none.
  std::uint32_t region = 0;
  /// The directives inside it whose branches it took.
  std::vector<const Directive*> entered;
  /// The `#else` of the branch that it started in, where it ran past that.
  const Directive* crossed = nullptr;
  /// An `#include` stands inside it.
  bool has_include = false;
  /// A macro was replaced in it, which may stand for more in another configuration.
  bool has_macro = false;

  /// The token that one of `words` is.
  const Token& token_of(std::string_view word) const;
};

/// Reads statements off a stream. Each instance reads one, and then its body.
class StatementReader {
public:
  /// `variant` picks the branch of each `#if` inside; 0 is the usual one.
  StatementReader(TokenStream& stream, std::size_t variant)
      : m_stream(stream), m_variant(variant), m_start(stream.position().index) {}

  const Statement& statement() const { return m_statement; }

  /// Takes the token that ends it too, unless that is a `}`. `class_name` is empty outside a class.
  const Statement& read(std::string_view class_name);

  /// These follow a statement that ends in a brace, and take the closing one.
  void skip_body();
  /// Each enumerator, those of every branch.
  std::vector<Statement> read_enumerators();

  /// Reads the declarators that follow a closing brace, in place of the statement.
  const Statement& read_declarators();

private:
  void pass_directive(const Directive& directive);
  void enter_branch(const Directive& open);
  bool expands(const Token& token);
  /// Whether "::" follows the next token.
  bool is_qualifier();
  bool is_label();
  /// Whether the `{` is that of `struct A : Flag<is_big<T>{}>`, which opens no body.
  bool is_value_in_arguments();
  void add(Token token);
  void take_braces();
  void finish(Statement::End end);

  TokenStream& m_stream;
  std::size_t m_variant;
  std::size_t m_start;
  Statement m_statement;
  /// Of round and square brackets.
  int m_depth = 0;
  /// Of angle brackets, in a template's header.
  int m_header_depth = 0;
  /// Of those that have no space after them.
  int m_close_angles = 0;
  /// The depth of the `=` whose value is being read.
  std::optional<int> m_value_depth;
};

/// Whether the tokens are names in capitals and calls, with no declaration among them.
bool is_only_macros(TokenSpan words);

} // namespace doxdiff
