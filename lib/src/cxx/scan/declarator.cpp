#include "cxx/scan/declarator.hpp"

#include "cxx/scan/attributes.hpp"
#include "cxx/scan/heads.hpp"

namespace doxdiff {
namespace {

bool is_specifier(std::string_view word) {
  return word.starts_with('"') ||
         is_one_of(word,
                   {"const",        "volatile",  "static",    "inline",    "extern",  "virtual",
                    "explicit",     "constexpr", "consteval", "constinit", "mutable", "friend",
                    "typedef",      "typename",  "struct",    "class",     "union",   "enum",
                    "thread_local", "register",  "export"});
}

bool is_trailer(std::string_view word) {
  return is_one_of(
      word, {"const", "volatile", "noexcept", "throw", "override", "final", "try", "requires"});
}

/// Whether more follows a pair of brackets than may follow a function's parameters.
bool declares_more(TokenSpan rest) {
  for (std::size_t i = 0; i < rest.size() && !is_one_of(rest[i], {"->", "requires", "=", ":", "{"});
       ++i) {
    if (is_one_of(rest[i], {"*", "~"}) ||
        (is_identifier(rest[i]) && !is_trailer(rest[i]) && !looks_like_macro(rest[i]) &&
         !rest[i].starts_with("__"))) {
      return true;
    }
    i = rest[i] == "(" ? closing_bracket(rest, i) : i;
  }
  return false;
}

struct Piece {
  enum class Kind : std::uint8_t { specifier, type, name, call, pointer };

  Kind kind = Kind::specifier;
  TokenSpan words;

  bool is_real_name() const {
    return kind == Kind::name && (words.size() > 1 || !looks_like_macro(words.front()));
  }
};

class DeclaratorFinder {
public:
  DeclaratorFinder(TokenSpan words, std::string_view class_name)
      : m_words(words), m_class_name(class_name) {}

  std::optional<Declarator> find() {
    using enum Piece::Kind;
    while (m_at < m_words.size() && !is_one_of(word(m_at), {"[", "=", ":", "{"})) {
      const std::string_view first = word(m_at);
      const std::size_t end = end_of_name(m_words, m_at);
      if (first == "(") {
        return nested();
      }
      if (word(m_at + 1) == "(" && is_one_of(first, {"decltype", "typeof", "__typeof__", "__typeof",
                                                     "__decltype", "_Atomic", "explicit"})) {
        const std::size_t past = past_brackets(m_at + 1);
        add(first == "explicit" ? specifier : type,
            word(past) == "::" ? end_of_name(m_words, past) : past);
      } else if (is_specifier(first) || is_builtin_type(first)) {
        add(is_specifier(first) ? specifier : type, m_at + 1);
      } else if (word(end) == "operator" && (end == m_at || word(end - 1) == "::")) {
        return function(end_of_operator(end));
      } else if (is_one_of(first, {"*", "&", "&&"}) ||
                 (end > m_at && word(end - 1) == "::" && word(end) == "*")) {
        add(pointer, end + 1);
      } else if (end == m_at) {
        return std::nullopt;
      } else if (word(end) != "(" || opens_declarator(end)) {
        add(name, end);
      } else if (names_function(end)) {
        return function(end);
      } else {
        add(call, past_brackets(end));
      }
    }
    return variable();
  }

private:
  std::string_view word(std::size_t place) const {
    return place < m_words.size() ? m_words[place] : "";
  }

  std::size_t past_brackets(std::size_t open) const {
    return std::min(closing_bracket(m_words, open) + 1, m_words.size());
  }

  void add(Piece::Kind kind, std::size_t end) {
    m_pieces.push_back({kind, m_words.subspan(m_at, end - m_at)});
    m_at = end;
  }

  std::size_t real_types() const {
    const auto is_builtin = [](const Piece& piece) { return piece.kind == Piece::Kind::type; };
    return count_if(m_pieces, std::mem_fn(&Piece::is_real_name)) +
           (any_of(m_pieces, is_builtin) ? 1 : 0);
  }

