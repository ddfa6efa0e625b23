#include "support/repository.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace doxdiff::test {
namespace {

Outcome diff_sketch(std::vector<std::string> options, const std::string& part = "html") {
  options.insert(options.begin(), {sketch("old", part), sketch("new", part)});
  return run_doxdiff(options);
}

void check_refused(const Outcome& outcome, const std::string& message) {
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_MESSAGE(holds(outcome.err, message), outcome.err);
}

} // namespace

TEST_CASE("help has examples, and the version is printed") {
  CHECK(holds(run_doxdiff({"--help"}).out, "doxdiff 24.02/ latest/"));
  CHECK(run_doxdiff({"--version"}).out.starts_with("doxdiff 0."));
}

TEST_CASE("what cannot be compared is exit 2, with the argument and the cause") {
  const Scratch scratch;
  check_refused(run_doxdiff({}), "OLD is required");
  check_refused(run_doxdiff({sketch("old", "maps"), "nowhere"}), "nowhere: no such file or folder");
  check_refused(run_doxdiff({scratch.path(), sketch("old", "maps")}), "holds no Doxygen output");
  check_refused(run_doxdiff({scratch.write("a_8h__incl.map", ""), sketch("old", "maps")}),
                "a_8h__incl.map: the file is empty");
  check_refused(diff_sketch({"--public", "api/"}), "--public api/ matches no file");
  check_refused(diff_sketch({"--fail-on", "typo"}), "--fail-on typo");
  check_refused(diff_sketch({"--format", "yaml"}), "--format");
  check_refused(diff_sketch({"--tolerance", "-1"}), "--tolerance");
}

TEST_CASE("only a confirmed change trips --fail-on") {
  CHECK(diff_sketch({}).status == 0);
  CHECK(diff_sketch({"--fail-on", "breaking"}).status == 1);
  CHECK(diff_sketch({"--fail-on", "pure-virtual-added"}).status == 1);
  CHECK(diff_sketch({"--fail-on", "class-made-final"}).status == 0);
  const Outcome partial =
      run_doxdiff({"--fail-on", "any", sketch("old", "maps/Circle_8hpp__incl.map"),
                   sketch("old", "maps/Canvas_8cpp__incl.map")});
  CHECK(holds(partial.out, "Unconfirmed"));
  CHECK(partial.status == 0);
}

TEST_CASE("the same input gives the same bytes, whatever the threads and the locale") {
  const std::string expected = diff_sketch({"--format", "json", "--jobs", "1"}).out;
  CHECK(diff_sketch({"--format", "json", "--jobs", "7"}).out == expected);
  CHECK(run_program({"env", "LC_ALL=tr_TR.UTF-8", DOXDIFF_PROGRAM, sketch("old", "html"),
                     sketch("new", "html"), "--format", "json"})
            .out == expected);
}

TEST_CASE("JSON has the members that the contract names") {
  const nlohmann::json json = diff_sketch({"--format", "json"}, "maps").json();
  CHECK(json["schema"] == 1);
  CHECK(json["old"]["doxygen"].is_null());
  CHECK(json["new"]["complete"] == true);
  CHECK(json["diagnostics"].is_array());
  const nlohmann::json& shift = json["layout"].at(0)["shifts"].at(0);
  CHECK((shift["name"].is_string() && shift["old"].size() == 4 && shift["new"].size() == 4));
  CHECK(std::count_if(
            json["changes"].begin(), json["changes"].end(), [](const nlohmann::json& change) {
              return change["kind"] == "edge" && change["relation"] == "includes" &&
                     change["change"] == "removed" && change["from"] == "src/Circle.cpp" &&
                     change["to"] == "include/sketch/geo/Util.hpp" && change["confirmed"] == true;
            }) == 1);
}

TEST_CASE("text fits a screen however much changed, and --all and --layout give the rest") {
  const auto lines = [](const std::string& text) { return std::ranges::count(text, '\n'); };
  const std::vector<std::string> sets{fixture("rules/before/html"), fixture("rules/after/html")};
  const std::string screen = run_doxdiff(sets).out;
  CHECK(lines(screen) <= 48);
  for (const std::string_view line : split(screen, '\n')) {
    CHECK_MESSAGE(std::ranges::count_if(line, std::not_fn(is_continuation)) <= 132, line);
  }
  CHECK(lines(run_doxdiff({sets[0], sets[1], "--all"}).out) > 150);
  CHECK_FALSE(holds(diff_sketch({}).out, "(includes)"));
  CHECK(holds(diff_sketch({"--layout"}).out, "(includes)"));
  CHECK(lines(diff_sketch({"--layout"}).out) <= 50);
  CHECK(holds(diff_sketch({"--layout", "--all"}).out,
              "include/sketch/Sketch.hpp (includes): slid by +111,+37"));
}

