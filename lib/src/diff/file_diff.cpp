#include "diff/changes.hpp"
#include "diff/file_judge.hpp"
#include "model/change.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string describe_move(const Match& match) {
  const auto folder = [](std::string_view path) {
    const std::string_view directory = directory_of(path);
    return directory.empty() ? std::string("the top folder")
                             : std::string(directory.substr(0, directory.size() - 1));
  };
  return base_name(match.name) == base_name(match.old_name)
             ? "moved from " + folder(match.old_name) + " to " + folder(match.name)
             : "renamed from " + match.old_name;
}

/// Graphs and tag files do not show everything, so that the wording says what was seen.
std::string describe_presence(const Comparison& comparison, const Match& match, Side side) {
  const Snapshot& lacking = *comparison.sets[other(side)];
  std::vector<std::string> includers;
  for (const NodeId node :
       comparison.sets[side]->graph(Relation::includes).predecessors(match.node[side])) {
    if (const Match& includer = comparison.files().of(side, node); !includer.opaque) {
      includers.emplace_back(base_name(includer.name));
    }
  }
  sort_unique(includers);
  const std::size_t more = includers.size() > 2 ? includers.size() - 2 : 0;
  includers.resize(includers.size() - more);
  if (side == Side::new_) {
    return includers.empty() ? ""
                             : "included by " + join(includers, ", ") +
                                   (more == 0 ? "" : " and " + std::to_string(more) + " more");
  }
  if (lacking.listing(Domain::file) != Listing::index) {
    return "no longer in any include graph";
  }
  return lacking.provenance.api == ApiSource::tag_file ? "no longer in the tag file" : "";
}

} // namespace

void diff_files(Comparison& comparison) {

  const std::vector<Match>& files = comparison.files().matches;
  std::vector<Verdict>& verdicts = comparison.verdicts[static_cast<std::size_t>(Domain::file)];
  verdicts = judge_files(comparison);
  for (NodeId i = 0; i < files.size(); ++i) {
    Match match = files[i];
    const auto is_stale = [&](Side shown) {
      const Node& file = comparison.sets[shown]->files()[match.node[shown]];
      return file.doubtful && !file.unread;
    };
    if (match.on_both() && is_stale(Side::old_) != is_stale(Side::new_)) {
      const Side stale = is_stale(Side::old_) ? Side::old_ : Side::new_;
      match.node[stale] = no_node;
      verdicts[i] = Verdict::unknown(comparison.label(stale) +
                                     " shows it only in graphs that seem left from an earlier run");
    }
    const Side side = match.on(Side::old_) ? Side::old_ : Side::new_;
    if ((match.on_both() && match.old_name.empty()) ||
        verdicts[i].type == Verdict::Type::not_compared ||
        file_role(match.name) == FileRole::prose) {
      continue;
    }
    Change change = node_change(comparison, Domain::file, match);
    change.kind = file_kind(match.name);
    change.file = match.name;
    change.is_public = comparison.public_files[i];
    apply_verdict(change, verdicts[i]);
    change.detail = match.on_both() ? describe_move(match)
                    : side == Side::new_ || change.confirmed
                        ? describe_presence(comparison, match, side)
                        : "";
    add_rule(change,
             change.kind + "-" + std::string(match.on_both() ? "moved" : to_string(change.change)));
    change.severity = change.is_public ? change.severity : Severity::info;
    comparison.node_changes[static_cast<std::size_t>(Domain::file)][i] =
        comparison.add(std::move(change)).id;
  }
}

} // namespace doxdiff
