#pragma once

#include "support/harness.hpp"

namespace doxdiff::test {

/// A git repository in the folder "repo" of a scratch folder.
class Repository : public Scratch {
public:
  explicit Repository(const std::string& option = "-q") {
    std::filesystem::create_directory(path("repo"));
    std::filesystem::create_directory(path("tmp"));
    git({"init", "-qb", "main", option});
  }

  /// Runs the program in a folder, with a cache and a temporary folder of its own.
  Outcome run_in(const std::string& folder, std::vector<std::string> words,
                 const std::string& setting = "LC_ALL=C") const {
    words.insert(words.begin(), {"env", "-C", path(folder), "PWD=" + path(folder),
                                 "XDG_CACHE_HOME=" + path("cache"), "TMPDIR=" + path("tmp"),
                                 setting, DOXDIFF_PROGRAM});
    return run_program(words);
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
