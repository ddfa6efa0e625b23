#include "diff/api/symbol_diff.hpp"

#include "cxx/names.hpp"
#include "diff/api/deprecation_checks.hpp"
#include "diff/api/enumerator_checks.hpp"
#include "diff/api/folding.hpp"
#include "diff/api/neglected_docs.hpp"
#include "diff/api/place_checks.hpp"
#include "diff/api/presence_checks.hpp"
#include "diff/api/renamed_symbols.hpp"
#include "diff/api/renamed_types.hpp"
#include "diff/api/symbol_checks.hpp"
#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "diff/evidence/finding_judge.hpp"
#include "diff/evidence/parser_doubts.hpp"
#include "support/parallel.hpp"

namespace doxdiff {
namespace {

class SymbolDiffer {
public:
  SymbolDiffer(const ApiIndexes& indexes, const ProseDiffer& prose)
      : m_indexes(indexes), m_prose(prose), m_judge(m_indexes),
        m_renames(find_renamed_types(m_indexes, m_judge)), m_types(m_indexes, m_renames) {}

  SymbolDiff diff(unsigned jobs) {
    SymbolMatching matching = pair_renamed_symbols(
        match_symbols(m_indexes, m_judge, m_types, m_renames), m_indexes, m_judge);
    std::vector<SymbolPair> all_pairs = matching.pairs;
    matching.pairs = from_one_source(std::move(matching.pairs));
    std::vector<Findings> findings(matching.pairs.size());
    parallel_for(findings.size(), jobs, [&](std::size_t i) {
      if (!is_unchanged(matching.pairs[i])) {
        findings[i] = check_symbol({m_indexes, m_types, matching.pairs[i]});
      }
    });
    for (std::size_t i = 0; i < findings.size(); ++i) {
      const SymbolPair& pair = matching.pairs[i];
      if (!pair.old_->is(Trait::phantom) && !pair.new_->is(Trait::phantom) &&
          !was_misread(*pair.old_) && !was_misread(*pair.new_)) {
        add_pair({pair}, std::move(findings[i]));
        add_enumerators(pair);
      }
    }
    for (const Side side : both_sides) {
      add_unpaired(side, matching.unpaired[side]);
    }
    return {.differences = fold_differences(std::move(m_found), m_indexes),
            .renames = m_renames,
            .misread = m_misread,
            .pairs = std::move(all_pairs)};
  }

private:
  /// Docs and listings spell differently, so that a scanned symbol is held only against another.
  static std::vector<SymbolPair> from_one_source(std::vector<SymbolPair> pairs) {
    for (SymbolPair& pair : pairs) {
      if (pair.old_->is_scanned() != pair.new_->is_scanned()) {
        const Symbol*& scanned = pair.old_->is_scanned() ? pair.old_ : pair.new_;
        scanned = scanned->counterpart;
      }
    }
    std::erase_if(
        pairs, [](const SymbolPair& pair) { return pair.old_ == nullptr || pair.new_ == nullptr; });
    return pairs;
  }

  bool is_unchanged(const SymbolPair& pair) const {
    return m_indexes.old_.is_unchanged(*pair.old_) || m_indexes.new_.is_unchanged(*pair.new_);
  }

  /// The loss is said of a class, and not of each member.
  void add_lost_documentation(const SymbolPair& symbols) {
    const Evidence evidence = m_judge.judge_lost_documentation(symbols);
    const Symbol* owner = m_indexes.old_.owner_of(*symbols.old_);
    const Symbol* shown = owner != nullptr && owner->is_scanned() ? owner->counterpart : owner;
    if (evidence.is_compared &&
        (shown == nullptr || !m_indexes.new_.set().named(shown->scope, shown->name).empty())) {
      Finding finding = finding_of<RuleId::no_longer_documented>();
      finding.doubt = evidence.doubt;
      add(ChangeType::changed, {symbols}, {finding});
    }
  }

  bool was_misread(const Symbol& symbol) {
    const std::optional<Side> side = m_judge.side_that_misread(symbol);
    m_misread = side ? side : m_misread;
    return side.has_value();
  }

