#include "support/harness.hpp"

#include "report/html/change_data.hpp"
#include "report/wording/links.hpp"
#include <doxdiff/render.hpp>

namespace doxdiff::test {
namespace {

using Pieces = std::vector<std::string>;

nlohmann::json data_of(const ChangeSet& changes, const RenderOptions& options = {}) {
  const std::string page = render(changes, Format::html, options);
  const std::string opening = R"(id="report">)";
  const std::size_t begin = page.find(opening) + opening.size();
  return nlohmann::json::parse(page.substr(begin, page.find('<', begin) - begin));
}

ChangeSet sketch_report_changes() {
  return compare_paths(sketch("old", "html"), sketch("new", "html"));
}

} // namespace

TEST_CASE("only the tokens that differ are marked, and the spacing stays") {
  CHECK(mark_tokens("Ptr& get(int  a)", "Net* get(int a)") == Pieces{"", "Ptr&", " get(int  a)"});
  CHECK(mark_tokens("void f(int a)", "void f(int a, int b)") == Pieces{"void f(int a)"});
  CHECK(mark_tokens("f(s = \"a b c\")", "f(s = \"a x c\")") == Pieces{"f(s = \"a ", "b", " c\")"});
  CHECK(mark_tokens("", "int x") == Pieces{""});
}

TEST_CASE("only http, https and relative addresses become links") {
  CHECK(safe_link("https://a.example/v1", "x.html#y") == "https://a.example/v1/x.html#y");
  CHECK(safe_link("HTTP://a.example/", "x.html") == "HTTP://a.example/x.html");
  CHECK(safe_link("../v1:old", "d1/x.html") == "../v1:old/d1/x.html");
  for (const char* site : {"", "javascript:alert(1)", " javascript:x", "java\tscript:x", "data:,x",
                           "file:///etc", "//a.example", "\\\\a.example"}) {
    CAPTURE(site);
    CHECK(safe_link(site, "x.html").empty());
  }
  for (const char* page : {"", "javascript:alert(1)", "https://b.example/x.html", "/b.example"}) {
    CAPTURE(page);
    CHECK(safe_link("/", page).empty());
  }
}

TEST_CASE("every change is in exactly one row of the page") {
  const ChangeSet changes = sketch_report_changes();
  const nlohmann::json data = data_of(changes);
  std::multiset<std::string> listed;
  for (const auto& section : data["sections"]) {
    for (const auto& row : section["rows"]) {
      for (const auto& id : row["ids"]) {
        listed.insert(id.get<std::string>());
      }
    }
  }
  CHECK(listed.size() == changes.changes.size());
  for (const Change& change : changes.changes) {
    CHECK(listed.count(change.id) == 1);
  }
}

TEST_CASE("accepted changes are left out of the page and counted") {
  ChangeSet changes = sketch_report_changes();
  for (Change& change : changes.changes) {
    change.accepted = "planned";
  }
  const nlohmann::json data = data_of(changes);
  CHECK(data["accepted"] == changes.changes.size());
  CHECK(data["verdict"] == "Only accepted changes");
  CHECK(data["changes"].empty());
  CHECK(data["sections"].empty());
  CHECK(data["edges"].empty());
}

TEST_CASE("text from the input cannot end the page's data") {
  ChangeSet changes;
  changes.changes.push_back({.id = "1", .kind = "page", .name = "</script><!--\xff"});
  CHECK(data_of(changes)["changes"][0]["name"] == "</script><!--�");
}

TEST_CASE("the page says when it caps the layouts, and --layout lifts the cap") {
  ChangeSet changes;
  changes.layout.names = {"a.h"};
  for (const int distance : {10, 90}) {
    changes.layout.graphs.push_back({.graph = std::to_string(distance)});
    changes.layout.graphs.back().shifts.assign(70'000,
                                               {0, {0, 0, 9, 9}, {distance, 0, distance + 9, 9}});
  }
  const nlohmann::json capped = data_of(changes);
  CHECK(capped["layout"]["graphs"][0]["largest"] == 90);
  CHECK(capped["layout"]["graphs"][0].contains("boxes"));
  CHECK_FALSE(capped["layout"]["graphs"][1].contains("boxes"));
  CHECK(holds(capped["notices"].dump(), "--layout"));
  const nlohmann::json whole = data_of(changes, {.layout = true});
  CHECK(whole["layout"]["graphs"][1].contains("boxes"));
  CHECK(whole["notices"].empty());
}

TEST_CASE("the page says when it caps the graphs") {
  ChangeSet changes;
  for (int i = 0; i < 1000; ++i) {
    changes.changes.push_back({.id = std::to_string(i),
                               .change = ChangeType::added,
                               .kind = "edge",
                               .relation = Relation::includes,
                               .from = "a.h",
                               .to = std::to_string(i)});
  }
  const nlohmann::json data = data_of(changes);
  REQUIRE(data["edges"].size() == 1000);
  CHECK(data["edges"].front().contains("picture"));
  CHECK_FALSE(data["edges"].back().contains("picture"));
  CHECK(holds(data["notices"].dump(), "of 1000 include and inheritance changes"));
}

TEST_CASE("the page is the same whatever the thread count") {
  const auto page = [](const char* jobs) {
    return run_doxdiff({sketch("old", "html"), sketch("new", "html"), "--format=html", "-j", jobs});
  };
  const Outcome first = page("1");
  CHECK(first.out.starts_with("<!DOCTYPE html>"));
  CHECK(first.out == page("4").out);
}

} // namespace doxdiff::test
