#include "diff/api/symbol_changes.hpp"

#include "cxx/names.hpp"
#include "diff/changes.hpp"
#include "model/change.hpp"
#include "model/signature.hpp"
#include "support/text.hpp"

#include <tuple>
#include <utility>

namespace doxdiff {
namespace {

/// The latest version that a deprecation message names, such as "23.08" or "v3".
std::string latest_version_in(std::string_view message) {
  std::string latest;
  std::string_view previous;
  for (std::string_view word : split(message, ' ')) {
    word = word.substr(0, word.find_last_not_of(".,;:)\"") + 1);
    const bool bracketed = consume_prefix(word, "(");
    const bool marked = consume_prefix(word, "v") || bracketed ||
                        is_one_of(lower_case(previous), {"version", "release", "in"});
    previous = word;
    const bool is_version = !word.empty() && is_digit(word.front()) &&
                            word.find_first_not_of("0123456789.") == std::string_view::npos &&
                            (marked || contains(word, "."));
    if (is_version && version_numbers(word) > version_numbers(latest)) {
      latest = word;
    }
  }
  return latest;
}

bool is_later(std::string_view version, std::string_view than) {
  std::vector<int> a = version_numbers(version);
  std::vector<int> b = version_numbers(than);
  const bool known = !a.empty() && !b.empty();
  a.resize(std::max(a.size(), b.size()));
  b.resize(a.size());
  return known && a > b;
}

const Symbol& latest_of(const SymbolPair& symbols) {
  return symbols.new_ != nullptr ? *symbols.new_ : *symbols.old_;
}

/// Tells a symbol from its overloads and from its namesakes in other files.
std::string distinction_of(const Change& change, const Symbol& symbol) {
  std::string text = symbol.is(Trait::member) ? "" : change.file;
  if (change.change == ChangeType::changed || change.change == ChangeType::deprecated ||
      change.change == ChangeType::renamed) {
    text += "\n" + change.old_signature + "\n" + change.new_signature;
  }
  return text + (change.confirmed ? "" : "?") + change.rule;
}

} // namespace

Change& SymbolChanges::add(ChangeType type, const SymbolPair& symbols, const SymbolPair& holders,
                           const std::vector<Finding>& findings) {
  const Symbol& symbol = latest_of(symbols);
  const Side side = holders.new_ != nullptr ? Side::new_ : Side::old_;
  Change change;
  change.change = type;
  change.kind = kind_name(symbol);
  change.name =
      symbol.name.empty() ? qualify(symbol.scope, "(anonymous enum)") : symbol.qualified_name();
  change.old_name = type == ChangeType::renamed ? symbols.old_->qualified_name() : "";
  change.brief = brief_of(symbol);
  change.line = holders[side]->line;
  change.deprecation = symbol.deprecation;
  if (const NodeId file = m_indexes[side].file_of(*holders[side]); file != no_node) {
    change.file = m_comparison.files().matches[file].name;
  }
  for (const Side shown : both_sides) {
    (shown == Side::old_ ? change.old_signature : change.new_signature) =
        symbols[shown] == nullptr ? "" : signature(*symbols[shown]);
    (shown == Side::old_ ? change.old_url : change.new_url) =
        holders[shown] == nullptr ? "" : holders[shown]->url;
  }
  change.is_public = any_of(both_sides, [&](Side shown) {
    return holders[shown] != nullptr && m_indexes[shown].is_public(*holders[shown]);
  });

  std::vector<Finding> judged = findings;
  for (Finding& finding : judged) {
    if (const std::string subject = m_comparison.versions_differ && finding.doubt.empty()
                                        ? version_sensitivity(m_indexes, holders, finding)
                                        : "";
        !subject.empty()) {
      finding.doubt = m_comparison.version_doubt(subject);
    }
  }
  change.confirmed = any_of(judged, [](const Finding& finding) { return finding.doubt.empty(); });
  for (const Finding& finding : judged) {
    if (finding.doubt.empty() == change.confirmed) {
      add_rule(change, finding.rule);
      add_detail(change.detail, finding.detail);
      change.reason = finding.doubt;
    }
  }
  if (type == ChangeType::removed && change.severity == Severity::breaking && change.is_public) {
    note_deprecation(change, symbol.deprecation ? symbol : *holders.old_);
  }
  settle_severity(change, holders);
  return m_entries.emplace_back(Entry{std::move(change), holders}).change;
}

void SymbolChanges::note_deprecation(Change& change, const Symbol& removed) const {
  if (!removed.deprecation) {
    if (removed.documentation) {
      add_rule(change, "removed-without-deprecation");
    }
    return;
  }
  const SetSummary& summary = m_comparison.result.new_set;
  const std::string announced = latest_version_in(*removed.deprecation);
  if (is_later(announced, summary.version.empty() ? summary.label : summary.version)) {
    change.announced_removal = announced;
    add_detail(change.detail, "ahead of the announced " + announced);
    add_rule(change, "removed-ahead-of-schedule");
  }
}

/// What users cannot reach cannot break them, but private members still shape a public class.
void SymbolChanges::settle_severity(Change& change, const SymbolPair& holders) const {
  const Side side = holders.new_ != nullptr ? Side::new_ : Side::old_;
  const Symbol& symbol = *holders[side];
  if (change.is_public) {
    const bool includable = any_of(both_sides, [&](Side shown) {
      return holders[shown] != nullptr && !m_indexes[shown].is_in_source_file(*holders[shown]);
    });
    change.severity = includable ? change.severity : Severity::info;
    return;
  }
  const bool shapes_class = symbol.is(Trait::member) &&
                            m_indexes[side].is_in_public_scope(symbol) &&
                            change.severity != Severity::info;
  if (shapes_class && is_one_of(change.rule, {"pure-virtual-added", "method-made-pure"})) {
    return;
  }
  change.severity = Severity::info;
  if (shapes_class &&
      (symbol.is(Trait::virtual_) ||
       (symbol.kind == SymbolKind::variable && !symbol.is(Trait::static_))) &&
      change.change != ChangeType::renamed && change.rule != "field-default-changed") {
    change.other_rules.push_back(std::exchange(change.rule, "private-layout-changed"));
    change.severity = find_rule(change.rule)->severity;
  }
}

void SymbolChanges::fold_overloads() {
  std::map<std::tuple<ChangeType, std::string, std::string, std::string, bool, bool, std::string>,
           Entry*>
      firsts;
  for (Entry& entry : m_entries) {
    Change& change = entry.change;
    const bool whole = change.change == ChangeType::added || change.change == ChangeType::removed;
    const std::string story = whole
                                  ? change.rule
                                  : change.rule + change.detail + change.deprecation.value_or("") +
                                        latest_of(entry.holders).documentation.value_or("");
    Entry*& first = firsts[{change.change, change.name, change.kind, change.file, change.confirmed,
                            change.is_public, story}];
    if (first == nullptr) {
      first = &entry;
      continue;
    }
    for (const auto member : {&Change::old_signature, &Change::new_signature}) {
      first->change.*member += (change.*member).empty() ? "" : "\n" + change.*member;
    }
    entry.folded_away = true;
  }
}

/// A change to a virtual function echoes in each class that overrides it.
void SymbolChanges::fold_overrides() {
  std::map<std::pair<std::string, ChangeType>, Entry*> by_name;
  for (Entry& entry : m_entries) {
    if (!entry.folded_away) {
      by_name.try_emplace({entry.change.name, entry.change.change}, &entry);
    }
  }
  for (Entry& entry : m_entries) {
    const Change& change = entry.change;
    const Side side = change.change == ChangeType::removed ? Side::old_ : Side::new_;
    const Symbol* method = entry.holders[side];
    const Symbol* owner =
        method != nullptr && method->kind == SymbolKind::function && !entry.folded_away
            ? m_indexes[side].owner_of(*method)
            : nullptr;
    const std::vector<const Symbol*> ancestors =
        owner == nullptr ? std::vector<const Symbol*>() : m_indexes[side].ancestors_of(*owner);
    for (auto ancestor = ancestors.rbegin(); ancestor != ancestors.rend() && !entry.folded_away;
         ++ancestor) {
      Entry** found = lookup(
          by_name, std::pair(qualify((*ancestor)->qualified_name(), method->name), change.change));
      Change* cause = found == nullptr ? nullptr : &(*found)->change;
      if (cause != nullptr && cause->confirmed && (cause->is_public || !change.is_public) &&
          latest_of((*found)->holders).is(Trait::virtual_) &&
          (change.change != ChangeType::changed || cause->rule == change.rule) &&
          cause->severity >= change.severity) {
        cause->folded.push_back(change.name);
        entry.folded_away = true;
      }
    }
  }
}

void SymbolChanges::finish() {
  fold_overloads();
  fold_overrides();
  for (Entry& entry : m_entries) {
    Change& change = entry.change;
    const std::size_t overloads =
        split(change.new_signature.empty() ? change.old_signature : change.new_signature, '\n')
            .size();
    if (overloads > 1 && latest_of(entry.holders).kind == SymbolKind::function) {
      add_detail(change.detail, count_of(overloads, "overload"));
    }
    if (!entry.folded_away) {
      const std::string distinction = distinction_of(change, latest_of(entry.holders));
      m_comparison.add(std::move(change), distinction);
    }
  }
}

} // namespace doxdiff
