#include "support/harness.hpp"

#include "cxx/constant_expression.hpp"
#include "docs/block_reading.hpp"
#include "model/word_diff.hpp"
#include "support/from_source.hpp"

#include <algorithm>

namespace doxdiff::test {
namespace {

ChangeSet sketch_changes(const std::string& part, std::vector<std::string> public_paths = {}) {
  CompareOptions options;
  options.public_paths = std::move(public_paths);
  return compare_paths(sketch("old", part), sketch("new", part), options);
}

} // namespace

TEST_CASE("one cause is one change") {
  for (const std::string part : {"html", "xml"}) {
    const ChangeSet changes = sketch_changes(part);
    CHECK(change_named(changes, "removed class sketch::Blob").folded ==
          std::vector<std::string>{"area"});
    CHECK_FALSE(confirmed(changes).contains("removed method sketch::Blob::area"));
    const Change& removal = change_named(changes, "removed enumerator sketch::Stroke::wavy");
    CHECK(removal.folded == std::vector<std::string>{"dashed", "dotted"});
    CHECK(removal.detail == "renumbers 2 later enumerators");
    CHECK(change_named(changes, "changed method sketch::Canvas::add").detail ==
          "returns bool, was void; existing uses still compile");
    CHECK(change_named(changes, "added inherits sketch::Star -> sketch::Shape").cause ==
          change_named(changes, "added class sketch::Star").id);
  }
}

TEST_CASE("a change to a virtual function takes in its overrides") {
  const std::string source = "struct Shape { virtual int area(); };\nstruct Blob : Shape { int "
                             "area() override; };\nstruct Circle : Shape { int area(); };";
  const ChangeSet changes = changes_between(source, replaced(source, "area()", "area(int unit)"));
  CHECK(fired(changes) == Lines{"parameter-added Shape::area"});
  CHECK(changes.changes.at(0).folded == std::vector<std::string>{"Blob::area", "Circle::area"});
}

TEST_CASE("--public parts the API from internals") {
  const ChangeSet changes = sketch_changes("html", {"include/"});
  CHECK(change_named(changes, "added class sketch::Star").is_public);
  CHECK_FALSE(change_named(changes, "added macro RASTER_FORMAT").is_public);
  CHECK(change_named(changes, "renamed header src/raster/Scanline.hpp").severity == Severity::info);
  CHECK(change_named(changes, "added includes include/sketch/Canvas.hpp -> src/raster/Pixel.hpp")
            .rule == "private-include-added");
  CHECK(change_named(sketch_changes("html", {"**/raster/*.hpp"}), "added macro RASTER_FORMAT")
            .is_public);
}

TEST_CASE("the bump that is needed is held against the version macros") {
  const VersionAdvice advice = sketch_changes("html").version;
  CHECK(advice.needed == Bump::major);
  CHECK(advice.actual == Bump::major);
  CHECK(advice.old_version == "1.4");
  CHECK_FALSE(sketch_changes("maps").version.actual);
}

TEST_CASE("a removal on the announced schedule is told from one with no warning") {
  const ChangeSet changes = sketch_changes("html");
  const Change& on_time = change_named(changes, "removed function sketch::degrees");
  CHECK(on_time.deprecation == "Use radians throughout. Goes away in 2.0.");
  CHECK(on_time.other_rules.empty());
  CHECK(change_named(changes, "removed class sketch::Blob").other_rules ==
        std::vector<std::string>{"removed-without-deprecation"});
}

TEST_CASE("--abi raises what only needs a recompile") {
  CompareOptions options;
  const std::string summary = "added field case_field_added::S::b";
  CHECK(
      change_named(compare_paths(fixture("rules/before/xml"), fixture("rules/after/xml"), options),
                   summary)
          .severity == Severity::notable);
  options.abi = true;
  CHECK(
      change_named(compare_paths(fixture("rules/before/xml"), fixture("rules/after/xml"), options),
                   summary)
          .severity == Severity::breaking);
}

TEST_CASE("a member that Doxygen named after a macro gets its name back, and the cure is printed") {
  for (const std::string part : {"html", "xml"}) {
    const Documented unlisted(
        "struct Shape {\nOLD_MSG(\"x\", \"2\") int label(const Text& a, bool padded) const;\n};",
        "VERBATIM_HEADERS = NO\nXML_PROGRAMLISTING = NO");
    const auto shown = run_doxdiff({"show", unlisted.path(part), "--format", "json"});
    CHECK(holds(shown.out, R"("name":"Shape::label")"));
    CHECK_FALSE(holds(shown.out, "padded"));
    CHECK(holds(shown.out, R"(PREDEFINED += \"OLD_MSG(...)=\")"));
  }
}

TEST_CASE("changed prose is a word diff, and stamps are no change") {
  const std::vector<WordRun> runs =
      change_named(sketch_changes("html"), "changed page Getting started").words;
  REQUIRE(runs.size() == 4);
  CHECK((runs[1].type == WordRun::Type::removed && runs[1].text == "blob"));
  CHECK((runs[2].type == WordRun::Type::added && runs[2].text == "star"));
  CHECK(same_prose("Lib 1.4, built Fri Jan 5 2024 10:00:00", "1.4",
                   "Lib 2.0, built Mon Feb 12 2024 11:30:59", "2.0"));
  CHECK_FALSE(same_prose("Needs 3 GB", "1.4", "Needs 4 GB", "2.0"));
}

TEST_CASE("constant expressions") {
  CHECK(evaluate("(1u << 4) | 0x3", {}) == 19);
  CHECK(evaluate("-first + 2 * 3 - 1", {{"first", 4}}) == 1);
  CHECK_FALSE(evaluate("sizeof(int)", {}));
  CHECK(evaluate("1 < 2 ? ~0u >> 28 : 7 / 0 + 1", {}) == std::nullopt);
  CHECK(evaluate("1 < 2 && !0 ? ~0u >> 28 : 64 / 2", {}) == 15);
  CHECK(evaluate_number(tokenize("1.50e1")) == evaluate_number(tokenize("static_cast<int>(15)")));
}

} // namespace doxdiff::test
