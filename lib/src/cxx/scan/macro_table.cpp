#include "cxx/scan/macro_table.hpp"

#include "cxx/scan/attributes.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::vector<LexedCode> lex_directives(const std::vector<std::string_view>& codes, unsigned jobs) {
  std::vector<LexedCode> headers(codes.size());
  parallel_for(codes.size(), jobs,
               [&](std::size_t i) { headers[i] = lex(codes[i], Lexing::directives); });
  return headers;
}

Configuration::Definitions definitions_in(const std::vector<LexedCode>& headers) {
  Configuration::Definitions definitions;
  for (std::size_t i = 0; i < headers.size(); ++i) {
    for (Macro& macro : macros_in(headers[i], i)) {
      definitions[macro.name].push_back(std::move(macro));
    }
  }
  return definitions;
}

bool changes_meaning(std::string_view word) {
  return is_one_of(word, {"constexpr", "consteval", "noexcept", "explicit", "override", "final",
                          "delete", "default"});
}

bool is_specifier_in_macro(std::string_view word) {
  return changes_meaning(word) ||
         is_one_of(word, {"inline", "extern", "static", "virtual", "export", "throw", "constinit",
                          "thread_local", "restrict", "register", "\"C\"", "\"C++\""});
}

/// Headers for old compilers define these away.
bool is_keyword(std::string_view name) {
  return is_specifier_in_macro(name) || is_builtin_type(name) ||
         attribute_length(Tokens{name, "(", ")"}) > 0 ||
         is_one_of(name, {"const", "volatile", "private", "protected", "public", "class", "struct",
                          "typename", "new", "mutable", "nullptr", "static_assert", "decltype"});
}

bool is_structural(std::string_view token) {
  return is_one_of(token,
                   {";", "{", "}", "namespace", "template", "typedef", "using", "public",
                    "protected", "private", "friend", "operator", "class", "struct", "enum"});
}

} // namespace

MacroTable::MacroTable(const std::vector<std::string_view>& codes, unsigned jobs)
    : m_headers(lex_directives(codes, jobs)), m_definitions(definitions_in(m_headers)),
      m_configuration(m_headers, m_definitions) {
  std::set<std::string_view> names;
  for (const auto& entry : m_definitions) {
    names.insert(entry.first);
  }
  for (const std::string_view name : names) {
    settle(name, 0);
  }
  for (std::size_t header = 0; header < codes.size(); ++header) {
    find_inline_namespaces(codes[header], m_headers[header]);
  }
}

void MacroTable::find_inline_namespaces(std::string_view code, const LexedCode& lexed) {
  constexpr std::string_view opening = "inline namespace ";
  std::size_t counted = 0;
  int line = 1;
  for (std::size_t at = find_in_long_text(code, opening); at < code.size();
       at = find_in_long_text(code, opening, at + 1)) {
    const std::string_view passed = code.substr(counted, at - counted);
    line += static_cast<int>(std::ranges::count(passed, '\n'));
    counted = at;
    const auto next =
        std::partition_point(lexed.directives.begin(), lexed.directives.end(),
                             [&](const Directive& directive) { return directive.line <= line; });
    const std::string_view rest = code.substr(at + opening.size());
    const std::string_view name = rest.empty() ? rest : rest.substr(0, token_length(rest));
    if (is_identifier(name) && (next == lexed.directives.begin() ||
                                m_configuration.is_usual(lexed, std::prev(next)->region))) {
      m_inline_namespaces.insert(name);
    }
  }
}

const Macro* MacroTable::find(std::string_view name) const {
  const Macro* const* macro = lookup(m_settled, name);
  return macro == nullptr ? nullptr : *macro;
}

const Macro* MacroTable::find(std::string_view name, std::size_t header, int line) const {
  const Macro* const* settled = lookup(m_settled, name);
  if (settled == nullptr || is_keyword(name)) {
    return nullptr;
  }
  const std::vector<Macro>& all = m_definitions.at(name);
  const auto is_in_force = [&](const Macro& macro) {
    return macro.header != header ||
           (macro.line < line && (macro.undefined_at == 0 || line < macro.undefined_at));
  };
  const auto is_usual = [&](const Macro& macro) {
    return m_configuration.is_usual(m_headers[macro.header], macro.region);
  };
  // A header's own definition goes before another's.
  const Macro* found = *settled != nullptr && is_in_force(**settled) ? *settled : nullptr;
  auto own = std::partition_point(all.begin(), all.end(), [&](const Macro& macro) {
    return std::pair(macro.header, macro.line) < std::pair(header, line);
  });
  for (std::size_t tried = 0;
       own != all.begin() && (--own)->header == header && tried < max_macro_depth; ++tried) {
    const bool stands =
        (own->undefined_at != 0 || m_headers[header].regions[own->region].terms.empty()) &&
        (!own->is_default_name || found == nullptr || found->is_default_name);
    if (is_in_force(*own) &&
        (found == nullptr ||
         (found->header != header && stands && own->role != MacroRole::decoration) ||
         (own->undefined_at != 0 && found->undefined_at != 0 &&
          (is_usual(*own) || !is_usual(*found))))) {
      found = &*own;
    }
  }
  return found;
}

