#pragma once

#include "digest/features.hpp"
#include "report/notes/bullets.hpp"
#include "report/notes/upgrading.hpp"

namespace doxdiff {

/// One bullet of the release notes.
struct NoteEntry {
  std::string markdown;
  std::vector<const Change*> changes;
  /// The bullets under it, which have none of their own.
  std::vector<NoteEntry> children;
};

/// A release as its notes tell it: by features and sweeping edits, and then by declarations.
/// Entries point into what it holds.
class ReleaseStory {
public:
  ReleaseStory(const ChangeSet& changes, const RenderOptions& options);
  ReleaseStory(const ReleaseStory&) = delete;
  ReleaseStory& operator=(const ReleaseStory&) = delete;

  /// Of breaking, added, deprecated and changed, those that are not empty; with `--all`, the
  /// unconfirmed too.
  const std::map<Section, std::vector<NoteEntry>>& sections() const { return m_sections; }
  const std::vector<Upgrade>& upgrades() const { return m_upgrades; }
  /// New, removed and renamed guides, and new sections.
  const std::vector<NoteEntry>& documentation() const { return m_documentation; }
  std::size_t unconfirmed_count() const { return m_unconfirmed; }
  const Phraser& phraser() const { return m_phraser; }

private:
  using Changes = std::vector<const Change*>;

  void add_documentation(const Change& page);
  void add_feature(const Feature& feature);
  void add_dropped_includes(const Changes& changes, const std::vector<ReachChange>& reach);
  std::string losses_by(const Changes& edges, const std::vector<std::string>& other_headers) const;
  std::vector<NoteEntry> entries_of(const Changes& changes, Section section) const;

  Phraser m_phraser;
  BulletWriter m_writer;
  ChangeSet m_news;
  ChangeSet m_doubts;
  std::size_t m_unconfirmed = 0;
  SweptNews m_swept;
  std::vector<Upgrade> m_upgrades;
  bool m_lists_all;
  std::map<Section, std::vector<NoteEntry>> m_sections;
  std::vector<NoteEntry> m_documentation;
};

} // namespace doxdiff
