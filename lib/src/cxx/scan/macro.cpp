#include "cxx/scan/macro.hpp"

#include "support/containers.hpp"

namespace doxdiff {
namespace {

Macro macro_of(const Directive& definition) {
  const TokenSpan tokens = definition.operands;
  Macro macro{.name = tokens.front(),
              .body = tokens.subspan(1),
              .region = definition.region,
              .line = definition.line,
              .is_guard = definition.is_guard};
  if (tokens.size() < 3 || tokens[1] != "(" ||
      tokens[1].data() != tokens[0].data() + tokens[0].size()) {
    return macro;
  }
  const TokenSpan list = inside(tokens, 1);
  macro.body = after(tokens, list.size() + 2);
  macro.is_variadic = has(list, "...");
  std::ranges::copy_if(list, std::back_inserter(macro.parameters.emplace()), is_identifier);
  if (macro.is_variadic && (list.size() == 1 || list[list.size() - 2] == ",")) {
    macro.parameters->emplace_back("__VA_ARGS__");
  }
  return macro;
}

/// Whether an `#undef` is reached wherever the definition is.
bool always_follows(const LexedCode& code, const Directive& removal, const Macro& macro) {
  const Region& own = code.regions[removal.region];
  const bool tests_itself = own.terms == std::vector{"defined(" + std::string(macro.name) + ")"};
  std::uint32_t region = macro.region;
  const std::uint32_t wanted = tests_itself ? own.parent : removal.region;
  while (region > wanted) {
    region = code.regions[region].parent;
  }
  return region == wanted || (!own.terms.empty() && own.terms == code.regions[macro.region].terms);
}

/// Empty for a token that names no parameter.
std::optional<Tokens> argument_for(std::string_view token, const Macro& macro,
                                   const std::vector<Tokens>& arguments) {
  if (!macro.parameters || !has(*macro.parameters, token)) {
    return std::nullopt;
  }
  const Tokens& names = *macro.parameters;
  const auto first = static_cast<std::size_t>(std::ranges::find(names, token) - names.begin());
  const std::size_t end =
      macro.is_variadic && first + 1 == names.size() ? arguments.size() : first + 1;
  Tokens tokens;
  for (std::size_t i = first; i < std::min(end, arguments.size()); ++i) {
    if (i > first) {
      tokens.emplace_back(",");
    }
    append(tokens, arguments[i]);
  }
  return tokens;
}

} // namespace

std::vector<Macro> macros_in(const LexedCode& code, std::size_t header) {
  std::vector<Macro> macros;
  std::unordered_map<std::string_view, std::vector<std::size_t>> standing;
  for (const Directive& directive : code.directives) {
    if (code.regions[directive.region].taken == Region::Taken::never) {
      continue;
    }
    if (directive.kind == Directive::Kind::define) {
      standing[directive.operands.front()].push_back(macros.size());
      Macro& macro = macros.emplace_back(macro_of(directive));
      macro.header = header;
      macro.is_default_name = directive.is_default && !macro.parameters && macro.body.size() == 1 &&
                              is_identifier(macro.body[0]);
    } else if (directive.kind == Directive::Kind::undefine) {
      std::erase_if(standing[directive.operands.front()], [&](std::size_t place) {
        macros[place].undefined_at =
            always_follows(code, directive, macros[place]) ? directive.line : 0;
        return macros[place].undefined_at != 0;
      });
    }
  }
  return macros;
}

Tokens substitute(const Macro& macro, const std::vector<Tokens>& arguments,
                  std::deque<std::string>& storage) {
  constexpr std::size_t longest_made = 1024;
  Tokens result;
  bool last_was_empty = true;
  for (std::size_t i = 0; i < macro.body.size(); ++i) {
    const std::string_view mark =
        is_one_of(macro.body[i], {"#", "##"}) && i + 1 < macro.body.size() ? macro.body[i++] : "";
    Tokens tokens = argument_for(macro.body[i], macro, arguments).value_or(Tokens{macro.body[i]});
    if (mark == "#") {
      tokens = {storage.emplace_back("\"" + as_written(tokens).substr(0, longest_made) + "\"")};
    } else if (mark == "##" && !last_was_empty && result.back() == "," && tokens.empty()) {
      result.pop_back();
    } else if (mark == "##" && !last_was_empty && result.back() != "," && !tokens.empty()) {
      tokens.front() = storage.emplace_back(
          std::string(result.back()).append(tokens.front()).substr(0, longest_made));
      result.pop_back();
    }
    append(result, tokens);
    last_was_empty = result.empty() || (tokens.empty() && (mark != "##" || last_was_empty));
    if (result.size() > max_expansion) {
      break;
    }
  }
  return result;
}

std::vector<Tokens> macro_arguments(TokenSpan list) {
  std::vector<Tokens> arguments(1);
  int depth = 0;
  for (const std::string_view token : list) {
    depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
    if (depth == 0 && token == ",") {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(token);
    }
  }
  return arguments;
}

} // namespace doxdiff
