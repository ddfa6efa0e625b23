#include "compat/rules/text_uses.hpp"

#include "compat/meaning/values.hpp"
#include "compat/rules/name_uses.hpp"
#include "compat/rules/programs.hpp"
#include "compat/uses/c_dialect.hpp"
#include "compat/uses/witness.hpp"
#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_only_cxx_keyword(std::string_view word) {
  return is_one_of(word, {"new",       "delete",   "class",   "this",      "template", "typename",
                          "namespace", "operator", "private", "protected", "public",   "virtual",
                          "friend",    "try",      "catch",   "throw",     "explicit", "export",
                          "mutable",   "using",    "typeid"});
}

Verdict break_with(const ApiIndex& index, NodeId file, const std::string& code) {
  return {.compatibility = Compatibility::breaks,
          .witness = translation_unit(index.files().matches[file].name_on(Side::old_), code)};
}

/// The keyword that the new declaration uses as a name; empty for none.
std::string keyword_in(const Symbol& symbol) {
  std::vector<std::string> names = transformed(symbol.parameters, &Parameter::name);
  names.push_back(symbol.name);
  const auto found = std::ranges::find_if(names, is_only_cxx_keyword);
  return symbol.kind == SymbolKind::macro || found == names.end() ? "" : *found;
}

class CaptureFinder {
public:
  explicit CaptureFinder(const ApiIndexes& indexes)
      : m_indexes(indexes), m_programs(programs_of(indexes)) {}

  /// The old public declaration whose name the new macro replaces; its `symbol` is null for none.
  Found captured_by(const Symbol& macro) {
    const std::string body = macro.value.value_or("");
    // A macro for another name keeps an old one alive, as C libraries do.
    if (macro.is(Trait::function_like) || any_of(tokenize(body), is_identifier) ||
        m_programs.old_.macro_named(macro.name) != nullptr) {
      return {};
    }
    index_names();
    for (auto [entry, last] = m_names.equal_range(macro.name); entry != last; ++entry) {
      const Found& found = entry->second;
      const Symbol& holder = found.owner != nullptr ? *found.owner : *found.symbol;
      const std::string scope = scope_of(found);
      const bool is_kept = !m_programs.new_.look_up(scope, macro.name).found.empty();
      const bool is_same_constant = scope.empty() && number_of(m_programs.old_, found) ==
                                                         number_of(m_programs.new_, {&macro});
      if (is_kept && !is_same_constant && m_indexes.old_.audience().is_public(holder) &&
          meet(holder, macro)) {
        return found;
      }
    }
    return {};
  }

  std::string use_of(const Found& found) const {
    return WitnessWriter(m_programs.old_, found, scope_of(found)).naming();
  }

private:
  static std::string scope_of(const Found& found) {
    return found.owner != nullptr ? scope_of_values(*found.owner) : found.symbol->scope;
  }

  /// Whether the declaration's header brings in the macro.
  bool meet(const Symbol& declaration, const Symbol& macro) const {
    const NodeId file = m_indexes.old_.file_of(declaration);
    const NodeId later = file == no_node ? no_node : m_indexes.old_.files().matches[file].node.new_;
    const RelationGraph& includes = m_indexes.new_.set().graph(Relation::includes);
    return later != no_node &&
           (has(macro.files, later) || !includes.shortest_path(later, macro.files.front()).empty());
  }

  void index_names() {
    for (const Symbol& symbol : m_names.empty() ? m_indexes.old_.all() : SymbolRange()) {
      if (symbol.kind != SymbolKind::macro &&
          (!symbol.is_scanned() || symbol.placement->is_usual())) {
        m_names.emplace(symbol.name, Found{&symbol});
        for (const Symbol& value : symbol.enumerators) {
          m_names.emplace(value.name, Found{&value, symbol.access, {}, &symbol});
        }
      }
    }
  }

  const ApiIndexes& m_indexes;
  Programs m_programs;
  std::multimap<std::string_view, Found> m_names;
};

Difference difference_of(const SymbolPair& symbols, Finding finding, const ApiIndexes& indexes,
                         std::string_view distinction = {}) {
  const std::string rule(rule_of(finding.rule).id);
  return identified(
      symbol_difference(ChangeType::changed, {symbols}, {std::move(finding)}, indexes).difference,
      rule + std::string(distinction));
}

