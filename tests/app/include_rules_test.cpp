// Includes from source: every edge, the configuration's rules, costs and folders.

#include "support/from_source.hpp"
#include "support/repository.hpp"

namespace doxdiff::test {
namespace {

/// A small library in the folders `old` and `new`.
class Kit : public Repository {
public:
  Kit() {
    both("include/kit/core/clock.hpp", "#pragma once\nint ticks();");
    both("include/kit/util/text.hpp", "#pragma once\nint width();");
    both("include/kit/ui/view.hpp", "#pragma once\nvoid draw();");
    both("src/core/clock.cpp", "#include <kit/core/clock.hpp>");
    both("src/core/secret.hpp", "#pragma once\nint seed();");
  }

  /// These add lines to a file.
  void add(const std::string& file, const std::string& lines) const {
    write(file, (std::filesystem::exists(path(file)) ? slurp(path(file)) : "") + lines + "\n");
  }
  void both(const std::string& file, const std::string& lines) const {
    add("old/" + file, lines);
    add("new/" + file, lines);
  }
  void configure(const std::string& text) const { write("doxdiff.toml", text); }

  Outcome run(const std::vector<std::string>& words) const { return run_in("", words); }
  nlohmann::json report() const { return run({"old", "new", "--format", "json"}).json(); }

