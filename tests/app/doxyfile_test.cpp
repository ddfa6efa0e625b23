#include "support/repository.hpp"

#include "support/containers.hpp"

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

/// Three revisions of a small library, and uncommitted work on top.
class Project : public Repository {
public:
  explicit Project(const std::string& settings = "INPUT = include src") {
    write("repo/docs/Doxyfile", "RECURSIVE = YES\nEXTRACT_ALL = YES\n" + settings + "\n");
    write("repo/src/core.h", "struct Core {};\n");
    write("repo/include/api.h", "int count(int a);\n");
    commit("v1");
    write("repo/include/api.h", "#include \"../src/core.h\"\nlong count(int a);\n");
    commit("v2");
    write("repo/include/api.h", "#include \"../src/core.h\"\nvoid other();\n");
    commit("v3");
    write("repo/include/api.h", "void uncommitted();\n");
  }

  Outcome run(std::vector<std::string> words, const std::string& setting = "LC_ALL=C") const {
    words.insert(words.begin(), {"--doxyfile", "docs/Doxyfile"});
    return run_in("repo", words, setting);
  }
};

} // namespace

TEST_CASE("two revisions are reviewed from source, leaving nothing behind but the cache") {
  const Project project;
  const std::string index = slurp(project.path("repo/.git/index"));
  const Outcome first = project.run({"review", "v1", "v2", "--public", "include", "-v"});
  CHECK(first.status == 0);
  CHECK(holds(first.out, "### doxdiff: v1 → v2"));
  CHECK(holds(first.out, "| + `api.h` → `core.h` (line 1) | **new public → private include**"));
  CHECK(holds(first.out, "Changed `count`: returns `long`, was `int`. (`include/api.h:2`)"));
  CHECK(holds(first.err, "v1: running doxygen"));
  CHECK(slurp(project.path("repo/.git/index")) == index);
  CHECK(project.git({"status", "--porcelain"}) == " M include/api.h\n");
  CHECK(fs::is_empty(project.path("tmp")));

  const Outcome second = project.run({"review", "v1", "v2", "--public", "include", "-v"});
  CHECK(second.out == first.out);
  CHECK_FALSE(holds(second.err, "v1: running doxygen"));

  for (const auto& entry : fs::directory_iterator(project.path("cache/doxdiff"))) {
    fs::resize_file(entry.path(), 9);
  }
  CHECK(project.run({"review", "v1", "v2", "--public", "include"}).out == first.out);
}

TEST_CASE("every comparing command takes a Doxyfile, whose paths may start at its own folder") {
  const Project project("INPUT = ../include \\\n  \"../src\"");
  CHECK(project.run({"v1", "v2", "--fail-on", "return-type-changed"}).status == 1);
  CHECK(holds(project.run({"notes", "v2", "HEAD"}).out, "- Removed `count`."));
  CHECK(holds(project.run({"history", "v3", "v1", "v2", "--name", "count"}).out,
              "  v2  Changed count: returns long, was int. Breaking.\n  v3  Removed count."));
}

TEST_CASE("an export keeps links and executable filters") {
  const Project project("INPUT = include\nINPUT_FILTER = ./filter");
  project.write("repo/filter", "#!/bin/sh\nsed s/plain/filtered/ \"$1\"\n");
  fs::permissions(project.path("repo/filter"), fs::perms::owner_all);
  project.commit("v4");
  project.write("repo/src/real.h", "/// A plain one.\nvoid linked();\n");
  fs::create_symlink("../src/real.h", project.path("repo/include/link.h"));
  project.commit("v5");
  const nlohmann::json added = project.run({"v4", "v5", "--format", "json"}).json()["changes"];
  CHECK(any_of(added, [](const nlohmann::json& change) {
    return change["name"] == "linked" && change["brief"] == "A filtered one.";
  }));
}

TEST_CASE("what stops Doxygen is exit 2, with the cause") {
  const auto check_failure = [](const Outcome& outcome, const std::string& cause) {
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_MESSAGE(holds(outcome.err, cause), outcome.err);
  };
  const Project project;
  fs::create_directory(project.path("bin"));
  run_program({"sh", "-c", "ln -s \"$(command -v git)\" " + project.path("bin")});
  check_failure(project.run({"v1", "v2"}, "PATH=" + project.path("bin")), "cannot run doxygen");
  check_failure(project.run({"v1", "v9"}), "v9: with --doxyfile a set must be a git revision");
  check_failure(Project("@INCLUDE = gone.cfg").run({"v1", "v2"}), "gone.cfg");
  check_failure(Project("INPUT = " + project.path("repo")).run({"v1", "v2"}),
                "names nothing in this revision");
  CHECK(fs::is_empty(project.path("tmp")));
}

