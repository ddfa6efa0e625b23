#pragma once

#include "generate/project_layout.hpp"
#include "model/diagnostics.hpp"
#include "support/temporary_folder.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// What a location turned out to be. Nothing after this guesses again.
struct Input {
  /// `files` are those of a folder, an archive, a URL or a path in a revision.
  enum class Form : std::uint8_t { files, revision, work_tree };
  enum class Content : std::uint8_t { docs, docs_beside_source, source };

  /// As it may be shown.
  std::string location;
  /// What reports call it.
  std::string label;
  Form form = Form::files;
  Content content = Content::docs;
  /// Holds an archive that was downloaded.
  std::unique_ptr<TemporaryFolder> download;
  OpenedSource opened;
  /// Where its pages are published; empty unless they were read from there.
  std::string pages_url;
  /// Says which was taken, where it could be docs or source.
  Diagnostics notes;

  // Of source
  ProjectLayout::Hints hints;
  /// The folder that it stands for, to which a Doxyfile's paths may lead.
  std::filesystem::path origin;
  /// The same for the same files; empty where nothing tells.
  std::string identity;
};

/// Whether git knows it as a commit or a tree and no file has that name, or it is a HEAD that has
/// no commit yet.
bool names_revision(const std::string& location, const LoadOptions& options);

/// Opens a location and says what it holds. Throws Error with the cause alone.
Input classify(const std::string& location, bool is_beside_revision, const LoadOptions& options);

} // namespace doxdiff
