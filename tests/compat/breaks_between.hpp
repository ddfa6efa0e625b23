#pragma once

#include "support/harness.hpp"

#include "support/from_source.hpp"

namespace doxdiff::test {

/// The rule and the name of each break. Pages and XML must give the same.
inline Lines breaks_between(const std::string& before, const std::string& after,
                            const CompareOptions& options = {}) {
  INFO(before, "\nto\n", after);
  const Documented old_docs(before);
  const Documented new_docs(after);
  std::map<std::string, Lines> found;
  for (const std::string part : {"html", "xml"}) {
    for (const Change& change :
         compare_paths(old_docs.path(part), new_docs.path(part), options).changes) {
      if (change.confirmed && change.severity == Severity::breaking) {
        found[part].insert(change.rule + " " + change.name);
      }
    }
  }
  CHECK(found["html"] == found["xml"]);
  return found["xml"];
}

} // namespace doxdiff::test
