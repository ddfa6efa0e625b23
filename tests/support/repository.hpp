#pragma once

#include "support/harness.hpp"

namespace doxdiff::test {

/// A git repository in the folder "repo" of a scratch folder.
class Repository : public Scratch {
public:
  Repository() {
    std::filesystem::create_directory(path("repo"));
    git({"init", "-q"});
  }

  /// Returns what git printed.
  std::string git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-C", path("repo"), "-c", "user.name=Test", "-c",
                                 "user.email=test@example.org", "-c", "commit.gpgsign=false"});
    const Outcome outcome = run_program(words);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return outcome.out;
  }

  /// Commits all that is in the work tree.
  void commit(const std::string& tag) const {
    git({"add", "-A"});
    git({"commit", "-qm", tag});
    git({"tag", tag});
  }
};

} // namespace doxdiff::test
