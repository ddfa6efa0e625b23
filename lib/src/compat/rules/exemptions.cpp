#include "compat/rules/exemptions.hpp"

#include "cxx/constant_expression.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "cxx/scan/attributes.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool decorates(const Symbol& macro) {
  const std::string body = macro.value.value_or("");
  const bool is_attribute = contains(body, "__attribute__") || contains(body, "__declspec") ||
                            contains(body, "call") || contains(body, "cdecl");
  return macro.is_scanned()
             ? macro.is(Trait::decoration) && (!body.empty() || names_decoration(macro.name))
             : names_decoration(macro.name) && (body.empty() || is_attribute);
}

/// Statements or declarations, and no value.
bool stands_for_code(const Symbol& macro) {
  const std::string body = code_of(macro.value.value_or(""));
  const Tokens tokens = tokenize(body);
  return any_of(tokens,
                [](std::string_view token) {
                  return is_one_of(token, {";", "=", "do", "if", "for", "while", "switch", "return",
                                           "namespace", "template", "class", "static", "extern",
                                           "inline", "typedef", "using", "_Pragma"});
                }) ||
         (macro.is(Trait::function_like) && (tokens.empty() || spell(tokens) == "{}"));
}

/// The values of a macro that is a braced list, or the calls of one that only calls its argument.
std::vector<std::string> entries_of(const Symbol& macro) {
  const std::string body = code_of(macro.value.value_or(""));
  const Tokens tokens = tokenize(body);
  std::vector<std::string> entries;
  if (!tokens.empty() && tokens[0] == "{" && closing_bracket(tokens, 0) + 1 == tokens.size()) {
    for (const TokenSpan value : split_at_commas(inside(tokens, 0))) {
      entries.push_back(spell(value));
    }
    return entries;
  }
  for (std::size_t i = 0; i < tokens.size(); i = closing_bracket(tokens, i + 1) + 1) {
    if (i + 1 == tokens.size() || tokens[i + 1] != "(" ||
        !any_of(macro.parameters, [&](const Parameter& own) { return own.name == tokens[i]; })) {
      return {};
    }
    entries.push_back(spell(inside(tokens, i + 1)));
  }
  return entries;
}

/// Such a list follows the enum or the struct that it fills, whose change is judged by itself.
bool is_list_that_grew(const Symbol& before, const Symbol& after) {
  const std::vector<std::string> old_entries = entries_of(before);
  const std::vector<std::string> new_entries = entries_of(after);
  auto kept = old_entries.begin();
  for (const std::string& entry : new_entries) {
    kept += kept != old_entries.end() && *kept == entry ? 1 : 0;
  }
  return !old_entries.empty() && kept == old_entries.end() &&
         new_entries.size() > old_entries.size();
}

/// Two strings that differ in a dotted number alone, as "kit 1.2" and "kit 1.3" do.
bool differ_in_version(const ValueChange& values) {
  const std::string rest = without_digits(values.before);
  return rest.starts_with('"') && rest.ends_with("..\"") && !rest.ends_with("...\"") &&
         !values.before.ends_with(".\"") && rest == without_digits(values.after);
}

/// A date of release, such as `KIT_DATE`, whose value has a year in it.
bool is_date(const Symbol& macro, const ValueChange& values) {
  const auto has_year = [](std::string_view value) {
    for (std::size_t at = value.find("20"); at != std::string_view::npos;
         at = value.find("20", at + 1)) {
      if (at + 4 <= value.size() && is_digit(value[at + 2]) && is_digit(value[at + 3])) {
        return true;
      }
    }
    return false;
  };
  return (macro.name.ends_with("_DATE") || macro.name.ends_with("_TIMESTAMP")) &&
         !contains(macro.name, "MAX") && !contains(macro.name, "MIN") && has_year(values.before) &&
         has_year(values.after);
}

/// A text that tells whose the release is, or what it was built from.
bool is_imprint(const Symbol& macro, const ValueChange& values) {
  return values.before.starts_with('"') &&
         (contains(macro.name, "COPYRIGHT") ||
          any_of(std::array{"_SOURCE_ID", "_BUILD_ID", "_GIT_COMMIT", "_COMMIT_ID", "_COMMIT_HASH",
                            "_GIT_HASH", "_GIT_SHA", "_GIT_SHA1"},
                 [&](const char* ending) { return macro.name.ends_with(ending); }));
}

