#include "support/harness.hpp"

#include "model/signature.hpp"
#include "model/snapshot.hpp"

// Rows of a page that are easy to misread; fixtures/rows says why. XML is the truth here.

namespace doxdiff::test {
namespace {

const std::vector<std::string> versions{"1.9.4", "1.18.0"};

Lines grouped_members(const DocSet& set) {
  Lines lines;
  for (const Symbol& symbol : set.snapshot().symbols) {
    if (symbol.scope.starts_with("After") || symbol.scope == "units") {
      lines.insert(std::string(to_string(symbol.access)) + " " + std::string(kind_name(symbol)) +
                   " " + symbol.scope + ": " + signature(symbol));
    }
  }
  return lines;
}

} // namespace

TEST_CASE("pages give the members of nameless groups as XML does") {
  for (const std::string& version : versions) {
    INFO(version);
    const Lines from_pages = grouped_members(load(fixture("rows/" + version + "/all/html")));
    CHECK(from_pages == grouped_members(load(fixture("rows/" + version + "/all/xml"))));
    CHECK(from_pages.contains("public method AfterFields: int measure() const"));
  }
}

TEST_CASE("with no details to go by, a row that may be a group's has unknown access") {
  for (const std::string& version : versions) {
    INFO(version);
    const std::string site = fixture("rows/" + version + "/documented");
    const Lines from_pages = grouped_members(load(site + "/html"));
    CHECK(from_pages.contains("unknown method AfterInherited: void reset()"));
    CHECK(from_pages.contains("protected field AfterInherited: int m_limit"));
  }
}

TEST_CASE("no format, version or EXTRACT_ALL makes a change of the same source") {
  std::map<std::string, DocSet> sets;
  for (const std::string& version : versions) {
    for (const std::string part : {"/all/html", "/all/xml", "/documented/html"}) {
      sets.emplace(version + part, load(fixture("rows/" + version + part)));
    }
  }
  for (const auto& a : sets) {
    for (const auto& b : sets) {
      INFO(a.first, " against ", b.first);
      CHECK(confirmed(compare(a.second, b.second)) == Lines());
    }
  }
}

TEST_CASE("an inherited enum's description goes to no other member") {
  const DocSet set = load(fixture("rows/1.9.4/all/html"));
  REQUIRE(set.snapshot().named("AfterInherited", "Depth").size() == 1);
  CHECK(set.snapshot().named("AfterInherited", "Depth").front().brief.empty());
}

TEST_CASE("a base keeps the member that another class's page lists too") {
  for (const std::string& version : versions) {
    INFO(version);
    const DocSet set = load(fixture("rows/" + version + "/documented/html"));
    REQUIRE(set.snapshot().named("Source", "read").size() == 1);
    CHECK_FALSE(set.snapshot().named("Source", "read").front().is(Trait::phantom));
  }
}

TEST_CASE("what doxdiff 0.1 misread and stored is no change, and the rest is still compared") {
  const DocSet stored = load(project_path("fixtures/snapshots/format-1-reading-1.doxdiff"));
  const Scratch scratch;
  const std::string site = scratch.copy(fixture("rows/1.9.4/documented/html"), "html");
  for (const ChangeSet& changes : {compare(stored, load(site)), compare(load(site), stored)}) {
    CHECK(changes.changes.empty());
    REQUIRE(changes.diagnostics.size() == 1);
    CHECK(holds(changes.diagnostics.front().message, "write it again"));
  }
  scratch.write("html/classPlain.html",
                replaced(slurp(site + "/classPlain.html"), ">run<", ">walk<"));
  CHECK(confirmed(compare(stored, load(site))) ==
        Lines{"added method Plain::walk", "removed method Plain::run"});
}

TEST_CASE("a field that is listed twice has not changed places with itself") {
  const std::string page = slurp(fixture("rows/1.9.4/all/xml/classAfterInherited.xml"));
  const DocSet set = load_files(
      {{"classAfterInherited.xml", replaced(page, "<name>depth</name>", "<name>m_limit</name>")}});
  REQUIRE(set.snapshot().named("AfterInherited", "m_limit").size() == 2);
  CHECK(compare(set, set).changes.empty());
}

} // namespace doxdiff::test
