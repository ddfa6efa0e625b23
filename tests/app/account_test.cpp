// What an argument is taken for, and what is said of the files that are not read.

#include "support/containers.hpp"
#include "support/repository.hpp"

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

/// Two revisions, of which the second loses `gone` from one file.
class Removal : public Repository {
public:
  explicit Removal(const std::string& file, const std::map<std::string, std::string>& others = {},
                   const std::string& line_end = "\n") {
    for (const auto& [path, content] : others) {
      write("repo/" + path, content);
    }
    const std::string kept = "// Kit." + line_end + "#pragma once" + line_end + "int kept();";
    write("repo/" + file, kept + line_end + "int gone();" + line_end);
    commit("v1");
    write("repo/" + file, kept + line_end);
    commit("v2");
  }

  Outcome gate(std::vector<std::string> words = {"v1", "v2"}) const {
    words.insert(words.end(), {"--fail-on", "function-removed"});
    return run_in("repo", words);
  }
};

const std::map<std::string, std::string> one_header{{"include/kit/a.h", "int a();\n"}};

} // namespace

TEST_CASE("a header is read whatever its suffix and its line ends") {
  for (const char* name : {"Api.H", "Api.HPP", "Api.txx", "Api", "Api.ih"}) {
    CAPTURE(name);
    CHECK(Removal("include/kit/" + std::string(name), one_header).gate().status == 1);
  }
  CHECK(Removal("Kit/Core", {{"Kit/src/a.h", ""}, {"Makefile", "# include the rest\n"}})
            .gate()
            .status == 1);
  CHECK(Removal("include/a.h", {}, "\r").gate().status == 1);
}

TEST_CASE("the library is found in any layout") {
  CHECK(Removal("kit/api.h", {{"kit/time/zone/include/zone.h", ""}}).gate().status == 1);
  CHECK(
      Removal("kit/testing/mock.h", {{"kit/a.h", ""}, {"kit/testing/mock.cc", ""}}).gate().status ==
      1);
  CHECK(Removal("src/kit/benchmark/a.h", {{"src/kit/benchmark/a.cpp", ""}, {"src/kit/b.h", ""}})
            .gate()
            .status == 1);
  CHECK(Removal("boost/test/unit.hpp", {{"boost/a.hpp", ""}}).gate().status == 1);
  CHECK(Removal("include/kit/test/unit.h", one_header).gate({"v1:include", "v2:include"}).status ==
        1);
  CHECK(Removal("src/a.h", one_header).gate({"v1", "v2", "--public", "src/"}).status == 1);
}

TEST_CASE("a changed header that was passed over is named, and --strict refuses it") {
  for (const char* file :
       {"src/b.h", "tests/b.h", "vendor/b.h", "include/b.inc", "include/b.h.in"}) {
    CAPTURE(file);
    const Removal project(file, one_header);
    const Outcome outcome = project.gate();
    CHECK(outcome.status == 0);
    CHECK(holds(outcome.out, "No change    [1 header; "));
    CHECK(holds(outcome.out, "; 1 changed file not read"));
    CHECK(holds(outcome.out, "warning: " + std::string(file) + ": changed, and was not read"));
    CHECK(project.gate({"v1", "v2", "--strict"}).status == 2);
    CHECK(project.gate({"v2", "HEAD", "--strict"}).status == 0);
  }
}

TEST_CASE("show accounts for every file") {
  const Removal project(
      "include/a.h",
      {{"README.md", "# Kit\n"}, {"tests/t.h", ""}, {"src/a.cpp", ""}, {"LICENSE", "x"}});
  const nlohmann::json shown = project.run_in("repo", {"show", "v2", "--format", "json"}).json();
  CHECK(shown["read"] == nlohmann::json{{"guide", 1}, {"header", 1}, {"outline", 1}});
  CHECK(shown["passed_over"].dump() == R"([{"file":"tests/t.h","reason":"test-or-example"}])");
  CHECK(shown["other_files"] == nlohmann::json{{"no-interest", 1}});

  const nlohmann::json site =
      run_doxdiff({"show", sketch("old", "html"), "--format", "json"}).json();
  std::size_t files = site["passed_over"].size();
  for (const char* part : {"read", "other_files"}) {
    for (const nlohmann::json& count : site[part]) {
      files += count.get<std::size_t>();
    }
  }
  CHECK(files == count_if(std::vector(fs::recursive_directory_iterator(sketch("old", "html")), {}),
                          [](const auto& entry) { return entry.is_regular_file(); }));
}

TEST_CASE("committed docs do not stand in for a revision's headers") {
  const Removal project("include/a.h", {{"doc/cppreference.tag", "<tagfile></tagfile>"}});
  project.copy(sketch("old", "html"), "repo/docs");
  project.commit("v3");
  const Outcome outcome = project.gate({"v1", "v3"});
  CHECK(outcome.status == 1);
  CHECK(holds(outcome.out, "v3:docs names that"));
  CHECK(holds(project.run_in("repo", {"show", "v3:docs"}).out, "a complete set"));
}

