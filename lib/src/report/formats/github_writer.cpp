#include "report/formats/github_writer.hpp"

#include "model/change.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/phraser.hpp"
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

std::string annotation(const Change& change, const Phraser& phraser) {
  const std::string_view level = !change.confirmed || change.severity == Severity::info ? "notice"
                                 : change.severity == Severity::notable                 ? "warning"
                                                                                        : "error";
  std::string place = change.file.empty() ? "" : "file=" + property(change.file) + ",";
  if (!place.empty() && new_line_of(change) > 0) {
    place += fmt::format("line={},", new_line_of(change));
  }
  return fmt::format("::{} {}title={}::{}\n", level, place,
                     property((change.confirmed ? "" : "unconfirmed ") + change.rule),
                     message(phraser.sentence(change) + " [" + change.id + "]"));
}

} // namespace

std::string write_github(const ChangeSet& changes, const RenderOptions& options) {
  const Phraser phraser(changes, options, Markup::plain);
  const Grouping grouping =
      group_changes(changes, options.all ? Detail::everything : Detail::plain);
  const std::string summary =
      headline(changes) + ": " + verdict_sentences(changes) + " " + omissions_of(grouping);
  std::string text = "::notice title=doxdiff::" + message(trim(summary)) + "\n";
  for (const auto& section : grouping.sections) {
    for (const Row& row : section.second) {
      text += annotation(row.first(), phraser);
    }
  }
  for (const Diagnostic& diagnostic : group_diagnostics(changes.diagnostics)) {
    text += fmt::format("::{} title=doxdiff::{}\n",
                        diagnostic.level == Diagnostic::Level::warning ? "warning" : "notice",
                        message(diagnostic_text(diagnostic)));
  }
  return text;
}

} // namespace doxdiff
