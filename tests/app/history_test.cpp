#include "support/repository.hpp"

namespace doxdiff::test {
namespace {

std::string order_of(std::vector<std::string> words) {
  words.insert(words.begin(), {"history", "--format", "json"});
  const nlohmann::json history = run_doxdiff(words).json();
  std::string order;
  for (const auto& version : history["versions"]) {
    order += version["name"].get<std::string>() + " ";
  }
  return order;
}

/// Star comes in 9.10 and goes again; alphabetical order would be wrong.
void lay_out_site(const Scratch& scratch) {
  scratch.copy(sketch("old", "maps"), "repo/9.2");
  scratch.copy(sketch("new", "maps"), "repo/9.10");
  scratch.copy(sketch("new", "maps"), "repo/9.10-rc1");
  scratch.copy(sketch("old", "maps"), "repo/latest");
  scratch.write("repo/index.html", "<html>Pick a version</html>");
}

} // namespace

TEST_CASE("one folder, git tree or archive is a history, in the order of its versions") {
  const Repository site;
  lay_out_site(site);
  site.commit("pages");
  const std::string order = "9.2 9.10-rc1 9.10 latest ";
  CHECK(order_of({site.path("repo")}) == order);
  CHECK(order_of({"pages:", "--repo", site.path("repo")}) == order);
  site.git({"archive", "-o", site.path("site.tar"), "pages"});
  CHECK(order_of({site.path("site.tar")}) == order);
}

TEST_CASE("a letter and a number mark a pre-release, and a letter alone a later one") {
  const Scratch site;
  for (const char* version : {"2.0", "2.0b1", "2.0a2", "2.0rc1", "2.0.dev3", "2.0b"}) {
    site.copy(sketch("old", "maps"), version);
  }
  CHECK(order_of({site.path()}) == "2.0.dev3 2.0a2 2.0b1 2.0rc1 2.0 2.0b ");
}

TEST_CASE("a set's own number is trusted over its name") {
  const Scratch scratch;
  CHECK(order_of({scratch.copy(sketch("new", "xml"), "0.1"),
                  scratch.copy(sketch("old", "xml"), "latest")}) == "1.4 2.0 ");
}

TEST_CASE("each step is told, in each format") {
  const Scratch site;
  lay_out_site(site);
  const std::string text = run_doxdiff({"history", site.path("repo")}).out;
  CHECK(text.starts_with("9.2 -> 9.10-rc1 "));
  CHECK(holds(text, "9.10-rc1 -> 9.10    No change"));
  CHECK(holds(run_doxdiff({"history", site.path("repo"), "--format", "markdown"}).out,
              "\n## 9.10 → latest\n"));
  const auto steps =
      run_doxdiff({"history", site.path("repo"), "--format", "json"}).json()["steps"];
  REQUIRE(steps.size() == 3);
  CHECK(steps[1]["changes"].empty());
  CHECK(steps[0]["changes"] ==
        run_doxdiff({site.path("repo/9.2"), site.path("repo/9.10-rc1"), "--format", "json"})
            .json()["changes"]);
}

TEST_CASE("--name tells when a header and its class came and went") {
  const Scratch site;
  lay_out_site(site);
  const std::string text = run_doxdiff({"history", site.path("repo"), "--name", "Star"}).out;
  CHECK(holds(text, "Shown in 9.10-rc1 and 9.10."));
  CHECK(holds(text, "  9.10-rc1  Added include/sketch/Star.hpp"));
  CHECK(holds(text, "  latest    Removed sketch::Star. Breaking."));
  CHECK_FALSE(holds(text, "Blob"));
}

TEST_CASE("--name finds members, deprecations, old paths and what never changed") {
  const auto follow = [](const std::string& name, const std::string& format = "text") {
    return run_doxdiff({"history", sketch("old", "xml"), sketch("new", "xml"), "--name", name,
                        "--format", format});
  };
  CHECK(holds(follow("io::exists", "markdown").out, "| 2.0 | Deprecated `sketch::io::exists`"));
  CHECK(holds(follow("Star::tips").out, "2.0  Added sketch::Star."));
  CHECK(holds(follow("Shape").out, "Added sketch::Shape::perimeter"));
  CHECK(follow("src/Scanline.hpp", "json").json()["events"][0]["change"] == "renamed");
  CHECK(holds(follow("Vec").out, "No change to it was found."));
  CHECK(follow("Nothing").status == 2);
}

TEST_CASE("one set is no history") {
  const Outcome outcome = run_doxdiff({"history", sketch("old", "xml")});
  CHECK(outcome.status == 2);
  CHECK(holds(outcome.err, "a history needs two or more doc sets"));
}

} // namespace doxdiff::test