  /// Null when none of the findings can be compared.
  Difference* add(ChangeType type, const Subjects& subjects, Findings findings) {
    findings = judge_findings(std::move(findings), subjects, m_indexes);
    return findings.empty() ? nullptr
                            : &m_found
                                   .emplace_back(symbol_difference(type, subjects,
                                                                   std::move(findings), m_indexes))
                                   .difference;
  }

  /// Empty unless the name changed on its own account, and not along with its class's.
  std::optional<Finding> check_name(const Symbol& before, const Symbol& after) const {
    const std::string* scope =
        before.scope == after.scope ? nullptr : lookup(m_renames, before.scope);
    // The docs do not give the namespace of a function that relates to a class.
    const bool is_displaced = before.name == after.name && before.kind == SymbolKind::function &&
                              (before.is(Trait::displaced) || after.is(Trait::displaced));
    const bool kept =
        is_displaced || before.scope == after.scope
            ? before.name == after.name
            : before.kind == SymbolKind::enumerator || (scope != nullptr && *scope == after.scope);
    if (kept) {
      return std::nullopt;
    }
    const FormerName former{before.qualified_name()};
    // An alias left under the old name keeps users compiling.
    if (!m_indexes.new_.named(before.scope, before.name).empty()) {
      return finding_of<RuleId::renamed_with_alias>(former);
    }
    return before.name == after.name ? finding_of<RuleId::scope_changed>(former)
                                     : finding_of<RuleId::symbol_renamed>(former);
  }

  void add_pair(const Subjects& subjects, Findings findings) {
    const Symbol& before = *subjects.symbols.old_;
    const Symbol& after = *subjects.symbols.new_;
    std::optional<Finding> renaming =
        is_unchanged(subjects.holders) ? std::nullopt : check_name(before, after);
    if (renaming) {
      renaming->doubt =
          before.scope == after.scope ? std::nullopt : doubt_of_fragment(m_indexes.old_, before);
      findings.insert(findings.begin(), *renaming);
    }
    Findings deprecation = check_deprecation(before, after);
    const bool newly_deprecated = deprecation.find(RuleId::deprecated) != nullptr;
    if (newly_deprecated) {
      add(ChangeType::deprecated, subjects, std::move(deprecation));
    } else {
      findings.add(std::move(deprecation));
    }
    if (add(renaming ? ChangeType::renamed : ChangeType::changed, subjects, std::move(findings)) ==
            nullptr &&
        !newly_deprecated) {
      add_reworded(subjects);
    }
  }

  void add_reworded(const Subjects& subjects) {
    const SymbolPair& symbols = subjects.symbols;
    if (symbols.old_->counterpart != nullptr && symbols.new_->counterpart == nullptr &&
        symbols.new_->kind != SymbolKind::enumerator) {
      add_lost_documentation(symbols);
    }
    // The docs may show another overload on one side than on the other.
    if (symbols.old_->counterpart != nullptr && symbols.new_->counterpart != nullptr &&
        !m_types.same_parameters({symbols.old_->counterpart, symbols.new_->counterpart})) {
      return;
    }
    std::optional<Difference> reworded = m_prose.diff_descriptions(*symbols.old_, *symbols.new_);
    Difference* difference =
        reworded ? add(ChangeType::changed, subjects, {finding_of<RuleId::docs_changed>()})
                 : nullptr;
    if (difference != nullptr) {
      difference->words = std::move(reworded->words);
      difference->edits = std::move(reworded->edits);
      difference->view = std::move(reworded->view);
    }
  }

  void add_enumerators(const SymbolPair& enums) {
    // A set may list no values for an undocumented enum.
    if (enums.old_->kind != SymbolKind::enum_ || enums.new_->kind != SymbolKind::enum_ ||
        ((enums.old_->enumerators.empty() || enums.new_->enumerators.empty()) &&
         !enums.old_->is_scanned())) {
      return;
    }
    StringSet reported;
    for (EnumeratorChange& found : is_unchanged(enums) ? std::vector<EnumeratorChange>()
                                                       : check_enumerators(m_types, enums)) {
      if (Difference* difference =
              add(found.type, {found.is_of_whole_enum() ? enums : found.values, enums},
                  {found.finding})) {
        difference->folded = std::move(found.renumbered);
        reported.insert(difference->name);
      }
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
        add_pair({{*before, &after}, enums}, check_enumerator_place(**before, after, *enums.new_));
      }
    }
  }

