#pragma once

#include "cxx/symbol.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace doxdiff {

/// The program that made facts of the source. Two of them may read one declaration differently.
struct SourceParser {
  /// For messages: its version, or failing that its generation. Empty when nothing tells.
  std::string name;
  /// Unset when only the generation is known.
  std::optional<std::vector<int>> release;
  std::string generation;
  /// Those that decide what it sees, as far as they are known.
  std::map<std::string, std::string> settings;

  /// Whether the two are known not to be the same.
  bool differs_from(const SourceParser& other) const {
    return release && other.release
               ? release != other.release
               : !generation.empty() && !other.generation.empty() && generation != other.generation;
  }
  bool is_later_than(const SourceParser& other) const { return release > other.release; }
};

/// Which facts a set can express, and how far each is trusted. Only diff/evidence/ reads these.
struct Capabilities {
  SourceParser parser;
  /// What its declarations are written in, as messages call it; empty when it has none. Equal
  /// source prints alike only in one notation.
  std::string notation;

  // What it lists

  /// Unset when nothing tells.
  std::optional<bool> shows_undocumented;
  /// It lists them even where it hides what is undocumented.
  bool lists_all_headers = false;
  bool lists_all_sources = false;
  bool lists_pages = false;
  /// It has the blocks, links and pictures of descriptions, and those of examples, groups and
  /// files.
  bool has_documents = false;
  /// It lists, and names as a base or an include, only what it can link to.
  bool lists_only_linkable = false;
  /// It shows what is private, file-static or local, and every file that is included.
  bool shows_hidden = false;
  /// Hiding what is undocumented leaves no trace of a member, and takes flags and plain
  /// constructors and destructors even where others stay.
  bool may_hide_members = false;
  /// A member stands in one place, its group's or else its scope's, and not with its file too.
  bool lists_members_once = false;
  /// For a snapshot by an earlier release: that release, and the marks of what it misread.
  std::string misread_by;
  Traits misread;

  // What damage took from it

  /// Some page or XML file of a header, class or namespace is missing or was not read.
  bool has_lost_pages = false;
  /// Some header has a page, and neither that nor a listing could be read.
  bool has_lost_header = false;
  /// So that even the paths and scopes of what is left are in doubt.
  bool has_lost_file_index = false;

  // What it says of a declaration

  bool reads_deprecated_attribute = false;
  bool orders_members_across_access = false;
  bool shows_values_of_several_lines = true;
  /// It shows the value of some macro, constant or enumerator.
  bool shows_values = false;

  // Its graphs

  /// The version of what laid them out; empty when nothing tells.
  std::string layout_engine;
  /// No graph that should be there is missing or damaged.
  bool graphs_whole = false;
  bool knows_edge_direction = true;
  bool names_system_headers = false;
  /// Its calls can be held against those of a set whose parser is not known to differ.
  bool calls_are_comparable = true;
  /// What a class uses is stated, and not taken from a picture.
  bool states_uses = false;
  bool uses_count_private_fields = false;
  /// No build root is to be guessed.
  bool root_given = false;
};

} // namespace doxdiff
