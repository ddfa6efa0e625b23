#include "store/packed_boxes.hpp"
#include "store/snapshot_file.hpp"
#include "store/snapshot_json.hpp"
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

TEST_CASE("the sample of each format opens whole") {
  const ChangeSet direct = compare_paths(sketch("old", "html"), sketch("new", "html"));
  for (int format = 1; format <= snapshot_format; ++format) {
    INFO(format);
    const std::string stored =
        project_path("fixtures/snapshots/format-" + std::to_string(format) + ".doxdiff");
    const ChangeSet changes = compare_paths(stored, sketch("new", "html"));
    CHECK(confirmed(changes) == confirmed(direct));
    CHECK(changes.layout.graphs.size() == direct.layout.graphs.size());
    CHECK(changes.old_set.version == "1.4");
  }
}

TEST_CASE("a snapshot of format 1 that is written again tells the same") {
  const Scratch scratch;
  const std::string stored = project_path("fixtures/snapshots/0.3.0-html.doxdiff");
  const std::string again = scratch.write("again", to_snapshot_file(load(stored)));
  const ChangeSet before = compare_paths(stored, sketch("new", "html"));
  REQUIRE_FALSE(before.layout.graphs.empty());
  CHECK(render(compare_paths(again, sketch("new", "html")), Format::json) ==
        render(before, Format::json));
}

TEST_CASE("a group that an earlier reader stored as a guide is not taken for removed") {
  const DocSet site = load(sketch("old", "html"));
  Snapshot earlier = snapshot_from_json(snapshot_to_json(site.snapshot()));
  const auto group = std::ranges::find(earlier.pages, ProsePage::Kind::group, &ProsePage::kind);
  REQUIRE(group != earlier.pages.end());
  group->kind = ProsePage::Kind::guide;
  group->is_listed_guide = false;
  const Scratch scratch;
  const std::string stored = scratch.write(
      "earlier", to_snapshot_file(DocSet(std::make_shared<Snapshot>(std::move(earlier)))));
  CHECK(compare_paths(stored, sketch("old", "html")).changes.empty());
}

TEST_CASE("boxes are packed as the manual says, up to the largest coordinates") {
  CHECK(packed_boxes({{no_node, {-1, 0, 31, 2}}}) == "BBBCBDDABAE");
  const std::vector<Box> boxes{
      {0, {0, 0, 0, 0}},
      {no_node, {-max_coordinate, -max_coordinate, max_coordinate, max_coordinate}},
      {1U << 30U, {31, 32, 2047, 2048}},
      {7, {9, 9, 3, 3}}};
  for (std::ptrdiff_t count = 0; count <= std::ssize(boxes); ++count) {
    const std::vector<Box> some(boxes.begin(), boxes.begin() + count);
    const std::optional<std::vector<Box>> again = unpacked_boxes(packed_boxes(some));
    REQUIRE(again.has_value());
    CHECK(transformed(*again, &Box::node) == transformed(some, &Box::node));
    CHECK(transformed(*again, &Box::rect) == transformed(some, &Box::rect));
  }
}

TEST_CASE("packed boxes that are cut, too large or not digits are refused") {
  for (const char* text : {"", "BBB", "BBBBBAAAA", "BBBBAAAAA", "HBBBBAAAAAAAAAAA", "BBBBBAA-AA",
                           "GBBBB/////+AAAA", "BGBBBA//////AAA"}) {
    INFO(text);
    CHECK_FALSE(unpacked_boxes(text).has_value());
  }
}

TEST_CASE("a snapshot keeps text that JSON escapes, and cleans what it must not hold") {
  const std::string json = snapshot_to_json(load(sketch("old", "html")).snapshot());
  const auto version_from = [&](const std::string& written) {
    return snapshot_from_json(replaced(json, R"("1.4")", written)).summary.version;
  };
  CHECK(version_from(R"("a \"b\" \\")") == R"(a "b" \)");
  CHECK(version_from(R"("\u00e9é"  )") == "éé");
  CHECK_FALSE(holds(version_from(R"("\u001b[31m")"), "\x1b"));
  CHECK_FALSE(holds(version_from("\"a\x7f\""), "\x7f"));
  CHECK_THROWS_AS(version_from("14"), Error);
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
  CHECK(holds(refusal(replaced(good, "snapshot 2\n", "snapshot 7\n")), "has format 7"));
  CHECK(holds(refusal(good.substr(0, good.size() - 9)), "damaged"));
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  CHECK(holds(refusal(flipped), "damaged"));
}

} // namespace doxdiff::test
