#include "cxx/scan/scanner.hpp"

#include "cxx/names.hpp"
#include "cxx/scan/header_builder.hpp"
#include "support/text.hpp"

#include <map>

namespace doxdiff {
namespace {

using End = Statement::End;
using Scopes = std::vector<Scope>;

class Scanner {
public:
  Scanner(const LexedCode& code, const MacroTable& macros, std::size_t header)
      : m_code(code), m_macros(macros), m_stream(code, macros, header), m_builder(m_stream) {
    m_builder.add_macros(macros, header);
  }

  ScannedHeader scan() {
    while (!m_stream.at_end() && !m_is_lost) {
      const Token token = m_stream.peek();
      if (const Directive* directive = m_stream.directive()) {
        follow(*directive);
      } else if (token.text == "}") {
        close_scope(m_stream.take());
      } else {
        // Objective-C is another language.
        m_is_lost = token.text.starts_with('@');
        scan_statement();
      }
    }
    const bool is_lost = m_is_lost || m_stream.is_exhausted() || m_scopes.size() != 1;
    return is_lost ? ScannedHeader{.is_lost = true} : m_builder.release();
  }

private:
  /// Each branch of an `#if` starts in the scopes that the `#if` stands in. What follows goes on in
  /// those that the usual branch leaves.
  struct Chain {
    Scopes before;
    std::optional<Scopes> after;
    const Directive* branch = nullptr;
  };

  const Scope& scope() const { return m_scopes.back(); }

  void follow(const Directive& directive) {
    using enum Directive::Kind;
    m_stream.take();
    if (directive.kind == include) {
      if (scope().kind == Scope::Kind::class_) {
        m_builder.add_unread(Tokens{"include", "(", included_path(directive), ")"},
                             {.tokens = {{"include", directive.line}}}, scope());
      }
      return;
    }
    if (directive.kind == open) {
      m_chains[directive.first] = {m_scopes};
    }
    Chain* chain = lookup(m_chains, directive.first);
    if (chain == nullptr) {
      m_stream.seek({m_code.directives[directive.last].place + 1});
      return;
    }
    if (chain->branch != nullptr && !chain->after && m_stream.is_usual(*chain->branch)) {
      chain->after = m_scopes;
    }
    if (directive.kind == close) {
      m_scopes = chain->after ? std::move(*chain->after) : std::move(chain->before);
      m_chains.erase(directive.first);
      return;
    }
    m_scopes = chain->before;
    chain->branch = &directive;
    if (m_code.regions[directive.region].taken == Region::Taken::never) {
      m_stream.seek({m_code.directives[directive.next].place});
    } else if (auto read = m_read_until.extract(&directive)) {
      m_stream.seek(std::move(read.mapped()));
    }
  }

  /// The outermost branch that the statement entered and has not left; null for none.
  const Directive* branch_left_open(const Statement& statement) const {
    const auto found = std::ranges::find_if(statement.entered, [&](const Directive* branch) {
      return m_code.directives[branch->next].place >= m_stream.position().index;
    });
    return found == statement.entered.end() ? nullptr : *found;
  }

  void scan_statement() {
    const TokenStream::Position start = m_stream.position();
    std::optional<TokenStream::Position> next;
    Scope around = scope();
    for (std::size_t variant = 0, variants = 1; variant < variants; ++variant) {
      m_stream.seek(start);
      StatementReader reader(m_stream, variant);
      const Statement& statement = reader.read(around.class_name);
      declare(reader, around, variant == 0);
      const Directive* open = branch_left_open(statement);
      if (open != nullptr) {
        m_read_until[open] = m_stream.position();
      }
      if (variant == 0) {
        variants = statement.variants;
        next = resume_after(statement, open);
      }
    }
    m_stream.seek(std::move(*next));
  }

  /// The other branches of an `#if` that a statement started or ended in are still to be read.
  TokenStream::Position resume_after(const Statement& statement, const Directive* open) {
    if (statement.crossed != nullptr) {
      if (Chain* chain = lookup(m_chains, statement.crossed->first)) {
        chain->branch = nullptr;
        return {statement.crossed->place};
      }
    }
    return open == nullptr ? m_stream.position()
                           : TokenStream::Position{m_code.directives[open->first].place};
  }

