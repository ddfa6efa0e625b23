#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

#include <string>

namespace doxdiff {

struct NotesOptions {
  /// A Mustache file to use in place of the built-in template.
  std::string template_file;
  /// What the release is called; empty for the new side's version, or failing that its label.
  std::string release;
};

/// Release notes in Markdown. Throws Error for a template that cannot be read or parsed.
std::string render_notes(const ChangeSet& changes, const NotesOptions& notes = {},
                         const RenderOptions& options = {});

std::string release_name(const ChangeSet& changes, const NotesOptions& notes = {});

/// Inserts or refreshes a release's section, atomically, and says whether the file changed.
/// Throws Error, leaving the file as it is, where that would lose text that was typed by hand.
bool update_changelog(const std::string& path, const std::string& release,
                      const std::string& notes);

} // namespace doxdiff