TEST_CASE("a revision's headers are read from its source, whatever Doxygen makes of them") {
  const Project project("INPUT = include");
  project.write("repo/include/api.h",
                "#define API(t) extern t\n/// @cond\nAPI(int) hidden(int a);\n");
  project.commit("v4");
  project.write("repo/include/api.h",
                "#define API(t) extern t\n/// @cond\nAPI(void) hidden(int a);\n");
  project.commit("v5");
  CHECK(holds(project.run({"v4", "v5"}).out, "returns void, was int"));
}

TEST_CASE("each way to name the inputs reads the revision, and not the work tree") {
  const Project project;
  const std::string top = project.path("repo");
  project.write("repo/docs/absolute.cfg", "INPUT = " + top + "/include\n");
  project.write("repo/CMakeLists.txt", "project(kit VERSION 1.2.3)\nset(HEADERS include)\n");
  for (const std::string& settings : std::vector<std::string>{
           "INPUT = $(PWD)/include", "INPUT = " + top + "/include", "@INCLUDE = docs/absolute.cfg",
           "@INCLUDE_PATH = docs\n@INCLUDE = absolute.cfg", "INPUT = src,include",
           "INPUT = nowhere\nINPUT = include", "INPUT = src\nINPUT += include", "INPUT = .", "",
           "INPUT = include\nEXCLUDE_PATTERNS = */source/* */tree/* */tmp/*",
           "INPUT = @PROJECT_SOURCE_DIR@/@HEADERS@", "INPUT = \"${CMAKE_SOURCE_DIR}/include\"",
           "INPUT = @top_srcdir@/include\r"}) {
    CAPTURE(settings);
    project.write("repo/docs/Doxyfile", "RECURSIVE = YES\nEXTRACT_ALL = YES\n" + settings + "\n");
    project.write("repo/include/api.h", "void kept();\nvoid gone();\n");
    project.git({"add", "-A"});
    project.git({"commit", "-qm", "both"});
    project.write("repo/include/api.h", "void kept();\n");
    project.git({"commit", "-qam", "one"});
    const Outcome outcome = project.run({"HEAD^", "HEAD", "--fail-on", "function-removed"});
    CHECK_MESSAGE(outcome.status == 1, outcome.err);
  }
}

TEST_CASE("a variable that only the build knows is named") {
  const Outcome outcome = Project("INPUT = @PUBLIC_HEADERS@").run({"v1", "v2"});
  CHECK(outcome.status == 2);
  CHECK(holds(outcome.err, "only the build knows @PUBLIC_HEADERS@ in INPUT"));
}

TEST_CASE("a variable in an included file is part of what is cached") {
  const Project project("@INCLUDE = docs/more.cfg");
  project.write("repo/docs/more.cfg", "INPUT = $(PART)\n");
  project.commit("v4");
  CHECK(holds(project.run({"v4", "HEAD"}, "PART=include").out, "No change"));
  CHECK(holds(project.run({"v4", "HEAD"}, "PART=src").out, "No change"));
}

TEST_CASE("a Doxyfile that the configuration names runs no command") {
  const Project project;
  project.write("repo/docs/Doxyfile", "INPUT = include\nINPUT_FILTER = \"touch " +
                                          project.path("ran") + "; cat\"\nEXTRACT_ALL = YES\n");
  project.write("repo/doxdiff.toml", "doxyfile = \"docs/Doxyfile\"\n");
  project.commit("v4");
  const Outcome outcome = project.run_in("repo", {"v3", "v4"});
  CHECK(holds(outcome.out, "uncommitted"));
  CHECK(holds(outcome.out, "INPUT_FILTER runs a command"));
  CHECK_FALSE(fs::exists(project.path("ran")));
  project.run({"v3", "v4"});
  CHECK(fs::exists(project.path("ran")));
}

} // namespace doxdiff::test