  void declare(StatementReader& reader, const Scope& around, bool may_open) {
    const Statement& statement = reader.statement();
    const TemplateHeaders headers = without_template_headers(
        statement.words.size() > max_statement ? TokenSpan() : statement.words);
    const TokenSpan words = headers.rest;
    const std::size_t keyword = statement.end == End::brace ? scope_keyword(words) : words.size();
    const bool opens_linkage = statement.end == End::brace && !words.empty() &&
                               (words.back().starts_with('"') || words.back() == "export");
    if (statement.end == End::label) {
      set_access(statement);
    } else if (keyword == words.size() && !opens_linkage) {
      m_builder.add(declared_by(statement, statement.words, around.class_name), statement, around);
      if (statement.end == End::brace) {
        reader.skip_body();
      }
    } else if (may_open) {
      m_builder.add({.calls = calls_among(words.first(keyword))}, statement, around);
      if (opens_linkage) {
        push(around);
        m_scopes.back().has_c_linkage =
            words.back() == "export" ? around.has_c_linkage : words.back() == "\"C\"";
      } else if (words[keyword] == "namespace") {
        open_namespace(statement, words, keyword);
      } else {
        open_type(reader, headers, keyword);
      }
    }
  }

  void push(Scope opened) {
    m_scopes.push_back(std::move(opened));
    m_is_lost = m_is_lost || m_scopes.size() > max_scope_depth;
  }

  void set_access(const Statement& label) {
    const auto word = std::ranges::find_if(
        label.words, [](std::string_view one) { return access_named(one).has_value(); });
    m_builder.add({.calls = calls_among({label.words.begin(), word})}, label, scope());
    const bool of_signals =
        !label.words.empty() && lower_case(label.words.back()).ends_with("signals");
    m_scopes.back().access = word != label.words.end() ? *access_named(*word)
                             : of_signals              ? Access::public_
                                                       : Access::unknown;
  }

  void open_namespace(const Statement& statement, TokenSpan words, std::size_t keyword) {
    Scope opened{.name = scope().name,
                 .inline_namespaces = scope().inline_namespaces,
                 .is_anonymous_namespace =
                     scope().is_anonymous_namespace || keyword + 1 == words.size(),
                 .has_c_linkage = scope().has_c_linkage};
    for (std::size_t i = keyword + 1; i < words.size(); ++i) {
      const bool is_marked =
          words[i - 1] == "inline" || (i == keyword + 1 && has(words.first(keyword), "inline"));
      if (words[i] == "::" || words[i] == "inline" ||
          !is_one_of(words[i - 1], {"namespace", "::", "inline"})) {
        continue;
      }
      if (is_marked || m_macros.is_inline_namespace(words[i])) {
        opened.inline_namespaces = qualify(opened.inline_namespaces, words[i]);
        continue;
      }
      Symbol symbol{.kind = SymbolKind::namespace_,
                    .name = std::string(words[i]),
                    .deprecation = statement.attributes.deprecation};
      m_builder.add({std::move(symbol), words[i]}, statement, opened);
      opened.name = qualify(opened.name, words[i]);
    }
    push(std::move(opened));
  }

