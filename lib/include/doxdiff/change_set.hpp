#pragma once

#include <doxdiff/diagnostic.hpp>
#include <doxdiff/doc_edit.hpp>
#include <doxdiff/doc_set.hpp>
#include <doxdiff/graph_types.hpp>
#include <doxdiff/rules.hpp>
#include <doxdiff/site_changes.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace doxdiff {

enum class ChangeType : std::uint8_t { added, removed, renamed, changed, deprecated };

std::string_view to_string(ChangeType type);

/// A stretch of a word diff.
struct WordRun {
  enum class Type : std::uint8_t { kept, removed, added };

  Type type = Type::kept;
  std::string text;
};

/// What an added or dropped edge does to the rest of the graph.
struct EdgeImpact {
  /// The files (or classes) that gained or lost reach of the edge's target through it.
  std::size_t affected = 0;
  /// One of them, then the path from it to the target.
  std::vector<std::string> path;
  /// For an include: the public headers whose reach it changes, and in sum over those the project
  /// headers and the estimated lines that it adds or takes. The lines need the headers' text.
  std::size_t public_headers = 0;
  std::size_t headers = 0;
  std::optional<std::size_t> lines;
  /// A header of another library, whose lines are not counted, may bring in some of those anyway.
  bool lines_are_at_most = false;
};

/// Whether the ordinary uses of what changed still compile, and mean the same.
enum class Compatibility : std::uint8_t { breaks, holds, unknown };
/// Who says so.
enum class Basis : std::uint8_t { rules, compiler };

std::string_view to_string(Compatibility compatibility);
std::string_view to_string(Basis basis);

struct Grounds;
struct DocumentView;

struct Change {
  /// Comes from what the change is, so it is the same in the next run.
  std::string id;
  ChangeType change = ChangeType::changed;
  /// "header", "source", "edge", "page", or a symbol kind such as "class".
  std::string kind;
  /// Empty for an edge.
  std::string name;
  std::string old_name;

  /// Set for an edge, and only then.
  std::optional<Relation> relation;
  std::string from;
  std::string to;
  bool external = false;
  std::optional<EdgeImpact> impact;

  bool confirmed = true;
  /// Why the change is unconfirmed.
  std::string reason;
  bool is_public = true;
  /// The most serious rule that fired, then the others.
  std::string rule;
  std::vector<std::string> other_rules;
  Severity severity = Severity::info;

  /// A short phrase that completes the name, such as "returns int, was void".
  std::string detail;
  /// Declarations, one a line where overloads are folded.
  std::string old_signature;
  std::string new_signature;
  /// The brief description, for what was added.
  std::string brief;
  /// The declaring file and line; empty and 0 where unknown.
  std::string file;
  int line = 0;
  /// Pages, relative to each site.
  std::string old_url;
  std::string new_url;
  /// What is folded into this change: members, renumbered enumerators, subclasses, lost headers.
  std::vector<std::string> folded;
  std::vector<WordRun> words;

  /// The deprecation message: the new one, or for a removal the one it had.
  std::optional<std::string> deprecation;
  /// For a removal ahead of the version that its deprecation message announced, that version.
  std::string announced_removal;
  /// The id of the change that explains this one, such as the added header of an added edge.
  std::string cause;
  /// The reason given in the configuration. An accepted change trips no gate.
  std::optional<std::string> accepted;
  /// The findings that the rules and `detail` were made from, which only the library can look into.
  std::shared_ptr<const Grounds> grounds;
  /// For a break that a compiler can show: a user's translation unit that no longer compiles.
  std::string witness;
  /// A compiler took the witness with the old headers, and refused it with the new.
  bool verified = false;
  /// The feature that it is part of: the same text on all the parts.
  std::string feature;
  /// On a removal, the qualified name of what most likely takes its place.
  std::string replaced_by;
  /// The reason for which the configuration calls it wrong, or less serious than its rules say.
  std::optional<std::string> overruled;
  /// The `#if` that an include stands under; empty where it is always taken.
  std::string condition;
  /// For a violation of the configuration's include rules, its shortest chain of files.
  std::vector<std::string> path;
  /// Of a description, in its order.
  std::vector<DocEdit> edits;
  /// Both versions of that description, which only the library can look into.
  std::shared_ptr<const DocumentView> view;
  /// Set for a confirmed change to a public declaration or header that users may have relied on.
  std::optional<Compatibility> compatibility;
  Basis basis = Basis::rules;
  /// Why a declaration is not public, or is public only in part; else empty.
  std::string audience;
};

/// A named box that is not where it was.
struct Shift {
  /// An index into `Layouts::names`.
  std::uint32_t name = 0;
  Rect old_box;
  Rect new_box;
  /// It went along with the drawing as a whole.
  bool slid = false;
  /// It moved against the other boxes.
  bool moved = false;
  bool changed_row = false;
  bool resized = false;
  /// What the drawing did as a whole does not account for its move.
  bool stands_out = false;
};

