#pragma once

#include "support/harness.hpp"

namespace doxdiff::test {

/// Source as the installed Doxygen documents it. A line `// NAME` starts a file of that name, and
/// what stands before the first is `api.h`. `settings` are more lines for the Doxyfile.
class Documented {
public:
  explicit Documented(const std::string& source, const std::string& settings = "");

  /// `part` is "html" or "xml".
  std::string path(const std::string& part) const { return m_scratch.path("docs/" + part); }

  /// Replaces a text in every page, as for showing what another Doxygen would write.
  void rewrite_pages(const std::string& from, const std::string& to) const;

private:
  Scratch m_scratch;
};

/// A line for each confirmed change: its rules, then its name or its edge.
Lines fired(const ChangeSet& changes);

/// What fires from the one source to the other. Pages and XML must give the same.
Lines fired_between(const Documented& before, const Documented& after);
Lines fired_between(const std::string& before, const std::string& after,
                    const std::string& settings = "");

/// The changes from the one source to the other, as `part` shows them.
ChangeSet changes_between(const std::string& before, const std::string& after,
                          const std::string& part = "xml", const std::string& settings = "");

} // namespace doxdiff::test
