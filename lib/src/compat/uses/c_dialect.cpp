#include "compat/uses/c_dialect.hpp"

#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace doxdiff {
namespace {

/// In C these keywords may be names, which no other name follows.
bool is_only_cxx(const Tokens& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool leads_on =
        i + 1 == words.size() || is_identifier(words[i + 1]) || is_one_of(words[i + 1], {"<", "{"});
    if (is_one_of(words[i], {"::", "\"C\""}) ||
        (leads_on && is_one_of(words[i], {"namespace", "template", "class", "constexpr", "using",
                                          "virtual"}))) {
      return true;
    }
  }
  return false;
}

} // namespace

HeaderLanguage language_of(std::string_view path, std::string_view code) {
  if (extension_of(path) != "h") {
    return HeaderLanguage::cxx;
  }
  bool is_guarded = false;
  // Of the `#if`s around a line, how many lie within one that asks for C++.
  int depth_in_guard = 0;
  for (const std::string_view line : split(code, '\n')) {
    const Tokens words = tokenize(line);
    const bool is_directive = words.size() > 1 && words[0] == "#";
    if (is_directive && words[1].starts_with("if")) {
      depth_in_guard += depth_in_guard > 0 || has(words, "__cplusplus") ? 1 : 0;
    } else if (is_directive && words[1] == "endif") {
      depth_in_guard -= depth_in_guard > 0 ? 1 : 0;
    } else if (depth_in_guard > 0 || is_directive) {
      is_guarded = is_guarded || (depth_in_guard > 0 && has(words, "\"C\""));
    } else if (is_only_cxx(words)) {
      return HeaderLanguage::cxx;
    } else if (words.size() == 1) {
      is_guarded = is_guarded || contains(words[0], "BEGIN_DECL") || contains(words[0], "EXTERN_C");
    }
  }
  // In C, `f()` takes any arguments, and so C's authors write `f(void)`.
  const bool is_written_as_cxx =
      contains(code, "();") && !contains(code, "(void)") && !contains(code, "typedef");
  return is_guarded          ? HeaderLanguage::both
         : is_written_as_cxx ? HeaderLanguage::cxx
                             : HeaderLanguage::plain;
}

HeaderLanguage language_of(const ApiIndex& index, NodeId file) {
  const SourceListing* const* listing = lookup(index.declarations().listings, file);
  return listing == nullptr ? HeaderLanguage::cxx
                            : language_of(index.files().matches[file].name, (*listing)->code);
}

CSpeller::CSpeller(const ApiIndex& index) {
  for (const SourceListing& listing : index.set().listings) {
    const Tokens words = tokenize(listing.code);
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      const auto is_alias = [](const Symbol& symbol) { return symbol.kind == SymbolKind::alias; };
      if (is_one_of(words[i], {"struct", "union", "enum"}) && is_identifier(words[i + 1]) &&
          !any_of(index.named("", words[i + 1]), is_alias)) {
        m_keywords.try_emplace(std::string(words[i + 1]), words[i]);
      }
    }
  }
}

std::string CSpeller::in_c(const std::string& code) const {
  if (code.starts_with('#')) {
    return code;
  }
  std::string text = code;
  for (const auto& [cxx, c] : {std::pair("std::move(", "("),
                               {"& object", " object"},
                               {"use()", "use(void)"},
                               {"static_assert(", "_Static_assert("},
                               {"static_cast<long long>", "(long long)"},
                               {"nullptr", "0"},
                               {" object{", " object = {"}}) {
    boost::replace_all(text, cxx, c);
  }
  std::string_view rest = text;
  if (consume_prefix(rest, "namespace use { using ::") && consume_suffix(rest, "; }")) {
    return "void use(void) { (void)&" + std::string(rest) + "; }";
  }
  if (consume_prefix(rest, "void use(void) { using Type = ") && consume_suffix(rest, "; }")) {
    text = "void use(" + std::string(rest) + "* object) {}";
  }
  const Tokens words = tokenize(text);
  if (any_of(words, [](std::string_view word) {
        return is_one_of(word, {"::", "&", "&&", "Use", "delete", "auto"});
      })) {
    return {};
  }
  std::string spelled;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string* keyword = lookup(m_keywords, words[i]);
    // A variable or a function may have a tag's name.
    const bool is_type =
        i > 0 && i + 1 < words.size() &&
        is_one_of(words[i - 1], {"(", ",", "{", ";", "const", "volatile"}) &&
        (is_identifier(words[i + 1]) || words[i + 1] == "*" ||
         (i > 1 && is_one_of(words[i - 2], {"sizeof", "__alignof__", "__builtin_offsetof"})));
    if (keyword != nullptr && is_type) {
      const auto at = static_cast<std::size_t>(words[i].data() - text.data());
      spelled += text.substr(copied, at - copied) + *keyword + " ";
      copied = at;
    }
  }
  return spelled + text.substr(copied);
}

} // namespace doxdiff
