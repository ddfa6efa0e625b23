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

TEST_CASE("what the rules leave open says so, and a compiler settles it either way") {
  const std::string before = "template <class T> void f(T a);";
  const Pair narrower{Documented(before),
                      Documented("template <class T> void f(T a) requires (sizeof(T) <= 4);")};
  const Pair wider{Documented("template <class T> void f(T a) requires (sizeof(T) > 1);"),
                   Documented("template <class T> void f(T a) requires (sizeof(T) > 0);")};
  const Scratch scratch;
  const std::string config = scratch.write("a.toml", "[verify]\nstandard = \"c++20\"\n");
  for (const Pair* pair : {&narrower, &wider}) {
    const nlohmann::json open = pair->only_change({});
    CHECK(open.at("compatibility") == "unknown");
    CHECK(open.at("basis") == "rules");
    CHECK(open.at("severity") == "notable");
    CHECK(holds(pair->run({}).out, "--verify"));
  }
  const nlohmann::json settled = narrower.only_change({"--verify", "--config", config});
  CHECK(settled.at("compatibility") == "breaks");
  CHECK(settled.at("basis") == "compiler");
  CHECK(settled.at("severity") == "breaking");
  CHECK(wider.only_change({"--verify", "--config", config}).at("severity") == "notable");
}

TEST_CASE("each removed enumerator has a witness of its own") {
  const Pair pair{Documented("enum Side { top, left, right };"), Documented("enum Side { top };")};
  const nlohmann::json changes = pair.run({"--verify", "--format", "json"}).json().at("changes");
  REQUIRE(changes.size() == 2);
  for (const nlohmann::json& change : changes) {
    CHECK(change.at("verified") == true);
    CHECK(holds(change.at("witness"), replaced(change.at("name"), "Side::", "")));
  }
}

TEST_CASE("a witness names a namespace that a method's name hides") {
  const std::string lead =
      "namespace kit { namespace level { enum Kind { low }; } struct Log { int level(); ";
  const Pair pair{Documented(lead + "void put(level::Kind a); }; }"), Documented(lead + "}; }")};
  CHECK(pair.only_change({"--verify"}).at("verified") == true);
}

TEST_CASE("a constructor that breaks does not hide that copying ends too") {
  const std::string lead = "#include <memory>\nnamespace kit { class Reader { public: ";
  const Pair pair{
      Documented(lead + "Reader(int a); }; }"),
      Documented(lead + "Reader(int a, int b); private: std::unique_ptr<int> own; }; }")};
  CHECK(holds(pair.run({"--verify"}).out, "can no longer be copied"));
}

TEST_CASE("a C header is compiled as C") {
  const std::string lead = "#include <stdlib.h>\nstruct box { int class; };\n";
  const Pair pair{Documented(lead + "void fill(int a);"),
                  Documented(lead + "void fill(int a, int b);")};
  const nlohmann::json change = pair.only_change({"--verify"});
  CHECK(change.at("verified") == true);
  CHECK(holds(change.at("witness"), "// As C"));
}

TEST_CASE("a header that needs a later standard is a break, unless the project states that one") {
  const Pair pair{Documented("namespace kit { int f(); }"),
                  Documented("namespace kit { int f(); inline auto g() { return 1; } }")};
  CHECK(holds(pair.run({"--verify"}).out, "needs c++14, compiled as c++11"));
  const Scratch scratch;
  const std::string later = scratch.copy(pair.after.path("html"), "new");
  scratch.write(
      "new/compile_commands.json",
      R"([{"directory": ".", "file": "a.cpp", "command": "c++ -std=c++17 -fplugin=./evil.so -c a.cpp"}])");
  const Outcome stated =
      run_doxdiff({"--verify", "--fail-on", "breaking", pair.before.path("html"), later});
  CHECK(stated.status == 0);
  CHECK_FALSE(holds(stated.out, "could not check"));
}

TEST_CASE("a compiler's error brings no outside file's text into a report") {
  const Scratch scratch;
  const std::string lead =
      "#include \"" + scratch.write("secret.txt", "hunter2 password\n") + "\"\n";
  const Pair pair{Documented(lead + "namespace kit { void f(); }"),
                  Documented(lead + "namespace kit { void f(int); }")};
  const Outcome outcome = pair.run({"--verify", "--format", "json"});
  CHECK(holds(outcome.out, "could not check"));
  CHECK_FALSE(holds(outcome.out + outcome.err, "hunter2"));
}

TEST_CASE("a compiler gives sizes and offsets for --abi") {
  const Scratch scratch;
  scratch.write("other/other.h", "#define NARROW 2\n#define WIDE 64\n");
  const std::string config = scratch.write("a.toml", "[verify]\ninclude_paths = [\"other\"]\n");
  const auto status = [&](const std::string& size) {
    const std::string lead = "#include <other.h>\nnamespace kit { union Event { char pad[32]; ";
    const Pair pair{Documented(lead + "}; }"), Documented(lead + "char text[" + size + "]; }; }")};
    return pair.run({"--abi", "--verify", "--config", config, "--fail-on", "breaking"}).status;
  };
  CHECK(status("NARROW") == 0);
  CHECK(status("WIDE") == 1);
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
