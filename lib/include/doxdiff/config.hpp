#pragma once

#include <doxdiff/compare.hpp>

#include <map>
#include <string>
#include <vector>

namespace doxdiff {

/// Files that match `from` must not start to include files that match `to`.
struct ForbiddenInclude {
  std::string from;
  std::string to;
  std::string reason;
  /// Where the configuration says so.
  int line = 0;
};

/// Accepts the changes that match every field that is not empty.
struct Acceptance {
  std::string id;
  std::string rule;
  // Globs.
  std::string name;
  std::string file;
  std::string from;
  std::string to;

  std::string reason;
  int line = 0;
};

/// Says that the changes that it matches are wrong, or less serious than their rules say.
struct Overruling {
  Acceptance match;
  /// The most that they count as; unset for wrong ones.
  std::optional<Severity> severity;
};

/// How the compiler is run that checks witnesses.
struct CompilerSettings {
  /// As `-std=` takes it.
  std::string standard = "c++20";
  /// For what the headers include from outside the project.
  std::vector<std::string> include_paths;
  /// As `-D` takes them.
  std::vector<std::string> defines;
};

/// A project's policy, as `doxdiff.toml` gives it.
struct Config {
  /// Names the configuration in messages.
  std::string file;
  std::vector<std::string> public_paths;
  /// Globs of paths, or of qualified names where they hold "::".
  std::vector<std::string> include;
  std::vector<std::string> exclude;
  std::vector<std::string> fail_on;
  bool abi = false;
  /// By rule.
  std::map<std::string, Severity> severities;
  std::vector<ForbiddenInclude> forbidden;
  std::vector<Acceptance> accepted;
  CompilerSettings verify{};
  std::vector<Overruling> overruled{};
  /// For messages, the line of `exclude`.
  int exclude_line = 0;
  /// What documents a revision or a folder of source: a whole path, or empty for none.
  std::string doxyfile{};
};

/// Throws Error with the file, the line and the cause.
Config read_config(const std::string& path);

/// Compares, then filters, judges and accepts the changes as the configuration says. Public paths
/// in `options` take the place of the configuration's.
ChangeSet compare(const DocSet& old_set, const DocSet& new_set, CompareOptions options,
                  const Config& config);

} // namespace doxdiff
