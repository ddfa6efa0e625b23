#pragma once

#include <doxdiff/compare.hpp>
#include <doxdiff/notes.hpp>
#include <doxdiff/redirects.hpp>
#include <doxdiff/render.hpp>

#include <optional>
#include <string>
#include <vector>

namespace doxdiff::app {

enum class Command {
  diff,
  notes,
  review,
  docs,
  redirects,
  history,
  graph,
  show,
  why,
  check,
  cost,
  snapshot,
  explain,
  init
};

inline constexpr const char* usual_config_file = "doxdiff.toml";

enum class Verbosity { quiet, normal, verbose };

struct Arguments {
  Command command = Command::diff;
  /// The doc sets, in the order given.
  std::vector<std::string> sets;
  /// `why`'s two files, or in `from` the one that `cost` weighs.
  std::string from;
  std::string to;
  /// `explain`'s rule.
  std::string rule;
  /// `graph`'s change.
  std::string change;
  /// The header or symbol that `history` follows.
  std::string name;
  /// What `notes` updates.
  std::string changelog;
  /// With a Doxyfile, the sets are source.
  std::string doxyfile;
  std::string config_file;
  bool strict_api = false;

  /// Unset for pages that lead on, as a host without rules needs.
  std::optional<RedirectFormat> redirect_format;
  /// The path at which the site is served.
  std::string base;
  std::vector<std::string> earlier_redirects;

  LoadOptions load;
  CompareOptions compare;
  RenderOptions render;
  NotesOptions notes;
  Format format = Format::text;
  std::string output;
  std::vector<std::string> fail_on;
  Verbosity verbosity = Verbosity::normal;
};

/// Empty when `--help` or `--version` has been answered. Throws Error for wrong usage.
std::optional<Arguments> parse_arguments(std::vector<std::string> words);

} // namespace doxdiff::app