std::vector<Difference> lost_guides(const ApiIndexes& indexes) {
  std::vector<Difference> differences;
  for (const auto& [name, count] : indexes.old_.declarations().guides) {
    const std::size_t* kept = lookup(indexes.new_.declarations().guides, name);
    const SymbolPair types{indexes.old_.scope_named(name), indexes.new_.scope_named(name)};
    if ((kept != nullptr && *kept >= count) || types.old_ == nullptr || types.new_ == nullptr ||
        !types.new_->is_template()) {
      continue;
    }
    // A constructor that names the class's parameters is a guide too.
    const bool may_deduce =
        kept != nullptr ||
        any_of(indexes.new_.named(name, types.new_->name), [&](const Symbol& made) {
          return any_of(made.parameters, [&](const Parameter& parameter) {
            return parameter.type.mentions(types.new_->template_parameters->front().name);
          });
        });
    differences.push_back(
        difference_of(types, finding_of<RuleId::deduction_guide_removed>(), indexes));
    differences.back().grounds.verdict =
        may_deduce ? Verdict::unknown(Reason::computed) : Verdict{Compatibility::breaks};
  }
  return differences;
}

std::vector<Difference> lost_directives(const ApiIndexes& indexes) {
  const Programs programs = programs_of(indexes);
  std::vector<Difference> differences;
  for (const auto& entry : indexes.old_.declarations().directive_files) {
    const std::string& scope = entry.first.first;
    const std::string& written = entry.first.second;
    const NodeId file = entry.second;
    const Roster& files = indexes.old_.files();
    if (indexes.new_.declarations().directives.contains(entry.first) || is_internal_name(scope) ||
        !files.is_public[file] || !files.matches[file].on_both()) {
      continue;
    }
    const std::vector<Found> targets = programs.old_.look_up_from(scope, written).found;
    const Symbol* before = targets.empty() ? nullptr : targets.front().symbol;
    const SymbolRange later =
        before == nullptr ? SymbolRange() : indexes.new_.named(before->scope, before->name);
    for (const Symbol& member :
         later.empty() ? SymbolRange() : indexes.old_.members_of(before->qualified_name())) {
      const bool is_lost = !member.name.empty() && !member.name.ends_with('>') &&
                           indexes.old_.audience().is_public(member) &&
                           !indexes.new_.named(member.scope, member.name).empty() &&
                           programs.new_.look_up(scope, member.name).found.empty();
      if (is_lost) {
        Difference difference =
            difference_of({before, &later[0]},
                          finding_of<RuleId::using_directive_removed>({written}), indexes, scope);
        difference.file = files.matches[file].name;
        difference.grounds.verdict =
            break_with(indexes.old_, file, WitnessWriter(programs.old_, {&member}, scope).naming());
        differences.push_back(std::move(difference));
        break;
      }
    }
  }
  return differences;
}

} // namespace

Judgements with_captured_names(Judgements judgements, const std::vector<SymbolDifference>& entries,
                               const ApiIndexes& indexes) {
  CaptureFinder captures(indexes);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto [before, after] = entries[i].subjects.front().symbols;
    Judgement& judgement = judgements.of_differences[i];
    if (after == nullptr || !after->is_scanned() || after->files.empty() ||
        !after->placement->is_usual() || judgement.verdict.breaks() ||
        !entries[i].difference.is_confirmed()) {
      continue;
    }
    const NodeId file = indexes.new_.file_of(*after);
    const std::string keyword = keyword_in(*after);
    if (!keyword.empty() && (before == nullptr || keyword_in(*before).empty()) &&
        indexes.old_.files().is_public[file] &&
        language_of(indexes.old_, file) == HeaderLanguage::both) {
      judgement.lost_use = finding_of<RuleId::keyword_in_c_header>({keyword});
      judgement.verdict = break_with(indexes.old_, file, "");
    } else if (const Found found = before == nullptr && after->kind == SymbolKind::macro
                                       ? captures.captured_by(*after)
                                       : Found();
               found.symbol != nullptr) {
      judgement.lost_use =
          finding_of<RuleId::macro_captures_name>({found.symbol->qualified_name()});
      const Symbol& holder = found.owner != nullptr ? *found.owner : *found.symbol;
      judgement.verdict =
          break_with(indexes.old_, indexes.old_.file_of(holder), captures.use_of(found));
    } else {
      continue;
    }
    judgement.is_public = true;
    judgement.exposure = Exposure::direct;
  }
  return judgements;
}

std::vector<Difference> lost_guides_and_directives(const ApiIndexes& indexes) {
  std::vector<Difference> differences = lost_guides(indexes);
  append(differences, lost_directives(indexes));
  return differences;
}

} // namespace doxdiff
