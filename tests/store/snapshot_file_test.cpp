#include "support/harness.hpp"

#include <doxdiff/error.hpp>
#include <doxdiff/render.hpp>
#include <doxdiff/snapshot_file.hpp>

namespace doxdiff::test {

namespace {

/// What users' settings and scripts go by. Listings add lines, which an older snapshot lacks.
Lines verdicts(const ChangeSet& changes) {
  Lines lines;
  for (const Change& change : changes.changes) {
    lines.insert(change.id + " " + summary_of(change) + " " + change.rule +
                 (change.confirmed ? "" : "?"));
  }
  return lines;
}

} // namespace

TEST_CASE("diffing snapshots gives the same as diffing their sets") {
  const Scratch scratch;
  for (const std::string part : {"html", "xml", "maps", "project.tag", ""}) {
    const auto through_file = [&](const std::string& side) {
      return scratch.write(side, to_snapshot_file(load(sketch(side, part))));
    };
    CHECK(render(compare_paths(through_file("old"), through_file("new")), Format::json) ==
          render(compare_paths(sketch("old", part), sketch("new", part)), Format::json));
  }
}

TEST_CASE("a snapshot of format 1 opens whole") {
  const ChangeSet changes =
      compare_paths(project_path("fixtures/snapshots/format-1.doxdiff"), sketch("new", "html"));
  const ChangeSet direct = compare_paths(sketch("old", "html"), sketch("new", "html"));
  CHECK(confirmed(changes) == confirmed(direct));
  CHECK(changes.layout.graphs.size() == direct.layout.graphs.size());
  CHECK(changes.old_set.version == "1.4");
}

TEST_CASE("release 0.2.0's snapshot of each kind of source stands in for that source") {
  const std::map<std::string, std::string> parts{
      {"html", "html"}, {"xml", "xml"}, {"maps", "maps"}, {"tag", "project.tag"}};
  for (const auto& entry : parts) {
    INFO(entry.first);
    const std::string stored = project_path("fixtures/snapshots/0.2.0-" + entry.first + ".doxdiff");
    const std::string later = sketch("new", entry.second);
    CHECK(compare_paths(stored, sketch("old", entry.second)).changes.empty());
    CHECK(verdicts(compare_paths(stored, later)) ==
          verdicts(compare_paths(sketch("old", entry.second), later)));
  }
}

TEST_CASE("release 0.3.0's snapshots keep their documents, addresses and listings") {
  const std::string stored = project_path("fixtures/snapshots/0.3.0-html.doxdiff");
  const Outcome docs = run_doxdiff({"docs", stored, sketch("new", "html")});
  CHECK(holds(docs.out, "[-blob-] {+star+}"));
  CHECK(holds(docs.out, "7 pages and 7 anchors lost"));
  CHECK(verdicts(compare_paths(stored, sketch("new", "html"))) ==
        verdicts(compare_paths(sketch("old", "html"), sketch("new", "html"))));

  const std::string source = project_path("fixtures/snapshots/0.3.0-source.doxdiff");
  const std::string later = project_path("fixtures/sketch/new");
  CHECK(confirmed(compare_paths(source, later)) ==
        confirmed(compare_paths(project_path("fixtures/sketch/old"), later)));
}

TEST_CASE("a newer format and a damaged snapshot are refused, with the cause") {
  const Scratch scratch;
  const std::string good = to_snapshot_file(load(sketch("old", "maps")));
  const auto refusal = [&](const std::string& bytes) {
    const Outcome outcome = run_doxdiff({"show", scratch.write("baseline", bytes)});
    CHECK(outcome.status == 2);
    CHECK(holds(outcome.err, "baseline"));
    return outcome.err;
  };
  CHECK(holds(refusal(replaced(good, "snapshot 1\n", "snapshot 7\n")), "has format 7"));
  CHECK(holds(refusal(good.substr(0, good.size() - 9)), "damaged"));
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  CHECK(holds(refusal(flipped), "damaged"));
}

} // namespace doxdiff::test
