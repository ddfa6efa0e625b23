// Layers, bans and budgets against a plain search, on random graphs.

#include "support/harness.hpp"

#include "policy/breaches.hpp"
#include "structure/savings.hpp"

#include <random>

namespace doxdiff::test {
namespace {

/// Files lie in the folders a/ to e/, and every third include is under one of two macros or its
/// opposite.
class RandomGraph {
public:
  explicit RandomGraph(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](std::size_t limit) { return static_cast<NodeId>(random() % limit); };
    const NodeId size = 5 + below(20);
    for (NodeId file = 0; file < size; ++file) {
      const std::string name =
          std::string(1, static_cast<char>('a' + below(5))) + "/" + std::to_string(file);
      graph.files.push_back({.name = name, .is_header = true, .lines = below(100)});
    }
    for (NodeId count = below(2 * size); count > 0; --count) {
      const Guard guard = below(3) == 0 ? Guard{.tests = {below(4)}} : Guard();
      m_written[{below(size), below(size)}].guards = {guard};
    }
    for (const auto& [edge, written] : m_written) {
      graph.includes.push_back(
          {.edge = edge, .written = &written, .is_compiled = is_taken(edge, 0)});
    }
  }

  char folder(NodeId file) const { return graph.files[file].name[0]; }

  /// `macros` has a bit for each that is defined.
  bool is_taken(Edge edge, unsigned macros) const {
    const WrittenInclude* written = lookup(m_written, edge);
    return written != nullptr && all_of(written->guards[0].tests, [&](std::size_t test) {
             return ((macros >> (test / 2)) & 1U) != test % 2;
           });
  }

  /// The fewest includes by which each file is reached, with those macros.
  std::map<NodeId, std::size_t> distances(NodeId start, unsigned macros,
                                          const std::function<bool(NodeId)>& may_pass,
                                          Edge cut = {}) const {
    std::map<NodeId, std::size_t> found;
    std::vector<std::pair<NodeId, std::size_t>> open{{start, 0}};
    for (std::size_t at = 0; at < open.size(); ++at) {
      const auto [file, steps] = open[at];
      for (NodeId next = 0; next < graph.files.size(); ++next) {
        if (Edge{file, next} != cut && is_taken({file, next}, macros) &&
            found.emplace(next, steps + 1).second && may_pass(next)) {
          open.emplace_back(next, steps + 1);
        }
      }
    }
    return found;
  }

  /// The same with any macros.
  std::map<NodeId, std::size_t> distances(NodeId start,
                                          const std::function<bool(NodeId)>& may_pass) const {
    std::map<NodeId, std::size_t> best;
    for (unsigned macros = 0; macros < 4; ++macros) {
      for (const auto& [file, steps] : distances(start, macros, may_pass)) {
        best[file] = std::min(best.try_emplace(file, steps).first->second, steps);
      }
    }
    return best;
  }

  /// Of the header itself too.
  std::size_t lines_of(NodeId header, Edge cut = {}) const {
    std::map<NodeId, std::size_t> reached = distances(
        header, 0, [](NodeId) { return true; }, cut);
    reached[header] = 0;
    std::size_t lines = 0;
    for (const auto& entry : reached) {
      lines += graph.files[entry.first].lines.value_or(0);
    }
    return lines;
  }

  /// "source target includes" for each; its chain must be one that some macros take.
  Lines said(const std::vector<Breach>& breaches) const {
    Lines lines;
    for (const Breach& breach : breaches) {
      const std::vector<NodeId>& path = breach.path;
      CHECK(any_of(std::array{0U, 1U, 2U, 3U}, [&](unsigned macros) {
        return std::ranges::adjacent_find(path, [&](NodeId from, NodeId to) {
                 return !is_taken({from, to}, macros);
               }) == path.end();
      }));
      CHECK(lines
                .insert(line(path.front(), breach.is_inherited ? no_node : path.back(),
                             path.size() - 1))
                .second);
    }
    return lines;
  }

  static std::string line(NodeId source, NodeId target, std::size_t steps) {
    return std::to_string(source) + " " + std::to_string(target) + " " + std::to_string(steps);
  }

  IncludeGraph graph;

private:
  std::map<Edge, WrittenInclude> m_written;
};

constexpr unsigned graph_count = 300;

} // namespace