  std::size_t end_of_operator(std::size_t keyword) const {
    std::size_t end = keyword + 2;
    for (; end < m_words.size() && word(end) != "("; ++end) {
      const bool has_arguments = word(end) == "<" && is_identifier(word(end - 1));
      end = has_arguments ? past_brackets(end) - 1 : end;
    }
    return std::min(end, m_words.size());
  }

  /// As in `Result (*handler)(int)` and `Result (max)()`.
  bool opens_declarator(std::size_t open) const {
    const TokenSpan content = inside(m_words, open);
    const bool goes_on = is_one_of(word(past_brackets(open)), {"(", "["});
    const std::size_t start = content.size() > 1 && looks_like_macro(content[0]) ? 1 : 0;
    const bool points =
        !content.empty() && (is_one_of(content[start], {"*", "&"}) ||
                             (content.size() > 3 && content[content.size() - 2] == "*"));
    return goes_on ? points || content.size() == start + 1
                   : points && content[0] == "*" && real_types() == 0;
  }

  bool names_function(std::size_t open) const {
    const TokenSpan rest = m_words.subspan(past_brackets(open));
    const bool is_special = word(m_at) == m_class_name || word(m_at) == "~" || open > m_at + 1;
    if (is_special || (real_types() > 0 && !looks_like_macro(word(m_at)))) {
      return true;
    }
    if (all_of(m_pieces, [](const Piece& piece) { return piece.kind == Piece::Kind::specifier; })) {
      return rest.empty() || is_trailer(rest.front())
                 ? !declares_more(rest)
                 : !is_identifier(rest.front()) && !is_one_of(rest.front(), {"*", "&", "~", "::"});
    }
    return !declares_more(rest) && !(real_types() > 1 && m_pieces.back().is_real_name());
  }

  std::optional<Declarator> function(std::size_t open) {
    const TokenSpan name = m_words.subspan(m_at, open - m_at);
    const bool is_special =
        name.front() == m_class_name || name.front() == "~" ||
        (name.front() == "operator" && name.size() > 1 && is_identifier(name[1]) &&
         !is_one_of(name[1], {"new", "delete", "co_await"}));
    Declarator result = with_type(!is_special);
    result.name = name;
    result.is_function = true;
    const TokenSpan rest = m_words.subspan(open);
    result.suffix.assign(
        rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(find_outside_brackets(rest, ":")));
    return word(open) == "(" ? std::optional(std::move(result)) : std::nullopt;
  }

  std::optional<Declarator> variable() {
    std::vector<TokenSpan> trailing;
    while (real_types() > 1 && m_pieces.back().kind >= Piece::Kind::name &&
           m_pieces.back().kind != Piece::Kind::pointer && !m_pieces.back().is_real_name()) {
      trailing.push_back(m_pieces.back().words);
      m_pieces.pop_back();
    }
    const bool is_named = !m_pieces.empty() && m_pieces.back().kind == Piece::Kind::name &&
                          (m_pieces.size() > 1 || word(m_at) != ":");
    if (!is_named) {
      return word(m_at) == ":" ? std::optional(with_type(true)) : std::nullopt;
    }
    const TokenSpan name = m_pieces.back().words;
    m_pieces.pop_back();
    Declarator result = with_type(true);
    result.name = name;
    result.suffix.assign(m_words.begin() + static_cast<std::ptrdiff_t>(m_at), m_words.end());
    // `int f PROTOTYPE((int))` is how C hid parameters from compilers that knew none.
    if (!trailing.empty() && trailing.back().size() > 4 && trailing.back()[2] == "(" &&
        !names_decoration(trailing.back()[0])) {
      result.suffix.assign(trailing.back().begin() + 2, trailing.back().end() - 1);
      result.is_function = true;
      trailing.pop_back();
    }
    append(result.macros, trailing);
    return result;
  }