/// What redraws a graph, and is none of the changes.
enum class LayoutCause : std::uint8_t {
  /// A few boxes have another size.
  label,
  doxygen,
  graphviz,
  /// Most boxes have another size, and the sets do not say why.
  lettering,
  /// A change that the configuration leaves out.
  excluded
};

/// The shifts in one graph that both sides draw.
struct LayoutChange {
  std::string graph;
  GraphKind type = GraphKind::includes;
  /// How far the drawing as a whole went.
  int slide_x = 0;
  int slide_y = 0;
  /// Whether its boxes or edges changed too; empty when the input cannot settle that.
  std::optional<bool> structure_changed;
  std::size_t old_unnamed = 0;
  std::size_t new_unnamed = 0;
  std::vector<Shift> shifts;
  /// The named boxes that stayed in place, and those that only one side draws (the other box is
  /// all zero).
  std::vector<Shift> others;
  /// The ids of the changes that lie inside the drawing.
  std::vector<std::string> causes;
  std::vector<LayoutCause> other_causes;
  bool mirrored = false;
  /// Negative for rows lost.
  int rows_gained = 0;
  /// Groups of three or more boxes that went elsewhere together.
  int blocks_moved = 0;
};

struct Layouts {
  std::vector<std::string> names;
  /// The graphs that both sides draw.
  std::size_t compared = 0;
  std::vector<LayoutChange> graphs;
};

/// How many project headers a header brings in, directly or not.
struct ReachChange {
  std::string header;
  bool is_public = true;
  std::size_t old_reach = 0;
  std::size_t new_reach = 0;
  /// Of those, the ones outside the public paths.
  std::size_t old_private = 0;
  std::size_t new_private = 0;
  /// An estimate of the lines that a compiler reads for it; empty where a side cannot tell.
  std::optional<std::size_t> old_lines;
  std::optional<std::size_t> new_lines;
  /// On a side it brings in a header of another library, whose lines are not counted.
  bool lines_are_at_least = false;
  /// The ids of the include changes behind it, the costliest first.
  std::vector<std::string> causes;
};

/// A dependency between two folders that came or went. Their names end with a slash.
struct FolderChange {
  ChangeType change = ChangeType::added;
  std::string from;
  std::string to;
  /// The ids of the include changes and moves behind it.
  std::vector<std::string> causes;
  /// The folders of a cycle that it makes or breaks; else empty.
  std::vector<std::string> cycle;
};

/// How often the configuration's include rules are violated.
struct ViolationCounts {
  std::size_t in_old = 0;
  /// Those of the new side that are not new.
  std::size_t still_known = 0;
  std::size_t added = 0;
};

/// A closed include path; its first file is not repeated at the end.
struct CycleChange {
  /// `added` for a cycle made, `removed` for one broken.
  ChangeType change = ChangeType::added;
  std::vector<std::string> files;
};

/// Both sides' graphs of one relation in one, for drawing the surroundings of a change.
struct MergedGraph {
  struct Node {
    std::string name;
    bool in_old = true;
    bool in_new = true;
    bool is_public = true;
    /// Outside the project, as a system header is.
    bool external = false;
  };
  /// An edge whose change is unconfirmed counts as being on both sides.
  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    bool in_old = true;
    bool in_new = true;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

enum class Bump : std::uint8_t { none, patch, minor, major };

std::string_view to_string(Bump bump);

struct VersionAdvice {
  /// What the confirmed public changes call for.
  Bump needed = Bump::none;
  /// What the project did; empty when its versions cannot be read as semantic ones.
  std::optional<Bump> actual;
  std::string old_version;
  std::string new_version;
};

/// What a comparison covers.
struct Compared {
  std::size_t headers = 0;
  std::size_t sources = 0;
  std::size_t classes = 0;
  /// Pages of prose.
  std::size_t guides = 0;
  /// A side has no source listings, so that its declarations are only what Doxygen made of them.
  bool lacks_listings = false;
  /// The sides come from different formats, so that of all descriptions only guides were compared.
  bool lacks_descriptions = false;
  /// Further files, of which only the includes were compared.
  std::size_t outlined = 0;
  /// Headers, guides and submodules that differ between the sides, and were not read.
  std::vector<std::string> passed_over;
};

struct ChangeSet {
  SetSummary old_set;
  SetSummary new_set;
  /// Whether public paths were given or inferred, so that `is_public` tells the API from internals.
  bool has_public_paths = false;
  /// Whether both sides gave declarations to compare.
  bool compared_api = false;

  Compared compared;
  std::vector<Change> changes;
  Layouts layout;
  /// The largest difference first.
  std::vector<ReachChange> reach;
  std::vector<CycleChange> cycles;
  MergedGraph include_graph;
  MergedGraph inheritance_graph;
  std::vector<FolderChange> folders;
  MergedGraph folder_graph;
  /// Empty where the configuration has no include rules.
  std::optional<ViolationCounts> violations;
  /// The most frequent first.
  std::vector<Replacement> replacements;
  VersionAdvice version;
  std::vector<Diagnostic> diagnostics;
  SiteChanges site;
};

} // namespace doxdiff
