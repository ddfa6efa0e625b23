#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace doxdiff {

/// Where a set's declarations come from. Snapshot files store the numbers.
enum class ApiSource : std::uint8_t { none, tag_file, html, xml };

/// What a set's files show of how it was built.
struct Provenance {
  /// The formats read, with the number of files of each.
  std::map<std::string, std::size_t> files_read;
  /// Doxyfile settings that the output betrays.
  std::map<std::string, std::string> options;
  /// The settings that change what is seen, where the output states them.
  std::map<std::string, std::string> settings;
  /// The range of Doxygen versions that the maps' format allows; empty with no maps.
  std::string map_generation;
  ApiSource api = ApiSource::none;
  /// Whether undocumented files, classes and functions are shown; unset when nothing tells.
  std::optional<bool> extract_all;
  /// Whether undocumented headers and sources are listed for the sake of their source listings.
  bool lists_all_headers = false;
  bool lists_all_sources = false;
  /// No graph that should be there is missing or damaged.
  bool graphs_whole = false;
  /// A graph had to be taken for an include graph, so that its edges may run the other way.
  bool direction_assumed = false;
  /// `--strip-prefix` was applied, so that no build root is to be guessed.
  bool root_given = false;
  bool lists_pages = false;
  /// False for a snapshot that has only the words of its descriptions.
  bool has_documents = true;
  /// Which reading a stored set is of; unset for one that was read just now.
  std::optional<int> stored_reading;
  /// Graphviz's version, where an SVG picture gives it.
  std::string graphviz;
};

} // namespace doxdiff
