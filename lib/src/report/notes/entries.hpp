#pragma once

#include "report/wording/phraser.hpp"

namespace doxdiff {

/// One bullet of the release notes.
struct NoteEntry {
  std::string markdown;
  std::vector<const Change*> changes;
  /// The bullets under it, which have none of their own.
  std::vector<NoteEntry> children;
};

/// What users are told of a release. Entries point into the copy of the changes that it holds.
class ReleaseNotes {
public:
  ReleaseNotes(const ChangeSet& changes, const RenderOptions& options);
  ReleaseNotes(const ReleaseNotes&) = delete;
  ReleaseNotes& operator=(const ReleaseNotes&) = delete;

  /// Breaking, added, deprecated and changed, each even when empty; then unconfirmed.
  const std::map<Section, std::vector<NoteEntry>>& sections() const { return m_sections; }
  /// Only `--all` lists these.
  std::size_t unconfirmed_count() const { return m_unconfirmed; }
  const Phraser& phraser() const { return m_phraser; }

private:
  void select(const ChangeSet& changes);
  void add_rows(Section section, const std::vector<Row>& rows);
  void add_dropped_includes(const std::vector<Row>& rows);
  void add_summary(const std::string& lead, const std::vector<Row>& rows);
  NoteEntry entry_of(const Row& row) const;

  const RenderOptions& m_options;
  Phraser m_phraser;
  ChangeSet m_told;
  /// What came or went with a header, by the header's change.
  std::map<std::string, std::vector<const Change*>> m_contents;
  std::map<Section, std::vector<NoteEntry>> m_sections;
  std::size_t m_unconfirmed = 0;
};

} // namespace doxdiff
