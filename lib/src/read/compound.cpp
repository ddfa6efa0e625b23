#include "read/compound.hpp"

#include "cxx/names.hpp"
#include "doxygen/spelling.hpp"

namespace doxdiff {

void set_kind(Compound& compound, std::string_view word) {
  static const StringMap<std::pair<CompoundKind, SymbolKind>> kinds{
      {"file", {CompoundKind::file, {}}},
      {"namespace", {CompoundKind::namespace_, SymbolKind::namespace_}},
      {"package", {CompoundKind::namespace_, SymbolKind::namespace_}},
      {"class", {CompoundKind::type, SymbolKind::class_}},
      {"interface", {CompoundKind::type, SymbolKind::class_}},
      {"protocol", {CompoundKind::type, SymbolKind::class_}},
      {"exception", {CompoundKind::type, SymbolKind::class_}},
      {"enum", {CompoundKind::type, SymbolKind::class_}},
      {"type", {CompoundKind::type, SymbolKind::struct_}},
      {"struct", {CompoundKind::type, SymbolKind::struct_}},
      {"union", {CompoundKind::type, SymbolKind::union_}},
      {"concept", {CompoundKind::type, SymbolKind::concept_}},
      {"group", {CompoundKind::group, {}}},
      {"page", {CompoundKind::prose, {}}},
      {"example", {CompoundKind::prose, {}}},
      {"dir", {CompoundKind::directory, {}}}};
  if (const auto* found = lookup(kinds, word)) {
    compound.kind = found->first;
    compound.is_interface = word == "interface";
    compound.is_example = word == "example";
    compound.symbol.kind = found->second;
  }
}

std::optional<SymbolKind> member_kind(std::string_view word) {
  static const StringMap<SymbolKind> kinds{
      {"function", SymbolKind::function}, {"signal", SymbolKind::function},
      {"slot", SymbolKind::function},     {"variable", SymbolKind::variable},
      {"property", SymbolKind::variable}, {"event", SymbolKind::variable},
      {"typedef", SymbolKind::alias},     {"enum", SymbolKind::enum_},
      {"enumeration", SymbolKind::enum_}, {"enumvalue", SymbolKind::enumerator},
      {"define", SymbolKind::macro}};
  const SymbolKind* found = lookup(kinds, word);
  return found == nullptr ? std::nullopt : std::optional(*found);
}

Access parse_access(std::string_view word) {
  if (word == "protected" || word == "package") {
    return Access::protected_;
  }
  return word == "private" ? Access::private_ : Access::public_;
}

Base& add_base(Compound& compound, std::string_view text, std::string_view page) {
  Tokens tokens = tokenize(text);
  // Java's and Python's scopes are parted by dots in some places.
  std::ranges::replace(tokens, std::string_view("."), std::string_view("::"));
  const std::string spelled = respell_type(std::move(tokens));
  Base base;
  base.name = without_arguments(spelled);
  base.arguments = spelled.substr(base.name.size());
  compound.base_pages.emplace_back(page);
  if (!compound.symbol.bases) {
    compound.symbol.bases.emplace();
  }
  return compound.symbol.bases->emplace_back(std::move(base));
}

} // namespace doxdiff
