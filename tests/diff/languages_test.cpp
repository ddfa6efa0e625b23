#include "support/harness.hpp"

// C, Java and Python, by three Doxygen versions that are each tuned for another language.

namespace doxdiff::test {
namespace {

const std::vector<std::string> versions{"1.9.1", "1.9.7", "1.18.0"};

std::string site(const std::string& version, const std::string& side, const std::string& part) {
  return fixture("languages/" + version + "/" + side + "/" + part);
}

} // namespace

TEST_CASE("unchanged source in other languages gives no confirmed change") {
  std::map<std::string, DocSet> sets;
  for (const std::string& version : versions) {
    for (const std::string part : {"html", "xml", "project.tag"}) {
      sets.emplace(version + "/" + part, load(site(version, "old", part)));
    }
  }
  for (const auto& a : sets) {
    for (const auto& b : sets) {
      INFO(a.first, " against ", b.first);
      CHECK(confirmed(compare(a.second, b.second)) == Lines());
    }
  }
}

TEST_CASE("real changes in other languages are found, and break their users") {
  for (const std::string& version : versions) {
    for (const std::string part : {"html", "xml"}) {
      INFO(version, "/", part);
      const ChangeSet changes =
          compare_paths(site(version, "old", part), site(version, "new", part));
      CHECK(confirmed(changes) ==
            Lines{"changed function ledger_add", "added enumerator ledger_side::LEDGER_NONE",
                  "changed class cart::Book", "removed inherits cart::Book -> cart::Item",
                  "changed method cart::Item::price",
                  "removed method com::example::shop::Till::open"});
      CHECK(change_named(changes, "removed method com::example::shop::Till::open").severity ==
            Severity::breaking);
    }
  }
}

} // namespace doxdiff::test
