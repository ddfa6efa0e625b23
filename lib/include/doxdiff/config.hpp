#pragma once

#include <doxdiff/options.hpp>
#include <doxdiff/rules.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace doxdiff {

/// Files that match one of `from` must not include files that match one of `to`.
struct ForbiddenInclude {
  std::vector<std::string> from;
  /// A system header may be written in angle brackets.
  std::vector<std::string> to;
  std::string reason;
  /// Where the configuration says so.
  int line = 0;
  /// Those under `from` are free of the ban, and any other may be included.
  std::vector<std::string> except;
  /// By any chain of includes.
  bool indirect = false;
};

/// The most that each matching header may bring in.
struct IncludeBudget {
  std::vector<std::string> header;
  std::optional<std::size_t> headers;
  std::optional<std::size_t> lines;
  std::string reason;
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
  /// The old side has it too, so that its change may lie before the comparison.
  bool is_merged = false;
};

/// Says that the changes that it matches are wrong, or less serious than their rules say.
struct Overruling {
  Acceptance match;
  /// The most that they count as; unset for wrong ones.
  std::optional<Severity> severity;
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
  CompilerSettings verify;
  std::vector<Overruling> overruled;
  /// For messages, the line of `exclude`.
  int exclude_line = 0;
  /// What documents a revision or a folder of source: a whole path, or empty for none.
  std::string doxyfile;
  /// The edits of the file that `config_for_gate` has not applied, in words.
  std::vector<std::string> held_back;
  /// The top first. A file may include those of lower tiers, and none of another glob in its own.
  std::vector<std::vector<std::string>> layers;
  int layers_line = 0;
  std::vector<IncludeBudget> budgets;
};

/// The globs of the files whose includes the configuration rules on, for `LoadOptions`.
std::vector<std::string> ruled_paths(const Config& config);

/// Throws Error with the file, the line and the cause.
Config read_config(const std::string& path);

/// The configuration by which the step from one revision to another, or to ".", is judged. Where
/// that step edits the file, it is the old revision's, with the new one's acceptances and with what
/// the new one makes stricter. Otherwise it is the file on disk, which need not exist.
Config config_for_gate(const std::string& path, const std::string& old_revision,
                       const std::string& new_revision, const std::string& repository = ".");

} // namespace doxdiff