TEST_CASE("a folder that could be either says which was taken, and how to choose the other") {
  const Removal project("a.h");
  project.git({"worktree", "add", "-q", "../old", "v1"});
  for (const std::string side : {"old", "repo"}) {
    project.copy(sketch("old", "html"), side + "/html");
  }
  const Outcome outcome = project.run_in("", {"old", "repo"});
  CHECK(holds(outcome.out, "--source takes those instead"));
  CHECK(holds(outcome.out, "warning: a.h: changed, and was not read"));
  CHECK(project.run_in("", {"old", "repo", "--source", "--fail-on", "breaking"}).status == 1);
}

TEST_CASE("a header that only one side's layout takes is compared, and is not removed") {
  const Removal project("src/a.h");
  project.write("repo/include/b.h", "int b();\n");
  project.commit("v3");
  CHECK(project.run_in("repo", {"v2", "v3", "--fail-on", "breaking"}).status == 0);
  CHECK(project.gate({"v1", "v3"}).status == 1);
}

TEST_CASE("a gate that compared nothing is exit 2") {
  const Removal project("include/a.h");
  project.write("all.toml", "exclude = [\"include\"]\n");
  CHECK(holds(project.gate({"v1", "v2", "--config", "../all.toml"}).err, "nothing to judge"));
  const std::vector<std::string> maps{sketch("old", "maps"), sketch("new", "maps")};
  CHECK(project.gate(maps).status == 2);
  CHECK(run_doxdiff({maps[0] + "/Vec_8hpp__incl.map", maps[1] + "/Canvas_8cpp__dep__incl.map",
                     "--fail-on", "any"})
            .status == 2);
  project.write("typo.toml", "include = [\"kti::*\"]\n");
  CHECK(holds(project.gate({"v1", "v2", "--config", "../typo.toml"}).err, "matches no name"));
}

TEST_CASE("a header is decoded as its Doxyfile says, and one that cannot be is named") {
  const Repository project;
  project.write("repo/Doxyfile", "INPUT_ENCODING = ISO-8859-1\nEXTRACT_ALL = YES\n");
  project.write("repo/a.h", "#define UNIT \"\xB5\"\n");
  project.commit("v1");
  project.write("repo/a.h", "#define UNIT \"\xB0\"\n");
  project.commit("v2");
  CHECK(
      holds(project.run_in("repo", {"v1", "v2", "--doxyfile", "Doxyfile"}).out, "\"µ\" -> \"°\""));
  CHECK(holds(project.run_in("repo", {"v1", "v2", "--strict"}).err, "v1/a.h: line 1 has bytes"));
}

TEST_CASE("a submodule is read where it is there, and is unknown where it is not") {
  const Removal inner("m.h");
  const Repository outer;
  outer.write("repo/include/a.h", "int a();\n");
  outer.write("repo/include/core/m.h", "namespace core { int old(); }\nint gone();\n");
  outer.commit("plain");
  outer.git({"rm", "-rq", "include/core"});
  outer.git(
      {"-c", "protocol.file.allow=always", "submodule", "add", inner.path("repo"), "include/core"});
  outer.commit("late");
  outer.git({"-C", "include/core", "checkout", "-q", "v1"});
  outer.commit("early");
  CHECK(outer.run_in("repo", {"early", "late", "--fail-on", "function-removed"}).status == 1);
  CHECK(outer.run_in("repo", {"early", ".", "--fail-on", "any", "--strict"}).status == 0);

  outer.git({"clone", "-q", ".", "../bare"});
  const Outcome unknown = outer.run_in("bare", {"plain", "late", "--fail-on", "any"});
  CHECK_MESSAGE(unknown.status == 0, unknown.out);
  CHECK(holds(outer.run_in("bare", {"early", "late"}).out,
              "include/core: changed, and was not read"));
}

TEST_CASE("git as it really is") {
  const Repository project;
  project.write("repo/.gitattributes", "*.h ident\n");
  project.write("repo/include/a.h", "#define ID \"$Id$\"\n");
  project.git({"add", "-A"});
  CHECK(holds(project.run_in("repo", {"HEAD", ".", "--fail-on", "breaking"}).out, "+ include/a.h"));
  project.commit("v1");
  fs::remove(project.path("repo/include/a.h"));
  project.git({"checkout", "-q", "."});
  CHECK(project.run_in("repo", {"HEAD", ".", "--fail-on", "any"}).status == 0);
  CHECK(holds(run_program({"env", "-C", project.path("repo"), "GIT_TEST_ASSUME_DIFFERENT_OWNER=1",
                           "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1", DOXDIFF_PROGRAM,
                           "v1", "HEAD"})
                  .err,
              "safe.directory"));
}

TEST_CASE("a linked folder of headers is read under the link's name") {
  const Removal project("src/a.h", one_header);
  fs::create_directory_symlink("../src", project.path("repo/include/linked"));
  project.commit("v3");
  project.write("repo/src/a.h", "\n");
  CHECK(holds(project.run_in("repo", {"v3", ".", "--format", "json"}).out, "include/linked/a.h"));
}

TEST_CASE("init does not take Doxygen's copy of the settings for the Doxyfile") {
  const Removal project("include/a.h", {{"xml/Doxyfile.xml", "<doxyfile/>"}});
  project.run_in("repo", {"init"});
  CHECK(holds(slurp(project.path("repo/doxdiff.toml")), "# doxyfile ="));
}

} // namespace doxdiff::test
