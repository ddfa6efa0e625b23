#include "support/harness.hpp"
#include "support/simulated_maps.hpp"

namespace doxdiff::test {
namespace {

ChangeSet compare_projects(const std::string& before, const std::string& after) {
  return compare(load_files(draw_maps(parse_project(before), {})),
                 load_files(draw_maps(parse_project(after), {})));
}

/// The sketch's maps as a build in another folder would have written them.
DocSet built_in(const std::string& side, const std::string& root) {
  std::map<std::string, std::string> maps;
  for (const auto& entry :
       std::filesystem::directory_iterator(project_path("fixtures/sketch/maps/" + side))) {
    maps[entry.path().filename()] =
        replaced(slurp(entry.path()), "<map id=\"", "<map id=\"" + root);
  }
  return load_files(maps);
}

} // namespace

TEST_CASE("the sketch's maps give its true file and include changes, each once") {
  const ChangeSet changes = compare_paths(project_path("fixtures/sketch/maps/1.4"),
                                          project_path("fixtures/sketch/maps/2.0"));
  CHECK(confirmed(changes) ==
        Lines{"added header include/sketch/Star.hpp", "added header src/raster/Version.hpp",
              "removed header include/sketch/Blob.hpp", "renamed header src/raster/Scanline.hpp",
              "added includes include/sketch/Canvas.hpp -> src/raster/Pixel.hpp",
              "added includes include/sketch/Sketch.hpp -> include/sketch/Star.hpp",
              "added includes include/sketch/Star.hpp -> include/sketch/Shape.hpp",
              "added includes include/sketch/geo/Util.hpp -> (unnamed)",
              "added includes src/Canvas.cpp -> include/sketch/io/Util.hpp",
              "added includes src/raster/Pixel.hpp -> src/raster/Version.hpp",
              "removed includes include/sketch/Blob.hpp -> include/sketch/Shape.hpp",
              "removed includes include/sketch/Canvas.hpp -> include/sketch/io/Util.hpp",
              "removed includes include/sketch/Sketch.hpp -> include/sketch/Blob.hpp",
              "removed includes src/Circle.cpp -> include/sketch/geo/Util.hpp"});
  CHECK(changes.changes.size() == 14);
  CHECK(change_named(changes, "removed header include/sketch/Blob.hpp").rule == "header-removed");
  CHECK(change_named(changes, "renamed header src/raster/Scanline.hpp").old_name ==
        "src/Scanline.hpp");
}

TEST_CASE("the root is not the parent of every box") {
  CHECK(confirmed(compare_projects("x/a.h x/b.h\nx/b.h x/c.h\nx/c.h\n",
                                   "x/a.h x/b.h\nx/b.h x/c.h\nx/c.h x/d.h\nx/d.h\n")) ==
        Lines{"added header x/d.h", "added includes x/c.h -> x/d.h"});
}

TEST_CASE("a header stays itself when a namesake renames its page") {
  CHECK(confirmed(compare_projects("s/m.c a/x/u.h\na/x/u.h\n",
                                   "s/m.c a/x/u.h b/u.h\na/x/u.h\nb/u.h\n")) ==
        Lines{"added header b/u.h", "added includes s/m.c -> b/u.h"});
}

TEST_CASE("an unrelated namesake is no move") {
  const Lines found = confirmed(compare_projects("s/m.c a/u.h s/k.h\ns/n.c s/k.h\ns/k.h\na/u.h\n",
                                                 "s/m.c s/k.h\ns/n.c s/k.h b/u.h\ns/k.h\nb/u.h\n"));
  CHECK(found.contains("removed header a/u.h"));
  CHECK(found.contains("added header b/u.h"));
}

TEST_CASE("build roots are taken off, whether they differ or not") {
  const Lines expected = confirmed(compare(built_in("1.4", ""), built_in("2.0", "")));
  CHECK(confirmed(compare(built_in("1.4", "/ci/job-1/sketch/"),
                          built_in("2.0", "/ci/job-2/sketch/"))) == expected);
  CHECK(confirmed(compare(built_in("1.4", "/build/"), built_in("2.0", "/build/"))) == expected);
  CHECK(confirmed(compare(built_in("1.4", "C:\\Users\\dev\\sketch\\"), built_in("2.0", ""))) ==
        expected);
}

TEST_CASE("--strip-prefix overrides the guess") {
  const Outcome outcome =
      run_doxdiff({sketch("old", "maps"), sketch("new", "maps"), "--strip-prefix", "include/"});
  CHECK(holds(outcome.out, "+ sketch/Star.hpp"));
  CHECK(holds(outcome.out, "+ src/raster/Version.hpp"));
}

TEST_CASE("against a partial set, only a header on a confirmed new edge is confirmed") {
  const auto only = [](const std::string& side, const std::string& name) {
    return load_files({{name, slurp(sketch(side, "maps/" + name))}});
  };
  const ChangeSet same_root =
      compare(only("old", "Sketch_8hpp__incl.map"), only("new", "Sketch_8hpp__incl.map"));
  CHECK_FALSE(same_root.old_set.complete);
  CHECK(change_named(same_root, "added header Star.hpp").confirmed);
  CHECK(change_named(same_root, "added header Star.hpp").detail ==
        "new in the include graphs; included by Sketch.hpp");

  const ChangeSet other_roots =
      compare(only("old", "Circle_8hpp__incl.map"), only("old", "Canvas_8cpp__incl.map"));
  CHECK(confirmed(other_roots) == Lines());
  CHECK(change_named(other_roots, "added header Quiet.hpp").reason ==
        "reached only from graphs that the old side lacks");
}

TEST_CASE("two single maps whose names do not give their kind leave all unconfirmed") {
  const Scratch scratch;
  const ChangeSet changes =
      compare_paths(scratch.copy(sketch("old", "maps/Sketch_8hpp__incl.map"), "before.txt"),
                    scratch.copy(sketch("new", "maps/Sketch_8hpp__incl.map"), "after.txt"));
  CHECK(confirmed(changes) == Lines());
  CHECK(unconfirmed(changes).contains("added includes include/sketch/Sketch.hpp -> Star.hpp"));
  CHECK(holds(changes.diagnostics.at(0).message, "taken for an include graph"));
  CHECK(changes.layout.graphs.size() == 1);
}

TEST_CASE("an include change says whom it affects, and a cycle is named") {
  const ChangeSet changes =
      compare_projects("x/a.h x/b.h\nx/b.h x/c.h\nx/c.h\nx/d.h x/c.h\n",
                       "x/a.h x/b.h\nx/b.h x/c.h x/d.h\nx/c.h x/a.h\nx/d.h x/c.h\n");
  const EdgeImpact impact = change_named(changes, "added includes x/b.h -> x/d.h").impact.value();
  CHECK(impact.affected == 3);
  CHECK(impact.path == std::vector<std::string>{"x/a.h", "x/b.h", "x/d.h"});
  REQUIRE_FALSE(changes.cycles.empty());
  CHECK(changes.reach.front().header == "x/c.h");
  CHECK(changes.reach.front().new_reach == 3);
}

} // namespace doxdiff::test
