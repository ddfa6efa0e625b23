#include "cxx/scan/guard_reader.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

struct PlatformMacro {
  std::uint8_t may_be_on = Guard::any_platform;
  std::uint8_t is_surely_on = 0;
};

const PlatformMacro* platform_macro(std::string_view name) {
  enum : std::uint8_t { on_linux = 1, windows = 2, apple = 4, bsd = 8, elsewhere = 16 };
  static const StringMap<PlatformMacro> macros{
      {"__linux__", {on_linux, on_linux}},
      {"__linux", {on_linux}},
      {"__ANDROID__", {on_linux}},
      {"_WIN32", {windows, windows}},
      {"_WIN64", {windows}},
      {"WIN32", {windows}},
      {"__WIN32__", {windows}},
      {"_MSC_VER", {windows}},
      {"__MINGW32__", {windows}},
      {"__APPLE__", {apple, apple}},
      {"__FreeBSD__", {bsd}},
      {"__OpenBSD__", {bsd}},
      {"__NetBSD__", {bsd}},
      {"__EMSCRIPTEN__", {elsewhere}},
      {"__unix__", {on_linux | bsd | elsewhere, on_linux}}};
  return lookup(macros, name);
}

/// The pieces between the operator's uses outside round brackets.
std::vector<TokenSpan> operands_of(TokenSpan tokens, std::string_view joiner) {
  std::vector<TokenSpan> operands;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i] == "(") - static_cast<int>(tokens[i] == ")");
    if (depth == 0 && tokens[i] == joiner) {
      operands.push_back(tokens.subspan(start, i - start));
      start = i + 1;
    }
  }
  operands.push_back(tokens.subspan(start));
  return operands;
}

bool is_bracketed(TokenSpan tokens) {
  return tokens.size() > 2 && tokens[0] == "(" && closing_bracket(tokens, 0) + 1 == tokens.size();
}

/// The X of `X`, `defined X` or `defined(X)`; empty for any other condition.
std::string_view tested_macro(TokenSpan tokens) {
  if (!tokens.empty() && tokens[0] == "defined") {
    tokens = is_bracketed(tokens.subspan(1)) ? inside(tokens, 1) : tokens.subspan(1);
  }
  return tokens.size() == 1 && is_identifier(tokens[0]) ? tokens[0] : "";
}

/// A condition that contradicts itself was not understood, and excludes nothing more.
Guard narrowed(const Guard& guard, const Guard& more) {
  return both_guards(guard, more).value_or(guard);
}

} // namespace

Guard GuardReader::guard_of(const LexedCode& code, std::uint32_t region, std::size_t depth) {
  Guard guard;
  for (; region != 0; region = code.regions[region].parent) {
    for (const std::string& term : code.regions[region].terms) {
      guard = narrowed(guard, guard_for(tokenize(term), true, depth));
    }
  }
  return guard;
}

Guard GuardReader::guard_for(TokenSpan condition, bool outcome, std::size_t depth) {
  if (depth > max_macro_depth || condition.empty() || has(condition, "?")) {
    return {};
  }
  if (is_bracketed(condition)) {
    return guard_for(inside(condition, 0), outcome, depth + 1);
  }
  const std::string_view macro = tested_macro(condition);
  const std::string test =
      !macro.empty() && condition.size() > 1 ? "defined " + std::string(macro) : spell(condition);
  Guard guard{.tests = {(StringHash()(test) << 1U) | (outcome ? 0U : 1U)}};
  for (const std::string_view joiner : {"||", "&&"}) {
    if (const std::vector<TokenSpan> operands = operands_of(condition, joiner);
        operands.size() > 1) {
      const bool needs_all = (joiner == "&&") == outcome;
      std::uint8_t on_any = 0;
      for (const TokenSpan operand : operands) {
        const Guard part = guard_for(operand, outcome, depth + 1);
        on_any |= part.platforms;
        guard = needs_all ? narrowed(guard, part) : guard;
      }
      return narrowed(guard, {on_any});
    }
  }
  const TokenSpan rest = condition.subspan(1);
  if (condition[0] == "!" && (is_bracketed(rest) || !tested_macro(rest).empty())) {
    return guard_for(rest, !outcome, depth + 1);
  }
  if (const PlatformMacro* known = platform_macro(macro)) {
    guard.platforms &= outcome ? known->may_be_on : ~known->is_surely_on;
  } else if (outcome) {
    guard.platforms = platforms_defining(macro, depth);
  }
  return guard;
}

std::uint8_t GuardReader::platforms_defining(std::string_view macro, std::size_t depth) {
  const auto definitions = m_macros.definitions().find(macro);
  if (definitions == m_macros.definitions().end()) {
    return Guard::any_platform;
  }
  // While its own conditions are worked out, it may hold anywhere.
  if (m_platforms.try_emplace(definitions->first, Guard::any_platform).second) {
    std::uint8_t platforms = 0;
    for (const Macro& definition : definitions->second) {
      platforms |=
          guard_of(m_macros.header(definition.header), definition.region, depth + 1).platforms;
    }
    m_platforms[macro] = platforms;
  }
  return m_platforms[macro];
}

std::string condition_text(const LexedCode& code, std::uint32_t region) {
  std::vector<std::string> terms;
  // An `#elif` says enough without the branches before it, and an `#else` does not.
  for (bool needs_earlier = false; region != 0; region = code.regions[region].parent) {
    const Region& own = code.regions[region];
    if (!own.follows_branch || needs_earlier) {
      terms.insert(terms.begin(), own.terms.begin(), own.terms.end());
    }
    needs_earlier = own.follows_branch ? needs_earlier : own.terms.empty();
  }
  for (std::string& term : terms) {
    const bool binds_loosely = operands_of(tokenize(term), "||").size() > 1;
    term = terms.size() > 1 && binds_loosely ? "(" + term + ")" : term;
  }
  return join(terms, " && ");
}

} // namespace doxdiff
