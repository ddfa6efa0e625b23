#include "diff/api/neglected_docs.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What says nothing of its own is not asked to.
bool wants_description(const Symbol& symbol) {
  const bool is_plain_kind = !has(
      std::array{SymbolKind::namespace_, SymbolKind::using_, SymbolKind::enumerator}, symbol.kind);
  return is_plain_kind && !symbol.name.empty() && !symbol.name.starts_with('~') &&
         !symbol.traits.meets({Trait::deleted, Trait::defaulted, Trait::override_, Trait::phantom,
                               Trait::forward, Trait::garbled, Trait::unread});
}

bool is_described(const Symbol& symbol) {
  return !symbol.brief.empty() || !symbol.documentation.value_or("").empty() ||
         !symbol.deprecation.value_or("").empty();
}

/// What only a listing shows is left out: its comment may be there, and hidden from Doxygen.
bool lacks_description(const Symbol& symbol) {
  const Symbol* shown = symbol.is_scanned() ? symbol.counterpart : &symbol;
  return shown != nullptr && wants_description(symbol) && shown->documentation &&
         !is_described(*shown);
}

ParameterDocs mismatch_of(const Symbol& function) {
  const Symbol* shown = function.is_scanned() ? function.counterpart : &function;
  // An override may have its base's text.
  if (shown == nullptr || !shown->document || function.kind != SymbolKind::function ||
      function.traits.meets({Trait::override_, Trait::cut_parameters, Trait::garbled})) {
    return {};
  }
  std::vector<std::string_view> described;
  for (const Block& block : shown->document->blocks) {
    if (block.kind == BlockKind::parameter) {
      append(described, split(block.source, ','));
    }
  }
  // The docs may have the names of the definition, and the listing those of the declaration.
  std::vector<Parameter> known = function.parameters;
  append(known, shown->parameters);
  append(known, shown->template_parameters.value_or(std::vector<Parameter>()));
  const bool has_nameless =
      any_of(shown->parameters, [](const Parameter& parameter) { return parameter.name.empty(); });
  const auto is_same = [](std::string_view documented, const Parameter& parameter) {
    consume_suffix(documented, "...");
    return documented.substr(0, documented.find_first_of(".[:")) == parameter.name;
  };
  ParameterDocs docs;
  for (const std::string_view name : has_nameless ? std::vector<std::string_view>() : described) {
    if (!any_of(known, [&](const Parameter& parameter) { return is_same(name, parameter); })) {
      docs.unknown.emplace_back(name);
    }
  }
  for (const Parameter& parameter :
       described.empty() ? std::vector<Parameter>() : shown->parameters) {
    if (!parameter.name.empty() && !is_one_of(parameter.name, {"self", "cls"}) &&
        !any_of(described, [&](std::string_view name) { return is_same(name, parameter); })) {
      docs.undescribed.push_back(parameter.name);
    }
  }
  return docs;
}

/// What was wrong before is not this change's doing.
ParameterDocs new_mismatch_of(const SymbolPair& pair) {
  ParameterDocs docs = mismatch_of(*pair.new_);
  const ParameterDocs known = pair.old_ == nullptr ? ParameterDocs() : mismatch_of(*pair.old_);
  std::erase_if(docs.unknown, [&](const std::string& name) { return has(known.unknown, name); });
  const bool was_complete = pair.old_ != nullptr && known.undescribed.empty();
  std::erase_if(docs.undescribed, [&](const std::string& name) {
    return !was_complete || has(transformed(pair.old_->parameters, &Parameter::name), name);
  });
  return docs;
}

} // namespace

std::vector<SymbolDifference> with_neglected_docs(std::vector<SymbolDifference> differences,
                                                  const ApiIndexes& indexes) {
  const bool can_compare = both_have_documents(sets_of(indexes));
  for (SymbolDifference& entry : differences) {
    Difference& difference = entry.difference;
    if (!difference.is_public || !difference.is_confirmed() ||
        difference.change == ChangeType::deprecated) {
      continue;
    }
    Findings& findings = difference.grounds.findings;
    for (const Subjects& subjects : entry.subjects) {
      const SymbolPair& pair = subjects.symbols;
      if (pair.new_ == nullptr) {
        continue;
      }
      if (pair.old_ == nullptr && lacks_description(*pair.new_) &&
          findings.find(RuleId::undocumented_added) == nullptr) {
        findings.add<RuleId::undocumented_added>();
      }
      ParameterDocs docs = can_compare ? new_mismatch_of(pair) : ParameterDocs();
      if (docs != ParameterDocs() && findings.find(RuleId::docs_stale) == nullptr) {
        findings.add<RuleId::docs_stale>(std::move(docs));
      }
    }
  }
  return differences;
}

std::optional<std::map<std::string, Both<DocCoverage>>>
coverage_by_file(const ApiIndexes& indexes) {
  std::map<std::string, Both<DocCoverage>> files;
  for (const Side side : both_sides) {
    const ApiIndex& index = indexes[side];
    std::map<NodeId, DocCoverage> counts;
    for (const Symbol& symbol : index.set().symbols) {
      if (symbol.documentation && wants_description(symbol) && index.audience().is_public(symbol)) {
        DocCoverage& count = counts[index.file_of(symbol)];
        ++count.declarations;
        count.documented += is_described(symbol) ? 1 : 0;
      }
    }
    if (counts.empty()) {
      return std::nullopt;
    }
    for (const auto& [file, count] : counts) {
      DocCoverage& sum = files[file == no_node ? "" : index.files().matches[file].name][side];
      sum = {sum.declarations + count.declarations, sum.documented + count.documented};
    }
  }
  return files;
}

} // namespace doxdiff
