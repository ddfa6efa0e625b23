#include "publish/publish.hpp"

#include "model/change.hpp"
#include "model/diagnostics.hpp"
#include "publish/detail.hpp"
#include "publish/doubt_wording.hpp"
#include "publish/omission_wording.hpp"
#include "publish/privacy_wording.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <tuple>

namespace doxdiff {
namespace {

/// What is new, or is no declaration, has a verdict only where it may break something.
bool is_judged(const Difference& difference) {
  const Grounds& grounds = difference.grounds;
  const bool is_of_old_declaration =
      !difference.relation && difference.change != ChangeType::added &&
      difference.kind != SubjectKind::page && difference.kind != SubjectKind::source &&
      difference.kind != SubjectKind::header;
  return difference.is_confirmed() && difference.is_public &&
         grounds.exposure == Exposure::direct && grounds.extent == Extent::project &&
         (is_of_old_declaration || grounds.verdict.compatibility != Compatibility::holds);
}

Change change_of(Difference difference, const Sets& sets) {
  const Finding* early = difference.grounds.findings.find(RuleId::removed_ahead_of_schedule);
  const Verdict& verdict = difference.grounds.verdict;
  const bool is_break = difference.is_confirmed() && difference.grounds.is_break();
  const bool has_verdict = is_judged(difference);
  Change change{.id = std::move(difference.id),
                .change = difference.change,
                .kind = std::string(name_of(difference.kind)),
                .name = std::move(difference.name),
                .old_name = std::move(difference.old_name),
                .relation = difference.relation,
                .from = std::move(difference.from),
                .to = std::move(difference.to),
                .external = difference.external,
                .impact = std::move(difference.impact),
                .confirmed = difference.is_confirmed(),
                .reason = difference.doubt ? reason_for(*difference.doubt, sets) : "",
                .is_public = difference.is_public,
                .severity = difference.severity,
                .old_signature = std::move(difference.signatures.old_),
                .new_signature = std::move(difference.signatures.new_),
                .brief = std::move(difference.brief),
                .file = std::move(difference.file),
                .line = difference.line,
                .old_url = std::move(difference.urls.old_),
                .new_url = std::move(difference.urls.new_),
                .folded = std::move(difference.folded),
                .words = std::move(difference.words),
                .deprecation = std::move(difference.deprecation),
                .announced_removal = early == nullptr ? "" : early->get<Quotation>().text,
                .cause = std::move(difference.cause),
                .accepted = std::move(difference.accepted),
                .witness = is_break ? verdict.witness : "",
                .verified = verdict.breaks() && verdict.basis == Basis::compiler,
                .feature = std::move(difference.feature),
                .replaced_by = std::move(difference.replaced_by),
                .overruled = std::move(difference.overruled),
                .condition = std::move(difference.condition),
                .path = std::move(difference.path),
                .edits = std::move(difference.edits),
                .view = std::move(difference.view),
                .compatibility = has_verdict ? std::optional(verdict.compatibility) : std::nullopt,
                .basis = verdict.basis,
                .audience = std::string(words_for(difference.grounds.privacy))};
  return with_grounds(std::move(change), std::move(difference.grounds));
}

Compared compared_in(const Comparison& comparison, const Sets& sets) {
  Compared compared{.classes = comparison.compared_classes.size(),
                    .guides = comparison.compared_guides,
                    .outlined = comparison.outlined_files.size()};
  for (const std::string& file : comparison.compared_files) {
    compared.headers += file_role(file) == FileRole::header ? 1 : 0;
    compared.sources += file_role(file) == FileRole::source ? 1 : 0;
  }
  compared.lacks_listings = compared.headers > 0 && any_of(both_sides, [&](Side side) {
                              return sets[side]->listings.empty() && !sets[side]->account.is_source;
                            });
  compared.lacks_descriptions =
      sets.old_->capabilities.notation != sets.new_->capabilities.notation;
  for (const PassedOver& file : comparison.unread_changes) {
    compared.passed_over.push_back(clean_text(file.path));
  }
  return compared;
}

std::optional<CoverageChange> coverage_in(const Comparison& comparison, const Sets& sets) {
  if (!comparison.coverage) {
    return std::nullopt;
  }
  Both<DocCoverage> sums;
  bool counts_all = true;
  for (const Side side : both_sides) {
    for (const auto& file : *comparison.coverage) {
      sums[side].declarations += file.second[side].declarations;
      sums[side].documented += file.second[side].documented;
    }
    counts_all = counts_all && sets[side]->capabilities.shows_undocumented.value_or(false);
  }
  return CoverageChange{sums.old_, sums.new_, counts_all};
}

auto sort_key(const Change& change) {
  return std::tuple(!change.confirmed, -static_cast<int>(change.severity), change.relation,
                    std::string_view(change.name), std::string_view(change.from),
                    std::string_view(change.to), std::string_view(change.id));
}

} // namespace

Change with_grounds(Change change, Grounds grounds) {
  const std::vector<RuleId> rules = grounds.ranked_rules();
  change.rule = rule_of(rules.front()).id;
  change.other_rules.clear();
  for (const RuleId rule : std::span(rules).subspan(1)) {
    change.other_rules.emplace_back(rule_of(rule).id);
  }
  change.detail = detail_of(grounds);
  change.grounds = std::make_shared<Grounds>(std::move(grounds));
  return change;
}

ChangeSet publish(Comparison comparison, const Sets& sets) {
  ChangeSet result{.old_set = sets.old_->summary,
                   .new_set = sets.new_->summary,
                   .has_public_paths = comparison.has_public_paths,
                   .compared_api = comparison.compared_api,
                   .compared = compared_in(comparison, sets),
                   .layout = std::move(comparison.layout),
                   .reach = std::move(comparison.reach),
                   .cycles = std::move(comparison.cycles),
                   .include_graph = std::move(comparison.include_graph),
                   .inheritance_graph = std::move(comparison.inheritance_graph),
                   .folders = std::move(comparison.folders),
                   .folder_graph = std::move(comparison.folder_graph),
                   .violations = comparison.violations,
                   .replacements = std::move(comparison.replacements),
                   .version = std::move(comparison.version),
                   .site = std::move(comparison.site)};
  result.site.coverage = coverage_in(comparison, sets);
  result.changes.reserve(comparison.differences.size());
  for (Difference& difference : comparison.differences) {
    result.changes.push_back(change_of(std::move(difference), sets));
  }
  std::ranges::stable_sort(
      result.changes, [](const Change& a, const Change& b) { return sort_key(a) < sort_key(b); });
  const StringSet outlined(comparison.outlined_files.begin(), comparison.outlined_files.end());
  for (const PassedOver& file : comparison.unread_changes) {
    const char* extent = outlined.contains(file.path)
                             ? "changed, and was not read but for its includes: "
                             : "changed, and was not read: ";
    result.diagnostics.push_back(
        make_warning("passed-over", file.path, extent + std::string(words_for(file.reason))));
  }
  if (!comparison.private_headers.empty()) {
    result.diagnostics.push_back({Diagnostic::Level::note,
                                  "public",
                                  {},
                                  "all headers are taken as public but " +
                                      private_headers_words(comparison.private_headers) +
                                      "; --public overrides that"});
  }
  const auto is_for_compiler = [](const Change& change) {
    return may_break(change) && change.basis == Basis::rules && !change.relation &&
           is_c_family(change.file);
  };
  if (const std::size_t open = count_if(result.changes, is_for_compiler);
      open > 0 && !comparison.is_verified) {
    result.diagnostics.push_back(
        {Diagnostic::Level::note,
         "may-break",
         {},
         count_of(open, "change") + " may break; --verify asks a compiler"});
  }
  for (const Caveat& caveat : comparison.caveats) {
    result.diagnostics.push_back(note_for(caveat, sets));
  }
  return result;
}

} // namespace doxdiff