TEST_CASE("colour is for terminals, unless asked for or turned off") {
  const auto on_terminal = [](const std::string& environment) {
    return run_program({"script", "-qec",
                        "env TERM=xterm " + environment + " " DOXDIFF_PROGRAM " " +
                            sketch("old", "maps") + " " + sketch("new", "maps"),
                        "/dev/null"})
        .out;
  };
  CHECK(holds(on_terminal("NO_COLOR="), "\x1b[31m"));
  CHECK_FALSE(holds(on_terminal("NO_COLOR=1"), "\x1b[31m"));
  CHECK_FALSE(holds(diff_sketch({}).out, "\x1b"));
  CHECK(holds(diff_sketch({"--color"}).out, "\x1b[31m"));
}

TEST_CASE("names cannot put control sequences or broken UTF-8 in the output") {
  const Scratch scratch;
  const std::string set = scratch.copy(sketch("new", "maps"), "set");
  scratch.write("set/Star_8hpp__incl.map", replaced(slurp(set + "/Star_8hpp__incl.map"),
                                                    "include/sketch/", "&#27;[2J\xFF\xC2\x9B/"));
  scratch.write("set/bad\x1b[2J\xFF_8h__incl.map", "");
  for (const std::string format : {"text", "json"}) {
    const Outcome outcome = run_doxdiff({set, sketch("old", "maps"), "--all", "--format", format});
    CHECK(holds(outcome.out, "bad␛[2J\uFFFD"));
    CHECK((outcome.out + outcome.err).find_first_of("\x1b\xFF") == std::string::npos);
    CHECK_FALSE(holds(outcome.out, "\xC2\x9B"));
  }
}

TEST_CASE("-o replaces its file, or leaves it and fails") {
  const Scratch scratch;
  const std::string file = scratch.write("changes.json", "earlier");
  CHECK(run_doxdiff({"nowhere", "nowhere", "-o", file}).status == 2);
  CHECK(slurp(file) == "earlier");
  CHECK(diff_sketch({"-o", file}).out.empty());
  CHECK(slurp(file) == diff_sketch({"--format", "json"}).out);
  check_refused(diff_sketch({"-o", "/dev/full"}), "No space left on device");
  const std::string map =
      scratch.copy(sketch("old", "maps/Shape_8hpp__incl.map"), "Shape_8hpp__incl.map");
  check_refused(run_doxdiff({"snapshot", map, "-o", map}), "inputs are never written to");
}

TEST_CASE("show says what was found and what is unknown") {
  const std::string text =
      run_doxdiff({"show", fixture("sketch/1.13.2-documented-only/old/html")}).out;
  CHECK(holds(text, "Doxygen  1.13.2"));
  CHECK(holds(text, "EXTRACT_ALL=NO"));
  CHECK(holds(run_doxdiff({"show", sketch("old", "maps")}).out, "the names of system headers"));
  const std::string dot = run_doxdiff({"show", sketch("old", "xml"), "--format", "dot"}).out;
  CHECK(holds(dot, R"("include/sketch/geo/Vec.hpp" -> "<array>";)"));
}

TEST_CASE("why gives the shortest include path") {
  const auto why = [](const std::string& from, const std::string& to) {
    return run_doxdiff({"why", sketch("old", "maps"), from, to});
  };
  CHECK(why("Circle.hpp", "geo/Util.hpp").out ==
        "include/sketch/Circle.hpp\n  -> include/sketch/Shape.hpp\n  -> "
        "include/sketch/geo/Vec.hpp\n  -> include/sketch/geo/Util.hpp\n");
  CHECK(why("Vec.hpp", "Shape.hpp").out == "No include path is proven.\n");
  check_refused(why("Circle.hpp", "Util.hpp"), "Util.hpp: could be any of");
  check_refused(why("Nothing.hpp", "Vec.hpp"), "Nothing.hpp: no such file");
}

TEST_CASE("explain tells of a rule") {
  CHECK(holds(run_doxdiff({"explain", "class-made-final"}).out, "struct S final {};"));
  check_refused(run_doxdiff({"explain", "typo"}), "typo: no such rule");
  CHECK(run_doxdiff({"explain", "macros", "--format", "json"}).json()["text"] ==
        run_doxdiff({"explain", "macros"}).out);
}

TEST_CASE("a range stands for both sides in every command that has two") {
  const Repository pages;
  for (const std::string side : {"old", "new"}) {
    std::filesystem::remove_all(pages.path("repo/html"));
    pages.copy(sketch(side, "html"), "repo/html");
    pages.commit(side);
  }
  const std::vector<std::vector<std::string>> commands{
      {"diff"}, {"notes"}, {"review"}, {"docs"}, {"redirects"}, {"graph", "--format", "dot"}};
  for (std::vector<std::string> words : commands) {
    words.emplace_back("old...new");
    if (words.front() == "graph") {
      words.emplace_back("Canvas.hpp -> Pixel.hpp");
    }
    const Outcome outcome = pages.run_in("repo", words);
    CHECK_MESSAGE(outcome.status == 0, words.front(), ": ", outcome.err);
    CHECK(holds(outcome.out, words.front() == "redirects" ? "Version_8hpp" : "Canvas"));
  }
}

} // namespace doxdiff::test
