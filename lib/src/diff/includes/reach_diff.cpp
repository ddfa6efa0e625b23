#include "diff/includes/reach_diff.hpp"

#include <bit>

namespace doxdiff {
namespace {

/// A bit for each header of a batch.
using HeaderBits = std::uint64_t;

std::size_t distance_between(std::size_t a, std::size_t b) {
  return std::max(a, b) - std::min(a, b);
}

class ReachDiffer {
public:
  ReachDiffer(const Both<IncludeGraph>& graphs, const Roster& files, EdgeDiff edges)
      : m_files(files), m_graphs{{graphs.old_, Certainty::possible},
                                 {graphs.new_, Certainty::possible}},
        m_result{std::move(edges), {m_graphs.old_.costs(), m_graphs.new_.costs()}},
        m_seen(m_graphs.new_.size()) {
    for (const Edge edge : m_result.edges.confirmed()) {
      Difference& difference = m_result.edges.at(edge);
      if (difference.impact && files.matches[edge.from].on_both()) {
        m_changed.push_back({edge, m_result.edges.side_of(edge), &difference});
        const bool has_lines = m_result.costs[m_changed.back().side][edge.from].lines.has_value();
        difference.impact->lines = has_lines ? std::optional<std::size_t>(0) : std::nullopt;
        difference.impact->lines_are_at_most =
            m_result.costs[other(m_changed.back().side)][edge.from].is_at_least;
      }
    }
    std::ranges::stable_sort(m_changed, std::greater(), [&](const ChangedInclude& include) {
      const Cost& cost = m_result.costs[include.side][include.edge.to];
      return std::pair(cost.lines.value_or(0), cost.headers);
    });
  }

  ReachDiff diff() {
    const auto sources =
        transformed(m_changed, [](const ChangedInclude& include) { return include.edge.from; });
    const std::vector<bool> leads_to_change = m_graphs.new_.reachability().reach_any(sources);
    const auto headers = indices_where<NodeId>(m_files.matches.size(), [&](NodeId file) {
      return leads_to_change[file] && m_graphs.new_.is_header(file) &&
             m_files.matches[file].on_both();
    });
    for (std::size_t first = 0; first < headers.size(); first += Reachability::batch_size) {
      compare(std::span(headers).subspan(
          first, std::min(Reachability::batch_size, headers.size() - first)));
    }
    const auto key = [](const ReachChange& change) {
      const bool has_lines = change.old_lines && change.new_lines;
      return std::tuple(
          SIZE_MAX - (has_lines ? distance_between(*change.old_lines, *change.new_lines) : 0),
          SIZE_MAX - distance_between(change.old_reach, change.new_reach),
          std::string_view(change.header));
    };
    std::ranges::sort(m_result.changes, {}, key);
    return std::move(m_result);
  }

private:
  struct ChangedInclude {
    Edge edge;
    Side side;
    Difference* difference;
  };

  /// For each node, the headers that reach it on that side.
  using Reached = Both<std::vector<HeaderBits>>;

  static HeaderBits only_on_side(const Reached& reached, Side side, NodeId node) {
    return reached[side][node] & ~reached[other(side)][node];
  }

  void compare(std::span<const NodeId> headers) {
    const Reached reached{m_graphs.old_.reachability().reached_by(headers),
                          m_graphs.new_.reachability().reached_by(headers)};
    HeaderBits public_ones = 0;
    for (std::size_t i = 0; i < headers.size(); ++i) {
      public_ones |= HeaderBits{m_files.is_public[headers[i]] ? 1U : 0U} << i;
    }
    std::vector<std::vector<std::string>> causes(headers.size());
    HeaderBits has_room = ~HeaderBits{0};
    for (const ChangedInclude& include : m_changed) {
      const HeaderBits affected = affected_by(include, reached);
      for (HeaderBits rest = affected & has_room; rest != 0; rest &= rest - 1) {
        const auto place = static_cast<std::size_t>(std::countr_zero(rest));
        causes[place].push_back(include.difference->id);
        has_room &= ~(HeaderBits{causes[place].size() == most_reach_causes ? 1U : 0U} << place);
      }
      if ((affected & public_ones) != 0) {
        const auto source = std::ranges::lower_bound(headers, include.edge.from);
        const bool has_source = source != headers.end() && *source == include.edge.from;
        charge(include, affected & public_ones,
               has_source ? HeaderBits{1} << (source - headers.begin()) : 0, reached);
      }
    }
    for (std::size_t i = 0; i < headers.size(); ++i) {
      add_change(headers[i], std::move(causes[i]));
    }
  }

