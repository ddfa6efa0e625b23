#include "cxx/names.hpp"
#include "diff/api/symbol_changes.hpp"
#include "diff/api/symbol_matching.hpp"
#include "diff/prose.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/word_diff.hpp"

namespace doxdiff {
namespace {

std::string_view format_name(ApiSource source) {
  return source == ApiSource::xml ? "XML" : source == ApiSource::html ? "pages" : "a tag file";
}

class SymbolDiffer {
public:
  explicit SymbolDiffer(Comparison& comparison)
      : m_comparison(comparison), m_indexes{{comparison, Side::old_}, {comparison, Side::new_}},
        m_renames(find_renamed_types(m_indexes)), m_types(m_indexes, m_renames),
        m_changes(comparison, m_indexes) {}

  StringMap<std::string> diff() {
    const SymbolMatching matching = match_symbols(m_indexes, m_types, m_renames);
    std::vector<std::vector<Finding>> findings(matching.pairs.size());
    parallel_for(findings.size(), m_comparison.options.jobs, [&](std::size_t i) {
      findings[i] = Inspection(m_comparison, m_indexes, m_types, matching.pairs[i]).run();
    });
    for (std::size_t i = 0; i < findings.size(); ++i) {
      const SymbolPair& pair = matching.pairs[i];
      if (!pair.old_->is(Trait::phantom) && !pair.new_->is(Trait::phantom) &&
          !was_misread(*pair.old_) && !was_misread(*pair.new_)) {
        report_pair(pair, pair, std::move(findings[i]));
        report_enumerators(pair);
      }
    }
    for (const Side side : both_sides) {
      report_unpaired(side, matching.unpaired[side]);
    }
    m_changes.finish();
    return m_renames;
  }

private:
  /// Whether one side is a snapshot that cannot be trusted on this name, which is then noted.
  bool was_misread(const Symbol& symbol) {
    return any_of(both_sides, [&](Side side) {
      const Snapshot& set = m_indexes[side].set();
      const bool misread =
          set.provenance.stored_reading == 1 && set.provenance.api == ApiSource::html &&
          any_of(m_indexes[other(side)].named(symbol.scope, symbol.name),
                 [](const Symbol& namesake) { return namesake.is(Trait::misread_in_reading_1); });
      if (misread) {
        m_comparison.note(
            "not-compared",
            "some members are not compared: " + m_comparison.label(side) +
                " is a snapshot by doxdiff 0.1, which misread their rows; write it again");
      }
      return misread;
    });
  }

  /// Whether the name changed on its own account, and not along with its class's.
  bool is_renamed(const SymbolPair& pair) const {
    if (pair.old_->scope == pair.new_->scope) {
      return pair.old_->name != pair.new_->name;
    }
    const std::string* scope = lookup(m_renames, pair.old_->scope);
    return pair.old_->kind != SymbolKind::enumerator &&
           (scope == nullptr || *scope != pair.new_->scope);
  }

  void report_pair(const SymbolPair& pair, const SymbolPair& holders,
                   std::vector<Finding> findings) {
    const bool renamed = is_renamed(pair);
    if (renamed) {
      const bool moved = pair.old_->name == pair.new_->name;
      // An alias left under the old name keeps users compiling.
      const bool aliased = !m_indexes.new_.named(pair.old_->scope, pair.old_->name).empty();
      findings.insert(findings.begin(), {aliased ? "renamed-with-alias"
                                         : moved ? "scope-changed"
                                                 : "symbol-renamed",
                                         "was " + pair.old_->qualified_name(),
                                         {}});
    }
    const bool newly_deprecated = report_deprecation(pair, holders, findings);
    if (!findings.empty()) {
      m_changes.add(renamed ? ChangeType::renamed : ChangeType::changed, pair, holders, findings);
      return;
    }
    const auto prose = newly_deprecated ? std::nullopt
                                        : compare_prose(m_comparison, pair.old_->documentation,
                                                        pair.new_->documentation);
    // Each file may add to a namespace's text, in an order that Doxygen picks.
    if (prose && pair.new_->kind != SymbolKind::namespace_) {
      m_changes.add(ChangeType::changed, pair, holders, {{"docs-changed", {}, prose->reason}})
          .words =
          diff_words(pair.old_->documentation.value_or(""), pair.new_->documentation.value_or(""));
    }
  }