const Macro* MacroTable::settle(std::string_view name, std::size_t depth) {
  const auto definitions = m_definitions.find(name);
  if (m_settled.contains(name) || definitions == m_definitions.end() || depth > max_macro_depth) {
    return find(name);
  }
  m_settled[definitions->first] = nullptr;
  const Macro* chosen = m_configuration.usual_definition(name);
  for (Macro& macro : definitions->second) {
    m_weights[&macro] = classify(macro, depth);
    const bool may_stand_in = (chosen == nullptr && looks_like_macro(name)) ||
                              (chosen != nullptr && chosen->undefined_at != 0);
    chosen = may_stand_in && macro.undefined_at == 0 ? &macro : chosen;
  }
  if (chosen == nullptr || chosen->undefined_at != 0) {
    return nullptr;
  }
  for (const Macro& macro : definitions->second) {
    if (chosen->role == macro.role && macro.role != MacroRole::code &&
        (!macro.is_default_name || macro.role != MacroRole::plain) &&
        chosen->parameters.has_value() == macro.parameters.has_value() &&
        m_weights[&macro] > m_weights[chosen]) {
      chosen = &macro;
    }
  }
  return m_settled[definitions->first] = chosen;
}

int MacroTable::classify(Macro& macro, std::size_t depth) {
  const TokenSpan body = macro.body;
  Tokens rest;
  int weight = 0;
  bool has_code = false;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool called = i + 1 < body.size() && body[i + 1] == "(";
    const auto call_length = [&] { return called ? inside(body, i + 1).size() + 2 : 0; };
    const bool is_parameter = macro.parameters && has(*macro.parameters, body[i]);
    const Macro* inner = is_parameter || is_keyword(body[i]) ? nullptr : settle(body[i], depth + 1);
    if (const std::size_t length = attribute_length(body.subspan(i)); length > 0) {
      macro.deprecates = macro.deprecates || has(body.subspan(i, length), "deprecated") ||
                         has(body.subspan(i, length), "__deprecated__");
      i += length - 1;
    } else if (is_specifier_in_macro(body[i]) ||
               (body[i] == "=" && i + 1 < body.size() && changes_meaning(body[i + 1]))) {
      weight += changes_meaning(body[i]) ? 1 : 0;
      i += call_length();
    } else if (inner != nullptr && inner->role == MacroRole::decoration) {
      macro.deprecates = macro.deprecates || inner->deprecates;
      weight = std::max(weight, m_weights[inner]);
      i += inner->parameters ? call_length() : 0;
    } else if (inner == nullptr && !is_parameter && looks_like_macro(body[i]) &&
               !m_definitions.contains(body[i]) && names_decoration(body[i])) {
      macro.deprecates = macro.deprecates || names_deprecation(body[i]);
      i += call_length();
    } else {
      has_code = has_code || is_structural(body[i]) ||
                 (inner != nullptr && inner->role != MacroRole::plain &&
                  (rest.empty() || !inner->parameters));
      rest.push_back(body[i]);
    }
  }
  const auto is_wrapped = [&](std::string_view token) {
    return has(*macro.parameters, token) || is_one_of(token, {"(", ")", "*"});
  };
  if (rest.empty()) {
    macro.role = MacroRole::decoration;
    macro.deprecates = macro.deprecates || (body.empty() && names_deprecation(macro.name));
  } else if (macro.parameters) {
    macro.role = count_if(rest, is_identifier) == 1 && all_of(rest, is_wrapped) ? MacroRole::wrapper
                                                                                : MacroRole::code;
  } else {
    const bool lists_calls = rest.size() > 3 && is_identifier(rest[0]) && rest[1] == "(" &&
                             closing_bracket(rest, 1) + 1 < rest.size() &&
                             is_identifier(rest[closing_bracket(rest, 1) + 1]);
    macro.role =
        has_code || lists_calls || rest.front() == "=" ? MacroRole::code : MacroRole::plain;
  }
  return weight + (macro.deprecates ? 1 : 0) + (macro.deprecates && !body.empty() ? 1 : 0);
}

} // namespace doxdiff