  /// Those that reach its source on both sides, and something through it on one.
  HeaderBits affected_by(const ChangedInclude& include, const Reached& reached) const {
    const WeighedGraph& graph = m_graphs[include.side];
    const auto [from, to] = include.edge;
    HeaderBits affected =
        reached.old_[from] & reached.new_[from] & only_on_side(reached, include.side, to);
    // A system header is nothing new where others had brought in all its parts.
    if (affected != 0 && m_files.matches[to].external && !graph.is_unweighed(to)) {
      HeaderBits with_new_part = 0;
      for (const NodeId part : graph.successors(to)) {
        with_new_part |= only_on_side(reached, include.side, part);
      }
      affected &= with_new_part;
    }
    return affected;
  }

  /// Adds up what those headers reach through the include, and not at all on the other side.
  void charge(const ChangedInclude& include, HeaderBits headers, HeaderBits source,
              const Reached& reached) {
    const WeighedGraph& graph = m_graphs[include.side];
    Difference& difference = *include.difference;
    EdgeImpact& impact = *difference.impact;
    impact.public_headers += static_cast<std::size_t>(std::popcount(headers));
    // Only where all the text is known is a header sure to be lost.
    const bool lists_losses =
        include.side == Side::old_ && m_result.costs.new_[include.edge.from].lines;
    std::vector<NodeId> touched;
    for (std::vector<std::pair<NodeId, HeaderBits>> open{{include.edge.to, headers}};
         !open.empty();) {
      const NodeId node = open.back().first;
      const HeaderBits bits =
          open.back().second & only_on_side(reached, include.side, node) & ~m_seen[node];
      open.pop_back();
      if (bits == 0) {
        continue;
      }
      m_seen[node] |= bits;
      touched.push_back(node);
      const auto count = static_cast<std::size_t>(std::popcount(bits));
      impact.headers += graph.is_header(node) ? count : 0;
      if (impact.lines) {
        *impact.lines += count * graph.lines_of(node);
      }
      if (lists_losses && (bits & source) != 0 && graph.is_header(node) &&
          node != include.edge.to) {
        difference.folded.push_back(m_files.matches[node].name);
      }
      for (const NodeId next : graph.successors(node)) {
        open.emplace_back(next, bits);
      }
    }
    for (const NodeId node : touched) {
      m_seen[node] = 0;
    }
    std::ranges::sort(difference.folded);
  }

  void add_change(NodeId header, std::vector<std::string> causes) {
    const Cost& before = m_result.costs.old_[header];
    const Cost& after = m_result.costs.new_[header];
    const bool lines_differ = before.lines && after.lines && before.lines != after.lines;
    if (!causes.empty() && (lines_differ || before.headers != after.headers ||
                            before.private_headers != after.private_headers)) {
      m_result.changes.push_back({.header = m_files.matches[header].name,
                                  .is_public = m_files.is_public[header],
                                  .old_reach = before.headers,
                                  .new_reach = after.headers,
                                  .old_private = before.private_headers,
                                  .new_private = after.private_headers,
                                  .old_lines = before.lines,
                                  .new_lines = after.lines,
                                  .lines_are_at_least = before.is_at_least || after.is_at_least,
                                  .causes = std::move(causes)});
    }
  }

  const Roster& m_files;
  Both<WeighedGraph> m_graphs;
  ReachDiff m_result;
  /// The costliest first.
  std::vector<ChangedInclude> m_changed;
  /// All zero between the calls of `charge`.
  std::vector<HeaderBits> m_seen;
};

} // namespace

ReachDiff diff_reach(const Both<IncludeGraph>& graphs, const Roster& files, EdgeDiff edges) {
  return ReachDiffer(graphs, files, std::move(edges)).diff();
}

} // namespace doxdiff