  bool report_deprecation(const SymbolPair& pair, const SymbolPair& holders,
                          std::vector<Finding>& findings) {
    const std::optional<std::string>& before = pair.old_->deprecation;
    const std::optional<std::string>& after = pair.new_->deprecation;
    const Symbol& silent = before ? *pair.new_ : *pair.old_;
    if (before == after || (before.has_value() != after.has_value() && !silent.documentation)) {
      return false;
    }

    const std::string doubt =
        m_comparison.versions_differ
            ? m_comparison.version_doubt("the deprecated attribute and macros")
            : "";
    const auto reads_attribute = [&](Side side) {
      return version_numbers(m_indexes[side].set().summary.doxygen) >= std::vector{1, 18};
    };
    const bool in_doubt = reads_attribute(Side::old_) != reads_attribute(Side::new_) ||
                          pair.old_->is(Trait::garbled) != pair.new_->is(Trait::garbled);
    if (!before) {
      m_changes.add(
          ChangeType::deprecated, pair, holders,
          {{"deprecated", *after, in_doubt && !reads_attribute(Side::old_) ? doubt : ""}});
      return true;
    }
    if (!after) {
      findings.push_back({"undeprecated", "no longer deprecated", in_doubt ? doubt : ""});
    } else if (letters_of(*before) != letters_of(*after)) {
      findings.push_back({"deprecation-message-changed", "deprecation message is now: " + *after,
                          m_comparison.same_reader()
                              ? ""
                              : "Doxygen's versions and formats render comments differently"});
    }
    return false;
  }

  /// Pages show no value that has a line break in it, which one as short as `-1` will not have.
  bool may_hide_value(Side side, const SymbolPair& values) const {
    return m_indexes[side].set().provenance.api == ApiSource::html && values[side]->value == "" &&
           tokenize(values[other(side)]->value.value_or("")).size() > 2;
  }

  void report_enumerators(const SymbolPair& enums) {
    // Pages list no values for an undocumented enum under ENUM_VALUES_PER_LINE=0.
    if (enums.old_->enumerators.empty() || enums.new_->enumerators.empty()) {
      return;
    }
    StringSet reported;
    for (EnumeratorChange& found : compare_enumerators(m_types, enums)) {
      const bool whole = found.values.old_ == nullptr && found.values.new_ == nullptr;
      const Side lacking = found.type == ChangeType::added ? Side::old_ : Side::new_;
      const Provenance& provenance = m_indexes[lacking].set().provenance;
      if (found.type != ChangeType::changed && provenance.api == ApiSource::tag_file &&
          !provenance.extract_all &&
          (m_indexes[other(lacking)].set().provenance.api != ApiSource::tag_file ||
           m_indexes[other(lacking)].set().provenance.extract_all)) {
        found.finding.doubt = "a tag file may leave it out for being undocumented";
      }
      if (found.type == ChangeType::changed && !whole &&
          any_of(both_sides, [&](Side side) { return may_hide_value(side, found.values); })) {
        found.finding.doubt = "pages leave out a value that is written on several lines";
      }
      Change& change =
          m_changes.add(found.type, whole ? enums : found.values, enums, {found.finding});
      change.folded = std::move(found.renumbered);
      reported.insert(change.name);
    }
    StringMap<const Symbol*> old_values;
    for (const Symbol& value : enums.old_->enumerators) {
      if (!old_values.try_emplace(value.name, &value).second) {
        reported.insert(qualify(enums.new_->qualified_name(), value.name));
      }
    }
    for (const Symbol& after : enums.new_->enumerators) {
      if (const Symbol** before = lookup(old_values, after.name);
          before != nullptr && !reported.contains(after.qualified_name())) {
        report_pair({*before, &after}, enums, {});
      }
    }
  }