  /// The confirmed changes that fire the rule and are not accepted.
  std::vector<nlohmann::json> firing(const std::string& rule) const {
    std::vector<nlohmann::json> found;
    const nlohmann::json all = report();
    for (const nlohmann::json& change : all["changes"]) {
      const bool fires = change["rule"] == rule ||
                         holds(change.value("other_rules", nlohmann::json()).dump(), rule);
      if (fires && change["confirmed"] && !change.contains("accepted")) {
        found.push_back(change);
      }
    }
    return found;
  }
};

const std::string clock_hpp = "include/kit/core/clock.hpp";
const std::string text_hpp = "include/kit/util/text.hpp";
const std::string view_hpp = "include/kit/ui/view.hpp";
const std::string core_to_ui = "[[forbid]]\nfrom = '**/core/'\nto = '**/ui/'\n";
const std::string with_view = "#include <kit/ui/view.hpp>";
const std::string with_text = "#include <kit/util/text.hpp>";
const std::string with_clock = "#include <kit/core/clock.hpp>";

std::string under(const std::string& directive, const std::string& lines) {
  return directive + "\n" + lines + "\n#endif";
}

} // namespace

TEST_CASE("an include under any #if is an edge, with its condition and its line") {
  const Kit kit;
  kit.configure(core_to_ui);
  kit.add("new/" + clock_hpp,
          "#if defined(__APPLE__)\n#elif defined(_WIN32)\n" + with_view + "\n#endif");
  kit.add("new/" + clock_hpp, under("#if 0", with_text));
  const nlohmann::json changes = kit.report()["changes"];
  REQUIRE(changes.size() == 1);
  CHECK(changes[0]["rule"] == "forbidden-include");
  CHECK(changes[0]["condition"] == "defined(_WIN32)");
  CHECK(changes[0]["line"] == 5);
  CHECK(changes[0]["path"] == nlohmann::json{clock_hpp, view_hpp});
}

TEST_CASE("source files and private headers have edges, and no declarations") {
  const Kit kit;
  kit.configure(core_to_ui);
  kit.add("new/src/core/clock.cpp", with_view);
  kit.add("new/" + view_hpp, "#include <core/secret.hpp>");
  kit.write("new/src/core/secret.hpp", "#pragma once\n");
  CHECK(kit.firing("forbidden-include").at(0)["from"] == "src/core/clock.cpp");
  CHECK(kit.firing("private-include-added").at(0)["to"] == "src/core/secret.hpp");
  CHECK(kit.report()["changes"].size() == 2);

  const nlohmann::json reach = kit.report()["reach"].at(0);
  CHECK(reach["new_private"] == 1);
  CHECK(reach["causes"] == nlohmann::json{kit.firing("private-include-added").at(0)["id"]});
}

TEST_CASE("a private header that becomes public is new, and no move that breaks") {
  const Kit kit;
  kit.both("src/core/secret.hpp", with_clock);
  std::filesystem::rename(kit.path("new/src/core/secret.hpp"),
                          kit.path("new/include/kit/secret.hpp"));
  CHECK(kit.run({"old", "new", "--fail-on", "breaking"}).status == 0);
  CHECK(kit.firing("header-added").size() == 1);
}

TEST_CASE("a raw string holds no include, and a macro may name one") {
  const Kit kit;
  kit.add("new/src/core/clock.cpp", "const char* sample = R\"(\n" + with_view + "\n)\";");
  kit.add("old/" + view_hpp, with_text);
  kit.add("new/" + view_hpp, "#define KIT_TEXT <kit/util/text.hpp>\n#include KIT_TEXT");
  CHECK_FALSE(holds(kit.report()["changes"].dump(), "\"edge\""));
}

TEST_CASE("a header is removed though a source file still includes it") {
  const Kit kit;
  std::filesystem::remove(kit.path("new/" + clock_hpp));
  CHECK(kit.firing("header-removed").size() == 1);
}

TEST_CASE("a layer may lie inside another, and a folder may be kept to itself") {
  const Kit kit;
  kit.both("include/kit/ui/menu.hpp", with_view);
  kit.both(clock_hpp, with_view);
  for (const char* rule : {"layers = ['**/ui/', 'include/kit/']",
                           "[[forbid]]\nfrom = 'include/'\nto = '**/ui/'\nexcept = '**/ui/'"}) {
    kit.configure(rule);
    CHECK(kit.run({"check", "new", "--format", "json"}).json()["violations"].size() == 1);
  }
}

TEST_CASE("a set that lacks the text neither adds a violation nor mends one") {
  const Documented site("// core/a.h\n#ifdef _WIN32\n#include \"../ui/b.h\"\n#endif\nint a();\n// "
                        "ui/b.h\nint b();\n// core/c.h\n#include \"a.h\"\n",
                        "HAVE_DOT = YES");
  const Kit kit;
  kit.configure(core_to_ui);
  for (const auto& entry : std::filesystem::directory_iterator(site.path("html"))) {
    if (entry.path().extension() == ".map") {
      kit.write("maps/" + entry.path().filename().string(), slurp(entry.path()));
    }
  }
  CHECK(kit.run({"maps", site.path("html"), "--fail-on", "any"}).status == 0);
  CHECK(holds(kit.run({site.path("html"), "maps"}).out, "known violations: 1 -> 1"));
}

TEST_CASE("a standard header is not taken for the project's namesake") {
  const Kit kit;
  kit.both("src/compat/time.h", "int now();");
  kit.add("new/" + clock_hpp, "#include <time.h>");
  CHECK(kit.firing("include-added").at(0)["external"] == true);
}

TEST_CASE("branches that exclude each other make no chain and no cycle") {
  const std::vector<std::tuple<std::string, std::string, bool>> examples{
      {"#ifdef FAST", "#ifndef FAST", false},
      {"#ifdef _WIN32", "#ifdef __linux__", false},
      {"#if defined(KIT_WINDOWS)", "#if defined(__APPLE__) || defined(__linux__)", false},
      {"#if defined(A) && B", "#if !(defined(A) || C)", false},
      {"#ifdef FAST", "#ifdef SMALL", true},
      {"#ifdef _WIN32", "#if defined(_MSC_VER) || defined(__linux__)", true}};
  for (const auto& example : examples) {
    CAPTURE(std::get<1>(example));
    const Kit kit;
    kit.configure("layers = ['**/ui/', '**/core/']");
    kit.both("include/kit/config.hpp", under("#ifdef _WIN32", "#define KIT_WINDOWS"));
    kit.both(view_hpp, with_clock);
    kit.both(text_hpp, under(std::get<0>(example), with_view));
    kit.add("new/" + clock_hpp, under(std::get<1>(example), with_text));
    const std::string said = kit.report()["changes"].dump();
    CHECK(holds(said, "layer-violated") == std::get<2>(example));
    CHECK(holds(said, "include-cycle-added") == std::get<2>(example));
  }
}

TEST_CASE("a violation is laid on the new include anywhere on its chain, or on a move") {
  const Kit kit;
  kit.configure("layers = ['**/ui/', '**/core/']");
  SUBCASE("an include further on") {
    kit.both(clock_hpp, with_text);
    kit.add("new/" + text_hpp, with_view);
    const nlohmann::json change = kit.firing("layer-violated").at(0);
    CHECK(change["from"] == text_hpp);
    CHECK(change["path"] == nlohmann::json{clock_hpp, text_hpp, view_hpp});
    CHECK(change["severity"] == "notable");
  }
  SUBCASE("a move") {
    kit.both(text_hpp, with_view);
    std::filesystem::rename(kit.path("new/" + text_hpp), kit.path("new/include/kit/core/text.hpp"));
    const nlohmann::json change = kit.firing("layer-violated").at(0);
    CHECK(change["change"] == "changed");
    CHECK(change["cause"] == kit.firing("header-moved").at(0)["id"]);
  }
  SUBCASE("between independent layers") {
    kit.configure("layers = [['**/ui/', '**/util/'], '**/core/']");
    kit.add("new/" + view_hpp, with_text + "\n" + with_clock);
    CHECK(kit.firing("layer-violated").size() == 1);
  }
}

TEST_CASE("what the old side violated is counted, and trips no gate") {
  const Kit kit;
  kit.configure(core_to_ui);
  kit.both(clock_hpp, with_view);
  kit.add("old/src/core/clock.cpp", with_view);
  const Outcome review = kit.run({"review", "old", "new", "--fail-on", "forbidden-include"});
  CHECK(review.status == 0);
  CHECK(holds(review.out, "known violations: 2 → 1"));
}

TEST_CASE("a ban may be indirect, name a system header or vendored code, and have exceptions") {
  const Kit kit;
  kit.configure("[[forbid]]\nfrom = 'include/'\nto = ['<iostream>', 'third_party/']\n"
                "except = 'include/kit/util/'\nindirect = true\n");
  kit.both("third_party/zip/zip.h", "int zip();");
  kit.add("new/" + text_hpp, "#include <iostream>");
  CHECK(kit.firing("forbidden-include").empty());
  kit.add("new/" + view_hpp, with_text);
  kit.add("new/" + clock_hpp, "#include <zip/zip.h>");
  const std::vector<nlohmann::json> found = kit.firing("forbidden-include");
  REQUIRE(found.size() == 2);
  CHECK(found[0]["to"] == "zip/zip.h");
  CHECK(found[1]["path"] == nlohmann::json{view_hpp, text_hpp, "iostream"});
}

TEST_CASE("a budget trips where it is newly exceeded, or exceeded further") {
  const Kit kit;
  kit.configure("[[budget]]\nheader = '**/view.hpp'\nheaders = 0\n");
  kit.both(view_hpp, with_clock);
  CHECK(kit.firing("budget-exceeded").empty());
  kit.add("new/" + clock_hpp, with_text);
  const nlohmann::json change = kit.firing("budget-exceeded").at(0);
  CHECK(change["detail"] == "brings in 2 headers, was 1, over its budget of 0");
  CHECK(change["path"] == nlohmann::json{view_hpp, clock_hpp, text_hpp});
  CHECK(kit.report()["version"]["needed"] == "patch");

  kit.configure("[[budget]]\nheader = '**/view.hpp'\nlines = 1000\n");
  CHECK(kit.firing("budget-exceeded").empty());
  kit.add("new/" + text_hpp, "#include <regex>");
  CHECK(kit.firing("budget-exceeded").size() == 1);
}

TEST_CASE("a glob that matches nothing is named, but not a standard header that nothing includes") {
  const Kit kit;
  kit.configure("layers = ['**/iu/']\n[[forbid]]\nfrom = 'inculde/'\n"
                "to = ['scr/', '<iostraem>', '<regex>']\nexcept = 'nobody.h'\n[[budget]]\nheader = "
                "'none.h'\nlines = 1\n");
  const std::string said =
      kit.run({"check", "new", "--format", "json"}).json()["diagnostics"].dump();
  for (const char* glob : {"**/iu/", "inculde/", "scr/", "<iostraem>", "nobody.h", "none.h"}) {
    CHECK_MESSAGE(holds(said, glob), glob);
  }
  CHECK_FALSE(holds(said, "regex"));
}

TEST_CASE("check lists one version's violations, and takes the acceptances of a comparison") {
  const Kit kit;
  kit.configure(core_to_ui);
  kit.add("new/" + clock_hpp, with_view);
  CHECK(kit.run({"check", "old"}).status == 0);
  const Outcome outcome = kit.run({"check", "new"});
  CHECK(outcome.status == 1);
  CHECK(holds(outcome.out, clock_hpp + ":3: forbidden-include"));
  CHECK(holds(outcome.out, clock_hpp + " -> " + view_hpp));
  CHECK(holds(kit.run({"check", "new", "--format", "github"}).out,
              "::error file=" + clock_hpp + ",line=3,"));

  kit.configure(core_to_ui + "[[accept]]\nreason = 'for now'\nid = " +
                kit.firing("forbidden-include").at(0)["id"].dump());
  CHECK(kit.run({"check", "new"}).status == 0);
  CHECK_FALSE(holds(kit.run({"new", "new"}).out, "matches no change"));

  kit.configure("fail_on = ['include-cycle-added', 'folder-cycle-added']");
  CHECK(kit.run({"check", "new"}).status == 0);
  kit.add("new/" + view_hpp, with_clock);
  CHECK(kit.run({"check", "new", "--format", "json"}).json()["violations"].size() == 2);
}

TEST_CASE("a rule that names the tests' folder has their includes read") {
  const Kit kit;
  kit.both("tests/clock_test.cpp", with_clock);
  kit.add("new/tests/clock_test.cpp", "#include \"../src/core/secret.hpp\"");
  CHECK(kit.report()["changes"].empty());
  kit.configure("[[forbid]]\nfrom = 'tests/'\nto = 'src/'\n");
  CHECK(kit.firing("forbidden-include").size() == 1);
}

TEST_CASE("a snapshot of source keeps every edge") {
  const Kit kit;
  kit.add("new/src/core/clock.cpp", under("#ifdef _WIN32", "#include \"secret.hpp\""));
  kit.add("new/" + view_hpp, "#include <core/secret.hpp>");
  const nlohmann::json direct = kit.report();
  REQUIRE(kit.run({"snapshot", "new", "-o", "new.doxdiff"}).status == 0);
  const nlohmann::json stored = kit.run({"old", "new.doxdiff", "--format", "json"}).json();
  CHECK(direct["changes"].size() == 2);
  CHECK(stored["changes"] == direct["changes"]);
  CHECK(stored["reach"] == direct["reach"]);
}

TEST_CASE("the estimate of lines is near the compiler's, and so is what a cut saves") {
  const Kit kit;
  const auto compiled = [&](const std::string& side) {
    const std::string text =
        run_program({"g++", "-E", "-P", "-w", "-I", kit.path(side + "/include"),
                     kit.path(side + "/" + view_hpp)})
            .out;
    return static_cast<double>(std::ranges::count(text, '\n'));
  };
  kit.both(view_hpp,
           with_text + "\n#include <vector>\n" + under("#ifdef _WIN32", "#include <future>"));
  kit.both(text_hpp, "#include <string>");
  kit.add("old/" + text_hpp, "#include <regex>");
  const nlohmann::json cost =
      kit.run({"cost", "old", "view.hpp", "--format", "json"}).json()["costs"].at(0);
  CHECK(cost["lines"].get<double>() == doctest::Approx(compiled("old")).epsilon(0.25));
  CHECK(cost["cuts"].at(1)["to"] == "regex");
  CHECK(cost["cuts"].at(1)["lines"].get<double>() ==
        doctest::Approx(compiled("old") - compiled("new")).epsilon(0.25));

  const nlohmann::json report = kit.report();
  CHECK(report["reach"].size() == 2);
  CHECK(report["changes"].at(0)["impact"]["public_headers"] == 2);
}

TEST_CASE("notes say what a header no longer brings in, also through another") {
  const Kit kit;
  kit.both(clock_hpp, "enum class Status { fine };");
  kit.both(view_hpp, with_text);
  kit.add("old/" + text_hpp, with_clock);
  CHECK(holds(kit.run({"notes", "old", "new"}).out,
              "`text.hpp` no longer brings in `clock.hpp`. That takes away `Status`. Through it, "
              "`view.hpp` loses"));
}

TEST_CASE(
    "folders: a new dependency, a new cycle, a path between two, and no alarm for a renaming") {
  const Kit kit;
  kit.both(view_hpp, with_text);
  kit.both("include/kit/ui/menu.hpp", "void pop();");
  SUBCASE("a cycle of folders that is none of files") {
    kit.add("new/" + text_hpp, "#include <kit/ui/menu.hpp>");
    CHECK(kit.firing("folder-cycle-added").size() == 1);
    CHECK(kit.firing("include-cycle-added").empty());
    const std::string review = kit.run({"review", "old", "new"}).out;
    CHECK(holds(review,
                "- `include/kit/util/` now depends on `include/kit/ui/`, which makes the cycle"));
    CHECK(holds(review, "n0[\"include/kit/util/\"]"));
    CHECK(kit.run({"why", "new", "kit/util", "ui/"}).out ==
          text_hpp + "\n  -> include/kit/ui/menu.hpp\n");
  }
  SUBCASE("a renaming") {
    std::filesystem::rename(kit.path("new/include/kit/ui"), kit.path("new/include/kit/gui"));
    CHECK(kit.report()["folders"].empty());
  }
}

TEST_CASE("history follows an include, and who began to include a header") {
  const Kit kit;
  kit.add("new/" + view_hpp, with_text);
  kit.add("new/" + clock_hpp, with_text);
  const auto follow = [&](const std::string& name) {
    return kit.run({"history", "old", "new", "--name", name, "--format", "json"})
        .json()["events"]
        .size();
  };
  CHECK(follow("view.hpp -> text.hpp") == 1);
  CHECK(follow("text.hpp") == 2);
}

} // namespace doxdiff::test
