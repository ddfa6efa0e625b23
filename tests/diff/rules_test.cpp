#include "support/harness.hpp"

#include <doxdiff/render.hpp>

#include <algorithm>

// Each rule's own example and near miss, as Doxygen documents them.

namespace doxdiff::test {
namespace {

ChangeSet compare_stages(const std::string& later, const std::string& part) {
  CompareOptions options;
  options.public_paths = {"*/*.h", "*/*.c", "*/sub"};
  return compare_paths(fixture("rules/before/" + part), fixture("rules/" + later + "/" + part),
                       options);
}

bool is_about(const Change& change, const Rule& rule) {
  const std::string id(rule.id);
  const std::string scope = "case_" + replaced(id, "-", "_");
  const std::string name = change.relation ? change.from : change.name;
  const bool is_own_page = change.kind == "page" &&
                           holds(std::string(rule.before) + std::string(rule.after), change.name);
  return change.file.starts_with(id + "/") || name.starts_with(scope + "::") || is_own_page;
}

bool fires(const ChangeSet& changes, const Rule& rule) {
  return std::any_of(changes.changes.begin(), changes.changes.end(), [&](const Change& change) {
    return change.confirmed && is_about(change, rule) &&
           (change.rule == rule.id ||
            std::count(change.other_rules.begin(), change.other_rules.end(), rule.id) > 0);
  });
}

} // namespace

TEST_CASE("the fixtures were generated from today's table of rules") {
  CHECK(slurp(fixture("rules/rules.json")) == explain("", Format::json));
}

TEST_CASE("the manual's page of rules is today's table") {
  CHECK(slurp(project_path("docs/rules.md")) == explain("", Format::markdown));
}

TEST_CASE("each rule fires on its example and not on its near miss") {
  for (const std::string part : {"html", "xml"}) {
    const ChangeSet example = compare_stages("after", part);
    const ChangeSet near_miss = compare_stages("near_miss", part);
    for (const Rule& rule : all_rules()) {
      INFO(std::string(rule.id), " from ", part);
      // The configuration fires this one, and the policy's tests cover it.
      const bool configured = rule.id == "forbidden-include";
      const bool beyond_pages = part == "html" && rule.why.ends_with("Pages do not show this.");
      CHECK(fires(example, rule) == (!configured && !beyond_pages));
      CHECK_FALSE(fires(near_miss, rule));
    }
  }
}

TEST_CASE("pages and XML of the same examples do not differ") {
  for (const std::string stage : {"before", "after", "near_miss"}) {
    CHECK(confirmed(compare_paths(fixture("rules/" + stage + "/html"),
                                  fixture("rules/" + stage + "/xml"))) == Lines());
  }
}

TEST_CASE("every change has an id of its own, which does not depend on the format read") {
  const ChangeSet from_pages = compare_stages("after", "html");
  std::set<std::string> ids;
  for (const Change& change : from_pages.changes) {
    CHECK_MESSAGE(ids.insert(change.id).second, summary_of(change));
  }
  const std::string summary = "changed function case_return_type_changed::f";
  CHECK(change_named(from_pages, summary).id ==
        change_named(compare_stages("after", "xml"), summary).id);
}

} // namespace doxdiff::test