bool tells_of_release(const Symbol& macro, const ValueChange& values) {
  const bool is_versioned_namespace = contains(macro.name, "NAMESPACE") &&
                                      without_digits(values.before) == without_digits(values.after);
  return is_versioned_namespace || macro.name.ends_with("PACKAGE_STRING") ||
         names_version(macro.name) || differ_in_version(values) || is_date(macro, values) ||
         is_imprint(macro, values);
}

} // namespace

bool is_spare_field(const Symbol& field) {
  const std::string word = letters_of_name(without_digits(field.name));
  const bool is_marked = word.size() < field.name.size() || field.known_type().mentions("[");
  return field.kind == SymbolKind::variable && field.is(Trait::member) && is_marked &&
         is_one_of(word, {"reserved", "unused"});
}

bool is_padding_put_to_use(const Both<const Symbol*>& fields) {
  const auto length = [](const Symbol* field) {
    const bool is_padding =
        field != nullptr && field->kind == SymbolKind::variable && field->is(Trait::member) &&
        is_one_of(lower_case(without_digits(field->name)), {"pad", "padding", "spare"});
    const TokenSpan type = is_padding && field->type ? field->type->tokens() : TokenSpan();
    return type.size() > 3 && type.back() == "]" ? parse_int(type[type.size() - 2]) : std::nullopt;
  };
  return length(fields.new_) && length(fields.new_) < length(fields.old_);
}

bool counts_enumerators(const Symbol& owner, const Symbol& value) {
  std::span<const Symbol> values = owner.enumerators;
  // C gives an enum the width of an `int` by one more value at its end.
  const std::string last = values.empty() ? "" : lower_case(values.back().value.value_or(""));
  if (values.size() > 1 && &values.back() != &value &&
      is_one_of(last, {"int_max", "int32_max", "0x7fffffff"})) {
    values = values.first(values.size() - 1);
  }
  return !values.empty() && &values.back() == &value && names_count(value.name);
}

bool is_for_users(const Symbol& old_symbol) {
  return exemption_for({{&old_symbol, nullptr}}, {}) != Reason::not_for_users;
}

std::optional<Reason> exemption_for(const Subjects& subjects, const Findings& findings) {
  const Symbol& symbol =
      subjects.symbols.old_ != nullptr ? *subjects.symbols.old_ : *subjects.symbols.new_;
  const bool is_decoration =
      symbol.kind == SymbolKind::macro &&
      (decorates(symbol) || (symbol.is(Trait::decoration) && subjects.symbols.new_ != nullptr &&
                             decorates(*subjects.symbols.new_))) &&
      (subjects.symbols.new_ == nullptr || subjects.symbols.new_->is(Trait::decoration) ||
       decorates(*subjects.symbols.new_));
  if (is_reserved(symbol.name) ||
      any_of(split(symbol.scope.substr(0, symbol.scope.find('<')), ':'), is_reserved) ||
      is_decoration || (subjects.symbols.old_ != nullptr && is_spare_field(symbol)) ||
      is_padding_put_to_use(subjects.symbols)) {
    const bool must_be_implemented =
        symbol.is(Trait::pure) && symbol.is(Trait::member) && subjects.symbols.old_ == nullptr;
    return must_be_implemented ? std::nullopt : std::optional(Reason::not_for_users);
  }
  const Finding* body = findings.size() == 1 ? findings.find(RuleId::macro_value_changed) : nullptr;
  if (body != nullptr &&
      (stands_for_code(symbol) || is_list_that_grew(symbol, *subjects.symbols.new_))) {
    return Reason::macro_code;
  }
  if (body != nullptr && tells_of_release(symbol, body->get<ValueChange>())) {
    return Reason::meant_to_change;
  }
  const bool is_only_value = all_of(findings, [](const Finding& finding) {
    return rule_of(finding.rule).severity != Severity::breaking ||
           finding.rule == RuleId::constant_value_changed ||
           finding.rule == RuleId::enumerator_value_changed;
  });
  const bool is_count = symbol.kind == SymbolKind::enumerator && subjects.holders.old_ != nullptr &&
                        counts_enumerators(*subjects.holders.old_, symbol);
  const bool is_version = symbol.kind == SymbolKind::variable && names_version(symbol.name);
  return is_only_value && (is_count || is_version) ? std::optional(Reason::meant_to_change)
                                                   : std::nullopt;
}

bool computes_otherwise(const Subjects& subjects, const Findings& findings) {
  const Symbol* before = subjects.symbols.old_;
  return findings.size() == 1 && findings.find(RuleId::macro_value_changed) != nullptr &&
         before->is(Trait::function_like) && entries_of(*before).empty();
}

} // namespace doxdiff
