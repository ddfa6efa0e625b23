#include "report/formats/github_writer.hpp"

#include "model/change.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace doxdiff {
namespace {

/// A workflow command's escapes: the runner undoes these and no others.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    result += contains(special, std::string_view(&c, 1)) ? fmt::format("%{:02X}", int{c})
                                                         : std::string(1, c);
  }
  return result;
}

std::string message(std::string_view text) {
  return escaped(text, "%\r\n");
}

std::string property(std::string_view text) {
  return escaped(text, "%\r\n:,");
}

std::string_view level_of(const Change& change) {
  return !change.confirmed || change.severity == Severity::info ? "notice"
         : change.severity == Severity::notable                 ? "warning"
                                                                : "error";
}

std::string annotation(const Change& change, const Phraser& phraser) {
  return workflow_command({level_of(change), (change.confirmed ? "" : "unconfirmed ") + change.rule,
                           phraser.sentence(change) + " [" + change.id + "]", change.file,
                           new_line_of(change)});
}

std::string_view level_of(const Diagnostic& diagnostic) {
  return diagnostic.level == Diagnostic::Level::warning ? "warning" : "notice";
}

} // namespace

std::string workflow_command(const Annotation& annotation) {
  std::string place = annotation.file.empty() ? "" : "file=" + property(annotation.file) + ",";
  if (!place.empty() && annotation.line > 0) {
    place += fmt::format("line={},", annotation.line);
  }
  return fmt::format("::{} {}title={}::{}\n", annotation.level, place, property(annotation.title),
                     message(annotation.message));
}

std::string workflow_command(const Diagnostic& diagnostic) {
  return workflow_command({level_of(diagnostic), "doxdiff", diagnostic_text(diagnostic)});
}

std::string write_github(const ChangeSet& changes, const RenderOptions& options) {
  const Phraser phraser(changes, options, Markup::plain);
  const Grouping grouping =
      group_changes(changes, options.all ? Detail::everything : Detail::plain);
  std::map<std::string_view, std::vector<std::string>> by_level;
  for (const auto& section : grouping.sections) {
    for (const Row& row : section.second) {
      by_level[level_of(row.first())].push_back(annotation(row.first(), phraser));
    }
  }
  if (const std::string site = site_summary(changes.site); !site.empty()) {
    by_level["notice"].insert(
        by_level["notice"].begin(),
        workflow_command({"notice", "doxdiff", site + "; doxdiff docs lists them."}));
  }
  // What limits the comparison goes before what it found.
  std::map<std::string_view, std::ptrdiff_t> diagnosed;
  for (const Diagnostic& diagnostic : group_diagnostics(changes.diagnostics)) {
    const std::string_view level = level_of(diagnostic);
    by_level[level].insert(by_level[level].begin() + diagnosed[level]++,
                           workflow_command(diagnostic));
  }
  std::string text;
  std::size_t unseen = 0;
  for (const std::string_view level : {"error", "warning", "notice"}) {
    // A step shows so many of each level, and the summary is a notice.
    const std::size_t room = level == "notice" ? 9 : 10;
    unseen += by_level[level].size() - std::min(by_level[level].size(), room);
    text += join(by_level[level], "");
  }
  const std::string summary =
      headline(changes) + ": " + verdict_sentences(changes, options.all) + " " +
      omissions_of(grouping) +
      (unseen == 0 ? ""
                   : " GitHub shows ten annotations of each level; " + std::to_string(unseen) +
                         " more are in the step's log.");
  return "::notice title=doxdiff::" + message(trim(summary)) + "\n" + text;
}

} // namespace doxdiff
