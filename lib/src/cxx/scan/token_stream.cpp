#include "cxx/scan/token_stream.hpp"

#include "cxx/scan/attributes.hpp"
#include "support/containers.hpp"

namespace doxdiff {

TokenStream::TokenStream(const LexedCode& code, const MacroTable& macros, std::size_t header)
    : m_code(code), m_macros(macros), m_header(header),
      m_steps_left(64 * code.tokens.size() + 4 * max_expansion), m_placements(code.regions.size()) {
}

bool TokenStream::at_end() {
  std::vector<Expansion>& expansions = m_position.expansions;
  while (!expansions.empty() && expansions.back().next == expansions.back().tokens->size()) {
    expansions.pop_back();
  }
  return is_exhausted() || (expansions.empty() && m_position.index >= m_code.tokens.size());
}

Token TokenStream::peek() {
  if (at_end()) {
    return {";"};
  }
  if (m_position.expansions.empty()) {
    return m_code.tokens[m_position.index];
  }
  const Expansion& top = m_position.expansions.back();
  return {(*top.tokens)[top.next], top.call.line, top.call.region,
          top.call.macro != nullptr || top.macro->role != MacroRole::code ? top.call.macro
                                                                          : top.macro};
}

Token TokenStream::take() {
  const Token token = peek();
  if (!at_end()) {
    ++(m_position.expansions.empty() ? m_position.index : m_position.expansions.back().next);
    spend(1);
  }
  return token;
}

const Directive* TokenStream::directive() {
  const Token token = peek();
  return token.text.empty() ? &m_code.directives[token.region] : nullptr;
}

const Macro* TokenStream::macro_named(const Token& token) const {
  return is_identifier(token.text) ? m_macros.find(token.text, m_header, token.line) : nullptr;
}

std::optional<Tokens> TokenStream::take_argument_list() {
  if (take().text != "(") {
    return std::nullopt;
  }
  Tokens list;
  for (int depth = 1; !at_end() && directive() == nullptr;) {
    const std::string_view token = take().text;
    depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
    if (depth == 0) {
      return list;
    }
    list.push_back(token);
  }
  return std::nullopt;
}

bool TokenStream::expand(const Macro& macro) {
  // An argument may call the macro that it is given to, so that a few repeats are no recursion.
  const std::size_t repeats = count_if(
      m_position.expansions, [&](const Expansion& outer) { return outer.macro == &macro; });
  if (m_position.expansions.size() >= max_macro_depth || repeats > (macro.parameters ? 2 : 0)) {
    return false;
  }
  const Position start = m_position;
  const Token call = take();
  const std::optional<Tokens> list = macro.parameters ? take_argument_list() : Tokens();
  std::vector<Tokens> arguments = macro_arguments(list.value_or(Tokens()));
  // A macro that only passes its arguments on to be pasted is there to have them replaced first.
  for (Tokens& argument :
       !start.expansions.empty() && has(macro.body, "##") ? arguments : std::span<Tokens>()) {
    const Macro* named =
        argument.size() == 1 ? macro_named({argument.front(), call.line}) : nullptr;
    if (named != nullptr && !named->parameters && named->body.size() == 1) {
      argument.front() = named->body.front();
    }
  }
  Tokens tokens = list ? substitute(macro, arguments, m_made_text) : Tokens();
  spend(tokens.size());
  if (!list || tokens.size() > max_expansion) {
    m_position = start;
    return false;
  }
  // Such a macro's arguments say more than the attribute that it puts them in.
  if (macro.deprecates && macro.role == MacroRole::decoration &&
      (names_deprecation(macro.name) || list->size() == 1)) {
    Tokens attribute{"[", "[", "deprecated", "("};
    append(attribute, *list);
    append(attribute, {")", "]", "]"});
    tokens.insert(tokens.begin(), attribute.begin(), attribute.end());
  }
  m_position.expansions.push_back({std::make_shared<Tokens>(std::move(tokens)), 0, &macro, call});
  return true;
}

const std::shared_ptr<const Placement>& TokenStream::placement_of(std::uint32_t region) {
  std::shared_ptr<const Placement>& placement = m_placements[region];
  if (!placement) {
    const Region& own = m_code.regions[region];
    Placement made = region == 0 ? Placement() : *placement_of(own.parent);
    append(made.conditions, m_macros.configuration().conditions_of(own));
    placement = region != 0 && own.terms.empty() ? placement_of(own.parent)
                                                 : std::make_shared<Placement>(std::move(made));
  }
  return placement;
}

bool TokenStream::is_usual(const Directive& branch) {
  const std::uint32_t outer = m_code.regions[m_code.directives[branch.first].region].parent;
  const std::size_t shared = placement_of(outer)->conditions.size();
  const std::span<const Condition> all = placement_of(branch.region)->conditions;
  return m_code.regions[branch.region].taken != Region::Taken::never &&
         all_of(all.subspan(shared), std::mem_fn(&Condition::is_usual));
}

int TokenStream::skip_braced(int depth) {
  const auto change_by = [](std::string_view text) {
    return text.size() != 1 ? 0
                            : static_cast<int>(text[0] == '{') - static_cast<int>(text[0] == '}');
  };
  while (depth > 0 && !at_end() && !m_position.expansions.empty()) {
    depth += change_by(take().text);
  }
  const std::size_t start = m_position.index;
  for (std::size_t& at = m_position.index;
       depth > 0 && at < m_code.tokens.size() && !m_code.tokens[at].text.empty(); ++at) {
    depth += change_by(m_code.tokens[at].text);
  }
  spend(m_position.index - start);
  return depth;
}

} // namespace doxdiff
