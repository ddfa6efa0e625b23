#include "support/harness.hpp"

#include "publish/markdown.hpp"
#include "publish/publish.hpp"

#include <doxdiff/notes.hpp>
#include <doxdiff/render.hpp>
#include <doxdiff/review.hpp>

namespace doxdiff::test {
namespace {

const std::vector<std::vector<std::string>> every_format{{"--format", "text"},
                                                         {"--format", "json"},
                                                         {"--format", "markdown"},
                                                         {"--format", "sarif"},
                                                         {"--format", "github"},
                                                         {"review"},
                                                         {"notes"}};

Outcome run_on_sketch(std::vector<std::string> words, const std::string& part,
                      const std::vector<std::string>& more = {}) {
  words.insert(words.end(), {sketch("old", part), sketch("new", part), "--public", "include"});
  words.insert(words.end(), more.begin(), more.end());
  return run_doxdiff(words);
}

Change removal_of(const std::string& name, const std::string& file) {
  Change change;
  change.id = name;
  change.change = ChangeType::removed;
  change.kind = "function";
  change.name = name;
  change.file = file;
  change.rule = "function-removed";
  change.severity = Severity::breaking;
  return change;
}

Change new_include(const std::string& from, const std::string& to) {
  Change change;
  change.id = from + to;
  change.change = ChangeType::added;
  change.kind = "edge";
  change.relation = Relation::includes;
  change.from = change.file = from;
  change.to = to;
  change.rule = "include-added";
  change.impact = {1, {from, to}};
  return change;
}

ChangeSet set_of(std::vector<Change> changes) {
  ChangeSet set;
  set.compared_api = true;
  set.changes = std::move(changes);
  return set;
}

} // namespace

TEST_CASE("every format tells the same story") {
  const Scratch scratch;
  const std::string filter = scratch.write("filter.toml", "exclude = '**/Star.hpp'\n");
  const std::string accept =
      scratch.write("accept.toml", "[[accept]]\nname = 'degrees'\nreason = 'as planned'\n");
  for (const std::vector<std::string>& format : every_format) {
    CAPTURE(format.back());
    for (const std::string part : {"maps", "html", "xml"}) {
      CAPTURE(part);
      const Outcome outcome = run_on_sketch(format, part);
      CHECK(outcome.status == 0);
      for (const char* name : {"Blob.hpp", "Star.hpp", "sketch::Star"}) {
        CHECK(holds(outcome.out, name));
      }
      // A new include is no news to users.
      CHECK(holds(outcome.out, "Pixel.hpp") == (format.back() != "notes"));
      CHECK(holds(outcome.out, "perimeter") == (part != "maps"));
      CHECK(run_on_sketch(format, part, {"--jobs", "1"}).out == outcome.out);
    }
    CHECK(run_on_sketch(format, "xml", {"--fail-on", "breaking"}).status == 1);

    const Outcome filtered = run_on_sketch(format, "xml", {"--config", filter});
    CHECK(holds(filtered.out, "sketch::Blob"));
    CHECK_FALSE(holds(filtered.out, "sketch::Star"));

    // JSON and the review mark an accepted change, users are told of it, and the rest drop it.
    const Outcome accepted =
        run_on_sketch(format, "xml", {"--config", accept, "--fail-on", "function-removed"});
    const bool marks = format.back() == "json" || format.back() == "review";
    CHECK(accepted.status == 0);
    CHECK(holds(accepted.out, "as planned") == marks);
    CHECK(holds(accepted.out, "sketch::degrees") == (marks || format.back() == "notes"));
  }
}

TEST_CASE("no format states an unconfirmed change as fact") {
  Change doubt = removal_of("ghost", "a.h");
  doubt.confirmed = false;
  doubt.reason = "its page is missing";
  const ChangeSet changes = set_of({doubt});
  for (const std::string& text : {render(changes, Format::markdown), render(changes, Format::sarif),
                                  render(changes, Format::github), render_review(changes),
                                  render_notes(changes, {}, {.all = true})}) {
    CAPTURE(text);
    CHECK(holds(text, "Possibly removed"));
    CHECK(holds(text, "its page is missing"));
    CHECK_FALSE(holds(text, "Removed"));
    CHECK_FALSE(holds(text, "::error"));
  }
  CHECK(holds(render(changes, Format::sarif), R"("level": "none")"));
  CHECK_FALSE(holds(render_notes(changes), "ghost"));
  CHECK(holds(render_notes(changes), "1 possible change"));
}

TEST_CASE("names from the input stay text") {
  Change odd = removal_of("Box<T>::operator|", "a,b:100% c.h");
  odd.detail = "<b>50%</b>\n::error::*x* @all";
  const ChangeSet changes = set_of({odd, new_include("say \"hi\".h", "a`b|c.h")});

  const std::string markdown = render(changes, Format::markdown);
  CHECK(holds(markdown, "| Removed `Box<T>::operator\\|`: &lt;b&gt;50%&lt;/b&gt; ::error::\\*x\\* "
                        "@&#8203;all. |"));
  Change deprecated = odd;
  deprecated.change = ChangeType::deprecated;
  deprecated = with_grounds(deprecated, {.findings = {finding_of<RuleId::deprecated>()}});
  deprecated.severity = Severity::notable;
  deprecated.deprecation = odd.detail;
  CHECK(holds(render_notes(set_of({deprecated})),
              "- `Box<T>::operator|`: `<b>50%</b>` ::error::\\*x\\* `@all`."));

  const std::string github = render(changes, Format::github);
  CHECK(holds(github, "::error file=a%2Cb%3A100%25 c.h,title=function-removed::"));
  CHECK(holds(github, "50%25</b>%0A::error::"));

  const auto result =
      nlohmann::json::parse(render(changes, Format::sarif))["runs"][0]["results"][0];
  CHECK(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] ==
        "a%2Cb%3A100%25%20c.h");

