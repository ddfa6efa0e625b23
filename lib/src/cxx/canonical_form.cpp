#include "cxx/canonical_form.hpp"

#include "cxx/standard_spelling.hpp"
#include "support/text.hpp"

#include <utility>
#include <variant>

namespace doxdiff {
namespace {

using Kind = TypeNode::Kind;

/// Starts a name that was found, and so is complete.
constexpr std::string_view global_scope = "::";

bool is_same_name(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) {
    std::swap(a, b);
  }
  const bool may_be_cut =
      !a.starts_with('$') && !(a.starts_with(global_scope) && b.starts_with(global_scope));
  consume_prefix(b, global_scope);
  return consume_suffix(a, b) &&
         (a.empty() || a == global_scope || (a.ends_with("::") && may_be_cut));
}

/// The qualifiers of an array are its elements', and a reference or a function has none.
void add_qualifiers(TypeNode& type, const TypeNode& from) {
  if (type.kind == Kind::array) {
    add_qualifiers(type.parts.front(), from);
  } else if (!type.is_reference() && type.kind != Kind::function) {
    type.is_const = type.is_const || from.is_const;
    type.is_volatile = type.is_volatile || from.is_volatile;
  }
}

class Canonicalizer {
public:
  TypeNode type(const TypeNode& written, const NameContext& context, int aliases_left) {
    if (written.kind == Kind::name) {
      TypeNode node = named_type(written.text, context, aliases_left);
      add_qualifiers(node, written);
      return node;
    }
    TypeNode node{written.kind, written.text, {}, written.is_const, written.is_volatile};
    if (written.kind == Kind::opaque) {
      add_terms(node.parts, tokenize(std::exchange(node.text, {})), context, aliases_left);
    }
    for (const TypeNode& part : written.parts) {
      const bool is_parameter = node.kind == Kind::function && !node.parts.empty();
      TypeNode canonical = type(part, context, aliases_left);
      node.parts.push_back(is_parameter ? as_parameter(std::move(canonical))
                                        : std::move(canonical));
    }
    if (node.is_reference() && node.parts.front().is_reference()) {
      TypeNode collapsed = std::move(node.parts.front());
      collapsed.kind = std::min(collapsed.kind, node.kind);
      return collapsed;
    }
    return in_usual_spelling(std::move(node));
  }

private:
  /// The name's node, or the alias to put in its place.
  std::variant<TypeNode, NameContext::NamedType>
  look_up(const std::string& name, const NameContext& context, int aliases_left) {
    const std::size_t first = std::min(name.find("::"), name.size());
    if (const auto mark = context.mark_of_parameter(std::string_view(name).substr(0, first))) {
      return TypeNode{Kind::name, *mark + name.substr(first)};
    }
    std::optional<NameContext::NamedType> found = context.find_type(name);
    // Aliases of long lists of aliases would grow by a power.
    constexpr int most_replacements = 500;
    if (found && !found->target.empty() && aliases_left > 0 &&
        ++m_replacements <= most_replacements) {
      return std::move(*found);
    }
    return TypeNode{Kind::name, found ? std::string(global_scope) + found->qualified_name : name};
  }

  TypeNode named_type(const std::string& name, const NameContext& context, int aliases_left) {
    auto meaning = look_up(name, context, aliases_left);
    const auto* alias = std::get_if<NameContext::NamedType>(&meaning);
    return alias == nullptr ? std::get<TypeNode>(std::move(meaning))
                            : type(alias->target.tree(), *alias->target_context, aliases_left - 1);
  }

  void add_terms(std::vector<TypeNode>& terms, TokenSpan tokens, const NameContext& context,
                 int aliases_left) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool is_member = i >= 2 && tokens[i - 1] == "::" && tokens[i - 2] == ">";
      if (tokens[i] == "::" && (i == 0 || tokens[i - 1] != ">")) {
        continue;
      }
      if (!is_identifier(tokens[i]) || is_builtin_type(tokens[i]) || tokens[i] == "const" ||
          is_member) {
        terms.push_back({Kind::opaque, std::string(tokens[i])});
        continue;
      }
      std::string name(tokens[i]);
      for (; i + 2 < tokens.size() && tokens[i + 1] == "::" && is_identifier(tokens[i + 2]);
           i += 2) {
        name.append("::").append(tokens[i + 2]);
      }
      auto meaning = look_up(name, context, aliases_left);
      if (const auto* alias = std::get_if<NameContext::NamedType>(&meaning)) {
        add_terms(terms, alias->target.tokens(), *alias->target_context, aliases_left - 1);
      } else {
        terms.push_back(std::get<TypeNode>(std::move(meaning)));
      }
    }
  }

  int m_replacements = 0;
};

} // namespace

TypeNode canonical_form(const TypeNode& type, const NameContext& context, Aliases aliases) {
  constexpr int deepest_alias = 3;
  return Canonicalizer().type(type, context, aliases == Aliases::kept ? 0 : deepest_alias);
}

TypeNode as_parameter(TypeNode type) {
  if (type.kind == Kind::array || type.kind == Kind::function) {
    TypeNode pointer{Kind::pointer};
    pointer.parts.push_back(std::move(type.kind == Kind::array ? type.parts.front() : type));
    return pointer;
  }
  // What is opaque has its `const` among its terms, where only a pointer's is known to be its own.
  if (type.kind == Kind::opaque && type.parts.size() > 1) {
    const auto is_declarator = [](const TypeNode& term) {
      return is_one_of(term.text, {"*", "&", "&&", "(", "[", "..."});
    };
    if (type.parts.back().text == "const") {
      type.parts.pop_back();
    } else if (type.parts.front().text == "const" && !any_of(type.parts, is_declarator)) {
      type.parts.erase(type.parts.begin());
    }
  }
  type.is_const = type.is_volatile = false;
  return type;
}

TypeNode with_const(TypeNode type) {
  TypeNode qualifiers;
  qualifiers.is_const = true;
  add_qualifiers(type, qualifiers);
  return type;
}

bool is_same_type(const TypeNode& a, const TypeNode& b) {
  return a.kind == b.kind && a.is_const == b.is_const && a.is_volatile == b.is_volatile &&
         (a.kind == Kind::name ? is_same_name(a.text, b.text) : a.text == b.text) &&
         std::ranges::equal(a.parts, b.parts, is_same_type);
}

} // namespace doxdiff
