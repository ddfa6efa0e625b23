#include "support/harness.hpp"

#include "cxx/scan/bare_code.hpp"
#include "model/snapshot.hpp"
#include "read/listing/listing_reader.hpp"
#include "support/from_source.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff::test {
namespace {

std::vector<std::string> outputs(const std::string& kind) {
  std::vector<std::string> paths;
  for (const std::string version : {"1.9.1", "1.9.4", "1.9.7", "1.13.2", "1.18.0"}) {
    for (const std::string part : {"html", "xml"}) {
      paths.push_back(fixture("listings/" + version + "/" + kind + "/" + part));
    }
  }
  return paths;
}

SourceListing listing_of(const std::string& path, const std::string& name) {
  const DocSet set = load(path);
  for (const SourceListing& listing : set.snapshot().listings) {
    if (set.snapshot().files()[listing.file].name == name) {
      return listing;
    }
  }
  throw std::runtime_error("no listing of " + name);
}

} // namespace

TEST_CASE("every version's listing gives the header's code, line for line") {
  for (const std::string kind : {"stripped", "whole"}) {
    for (const std::string& path : outputs(kind)) {
      INFO(path);
      CHECK(listing_of(path, "plain.h").code ==
            bare_code(slurp(project_path("fixtures/listings/plain.h"))));
    }
  }
}

TEST_CASE("code that a listing joins to a comment or a macro is in doubt, and is no change") {
  const std::string whole = outputs("whole").front();
  CHECK(listing_of(whole, "joined.h").code ==
        bare_code(slurp(project_path("fixtures/listings/joined.h"))));
  for (const std::string& path : outputs("stripped")) {
    INFO(path);
    const SourceListing listing = listing_of(path, "joined.h");
    CHECK_FALSE(holds(listing.code, "third"));
    CHECK((listing.is_doubtful("third") && listing.is_doubtful("fifth") &&
           listing.is_doubtful("last")));
    CHECK_FALSE(listing.is_doubtful("second"));
    CHECK(confirmed(compare_paths(whole, path)) == Lines());
    CHECK(confirmed(compare_paths(path, whole)) == Lines());
  }
}

TEST_CASE("a listing reads the same with other line ends, and a cut one is refused") {
  const std::string page = slurp(outputs("stripped").at(2) + "/plain_8h_source.html");
  for (const std::string end : {"\r\n", "\r"}) {
    CHECK(read_listing_page(replaced(page, "\n", end)).listing->code ==
          read_listing_page(page).listing->code);
  }
  CHECK_THROWS_AS(read_listing_page(page.substr(0, page.find("l00030"))), Error);
  CHECK_THROWS_AS(read_xml_listing(R"(<codeline lineno="2000000000"></codeline>)"), Error);
}

TEST_CASE("a listing that the index does not link to is left from an earlier run") {
  const Documented stale("int gone();");
  const Documented current("int other();", "VERBATIM_HEADERS = NO");
  std::filesystem::copy(stale.path("html/api_8h_source.html"), current.path("html"));
  CHECK(fired(compare_paths(stale.path("html"), current.path("html"))) ==
        Lines{"function-removed gone", "symbol-added other"});
}

} // namespace doxdiff::test
