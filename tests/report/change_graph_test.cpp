#include "support/harness.hpp"

#include "report/graph/picture.hpp"

#include <doxdiff/change_graph.hpp>
#include <doxdiff/error.hpp>

namespace doxdiff::test {
namespace {

const ChangeSet& sketch_changes() {
  static const ChangeSet changes = compare_paths(sketch("old", "html"), sketch("new", "html"));
  return changes;
}

std::string dot_of(const std::string& change) {
  return render_change_graph(sketch_changes(), change, Format::dot);
}

/// 200 files include a.h, which now includes b.h.
ChangeSet crowd() {
  ChangeSet changes;
  changes.include_graph = {{{"a.h"}, {"b.h"}}, {{0, 1, false, true}}};
  for (std::uint32_t i = 2; i < 202; ++i) {
    changes.include_graph.nodes.push_back({std::to_string(i) + ".h"});
    changes.include_graph.edges.push_back({i, 0});
  }
  changes.changes.push_back({.id = "1",
                             .change = ChangeType::added,
                             .kind = "edge",
                             .relation = Relation::includes,
                             .from = "a.h",
                             .to = "b.h",
                             .impact = EdgeImpact{201, {"2.h", "a.h", "b.h"}}});
  return changes;
}

} // namespace

TEST_CASE("a change's graph is chosen by id, by its ends, or by a name") {
  const std::string dot = dot_of("Canvas.hpp -> Pixel.hpp");
  CHECK(holds(dot, "Canvas.hpp now includes Pixel.hpp; affects 6 files"));
  CHECK(holds(dot, R"(style=bold, label="+ added")"));
  CHECK(holds(dot, R"(style=dashed, label="− dropped")"));
  CHECK(dot ==
        dot_of(change_named(sketch_changes(),
                            "added includes include/sketch/Canvas.hpp -> src/raster/Pixel.hpp")
                   .id));
  CHECK(holds(dot_of("Star"), "sketch::Star now derives from sketch::Shape"));
  CHECK(holds(dot_of("raster/Version.hpp"), "Pixel.hpp now includes src/raster/Version.hpp"));
}

TEST_CASE("a name that fits no change, or several, is refused") {
  CHECK_THROWS_WITH_AS(dot_of("Nowhere.hpp"), doctest::Contains("names no include"), Error);
  CHECK_THROWS_WITH_AS(dot_of(""), doctest::Contains("names no include"), Error);
  ChangeSet changes = crowd();
  changes.changes.push_back(changes.changes.front());
  changes.changes[0].from = "x/a.h";
  changes.changes[1].from = "y/a.h";
  CHECK_THROWS_WITH_AS(render_change_graph(changes, "a.h", Format::dot),
                       doctest::Contains("any of x/a.h, y/a.h"), Error);
}

TEST_CASE("the affected files are as many as the comparison counted, each with a real path") {
  const ChangeSet& changes = sketch_changes();
  const Surroundings around(changes, Relation::includes);
  std::size_t total = 0;
  for (const Change* edge : ranked_edges(changes)) {
    if (edge->relation != Relation::includes || edge->external || !edge->impact) {
      continue;
    }
    const AffectedNodes affected = around.affected_by(*edge);
    CHECK(affected.nodes.size() == edge->impact->affected);
    total += affected.nodes.size();
    for (std::uint32_t node : affected.nodes) {
      for (; affected.paths.next.at(node) != node; node = affected.paths.next.at(node)) {
        CHECK(any_of(around.graph().edges, [&](const MergedGraph::Edge& step) {
          return step.from == node && step.to == affected.paths.next.at(node) &&
                 (edge->change == ChangeType::added ? step.in_new : step.in_old);
        }));
      }
      CHECK(around.graph().nodes[node].name == edge->from);
    }
  }
  CHECK(total > 20);
}

TEST_CASE("a crowd is cut down to a picture, and a count that cannot be matched lists nobody") {
  ChangeSet changes = crowd();
  Change& edge = changes.changes.front();
  const Surroundings around(changes, Relation::includes);
  const AffectedNodes affected = around.affected_by(edge);
  CHECK(affected.nodes.size() == 201);
  CHECK(picture_of(around, edge, affected).nodes.size() <= 30);
  edge.impact->affected = 7;
  CHECK(around.affected_by(edge).nodes.empty());
}

TEST_CASE("an unconfirmed edge is drawn as neither added nor unchanged") {
  ChangeSet changes = crowd();
  changes.include_graph.edges.front().in_old = true;
  Change& edge = changes.changes.front();
  edge.confirmed = false;
  edge.reason = "a graph is truncated";
  edge.impact.reset();
  const std::string dot = render_change_graph(changes, "1", Format::dot);
  CHECK(holds(dot, "a.h → b.h may have been added (a graph is truncated)"));
  CHECK(holds(dot, R"(style=dotted, label="? unconfirmed")"));
  CHECK_FALSE(holds(dot, "+ added"));
}

TEST_CASE("hostile names stay text in the SVG") {
  ChangeSet changes = crowd();
  changes.changes.front().to = R"(<script>"\N&amp;.h)";
  const std::string svg = render_change_graph(changes, "1", Format::svg);
  CHECK(holds(svg, R"(>&lt;script&gt;&quot;\N&amp;amp;.h</text>)"));
  CHECK_FALSE(holds(svg, "<script"));
}

TEST_CASE("the graph command writes SVG, and without Graphviz says what is missing") {
  const std::string before = sketch("old", "maps");
  const std::string after = sketch("new", "maps");
  const Outcome drawn = run_doxdiff({"graph", before, after, "Canvas.hpp"});
  CHECK(drawn.status == 0);
  CHECK(holds(drawn.out, "<svg"));
  const Outcome bare = run_program(
      {"/usr/bin/env", "PATH=/none", DOXDIFF_PROGRAM, "graph", before, after, "Canvas.hpp"});
  CHECK(bare.status == 2);
  CHECK(holds(bare.err, "install Graphviz"));
}

} // namespace doxdiff::test
