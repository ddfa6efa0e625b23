// Witnesses, and --verify with the installed compiler.

#include "support/harness.hpp"

#include "support/from_source.hpp"

#include <filesystem>

namespace doxdiff::test {
namespace {

struct Pair {
  Documented before;
  Documented after;

  Outcome run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {before.path("html"), after.path("html")});
    return run_doxdiff(arguments);
  }

  nlohmann::json only_change(const std::vector<std::string>& options) const {
    std::vector<std::string> arguments{"--format", "json"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const nlohmann::json changes = run(arguments).json().at("changes");
    REQUIRE(changes.size() == 1);
    return changes[0];
  }
};

} // namespace

TEST_CASE("a break has a witness, which explain, the review and a compiler all see") {
  const Pair pair{Documented("namespace kit { void f(int a); }"),
                  Documented("namespace kit { void f(int a, int b); }")};
  const nlohmann::json change = pair.only_change({});
  CHECK(change.at("witness") == "#include <api.h>\nvoid use(int a) { kit::f(a); }\n");
  CHECK_FALSE(change.contains("verified"));
  CHECK(pair.only_change({"--verify"}).at("verified") == true);
  CHECK(
      holds(pair.run({"explain", change.at("id")}).out, "\n    void use(int a) { kit::f(a); }\n"));
  CHECK(holds(pair.run({"review"}).out, "\n    void use(int a) { kit::f(a); }\n"));
  const Outcome unknown = pair.run({"explain", "0123456789ab"});
  CHECK(unknown.status == 2);
  CHECK(holds(unknown.err, "0123456789ab: no change"));
}

TEST_CASE("a compiler settles what the headers leave open, with the configuration's settings") {
  const Scratch scratch;
  scratch.write(
      "other/other.h",
      "struct Base {};\n#ifdef RELATED\nstruct Heir : Base {};\n#else\nstruct Heir {};\n#endif\n");
  const Pair pair{Documented("#include <other.h>\nvoid f(Heir& a);"),
                  Documented("#include <other.h>\nvoid f(Base& a);")};
  CHECK(holds(pair.only_change({}).at("detail"), "unless Heir& converts to Base&"));
  CHECK(holds(pair.run({"--verify"}).out, "1 of 1"));
  const std::string paths = "[verify]\ninclude_paths = [\"other\"]\n";
  CHECK(pair.only_change({"--verify", "--config", scratch.write("a.toml", paths)}).at("verified") ==
        true);
  const nlohmann::json taken = pair.only_change(
      {"--verify", "--config", scratch.write("b.toml", paths + "defines = [\"RELATED\"]\n")});
  CHECK(taken.at("severity") == "notable");
  CHECK(holds(taken.at("detail"), "a compiler took"));
}

TEST_CASE("a witness turns on the branch that its declaration stands in") {
  const Pair pair{Documented("#ifdef KIT_MORE\nvoid f(int a);\n#endif\nvoid g();"),
                  Documented("#ifdef KIT_MORE\nvoid f();\n#endif\nvoid g();")};
  const nlohmann::json change = pair.only_change({"--verify"});
  CHECK(holds(change.at("detail"), "under #if defined(KIT_MORE)"));
  CHECK(change.at("verified") == true);
}

TEST_CASE("an installed copy of a header does not stand in for one that is gone") {
  const Pair pair{Documented("int f();\n// stdio.h\nint g();"), Documented("int f();")};
  const nlohmann::json changes = pair.run({"--verify", "--format", "json"}).json().at("changes");
  CHECK(std::count_if(changes.begin(), changes.end(), [](const nlohmann::json& change) {
          return change.value("name", "") == "stdio.h" && change.value("verified", false);
        }) == 1);
}

TEST_CASE("a missing compiler is exit 2") {
  const Outcome outcome = run_program({"env", "CXX=no-such-compiler", DOXDIFF_PROGRAM, "--verify",
                                       sketch("old", "xml"), sketch("new", "xml")});
  CHECK(outcome.status == 2);
  CHECK(holds(outcome.err, "needs a C++ compiler, and no-such-compiler does not run"));
}

TEST_CASE("headers are written inside the temporary folder, whatever paths the docs name") {
  const Scratch scratch;
  const Pair pair{Documented("void f();"), Documented("void g();")};
  for (const Documented* side : {&pair.before, &pair.after}) {
    const std::string copy = scratch.copy(side->path("xml"), side == &pair.before ? "old" : "new");
    const std::string file = std::filesystem::path(copy).filename() / "api_8h.xml";
    scratch.write(file, replaced(slurp(scratch.path(file)), "file=\"api.h\"",
                                 "file=\"../../../escaped/api.h\""));
  }
  scratch.write("deep/tmp/keep", "");
  const Outcome outcome = run_program({"env", "TMPDIR=" + scratch.path("deep/tmp"), DOXDIFF_PROGRAM,
                                       "--verify", scratch.path("old"), scratch.path("new")});
  CHECK(outcome.status == 0);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
    CHECK(entry.path().filename() != "escaped");
  }
}

} // namespace doxdiff::test
