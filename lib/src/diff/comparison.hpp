#pragma once

#include "diff/alignment.hpp"

#include <doxdiff/compare.hpp>

namespace doxdiff {

/// What a side says of something that it does not show.
struct Verdict {
  enum class Type : std::uint8_t {
    absent,
    unknown,
    /// That side cannot express such things, so that they are left out.
    not_compared
  };

  Type type = Type::absent;
  /// Why it is unknown.
  std::string reason;

  bool is_absent() const { return type == Type::absent; }
  static Verdict unknown(std::string reason) { return {Type::unknown, std::move(reason)}; }
  static Verdict not_compared() { return {Type::not_compared, {}}; }
};

/// The state that the differs share while two sets are compared.
struct Comparison {
  Sets sets;
  const CompareOptions& options;
  ChangeSet& result;
  std::array<Alignment, all_domains.size()> alignments;
  /// For each match that one side lacks, what that side says of it.
  std::array<std::vector<Verdict>, all_domains.size()> verdicts;
  /// The id of the change that added, removed or renamed a match.
  std::array<std::map<NodeId, std::string>, all_domains.size()> node_changes;
  /// For each file match, whether it is under a public path.
  std::vector<bool> public_files;
  /// The confirmed and unconfirmed edge changes, between matches, with their places in the result.
  std::array<std::map<Edge, std::size_t>, all_relations.size()> edge_changes;
  /// The two sides are known to come from different Doxygen versions.
  bool versions_differ = false;

  const Alignment& aligned(Domain domain) const {
    return alignments.at(static_cast<std::size_t>(domain));
  }
  const Alignment& files() const { return aligned(Domain::file); }
  const Verdict& verdict(Domain domain, NodeId match) const {
    return verdicts.at(static_cast<std::size_t>(domain))[match];
  }
  const std::map<Edge, std::size_t>& changed_edges(Relation relation) const {
    return edge_changes.at(static_cast<std::size_t>(relation));
  }
  bool is_public(Domain domain, NodeId match) const;
  /// What to call a side in a reason.
  const std::string& label(Side side) const {
    static const Both<std::string> plain{"the old side", "the new side"};
    return result.old_set.label == result.new_set.label
               ? plain[side]
               : (side == Side::old_ ? result.old_set : result.new_set).label;
  }

  /// One Doxygen version wrote both sides in one format, so that equal source prints alike.
  bool same_reader() const {
    return !versions_differ && sets.old_->provenance.api == sets.new_->provenance.api;
  }

  /// Gives the change its id and adds it to the result. `distinction` tells it from the other
  /// changes of the same name. The reference holds until the next change is added.
  Change& add(Change change, std::string_view distinction = {});
  void note(std::string code, std::string message);
  /// "the two sides come from different Doxygen versions (…), which disagree on " and the subject.
  std::string version_doubt(std::string_view subject) const;
};

/// The change that it takes for something to be on this side only.
constexpr ChangeType only_on(Side side) {
  return side == Side::old_ ? ChangeType::removed : ChangeType::added;
}

/// The addition, removal or renaming of a match, with its pages and brief description.
Change node_change(const Comparison& comparison, Domain domain, const Match& match);

void apply_verdict(Change& change, const Verdict& verdict);

// The differs, in the order in which they run.
void diff_files(Comparison& comparison);
/// Returns the new name of each renamed class.
StringMap<std::string> diff_symbols(Comparison& comparison);
/// Judges the classes, functions, directories and groups that one side lacks.
void diff_other_nodes(Comparison& comparison);
void diff_edges(Comparison& comparison);
void diff_pages(Comparison& comparison);
void diff_layouts(Comparison& comparison);
void assess_impact(Comparison& comparison);
void advise_version(Comparison& comparison);

/// Whether a qualified name lies in a `detail` or `internal` namespace.
bool is_internal_name(std::string_view name);

} // namespace doxdiff