  const std::string review = render_review(changes);
  CHECK(holds(review, "n0[\"say #34;hi#34;.h\"]"));
  CHECK(holds(review, "→ `` a`b\\|c.h `` |"));
  CHECK(markdown_text("m_size _x_ [a](b)") == "m_size \\_x\\_ \\[a\\](b)");
}

TEST_CASE("SARIF declares each rule that it uses, and places a change on its line") {
  const auto log = run_on_sketch({"--format", "sarif"}, "xml").json();
  CHECK(log["version"] == "2.1.0");
  Lines declared;
  Lines used;
  for (const auto& rule : log["runs"][0]["tool"]["driver"]["rules"]) {
    declared.insert(rule["id"].get<std::string>());
  }
  for (const auto& result : log["runs"][0]["results"]) {
    used.insert(result["ruleId"].get<std::string>());
    if (result["ruleId"] == "pure-virtual-added") {
      const auto& place = result["locations"][0]["physicalLocation"];
      CHECK(result["level"] == "error");
      CHECK(place["artifactLocation"]["uri"] == "include/sketch/Shape.hpp");
      CHECK(place["region"]["startLine"].get<int>() > 0);
    }
  }
  CHECK(used.contains("pure-virtual-added"));
  CHECK(declared == used);
}

TEST_CASE("what goes to GitHub fits its limits, has the worst first, and says what was cut") {
  ChangeSet changes;
  for (int i = 0; i < 25'002; ++i) {
    changes.changes.push_back(
        removal_of("f" + std::to_string(i), "include/some/folder/" + std::to_string(i) + ".h"));
    changes.changes.back().severity = i < 25'001 ? Severity::notable : Severity::breaking;
  }
  changes.changes.front().accepted = "as planned";
  const nlohmann::json run = nlohmann::json::parse(render(changes, Format::sarif))["runs"][0];
  CHECK(run["results"].size() == 25'000);
  CHECK(run["results"][0]["level"] == "error");
  CHECK(run["results"][0]["locations"][0]["physicalLocation"]["region"]["startLine"] == 1);
  CHECK(run["tool"]["driver"]["rules"][0].contains("fullDescription"));
  CHECK(run["tool"]["driver"]["rules"][0].contains("help"));
  CHECK(holds(run["invocations"].dump(), "Left out: the 1 least serious result."));

  const std::string annotations = render(changes, Format::github);
  CHECK(annotations.find("::error") < annotations.find("::warning"));
  CHECK(holds(annotations, "24990 more are in the step's log"));

  for (Change& change : changes.changes) {
    change.name += std::string(40, 'x');
  }
  const std::string summary = render(changes, Format::markdown);
  CHECK(summary.size() < 1 << 20);
  CHECK(holds(summary, "f25001"));
  CHECK(holds(summary, "would not fit a job summary"));
}

TEST_CASE("a review leads with its verdict and the include that leaks") {
  for (const std::string part : {"maps", "xml"}) {
    const std::string review = run_on_sketch({"review"}, part).out;
    CHECK(review.starts_with(review_marker));
    CHECK(holds(review, "**One new public → private include. No new cycle. API: "));
    CHECK(holds(review, "**Violations**\n\n| Include change | Effect |\n| --- | --- |\n| + "
                        "`Canvas.hpp` → `Pixel.hpp`"));
    CHECK(holds(review,
                part == "maps"
                    ? "include**; adds 10 headers to 5 public headers in all; 6 more files reach it"
                    : "include**; adds 50 lines to 5 public headers in all"));
    CHECK(holds(review, "| − `Canvas.hpp` → `include/sketch/io/Util.hpp` | **users may have leaned "
                        "on it**; takes "));
    CHECK(holds(review, "as the docs lack the headers' text") == (part == "maps"));
    CHECK(holds(review, "```mermaid\n"));
    CHECK(holds(review, "graphs shifted") == (part == "maps"));
  }
}

TEST_CASE("no verdict says that nothing changed when all changes are accepted") {
  ChangeSet changes = compare_paths(sketch("old", "html"), sketch("new", "html"));
  for (Change& change : changes.changes) {
    change.accepted = "planned";
  }
  for (const Format format : {Format::text, Format::markdown, Format::github}) {
    CHECK(holds(render(changes, format), "Only accepted changes"));
  }
  CHECK(holds(render_review(changes), "Only accepted changes"));
}

TEST_CASE("a review names the cycles made and broken, but not an accepted one") {
  Change closing = new_include("b.h", "a.h");
  closing.rule = "include-cycle-added";
  closing.severity = Severity::notable;
  ChangeSet changes = set_of({closing, removal_of("f", "a.h")});
  changes.cycles = {{ChangeType::added, {"a.h", "b.h"}}, {ChangeType::removed, {"c.h"}}};
  CHECK(holds(render_review(changes), "One new cycle."));
  CHECK(holds(render_review(changes), "- Made: `a.h` → `b.h` → `a.h`\n- Broken: `c.h` → `c.h`\n"));
  changes.changes.front().accepted = "for now";
  CHECK(holds(render_review(changes), "No confirmed new cycle."));
}

TEST_CASE("a review of any size fits a comment, and says what it cut") {
  ChangeSet changes = set_of({});
  for (int i = 0; i < 1000; ++i) {
    const std::string name = "n" + std::to_string(i);
    changes.changes.push_back(removal_of(name + "::" + std::string(80, 'f'), "a.h"));
    changes.changes.push_back(new_include(name + ".h", "b.h"));
  }
  const std::string review = render_review(changes);
  CHECK(review.size() <= max_review_size);
  CHECK(review.size() > max_review_size / 2);
  CHECK(holds(review, "API: 1000 breaking changes"));
  CHECK(holds(review, "more lines did not fit"));
  CHECK(holds(review, "</details>"));
  CHECK(render_review(set_of({removal_of(std::string(max_review_size, 'x'), "")})).size() < 1000);
}

} // namespace doxdiff::test
