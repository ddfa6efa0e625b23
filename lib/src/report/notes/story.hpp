#pragma once

#include "report/notes/bullets.hpp"
#include "report/notes/entries.hpp"
#include "report/notes/upgrading.hpp"

namespace doxdiff {

/// A release as its notes tell it: by features and sweeping edits, and then by declarations.
/// Entries point into what it holds.
class ReleaseStory {
public:
  ReleaseStory(const ChangeSet& changes, const RenderOptions& options);
  ReleaseStory(const ReleaseStory&) = delete;
  ReleaseStory& operator=(const ReleaseStory&) = delete;

  /// Of breaking, added, deprecated and changed, those that are not empty.
  const std::map<Section, std::vector<NoteEntry>>& sections() const { return m_sections; }
  const std::vector<Upgrade>& upgrades() const { return m_upgrades; }

private:
  using Changes = std::vector<const Change*>;

  Changes add_features(Changes changes);
  void add_feature(const std::string& name, const Changes& parts);
  void add_dropped_includes(const Changes& changes);
  std::vector<NoteEntry> entries_of(const Changes& changes, Section section) const;

  Phraser m_phraser;
  BulletWriter m_writer;
  ChangeSet m_news;
  SweptNews m_swept;
  std::vector<Upgrade> m_upgrades;
  std::map<Section, std::vector<NoteEntry>> m_sections;
};

} // namespace doxdiff