  void open_type(StatementReader& reader, const TemplateHeaders& headers, std::size_t keyword) {
    const Statement& statement = reader.statement();
    NamedSymbol type = type_declared_by(statement, headers, headers.rest.subspan(keyword));
    const bool is_class = type.symbol.is_class();
    type.symbol.name = is_class && type.symbol.name.empty() ? unnamed_class : type.symbol.name;
    Scope opened = scope();
    std::copy_if(headers.rest.begin(), headers.rest.begin() + static_cast<std::ptrdiff_t>(keyword),
                 std::back_inserter(opened.specifiers = {}), [](std::string_view word) {
                   return is_one_of(word, {"typedef", "static", "const", "constexpr", "mutable"});
                 });
    opened.symbol = m_builder.add(std::move(type), statement, scope());
    if (!is_class) {
      m_builder.add_enumerators(opened.symbol, reader.read_enumerators(), statement, scope());
      add_declarators(reader.read_declarators(), opened);
      return;
    }
    const Symbol& symbol = m_builder.symbol(opened.symbol);
    opened.kind = Scope::Kind::class_;
    opened.name = symbol.qualified_name();
    opened.class_name = without_arguments(symbol.name);
    opened.is_reachable = opened.is_reachable && opened.access != Access::private_;
    opened.access = symbol.kind == SymbolKind::class_ ? Access::private_ : Access::public_;
    push(std::move(opened));
  }

  void close_scope(const Token& brace) {
    if (m_scopes.size() == 1) {
      // A branch that is not taken may close what another such has opened.
      m_is_lost = m_stream.placement_of(brace.region)->is_usual();
      return;
    }
    const Scope closed = std::move(m_scopes.back());
    m_scopes.pop_back();
    if (closed.kind == Scope::Kind::class_ && closed.name != scope().name) {
      StatementReader reader(m_stream, 0);
      const Statement& statement = reader.read_declarators();
      add_declarators(statement, closed);
      m_stream.seek(resume_after(statement, nullptr));
    }
  }

  /// What follows the closing brace of a class or an enum.
  void add_declarators(const Statement& statement, const Scope& closed) {
    const std::string name = m_builder.symbol(closed.symbol).name;
    const bool is_unnamed = name.empty() || name == unnamed_class;
    const bool is_typedef = has(closed.specifiers, "typedef");
    Tokens words = closed.specifiers;
    words.push_back(is_unnamed ? "unnamed" : std::string_view(name));
    append(words, statement.words);
    const bool has_declarator =
        !statement.words.empty() &&
        (is_typedef || !is_only_macros(statement.words) || !names_decoration(statement.words[0]));
    Declared declared =
        has_declarator ? declared_by(statement, words, scope().class_name) : Declared();
    if (!statement.attributes.layout.empty()) {
      std::shared_ptr<const Placement>& placement = m_builder.symbol(closed.symbol).placement;
      Placement whole = *placement;
      whole.layout += statement.attributes.layout;
      placement = std::make_shared<Placement>(std::move(whole));
    }
    const std::string first = declared.symbols.empty() ? "" : declared.symbols.front().symbol.name;
    if (is_unnamed && is_typedef && !first.empty()) {
      m_builder.name_by_typedef(closed.symbol, first);
      std::ranges::replace(words, std::string_view("unnamed"), std::string_view(first));
      declared = declared_by(statement, words, scope().class_name);
      declared.symbols.erase(declared.symbols.begin(),
                             declared.symbols.begin() + (declared.symbols.empty() ? 0 : 1));
    } else if (is_unnamed) {
      if (!name.empty()) {
        m_builder.dissolve(closed.symbol, first);
      }
      for (NamedSymbol& variable : declared.symbols) {
        variable.symbol.type.reset();
      }
    }
    m_builder.add(std::move(declared), statement, scope());
    // A function's body may follow where a semicolon was left out.
    m_is_lost = m_is_lost || statement.end == End::brace;
  }

  const LexedCode& m_code;
  const MacroTable& m_macros;
  TokenStream m_stream;
  HeaderBuilder m_builder;
  Scopes m_scopes{1};
  /// By the place of the `#if`.
  std::map<std::size_t, Chain> m_chains;
  /// Where a statement that started before a branch has ended in it.
  std::map<const Directive*, TokenStream::Position> m_read_until;
  bool m_is_lost = false;
};

} // namespace

ScannedHeader scan_header(std::string_view code, const MacroTable& macros, std::size_t header) {
  const LexedCode lexed = lex(code, Lexing::everything);
  return lexed.is_balanced ? Scanner(lexed, macros, header).scan() : ScannedHeader{.is_lost = true};
}

} // namespace doxdiff
