#pragma once

#include "model/grounds.hpp"
#include "model/include_graph.hpp"

namespace doxdiff {

// What stands for a name that the input lacks. Ids are made from names, so that these cannot
// change.
inline constexpr std::string_view unnamed_header = "(unnamed)";
inline constexpr std::string_view unnamed_enum = "(anonymous enum)";
inline constexpr std::string_view front_page = "Main page";

/// One thing that differs between two sets, as data. The public Change is made from it, and says
/// what the members of the same name hold.
struct Difference {
  std::string id;
  ChangeType change = ChangeType::changed;
  SubjectKind kind = SubjectKind::edge;
  std::string name;
  std::string old_name;
  std::optional<Relation> relation;
  std::string from;
  std::string to;
  bool external = false;
  bool is_public = true;

  Grounds grounds;
  /// policy/ gives it.
  Severity severity = Severity::info;
  /// Unset when it is confirmed.
  std::optional<Doubt> doubt;
  std::optional<EdgeImpact> impact;
  std::vector<std::string> folded;
  std::vector<WordRun> words;
  std::string cause;
  std::optional<std::string> accepted;

  Both<std::string> signatures;
  Both<std::string> urls;
  std::string brief;
  std::string file;
  int line = 0;
  std::optional<std::string> deprecation;
  /// Where the name is a listing's: as the docs and the graphs have it.
  std::string documented_name;
  std::string feature;
  std::string replaced_by;
  std::optional<std::string> overruled;
  std::string condition;
  std::vector<std::string> path;
  std::vector<DocEdit> edits;
  std::shared_ptr<const DocumentView> view;
  /// The further headers that declare it.
  std::vector<std::string> other_files;

  const std::string& name_in_docs() const {
    return documented_name.empty() ? name : documented_name;
  }
  bool is_confirmed() const { return !doubt; }
  bool has_rule(RuleId rule) const { return has(grounds.ranked_rules(), rule); }
  RuleId first_rule() const { return grounds.ranked_rules().front(); }
};

/// An id that is the same in the next run.
std::string id_from(const std::vector<std::string_view>& parts);

/// The difference with its id. `distinction` tells it from the others of the same name.
Difference identified(Difference difference, std::string_view distinction = {});

/// A difference of one of the graph's includes, with its id and its place, and as yet no finding.
Difference include_difference(const IncludeGraph& graph, Edge include, ChangeType change);

} // namespace doxdiff