TEST_CASE("layers are violated by just the chains that a plain search finds") {
  const Config config{.layers = {{"a/"}, {"b/", "c/"}, {"d/"}}};
  const std::map<char, std::string> banned{
      {'a', ""}, {'b', "ac"}, {'c', "ab"}, {'d', "abc"}, {'e', ""}};
  std::size_t total = 0;
  for (unsigned seed = 0; seed < graph_count; ++seed) {
    CAPTURE(seed);
    const RandomGraph random(seed);
    Lines expected;
    for (NodeId source = 0; source < random.graph.files.size(); ++source) {
      for (const auto& [target, steps] :
           random.distances(source, [&](NodeId file) { return random.folder(file) == 'e'; })) {
        if (has(banned.at(random.folder(source)), random.folder(target))) {
          expected.insert(RandomGraph::line(source, target, steps));
        }
      }
    }
    CHECK(random.said(find_banned_chains(random.graph, Certainty::proven, config)) == expected);
    total += expected.size();
  }
  CHECK(total > graph_count);
}

TEST_CASE("a ban, direct or not, is violated by just the chains that a plain search finds") {
  std::size_t inherited = 0;
  for (unsigned seed = 0; seed < 2 * graph_count; ++seed) {
    CAPTURE(seed);
    const RandomGraph random(seed);
    const bool indirect = seed % 2 == 0;
    const Config config{
        .forbidden = {
            {.from = {"a/", "b/"}, .to = {"c/"}, .except = {"*/1"}, .indirect = indirect}}};
    const auto is_source = [&](NodeId file) { return file != 1 && random.folder(file) <= 'b'; };
    const auto is_target = [&](NodeId file) { return file != 1 && random.folder(file) == 'c'; };
    Lines expected;
    for (const NodeId source : indices_where<NodeId>(random.graph.files.size(), is_source)) {
      const std::size_t before = expected.size();
      for (const auto& [target, steps] : random.distances(source, [&](NodeId file) {
             return indirect && !is_source(file) && !is_target(file);
           })) {
        if (is_target(target)) {
          expected.insert(RandomGraph::line(source, target, steps));
        }
      }
      std::size_t nearest = SIZE_MAX;
      for (const auto& [target, steps] :
           random.distances(source, [&](NodeId) { return indirect; })) {
        nearest = is_target(target) ? std::min(nearest, steps) : nearest;
      }
      if (expected.size() == before && nearest != SIZE_MAX) {
        expected.insert(RandomGraph::line(source, no_node, nearest));
        ++inherited;
      }
    }
    CHECK(random.said(find_banned_chains(random.graph, Certainty::proven, config)) == expected);
  }
  CHECK(inherited > 20);
}

TEST_CASE("budgets are exceeded, and cuts save, just what a plain search finds") {
  const Config config{.budgets = {{.header = {"a/", "b/"}, .headers = 3, .lines = 250}}};
  std::size_t total = 0;
  for (unsigned seed = 0; seed < graph_count; ++seed) {
    CAPTURE(seed);
    const RandomGraph random(seed);
    std::set<std::pair<NodeId, std::size_t>> expected;
    for (NodeId header = 0; header < random.graph.files.size(); ++header) {
      const std::size_t lines = random.lines_of(header);
      std::map<NodeId, std::size_t> reached = random.distances(header, [](NodeId) { return true; });
      const std::size_t headers = reached.size() - reached.count(header);
      for (const auto& [amount, most] : {std::pair(headers, 3U), std::pair(lines, 250U)}) {
        if (random.folder(header) <= 'b' && amount > most) {
          expected.emplace(header, amount);
        }
      }
    }
    std::set<std::pair<NodeId, std::size_t>> found;
    for (const Breach& breach : find_overruns(random.graph, Certainty::proven, config)) {
      found.emplace(breach.path.front(), breach.finding.get<Overrun>().amount);
    }
    CHECK(found == expected);
    total += expected.size();

    std::map<Edge, std::size_t> savings;
    for (const Saving& saving :
         savings_for(WeighedGraph(random.graph, Certainty::proven), 0, Measure::lines)) {
      savings[saving.include] = saving.lines;
    }
    for (const IncludeGraph::Include& include : random.graph.includes) {
      CHECK(savings[include.edge] == random.lines_of(0) - random.lines_of(0, include.edge));
    }
  }
  CHECK(total > graph_count);
}

} // namespace doxdiff::test