  std::optional<Declarator> nested() {
    std::size_t name = m_at;
    while (name < m_words.size() && !(is_identifier(word(name)) && !is_specifier(word(name)) &&
                                      is_one_of(word(name + 1), {")", "[", "("}))) {
      ++name;
    }
    if (name >= past_brackets(m_at)) {
      return std::nullopt;
    }
    Declarator result = with_type(true);
    Tokens prefix(m_words.begin() + static_cast<std::ptrdiff_t>(m_at),
                  m_words.begin() + static_cast<std::ptrdiff_t>(name));
    if (prefix.size() > 1 && looks_like_macro(prefix[1])) {
      prefix.erase(prefix.begin() + 1);
    }
    const bool only_bracketed = prefix.size() == 1 && word(name + 1) == ")";
    const TokenSpan rest = after(m_words, name + (only_bracketed ? 1 : 0));
    result.name = m_words.subspan(name, 1);
    result.is_function = !rest.empty() && rest.front() == "(";
    // What follows the parameters of a function that returns a pointer belongs to that pointer.
    const auto cut = result.is_function && !only_bracketed
                         ? rest.begin() + static_cast<std::ptrdiff_t>(
                                              std::min(closing_bracket(rest, 0) + 1, rest.size()))
                         : rest.end();
    append(result.type, only_bracketed ? Tokens() : prefix);
    result.type.insert(result.type.end(), cut, rest.end());
    result.suffix.assign(rest.begin(), cut);
    return result;
  }

  /// The one name or macro among the pieces that is the type; null where none is, or a keyword is.
  const Piece* naming_piece() const {
    const auto end = std::ranges::find_if(
        m_pieces, [](const Piece& piece) { return piece.kind == Piece::Kind::pointer; });
    const auto last_where = [&](const auto& test) -> const Piece* {
      const auto found = std::find_if(std::make_reverse_iterator(end), m_pieces.rend(), test);
      return found == m_pieces.rend() ? nullptr : &*found;
    };
    if (const Piece* keyword =
            last_where([](const Piece& piece) { return piece.kind == Piece::Kind::type; })) {
      const bool is_modified = keyword + 1 != std::to_address(end) &&
                               keyword[1].kind == Piece::Kind::name &&
                               is_one_of(keyword->words[0], {"signed", "unsigned"});
      return is_modified ? keyword + 1 : nullptr;
    }
    const Piece* found = last_where(std::mem_fn(&Piece::is_real_name));
    found = found != nullptr ? found : last_where([](const Piece& piece) {
      return piece.kind == Piece::Kind::name
                 ? !names_decoration(piece.words[0])
                 : piece.kind == Piece::Kind::call && looks_like_macro(piece.words[0]) &&
                       piece.words.size() > 3 && is_identifier(piece.words[2]);
    });
    return found != nullptr
               ? found
               : last_where([](const Piece& piece) { return piece.kind == Piece::Kind::name; });
  }

  Declarator with_type(bool needs_one) const {
    Declarator result;
    const Piece* naming = needs_one ? naming_piece() : nullptr;
    bool points = false;
    for (const Piece& piece : m_pieces) {
      const bool is_word = piece.kind == Piece::Kind::name || piece.kind == Piece::Kind::call;
      if (is_word && &piece != naming && piece.words[0] != "_Complex") {
        result.macros.push_back(piece.words);
        continue;
      }
      const bool wraps = piece.kind == Piece::Kind::call && names_decoration(piece.words[0]);
      const TokenSpan words = wraps ? inside(piece.words, 1) : piece.words;
      if (wraps) {
        result.macros.push_back(piece.words.first(1));
      }
      result.type.insert(result.type.end(), words.begin(), words.end());
      result.has_type = result.has_type || is_word || piece.kind == Piece::Kind::type;
      points = points || piece.kind == Piece::Kind::pointer;
      result.shared = points ? result.shared : result.type.size();
    }
    return result;
  }

  TokenSpan m_words;
  std::string_view m_class_name;
  std::size_t m_at = 0;
  std::vector<Piece> m_pieces;
};

} // namespace

std::optional<Declarator> find_declarator(TokenSpan words, std::string_view class_name) {
  return DeclaratorFinder(words, class_name).find();
}

} // namespace doxdiff
