#include "report/formats/docs_writer.hpp"

#include "model/change.hpp"
#include "report/wording/diagnostics.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/phraser.hpp"
#include "report/wording/site_wording.hpp"
#include "report/wording/summaries.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string docs_verdict(const std::vector<const Change*>& open, const ChangeSet& changes) {
  std::vector<std::string> parts;
  for (const ChangeType type :
       {ChangeType::changed, ChangeType::renamed, ChangeType::added, ChangeType::removed}) {
    const std::size_t count = count_if(open, [&](const Change* change) {
      return change->confirmed && change->kind == "page" && change->change == type;
    });
    parts.push_back(count == 0 ? "" : count_of(count, "page") + " " + std::string(to_string(type)));
  }
  const std::size_t others = count_if(
      open, [](const Change* change) { return change->confirmed && change->kind != "page"; });
  const std::size_t unconfirmed =
      count_if(open, [](const Change* change) { return !change->confirmed; });
  parts.push_back(others == 0 ? "" : count_of(others, "other description") + " changed");
  parts.push_back(unconfirmed == 0 ? "" : std::to_string(unconfirmed) + " unconfirmed");
  const std::size_t neglected = count_if(changes.changes, [](const Change& change) {
    return neglects_docs(change) && !change.accepted;
  });
  parts.push_back(site_summary(changes.site));
  parts.push_back(neglected == 0 ? "" : count_of(neglected, "description") + " missing or stale");
  std::erase(parts, "");
  return parts.empty() ? "No change" : join(parts, "; ");
}

/// The verdict is a claim only of what both sides have.
std::string docs_scope(const ChangeSet& changes) {
  if (!changes.compared_api) {
    return "nothing was compared, as a side has only graphs";
  }
  const std::size_t headers = changes.compared.lacks_descriptions ? 0 : changes.compared.headers;
  return count_of(changes.compared.guides, "guide") +
         (headers == 0 ? "" : ", and the descriptions of " + count_of(headers, "header")) + "; " +
         std::string(site_scope(changes.site));
}

} // namespace

std::string write_docs(const ChangeSet& changes, const RenderOptions& options, Markup markup) {
  constexpr std::size_t most_edits = 60;
  const Phraser phraser(changes, options, markup);
  auto open = filtered(pointers_to(changes.changes), [&](const Change* change) {
    return is_of_documentation(*change) && !change->accepted && (options.all || change->is_public);
  });
  std::ranges::stable_sort(open, {}, [](const Change* change) {
    return std::pair(!change->confirmed, change->kind != "page");
  });
  const bool is_markdown = markup.is_markdown();
  std::string text = is_markdown ? fmt::format("## {}\n\n{}. Compared: {}.\n\n", phraser.title(),
                                               docs_verdict(open, changes), docs_scope(changes))
                                 : fmt::format("{}    {}    [{}]\n{}", headline(changes),
                                               docs_verdict(open, changes), docs_scope(changes),
                                               open.empty() ? "" : "\n");
  const std::string item = is_markdown ? "- " : "";
  for (const Replacement& replacement : changes.replacements) {
    text += item + "Everywhere: " + replacement_words(replacement, markup) + "\n";
  }
  for (const Change* change : open) {
    const bool is_explained = !change->edits.empty() && change->change == ChangeType::changed &&
                              all_of(change->edits, std::mem_fn(&DocEdit::is_replacement));
    if (is_explained && change->kind != "page" && !options.all) {
      continue;
    }
    const std::string& address = change->new_url.empty() ? change->old_url : change->new_url;
    text += item + phraser.sentence(*change) +
            (is_markdown || change->kind != "page" ? "" : "    " + address) + "\n";
    std::vector<std::string> lines =
        edit_lines(*change, markup, options.all ? SIZE_MAX : most_edits);
    if (lines.empty() && change->change == ChangeType::changed) {
      lines.push_back(
          word_diff_text(change->words, markup, options.all ? SIZE_MAX / 2 : most_edits));
    }
    for (const std::string& line : lines) {
      text += "  " + item + line + "\n";
    }
  }
  constexpr std::size_t most_addresses = 10;
  text += site_text(site_parts(changes, markup), markup, options.all ? SIZE_MAX : most_addresses);
  if (const std::string coverage = coverage_words(changes.site, markup); !coverage.empty()) {
    text += "\nCoverage: " + coverage + ".\n";
  }
  const auto is_accepted = [](const auto& place) { return place.accepted.has_value(); };
  const std::size_t hidden = count_if(changes.changes, is_of_documentation) - open.size() +
                             count_if(changes.site.addresses, is_accepted) +
                             count_if(changes.site.broken_links, is_accepted);
  text +=
      hidden == 0 ? "" : "\nNot shown: " + count_of(hidden, "internal or accepted change") + ".\n";
  text += changes.diagnostics.empty() ? "" : "\n";
  for (const Diagnostic& diagnostic : group_diagnostics(changes.diagnostics)) {
    text += item + markup.text(diagnostic_line(diagnostic)) + "\n";
  }
  return text;
}

} // namespace doxdiff
