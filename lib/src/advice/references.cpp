#include "advice/references.hpp"

#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Mentions = std::unordered_map<std::string_view, std::size_t>;

/// How often each of the project's types, by its own name, stands in a declaration.
Mentions mentions_in(const Snapshot& set) {
  Mentions mentions;
  for (const Symbol& symbol : set.symbols) {
    if (symbol.is_class() || symbol.kind == SymbolKind::enum_ || symbol.kind == SymbolKind::alias) {
      mentions[symbol.name];
    }
  }
  const auto count = [&](std::string_view name, std::size_t times = 1) {
    if (std::size_t* known = lookup(mentions, name)) {
      *known += times;
    }
  };
  // Types that are spelled alike mostly share their text, and are then split only once.
  std::unordered_map<const std::string*, std::size_t> spellings;
  for (const Symbol& symbol : set.symbols) {
    if (symbol.type) {
      ++spellings[&symbol.type->spelling()];
    }
    for (const Parameter& parameter : symbol.parameters) {
      ++spellings[&parameter.type.spelling()];
    }
    for (const Base& base : symbol.known_bases()) {
      count(split_scope(base.name).second);
    }
    // A method takes its class too.
    if (symbol.is(Trait::member) && symbol.kind == SymbolKind::function &&
        symbol.access == Access::public_) {
      count(split_scope(symbol.scope).second);
    }
  }
  for (const auto& [spelling, times] : spellings) {
    for (const std::string_view token : tokenize(*spelling)) {
      count(token, times);
    }
  }
  return mentions;
}

/// Its own name and its owner's; and as C has no methods, the type of a function's first parameter.
std::size_t references_to(const Difference& difference, Side side, const Mentions& mentions) {
  const std::vector<std::string>& forms = difference.grounds.calls.forms[side];
  std::string_view subject = difference.name;
  if (difference.kind == SubjectKind::function && !forms.empty()) {
    subject = std::string_view(forms.front()).substr(0, forms.front().find(','));
  }
  std::size_t most = 0;
  for (const std::string_view token : tokenize(subject)) {
    const std::size_t* count = lookup(mentions, token);
    most = std::max(most, count == nullptr ? 0 : *count);
  }
  return most;
}

} // namespace

Comparison with_references(Comparison comparison, const Sets& sets) {
  Both<std::optional<Mentions>> mentions;
  for (Difference& difference : comparison.differences) {
    if (!difference.is_public || difference.relation || difference.kind == SubjectKind::page ||
        difference.name == difference.file) {
      continue;
    }
    const Side side = difference.change == ChangeType::removed ? Side::old_ : Side::new_;
    std::optional<Mentions>& known = mentions[side];
    difference.grounds.references =
        references_to(difference, side, known ? *known : known.emplace(mentions_in(*sets[side])));
  }
  return comparison;
}

} // namespace doxdiff
