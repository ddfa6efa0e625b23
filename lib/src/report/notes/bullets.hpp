#pragma once

#include "digest/grouping.hpp"
#include "digest/sweeps.hpp"
#include "report/wording/phraser.hpp"

namespace doxdiff {

/// Words what the release notes say, in Markdown. A bullet does not repeat its section's title.
class BulletWriter {
public:
  explicit BulletWriter(const Phraser& phraser) : m_phraser(phraser) {}

  const Phraser& phraser() const { return m_phraser; }

  /// Of like changes.
  std::string sentence(const Row& row, Section section) const;
  std::string sentence(const Sweep& sweep) const;
  /// With whole signatures where a name is overloaded.
  std::vector<std::string> names(const std::vector<const Change*>& changes) const;

  /// What else follows from removals, as sentences that each start with a space.
  std::string aftermath(const std::vector<const Change*>& removals) const;

private:
  std::string subjects(const Row& row) const;
  std::string addition(const Row& row, Section section) const;
  std::string alteration(const Row& row) const;

  const Phraser& m_phraser;
};

/// What is to be said of a change beside its name and its former name, with no code cut short.
std::string clauses_for_notes(const Change& change);

} // namespace doxdiff
