#include "diff/comparison.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// "1.9.4" and "1.9.7 or newer" differ, though one side gives only its maps' format.
bool doxygen_differs(const Sets& sets) {
  const auto generation = [](const Snapshot& set) -> std::string {
    const std::vector<int> version = version_numbers(set.summary.doxygen);
    if (version.empty()) {
      return set.evidence.map_generation.substr(0, 6);
    }
    return version < std::vector{1, 8, 15}  ? "1.8.14"
           : version < std::vector{1, 9, 7} ? "1.8.15"
                                            : "1.9.7 ";
  };
  if (!sets.old_->summary.doxygen.empty() && !sets.new_->summary.doxygen.empty()) {
    return version_numbers(sets.old_->summary.doxygen) !=
           version_numbers(sets.new_->summary.doxygen);
  }
  const Both<std::string> generations{generation(*sets.old_), generation(*sets.new_)};
  return !generations.old_.empty() && !generations.new_.empty() &&
         generations.old_ != generations.new_;
}

std::string doxygen_of(const Snapshot& set) {
  return set.summary.doxygen.empty() ? set.evidence.map_generation : set.summary.doxygen;
}

std::vector<bool> find_public_files(const Comparison& comparison) {
  const std::vector<Match>& files = comparison.files().matches;
  std::vector<bool> is_public(files.size(), comparison.options.public_paths.empty());
  for (const std::string& pattern : comparison.options.public_paths) {
    bool matched = false;
    for (std::size_t i = 0; i < files.size(); ++i) {
      const auto matches_on = [&](Side side) {
        return files[i].on(side) &&
               (path_matches(pattern, files[i].name_on(side)) ||
                path_matches(pattern, comparison.sets[side]->files()[files[i].node[side]].name));
      };
      if (!files[i].external && any_of(both_sides, matches_on)) {
        is_public[i] = matched = true;
      }
    }
    if (!matched) {
      const auto example = std::find_if(files.begin(), files.end(), [](const Match& file) {
        return !file.external && contains(file.name, "/");
      });
      throw Error("--public " + pattern + " matches no file on either side" +
                  (example == files.end() ? "" : "; their paths look like " + example->name));
    }
  }
  return is_public;
}

/// With `--abi`, a change that needs a recompile is a break too.
void settle_severity(Change& change, const CompareOptions& options) {
  std::vector<std::string> rules = change.other_rules;
  rules.push_back(change.rule);
  const bool breaks_abi =
      any_of(rules, [](const std::string& id) { return find_rule(id)->breaks_abi; });
  if (change.severity != Severity::info && options.abi && breaks_abi) {
    change.severity = Severity::breaking;
  }
}

} // namespace

Change& Comparison::add(Change change, std::string_view distinction) {
  constexpr std::size_t id_length = 12;
  const std::string relation(change.relation ? to_string(*change.relation) : "");
  change.id = md5_hex(join(std::array<std::string_view, 7>{to_string(change.change), change.kind,
                                                           change.name, relation, change.from,
                                                           change.to, distinction},
                           "\n"))
                  .substr(0, id_length);
  return result.changes.emplace_back(std::move(change));
}

void Comparison::note(std::string code, std::string message) {
  Diagnostic diagnostic{Diagnostic::Level::note, std::move(code), {}, std::move(message)};
  if (!has(result.diagnostics, diagnostic)) {
    result.diagnostics.push_back(std::move(diagnostic));
  }
}

std::string Comparison::version_doubt(std::string_view subject) const {
  return "the two sides come from different Doxygen versions (" + doxygen_of(*sets.old_) + " and " +
         doxygen_of(*sets.new_) + "), which disagree on " + std::string(subject);
}

void apply_verdict(Change& change, const Verdict& verdict) {
  change.confirmed = verdict.is_absent();
  change.reason = verdict.reason;
}

void add_rule(Change& change, std::string_view rule) {
  const Rule* found = find_rule(rule);
  if (found == nullptr) {
    throw std::logic_error("the table of rules lacks " + std::string(rule));
  }
  if (change.rule == rule || has(change.other_rules, rule)) {
    return;
  }
  std::string id(rule);
  if (change.rule.empty() || found->severity > find_rule(change.rule)->severity) {
    std::swap(change.rule, id);
    change.severity = found->severity;
  }
  if (!id.empty()) {
    change.other_rules.push_back(std::move(id));
  }
}

bool is_internal_name(std::string_view name) {
  return any_of(split(name.substr(0, name.find('<')), ':'), [](std::string_view part) {
    return is_one_of(part, {"detail", "details", "internal", "__detail", "__internal"});
  });
}

void sort_changes(std::vector<Change>& changes) {
  const auto key = [](const Change& change) {
    return std::tuple(!change.confirmed, -static_cast<int>(change.severity), change.relation,
                      std::string_view(change.name), std::string_view(change.from),
                      std::string_view(change.to), std::string_view(change.id));
  };
  std::stable_sort(changes.begin(), changes.end(),
                   [&](const Change& a, const Change& b) { return key(a) < key(b); });
}

ChangeSet compare(const DocSet& old_set, const DocSet& new_set, const CompareOptions& options) {
  ChangeSet result;
  result.old_set = old_set.summary();
  result.new_set = new_set.summary();
  result.has_public_paths = !options.public_paths.empty();
  result.diagnostics = old_set.diagnostics();
  for (const Diagnostic& diagnostic : new_set.diagnostics()) {
    if (!has(old_set.diagnostics(), diagnostic)) {
      result.diagnostics.push_back(diagnostic);
    }
  }

  const Sets sets{&old_set.snapshot(), &new_set.snapshot()};
  Comparison comparison{sets, options, result};
  const auto alignment = [&](Domain domain) -> Alignment& {
    return comparison.alignments.at(static_cast<std::size_t>(domain));
  };
  comparison.versions_differ = doxygen_differs(sets);
  if (comparison.versions_differ) {
    comparison.note("versions",
                    comparison.version_doubt("calls, layout and some macro-heavy declarations"));
  }
  for (const Domain domain : {Domain::file, Domain::directory}) {
    alignment(domain) = align_paths(sets, domain);
  }
  if (const auto& root = comparison.files().root; root.old_ != root.new_) {
    comparison.note("roots", "paths are compared without the build roots \"" + root.old_ +
                                 "\" and \"" + root.new_ +
                                 "\"; --strip-prefix overrides that guess");
  }
  comparison.public_files = find_public_files(comparison);
  diff_files(comparison);
  const StringMap<std::string> renames = diff_symbols(comparison);
  for (const Domain domain : {Domain::type, Domain::function, Domain::group}) {
    alignment(domain) = align_names(sets, domain, renames);
  }
  diff_other_nodes(comparison);
  diff_edges(comparison);
  diff_pages(comparison);
  diff_layouts(comparison);
  assess_impact(comparison);
  for (Change& change : result.changes) {
    settle_severity(change, options);
  }
  advise_version(comparison);
  sort_changes(result.changes);
  return result;
}

} // namespace doxdiff
