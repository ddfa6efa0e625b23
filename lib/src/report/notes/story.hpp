#pragma once

#include "digest/features.hpp"
#include "report/notes/bullets.hpp"
#include "report/notes/note_entry.hpp"
#include "report/notes/upgrading.hpp"

namespace doxdiff {

/// A release as its notes tell it: by features and sweeping edits, and then by declarations.
/// Entries point into what it holds, and into the changes.
class ReleaseStory {
public:
  /// With `shows_upgrades`, the entries leave to that table what its rows tell whole.
  ReleaseStory(const ChangeSet& changes, const RenderOptions& options, bool shows_upgrades);
  ReleaseStory(const ReleaseStory&) = delete;
  ReleaseStory& operator=(const ReleaseStory&) = delete;

  /// Of breaking, added, deprecated and changed, those that are not empty; with `--all`, the
  /// unconfirmed too.
  const std::map<Section, std::vector<NoteEntry>>& sections() const { return m_sections; }
  const std::vector<Upgrade>& upgrades() const { return m_upgrades; }
  const std::vector<NoteEntry>& documentation() const { return m_documentation; }
  /// Most of the old API is gone or changed.
  bool is_rewrite() const { return m_is_rewrite; }
  std::size_t unconfirmed_count() const { return m_unconfirmed; }
  const Phraser& phraser() const { return m_phraser; }

private:
  using Changes = std::vector<const Change*>;

  ChangeSet untold_news(const Changes& in_table, const Changes& open_questions) const;
  void add_features(const std::vector<Feature>& features);
  NoteEntry entry_of(const Feature& feature) const;
  void add_others(const Changes& changes, const std::vector<ReachChange>& reach);
  std::vector<NoteEntry> entries_of(const Changes& changes, Section section) const;
  void add_doubts();

  Phraser m_phraser;
  BulletWriter m_writer;
  ChangeSet m_news;
  ChangeSet m_doubts;
  std::size_t m_unconfirmed = 0;
  SweptNews m_swept;
  std::vector<Upgrade> m_upgrades;
  bool m_lists_all;
  bool m_is_rewrite;
  std::map<Section, std::vector<NoteEntry>> m_sections;
  std::vector<NoteEntry> m_documentation;
};

} // namespace doxdiff