  void report_unpaired(Side side, const std::vector<const Symbol*>& symbols) {
    // A class sorts before its members. Null stands for one that is not compared.
    std::map<std::string, Change*, std::less<>> classes;
    for (const Symbol* symbol : symbols) {
      Change** owner = lookup(classes, symbol->scope);
      Change* change = owner == nullptr ? report_one_sided(side, *symbol) : *owner;
      if (owner != nullptr && change != nullptr && !symbol->is(Trait::phantom) &&
          !symbol->name.empty()) {
        const std::string member = symbol->qualified_name().substr(change->name.size() + 2);
        if (change->folded.empty() || change->folded.back() != member) {
          change->folded.push_back(member);
        }
      }
      if (symbol->is_class()) {
        classes[symbol->qualified_name()] = change;
      }
    }
  }

  Change* report_one_sided(Side side, const Symbol& symbol) {
    const Verdict verdict = m_indexes[other(side)].judge_missing(symbol, m_indexes[side]);
    const bool is_namespace = symbol.kind == SymbolKind::namespace_;
    // XML has a namespace for each `using namespace`, and pages none for an undocumented one.
    const bool hollow =
        is_namespace &&
        (all_of(m_indexes[side].members_of(symbol.qualified_name()),
                [](const Symbol& member) { return member.kind == SymbolKind::namespace_; }) ||
         !m_indexes[other(side)].members_of(symbol.qualified_name()).empty() ||
         !m_indexes[other(side)].set().provenance.extract_all.value_or(false));
    const bool kept_as_alias = side == Side::new_ && symbol.kind == SymbolKind::alias &&
                               m_renames.contains(symbol.qualified_name());
    if (verdict.type == Verdict::Type::not_compared || hollow || kept_as_alias ||
        was_misread(symbol)) {
      return nullptr;
    }
    Finding finding =
        (side == Side::old_ ? removal_of : addition_of)(m_indexes, m_types, m_renames, symbol);
    finding.doubt = verdict.reason;
    SymbolPair pair{};
    pair[side] = &symbol;
    Change& change =
        m_changes.add(finding.rule == "member-moved-to-base" ? ChangeType::changed : only_on(side),
                      pair, {finding});
    if (symbol.name.empty() && !symbol.enumerators.empty()) {
      change.name = symbol.enumerators.front().qualified_name();
      change.kind = "enumerator";
    }
    for (const Symbol& value : symbol.enumerators) {
      change.folded.push_back(value.name);
    }
    return &change;
  }

  Comparison& m_comparison;
  ApiIndexes m_indexes;
  StringMap<std::string> m_renames;
  TypeMatcher m_types;
  SymbolChanges m_changes;
};

} // namespace

StringMap<std::string> diff_symbols(Comparison& comparison) {
  const Both<ApiSource> sources{comparison.sets.old_->provenance.api,
                                comparison.sets.new_->provenance.api};
  if (sources.old_ == ApiSource::none || sources.new_ == ApiSource::none) {
    if (sources.old_ != sources.new_) {
      comparison.note("not-compared",
                      "only one side has declarations, so that the API is not compared");
    }
    return {};
  }
  if (sources.old_ != sources.new_) {
    comparison.note("not-compared",
                    "one side's declarations come from " + std::string(format_name(sources.old_)) +
                        " and the other's from " + std::string(format_name(sources.new_)) +
                        "; documentation text, and what only one of them shows, is not compared");
  } else if (sources.old_ == ApiSource::tag_file) {
    comparison.note("not-compared", "a tag file lists only what is documented, so that what it "
                                    "gains or loses may only have gained or lost its comment");
  }
  comparison.result.compared_api = true;
  return SymbolDiffer(comparison).diff();
}

} // namespace doxdiff
