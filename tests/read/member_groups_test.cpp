#include "support/harness.hpp"

#include "model/snapshot.hpp"

// The rows of a group with no name follow a page's last section with no heading between. XML has
// no such trouble, and so is the truth here.

namespace doxdiff::test {
namespace {

const std::vector<std::string> versions{"1.9.1", "1.18.0"};

Lines members_of(const DocSet& set) {
  Lines lines;
  for (const Symbol& symbol : set.snapshot().symbols) {
    if (!symbol.is_class()) {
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
    const Lines from_pages = members_of(load(fixture("groups/" + version + "/all/html")));
    CHECK(from_pages == members_of(load(fixture("groups/" + version + "/all/xml"))));
    CHECK(from_pages.contains("public method AfterFields: int measure() const"));
  }
}

TEST_CASE("with no details to go by, a row that may be a group's has unknown access") {
  for (const std::string& version : versions) {
    INFO(version);
    const std::string site = fixture("groups/" + version + "/documented");
    const Lines from_pages = members_of(load(site + "/html"));
    CHECK(from_pages.contains("unknown method AfterInherited: void reset()"));
    CHECK(from_pages.contains("protected field AfterInherited: int m_limit"));
    CHECK(compare_paths(site + "/html", site + "/html").changes.empty());
    CHECK(confirmed(compare_paths(site + "/html", site + "/xml")) == Lines());
    CHECK(confirmed(compare_paths(site + "/html", fixture("groups/" + version + "/all/html"))) ==
          Lines());
  }
}

TEST_CASE("a field that is listed twice has not changed places with itself") {
  const std::string page = slurp(fixture("groups/1.9.1/all/xml/classAfterInherited.xml"));
  const DocSet set = load_files(
      {{"classAfterInherited.xml", replaced(page, "<name>depth</name>", "<name>m_limit</name>")}});
  REQUIRE(set.snapshot().named("AfterInherited", "m_limit").size() == 2);
  CHECK(compare(set, set).changes.empty());
}

} // namespace doxdiff::test
