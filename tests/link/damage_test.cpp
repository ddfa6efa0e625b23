#include "support/harness.hpp"

#include <algorithm>

// A damaged, missing or stale file costs only what it held.

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

bool warns(const DocSet& set, const std::string& file, const std::string& cause) {
  return std::any_of(set.diagnostics().begin(), set.diagnostics().end(),
                     [&](const Diagnostic& diagnostic) {
                       return diagnostic.level == Diagnostic::Level::warning &&
                              holds(diagnostic.file, file) && holds(diagnostic.message, cause);
                     });
}

} // namespace

TEST_CASE("whichever one file is cut or gone, nothing is confirmed as changed") {
  for (const std::string part : {"maps", "html", "xml"}) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(sketch("old", part))) {
      if (part != "html" || entry.path().extension() == ".html") {
        files[entry.path().filename()] = slurp(entry.path());
      }
    }
    const DocSet whole = load_files(files);
    CompareOptions options;
    options.jobs = 1;
    for (const auto& file : files) {
      if (holds(file.first, "_source") || holds(file.first, "members") ||
          holds(file.first, "functions")) {
        continue;
      }
      INFO(part, "/", file.first);
      auto damaged = files;
      damaged[file.first].resize(file.second.size() / 2);
      CHECK(confirmed(compare(whole, load_files(damaged), options)) == Lines());
      damaged.erase(file.first);
      CHECK(confirmed(compare(load_files(damaged), whole, options)) == Lines());
    }
  }
}

TEST_CASE("each kind of damage is named with its file") {
  const std::string name = "Canvas_8hpp__incl.map";
  const std::string good = slurp(sketch("old", "maps/" + name));
  const std::size_t third_area = good.find("<area", good.find("node2"));
  const std::map<std::string, std::string> damages{
      {"empty", ""},
      {"cut short", good.substr(0, 300)},
      {"binary", std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)},
      {"server-side", "base referer\nrect $a_8h.html 5,5 80,32\n"},
      {"no usable coords", replaced(good, "coords=\"", "coords=\"x")},
      {"lost or repeated", good.substr(0, third_area) + good.substr(good.find('\n', third_area))}};
  for (const auto& damage : damages) {
    INFO(damage.first);
    const Scratch scratch;
    const std::string set = scratch.copy(sketch("old", "maps"), "set");
    scratch.write("set/" + name, damage.second);
    CHECK(warns(load(set), name, damage.first));
    CHECK(confirmed(compare_paths(sketch("old", "maps"), set)) == Lines());
    CHECK(run_doxdiff({sketch("old", "maps"), set, "--strict"}).status == 2);
  }
}

TEST_CASE("files left from an earlier run change nothing") {
  for (const std::string part : {"html", "xml", "maps"}) {
    INFO(part);
    const Scratch scratch;
    scratch.copy(sketch("old", part), "reused");
    const std::string reused = scratch.copy(sketch("new", part), "reused");
    Lines found = confirmed(compare_paths(reused, sketch("new", part)));
    CHECK(found == Lines());
    CHECK((part == "xml" || warns(load(reused), "", "earlier run")));
  }
}

TEST_CASE("files that Doxygen did not write are passed over") {
  const Scratch scratch;
  const std::string set = scratch.copy(sketch("old", "html"), "set");
  scratch.write("set/sitemap.xml", "<urlset></urlset>");
  scratch.write("set/coverage/index.html", "<html><body>92%</body></html>");
  scratch.write("set/jquery.min.js.map", "{\"version\":3}");
  CHECK(load(set).diagnostics().size() == load(sketch("old", "html")).diagnostics().size());
  CHECK(compare_paths(sketch("old", "html"), set).changes.empty());
}

TEST_CASE("a graph that was never rendered is read from its dot file") {
  const Scratch scratch;
  for (const std::string side : {"old", "new"}) {
    for (const auto& entry :
         fs::directory_iterator(fixture("sketch/1.13.2-absolute/" + side + "/html"))) {
      if (entry.path().extension() == ".dot" ||
          (side == "new" && entry.path().extension() == ".svg")) {
        scratch.copy(entry.path(), side + "/" + entry.path().filename().string());
      }
    }
  }
  const Lines found = confirmed(compare_paths(scratch.path("old"), scratch.path("new")));
  CHECK(found.contains("added includes include/sketch/geo/Util.hpp -> limits"));
  CHECK(found.contains("removed inherits sketch::Blob -> sketch::Shape"));
  CHECK(found.contains("added header include/sketch/Star.hpp"));
}

TEST_CASE("maps of two runs with short names are refused") {
  const Scratch scratch;
  scratch.copy(fixture("sketch/1.9.7-short-names/old/maps"), "reused");
  CHECK_THROWS_WITH(load(scratch.copy(fixture("sketch/1.9.7-short-names/new/maps"), "reused")),
                    doctest::Contains("mixes two runs"));
}

} // namespace doxdiff::test
