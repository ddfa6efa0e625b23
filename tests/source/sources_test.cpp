#include "support/harness.hpp"

#include "load/shared_parsing.hpp"

#include <doxdiff/error.hpp>
#include <sys/stat.h>

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

nlohmann::json changes_of(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Outcome outcome = run_doxdiff(arguments);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  nlohmann::json changes = outcome.json()["changes"];
  // A reason names the sets.
  for (nlohmann::json& change : changes) {
    change.erase("reason");
  }
  return {changes, outcome.json()["layout"]};
}

void shell(const Scratch& scratch, const std::string& script) {
  const Outcome outcome = run_program({"sh", "-ec", "cd " + scratch.path() + "; " + script});
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
}

} // namespace

TEST_CASE("archives and git revisions give what their folders do") {
  const Scratch scratch;
  const auto expected = changes_of({scratch.copy(sketch("old", "html"), "site/1.4"),
                                    scratch.copy(sketch("new", "html"), "site/2.0")});
  REQUIRE(expected[0].size() > 20);
  shell(scratch, "tar -czf site.tar.gz site; tar -cJf old -C site/1.4 .; zip -qr site.zip site; cd "
                 "site; git init -qb gh-pages;"
                 "git add .; git -c user.name=test -c user.email=test@example.org commit -qm docs; "
                 "rm -r 1.4 2.0");
  CHECK(changes_of({scratch.path("site.tar.gz:site/1.4"), scratch.path("site.zip:site/2.0/")}) ==
        expected);
  CHECK(changes_of({scratch.path("old"), "gh-pages:2.0", "--repo", scratch.path("site")}) ==
        expected);

  const auto refusal = [&](const std::string& set) {
    const Outcome outcome = run_doxdiff({"show", set, "--repo", scratch.path("site")});
    CHECK(outcome.status == 2);
    return outcome.err;
  };
  CHECK(holds(refusal(scratch.path("site.zip")), "several doc sets (site/1.4/, site/2.0/)"));
  CHECK(holds(refusal(scratch.path("site.zip:nowhere")), "nothing under nowhere/"));
  CHECK(holds(refusal("no-branch:1.4"), "no-branch"));
  CHECK(holds(
      refusal(scratch.write("cut.tar.gz", slurp(scratch.path("site.tar.gz")).substr(0, 9000))),
      "cut or damaged"));
}

TEST_CASE("symbolic link loops, pipes, deep nesting and huge files neither hang nor crash") {
  const Scratch scratch;
  const std::string set = scratch.copy(sketch("old", "maps"), "set");
  fs::create_directory_symlink(".", set + "/loop");
  fs::create_symlink("ring_8h__incl.map", set + "/ring_8h__incl.map");
  REQUIRE(mkfifo((set + "/pipe_8h__incl.map").c_str(), 0600) == 0);
  fs::resize_file(scratch.write("set/huge_8h__incl.map", ""), std::uintmax_t{1} << 30);
  std::string deep = set;
  for (int i = 0; i < 40; ++i) {
    deep += "/d";
  }
  fs::create_directories(deep);

  const Outcome outcome = run_doxdiff({set, sketch("old", "maps"), "--all"});
  CHECK(outcome.status == 0);
  CHECK(holds(outcome.out, "No confirmed change"));
  CHECK(holds(outcome.out, "pipe_8h__incl.map: not a regular file"));
  CHECK(holds(outcome.out, "ring_8h__incl.map: Too many levels"));
  CHECK(holds(outcome.out, "huge_8h__incl.map: the file is larger than the limit of 256 MiB"));
  CHECK(holds(outcome.out, "nested deeper than the limit of 32"));
}

TEST_CASE("an archive that is cut anywhere or has a flipped bit is refused") {
  const Scratch scratch;
  scratch.copy(sketch("old", "xml"), "xml");
  shell(scratch, "tar -cf site.tar xml; gzip -k site.tar; xz -k site.tar; zip -qr site.zip xml");
  const auto is_refused = [&](const std::string& name, const std::string& bytes) {
    LoadOptions options;
    options.strict = true;
    CHECK_THROWS_WITH_AS(load(scratch.write(name, bytes), options),
                         doctest::Contains("cut or damaged"), Error);
  };
  const std::string tar = slurp(scratch.path("site.tar"));
  is_refused("cut.tar", tar.substr(0, tar.rfind("xml/", tar.rfind("ustar"))));
  const std::string zip = slurp(scratch.path("site.zip"));
  is_refused("cut.zip", zip.substr(0, zip.rfind("PK\3\4")));
  for (const std::string name : {"site.tar.gz", "site.tar.xz"}) {
    const std::string whole = slurp(scratch.path(name));
    for (std::size_t place = 100; place < whole.size(); place += whole.size() / 25) {
      std::string bytes = whole;
      bytes[place] = static_cast<char>(bytes[place] ^ 4);
      is_refused("flipped-" + name, bytes);
    }
  }
}

TEST_CASE("a zip that holds one tar opens, without its hidden folders") {
  const Scratch scratch;
  scratch.copy(sketch("new", "html"), "site/.old");
  scratch.copy(sketch("old", "html"), "site/docs");
  shell(scratch, "tar -cf artifact.tar -C site .; zip -q pages.zip artifact.tar");
  CHECK(compare_paths(sketch("old", "html"), scratch.path("pages.zip")).changes.empty());
  CHECK(compare_paths(sketch("old", "html"), scratch.path("pages.zip:docs")).changes.empty());
}

TEST_CASE("a snapshot may be named after an archive") {
  const Scratch scratch;
  run_doxdiff({"snapshot", sketch("old", "xml"), "-o", scratch.path("site.tar.gz.doxdiff")});
  CHECK(compare_paths(sketch("old", "xml"), scratch.path("site.tar.gz.doxdiff")).changes.empty());
}

TEST_CASE("output to a descriptor's name adds to what the shell opened") {
  const Scratch scratch;
  const std::string run = DOXDIFF_PROGRAM " " + sketch("old", "maps") + " " + sketch("new", "maps");
  shell(scratch, "echo first >log; { " + run + " -o /dev/stdout; echo last; } >>log; " + run +
                     " -o /dev/fd/3 3>>log");
  CHECK(slurp(scratch.path("log")).starts_with("first\nold -> new"));
  CHECK(holds(slurp(scratch.path("log")), "last\nold -> new"));
}

TEST_CASE("a file is parsed once for both sides only where its bytes are the same") {
  SharedParsing shared;
  int parses = 0;
  const auto length_of = [&](const std::string& name, const std::string& text) {
    return shared.parse_once(name, text, [&] {
      ++parses;
      return text.empty() ? throw Error("empty") : text.size();
    });
  };
  CHECK(length_of("a", "same") == length_of("a", "same"));
  CHECK(parses == 1);
  CHECK(length_of("b", "old") != length_of("b", "newer"));
  CHECK_THROWS(length_of("c", ""));
  CHECK_THROWS(length_of("c", ""));
}

} // namespace doxdiff::test
