#include <doxdiff/notes.hpp>

#include "report/notes/changelog.hpp"
#include "report/notes/story.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"

#include <doxdiff/error.hpp>

#include <kainjow/mustache.hpp>

#include <doxdiff/system.hpp>
#include <filesystem>

namespace doxdiff {
namespace {

using Value = kainjow::mustache::data;

constexpr const char* built_in_template = R"(## API changes in {{release}}
{{#is_rewrite}}

This release is a rewrite: most of the old API is gone or changed.
{{/is_rewrite}}
{{#story}}

### {{title}}

{{#entries}}
- {{{markdown}}}
{{#children}}
  - {{{markdown}}}
{{/children}}
{{/entries}}
{{#has_upgrading}}

### Upgrading

| Was | Now |
| --- | --- |
{{#upgrading}}
{{{row}}}
{{/upgrading}}
{{/has_upgrading}}
{{/story}}
{{^story}}

No {{#unconfirmed_count}}confirmed {{/unconfirmed_count}}API changes.
{{/story}}
{{#has_documentation}}

### Documentation

{{#documentation}}
- {{{markdown}}}
{{/documentation}}
{{/has_documentation}}
{{#caveat}}

*{{caveat}}*
{{/caveat}}
)";

/// Empty text is false, so that a section can test for it. A key that is left out would be looked
/// up in the enclosing entry.
Value text_value(std::string_view text) {
  return text.empty() ? Value(false) : Value(std::string(text));
}

Value change_value(const Change& change, const Phraser& phraser) {
  Value value;
  const std::string url = phraser.url(change);
  const std::string deprecation = change.deprecation.value_or("");
  for (const auto& [key, text] : std::initializer_list<std::pair<const char*, std::string_view>>{
           {"id", change.id},
           {"change", to_string(change.change)},
           {"kind", change.kind},
           {"name", change.name},
           {"old_name", change.old_name},
           {"from", change.from},
           {"to", change.to},
           {"rule", change.rule},
           {"severity", to_string(change.severity)},
           {"detail", change.detail},
           {"brief", change.brief},
           {"file", change.file},
           {"url", url},
           {"old_signature", change.old_signature},
           {"new_signature", change.new_signature},
           {"deprecation", deprecation},
           {"feature", change.feature},
           {"replaced_by", change.replaced_by},
           {"compatibility", change.compatibility ? to_string(*change.compatibility) : ""},
           {"basis", change.compatibility ? to_string(change.basis) : ""},
           {"witness", change.witness}}) {
    value.set(key, text_value(text));
  }
  return value;
}

Value entries_value(const std::vector<NoteEntry>& entries, const Phraser& phraser,
                    const std::string& indent) {
  Value list(Value::type::list);
  for (const NoteEntry& entry : entries) {
    Value value = change_value(*entry.changes.front(), phraser);
    Value changes(Value::type::list);
    for (const Change* change : entry.changes) {
      changes.push_back(change_value(*change, phraser));
    }
    value.set("markdown", wrapped(entry.markdown, indent));
    value["changes"] = std::move(changes);
    value["children"] = entries_value(entry.children, phraser, indent + indent);
    list.push_back(value);
  }
  return list;
}

Value upgrading_value(const ReleaseStory& story) {
  Value list(Value::type::list);
  for (const Upgrade& upgrade : story.upgrades()) {
    Value value = change_value(*upgrade.change, story.phraser());
    value.set("was", upgrade.was);
    value.set("now", upgrade.now);
    value.set("row", std::string(trim(markdown_row({upgrade.was, upgrade.now}))));
    list.push_back(value);
  }
  return list;
}

Value story_value(const ReleaseStory& story) {
  Value sections(Value::type::list);
  for (const auto& [section, entries] : story.sections()) {
    Value value("title", std::string(title_of(section)));
    value["entries"] = entries_value(entries, story.phraser(), "  ");
    value.set("has_upgrading", section == Section::breaking && !story.upgrades().empty());
    sections.push_back(value);
  }
  return sections;
}

std::string caveat_of(const ChangeSet& changes, const ReleaseStory& story,
                      const RenderOptions& options) {
  const std::size_t unconfirmed = options.all ? 0 : story.unconfirmed_count();
  std::vector<std::string> parts;
  if (!changes.compared_api) {
    parts.emplace_back("Only graphs were compared, not declarations.");
  }
  if (unconfirmed > 0) {
    parts.push_back("Left out: " + count_of(unconfirmed, "possible change") +
                    " that the documentation does not confirm.");
  }
  return join(parts, " ");
}

/// The long lists are made only for a template that names them, as Mustache copies each at length.
Value context_of(std::string_view source, const ChangeSet& changes, const NotesOptions& wanted,
                 const RenderOptions& options) {
  const ReleaseStory story(changes, options, contains(source, "#upgrading"));
  const SetSummary& before = changes.old_set;
  const std::size_t unconfirmed = story.unconfirmed_count();
  Value context;
  context.set("project", text_value(changes.new_set.project));
  context.set("is_rewrite", story.is_rewrite());
  context.set("has_documentation", !story.documentation().empty());
  context["documentation"] = entries_value(story.documentation(), story.phraser(), "  ");
  context.set("release", release_name(changes, wanted));
  context.set("previous", before.version.empty() || before.version == changes.new_set.version
                              ? before.label
                              : before.version);
  context.set("bump", std::string(to_string(changes.version.needed)));
  context.set("unconfirmed_count", text_value(unconfirmed == 0 ? "" : std::to_string(unconfirmed)));
  context.set("caveat", text_value(caveat_of(changes, story, options)));
  for (const auto& [section, entries] : story.sections()) {
    const std::string key = lower_case(title_of(section));
    context.set("has_" + key, true);
    if (contains(source, key)) {
      context[key] = entries_value(entries, story.phraser(), "  ");
    }
  }
  for (const char* key : {"story", "sections"}) {
    if (contains(source, key)) {
      context[key] = story_value(story);
    }
  }
  context["upgrading"] = upgrading_value(story);
  context.set("has_upgrading", !story.upgrades().empty());
  return context;
}

/// The Mustache library leaves a blank line for each section that it skips. So the lines that hold
/// only a section tag or a comment are taken out here, and the other line ends are hidden from it
/// as NUL, which no template or value holds.
std::string with_hidden_line_ends(std::string_view source) {
  std::string result;
  while (!source.empty()) {
    const std::string_view line = take_line(source);
    const std::string_view tag = trim(line);
    const bool stands_alone = tag.size() > 4 && tag.starts_with("{{") &&
                              contains("#^/!", tag.substr(2, 1)) &&
                              tag.find("}}") == tag.size() - 2;
    result += stands_alone ? tag : line;
  }
  std::ranges::replace(result, '\n', '\0');
  return result;
}

/// Mustache ends its messages with a byte offset, where people count lines.
[[noreturn]] void throw_template_error(const std::string& path, std::string_view source,
                                       std::string_view message) {
  const std::size_t at = message.rfind(" at ");
  const std::optional<int> offset =
      at == std::string_view::npos ? std::nullopt : parse_int(message.substr(at + 4));
  if (!offset) {
    throw Error(clean_text(path + ": " + std::string(message)));
  }
  source = source.substr(0, static_cast<std::size_t>(*offset));
  throw Error(clean_text(path + ":" + std::to_string(std::ranges::count(source, '\n') + 1) + ": " +
                         std::string(message.substr(0, at))));
}

} // namespace

std::string release_name(const ChangeSet& changes, const NotesOptions& notes) {
  const SetSummary& after = changes.new_set;
  if (!notes.release.empty()) {
    return clean_text(notes.release);
  }
  // A number that was not raised still names the release before.
  return after.version.empty() || after.version == changes.old_set.version ? after.label
                                                                           : after.version;
}

bool update_changelog(const std::string& path, const std::string& release,
                      const std::string& notes) {
  const FolderLock lock(path);
  std::error_code ignored;
  // The bytes are not decoded, so that all that is not ours is written back as it was.
  const std::string before =
      std::filesystem::exists(path, ignored) ? read_file(path) : "# Changelog\n";
  const std::string after = with_release_notes(before, path, release, notes);
  using std::filesystem::perms;
  if (after != before &&
      (std::filesystem::status(path, ignored).permissions() &
       (perms::owner_write | perms::group_write | perms::others_write)) == perms::none) {
    throw Error(path + ": the file is read-only");
  }
  if (after != before) {
    write_file(path, after);
  }
  return after != before;
}

std::string render_notes(const ChangeSet& changes, const NotesOptions& notes,
                         const RenderOptions& options) {
  const std::string source =
      notes.template_file.empty() ? built_in_template : read_text_file(notes.template_file);
  if (source.empty()) {
    throw Error(notes.template_file + ": the file is empty");
  }
  if (const kainjow::mustache::mustache as_written(source); !as_written.is_valid()) {
    throw_template_error(notes.template_file, source, as_written.error_message());
  }
  kainjow::mustache::mustache page(with_hidden_line_ends(source));
  page.set_custom_escape([](const std::string& text) { return markdown_text(text); });
  std::string text = page.render(context_of(source, changes, notes, options));
  if (!page.is_valid()) {
    throw Error(clean_text(notes.template_file + ": " + page.error_message()));
  }
  std::ranges::replace(text, '\0', '\n');
  return text;
}

} // namespace doxdiff
