#include "cxx/scan/configuration.hpp"

#include "cxx/constant_expression.hpp"

namespace doxdiff {
namespace {

struct Predefined {
  /// Empty for a macro that is not defined.
  std::string_view value;
  bool is_certain = true;
};

Predefined predefined(std::string_view name, int standard) {
  static constexpr std::array<std::string_view, standard_count> dates{"201103", "201402", "201703",
                                                                      "202002", "202302"};
  if (name == "__cplusplus") {
    return {dates.at(static_cast<std::size_t>(standard))};
  }
  if (is_one_of(name, {"__GNUC__", "__GNUG__"})) {
    return {"12"};
  }
  if (is_one_of(name, {"true", "__linux__", "__linux", "__unix__", "__STDC__", "__STDC_HOSTED__",
                       "__EXCEPTIONS", "__GXX_RTTI"})) {
    return {"1"};
  }
  // Headers choose their integer types by these, which are not the same on every Linux.
  static const StringMap<std::string_view> sizes{{"CHAR_BIT", "8"},
                                                 {"USHRT_MAX", "65535"},
                                                 {"INT_MAX", "2147483647"},
                                                 {"UINT_MAX", "4294967295U"},
                                                 {"LONG_MAX", "9223372036854775807L"},
                                                 {"ULONG_MAX", "18446744073709551615UL"},
                                                 {"SIZE_MAX", "18446744073709551615UL"},
                                                 {"UINTPTR_MAX", "18446744073709551615UL"},
                                                 {"__LP64__", "1"},
                                                 {"__SIZEOF_INT__", "4"},
                                                 {"__SIZEOF_LONG__", "8"},
                                                 {"__SIZEOF_POINTER__", "8"}};
  if (const std::string_view* size = lookup(sizes, name)) {
    return {*size, false};
  }
  if (name.starts_with("__cpp_") || name.starts_with("__has_")) {
    return {"202302", false};
  }
  return {{},
          !is_reserved(name) ||
              is_one_of(name, {"_WIN32", "_WIN64", "_MSC_VER", "__APPLE__", "__ANDROID__",
                               "__clang__", "__MINGW32__", "__CYGWIN__", "__EMSCRIPTEN__"})};
}

} // namespace

struct Configuration::Work {
  int standard = 0;
  Tokens numbers;
  std::deque<std::string> storage;
  bool is_certain = true;
  /// Counts down, as macros that name others twice would grow by a power.
  int expansions_left = 200;
};

Configuration::Configuration(const std::vector<LexedCode>& headers, const Definitions& definitions)
    : m_headers(headers), m_definitions(definitions) {
  // In a fixed order, as that decides where macros test each other.
  auto names =
      transformed(definitions, [&](const auto& entry) -> std::string_view { return entry.first; });
  std::ranges::sort(names);
  for (int standard = 0; standard < standard_count; ++standard) {
    for (const std::string_view name : names) {
      choose(name, standard, 0);
    }
  }
}

const Macro* Configuration::usual_definition(std::string_view name) const {
  return choose(name, usual_standard, 0).macro;
}

std::vector<Condition> Configuration::conditions_of(const Region& region) const {
  std::vector<Condition> conditions;
  for (const std::string& term : region.terms) {
    Condition& condition = conditions.emplace_back(Condition{term, 0, 0});
    for (int standard = 0; region.taken == Region::Taken::by_condition && standard < standard_count;
         ++standard) {
      const Truth truth = decide(term, standard, 0);
      condition.holds |= truth.value ? 1U << standard : 0;
      condition.may_hold |= truth.value || !truth.is_certain ? 1U << standard : 0;
    }
  }
  return conditions;
}

Configuration::Choice Configuration::choose(std::string_view name, int standard,
                                            std::size_t depth) const {
  auto& chosen = m_chosen.at(static_cast<std::size_t>(standard));
  if (const Choice* known = lookup(chosen, name)) {
    return *known;
  }
  const auto definitions = m_definitions.find(name);
  if (definitions == m_definitions.end() || depth > max_macro_depth) {
    return {nullptr, definitions == m_definitions.end()};
  }
  // While its own conditions are decided, it is not defined.
  chosen[definitions->first] = {};
  Choice choice;
  for (const Macro& macro : definitions->second) {
    const Truth truth = decide(m_headers[macro.header], macro.region, standard, depth + 1);
    choice.is_certain = choice.is_certain && truth.is_certain;
    const bool has_default = choice.macro != nullptr && choice.macro->is_default_name;
    choice.macro =
        truth.value && !(has_default && (macro.is_default_name || macro.undefined_at != 0))
            ? &macro
            : choice.macro;
    if (truth.value && macro.undefined_at == 0 && !macro.is_default_name) {
      break;
    }
  }
  return chosen[definitions->first] = choice;
}

Configuration::Truth Configuration::decide(const LexedCode& code, std::uint32_t region,
                                           int standard, std::size_t depth) const {
  Truth all{true};
  for (; region != 0; region = code.regions[region].parent) {
    for (const std::string& term : code.regions[region].terms) {
      const Truth truth = code.regions[region].taken == Region::Taken::by_condition
                              ? decide(term, standard, depth)
                              : Truth();
      if (!truth.value && truth.is_certain) {
        return truth;
      }
      all = {all.value && truth.value, all.is_certain && truth.is_certain};
    }
  }
  return all;
}

Configuration::Truth Configuration::decide(std::string_view term, int standard,
                                           std::size_t depth) const {
  Work work{standard};
  replace_names(tokenize(term), work, depth);
  const std::optional<Number> value = evaluate_number(work.numbers);
  return {value && value->bits != 0, value && work.is_certain};
}

void Configuration::replace_names(TokenSpan tokens, Work& work, std::size_t depth) const {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!is_identifier(tokens[i])) {
      work.numbers.push_back(tokens[i]);
      continue;
    }
    const bool called = i + 1 < tokens.size() && tokens[i + 1] == "(";
    const TokenSpan arguments = called ? inside(tokens, i + 1) : TokenSpan();
    const bool is_test = tokens[i] == "defined" && i + (called ? 2 : 1) < tokens.size();
    const std::string_view name = is_test ? tokens[i + (called ? 2 : 1)] : tokens[i];
    const Predefined given = predefined(name, work.standard);
    const Choice own = given.value.empty() || name.starts_with("__cpp_")
                           ? choose(name, work.standard, depth)
                           : Choice();
    work.is_certain =
        work.is_certain && own.is_certain && (own.macro != nullptr || given.is_certain);
    const bool takes_call = called && (is_test || own.macro == nullptr || own.macro->parameters);
    i += takes_call ? arguments.size() + 2 : static_cast<std::size_t>(is_test);
    // A library's own feature macro is as its headers define it.
    const std::string_view value =
        m_definitions.contains(name) && name.starts_with("__cpp_") ? "" : given.value;
    if (is_test) {
      work.numbers.emplace_back(own.macro != nullptr || !value.empty() ? "1" : "0");
    } else if (own.macro != nullptr && depth < max_macro_depth && --work.expansions_left > 0) {
      replace_names(substitute(*own.macro, macro_arguments(arguments), work.storage), work,
                    depth + 1);
    } else {
      work.is_certain = work.is_certain && !called && own.macro == nullptr;
      work.numbers.push_back(value.empty() ? "0" : value);
    }
  }
}

} // namespace doxdiff