  void add_unpaired(Side side, const std::vector<const Symbol*>& symbols) {
    // A class sorts before its members. Null stands for one that is not compared.
    std::map<std::string, Difference*, std::less<>> classes;
    for (const Symbol* symbol : symbols) {
      Difference** owner = lookup(classes, symbol->scope);
      Difference* difference = owner == nullptr ? add_one_sided(side, *symbol) : *owner;
      if (owner != nullptr && difference != nullptr && !symbol->is(Trait::phantom) &&
          !symbol->name.empty()) {
        const std::string member = symbol->qualified_name().substr(difference->name.size() + 2);
        if (difference->folded.empty() || difference->folded.back() != member) {
          difference->folded.push_back(member);
        }
      }
      if (symbol->is_class() && !symbol->name.empty()) {
        classes[symbol->qualified_name()] = difference;
      }
    }
  }

  Difference* add_one_sided(Side side, const Symbol& symbol) {
    if (side == Side::old_ && m_indexes.old_.is_unchanged(symbol)) {
      add_lost_documentation({&symbol, nullptr});
    }
    const Evidence evidence = m_judge.judge_missing(other(side), symbol);
    const bool kept_as_alias = side == Side::new_ && symbol.kind == SymbolKind::alias &&
                               m_renames.contains(symbol.qualified_name());
    if (!evidence.is_compared || m_judge.is_hollow_namespace(side, symbol) || kept_as_alias ||
        was_misread(symbol)) {
      return nullptr;
    }
    Finding finding = side == Side::old_ ? check_removal(m_indexes, m_types, m_renames, symbol)
                                         : check_addition(m_indexes, m_types, m_renames, symbol);
    finding.doubt = evidence.doubt ? evidence.doubt : doubt_of_fragment(m_indexes[side], symbol);
    SymbolPair pair{};
    pair[side] = &symbol;
    Difference* difference =
        add(finding.rule == RuleId::member_moved_to_base ? ChangeType::changed : only_on(side),
            {pair}, {finding});
    if (difference == nullptr) {
      return nullptr;
    }
    if (symbol.kind == SymbolKind::enum_ && symbol.name.empty() && !symbol.enumerators.empty()) {
      difference->name = symbol.enumerators.front().qualified_name();
      difference->kind = SubjectKind::enumerator;
      difference->documented_name = symbol.counterpart == nullptr
                                        ? ""
                                        : symbol.counterpart->enumerators.front().qualified_name();
    }
    for (const Symbol& value : symbol.enumerators) {
      difference->folded.push_back(value.name);
    }
    return difference;
  }

  const ApiIndexes& m_indexes;
  const ProseDiffer& m_prose;
  SymbolJudge m_judge;
  StringMap<std::string> m_renames;
  TypeMatcher m_types;
  std::deque<SymbolDifference> m_found;
  std::optional<Side> m_misread;
};

} // namespace

SymbolDiff diff_symbols(const Sets& sets, const Roster& files, const ProseDiffer& prose,
                        unsigned jobs) {
  Both<Declarations> declared = merge_declarations(sets, files, jobs);
  // An index cannot move, and so is made in place.
  std::unique_ptr<const ApiIndexes> indexes(
      new ApiIndexes{{*sets.old_, std::move(declared.old_), files, Side::old_},
                     {*sets.new_, std::move(declared.new_), files, Side::new_}});
  SymbolDiff found = SymbolDiffer(*indexes, prose).diff(jobs);
  found.differences = with_neglected_docs(std::move(found.differences), *indexes);
  found.indexes = std::move(indexes);
  const bool may_hide_removals = may_hide_undocumented(*sets.new_);
  for (SymbolDifference& entry : found.differences) {
    Difference& difference = entry.difference;
    if (may_hide_removals && difference.change == ChangeType::removed &&
        difference.is_confirmed()) {
      difference.grounds.extent = Extent::tag_file;
    }
  }
  return found;
}

} // namespace doxdiff
