#include "support/harness.hpp"

#include "model/sides.hpp"
#include "publish/markup.hpp"
#include "support/rule_expectations.hpp"

#include <doxdiff/render.hpp>

#include <algorithm>

// Each rule's own example and near miss, as Doxygen documents them.

namespace doxdiff::test {
namespace {

/// `folder` is "listed/" for the sets that have source listings.
ChangeSet compare_stages(const std::string& later, const std::string& part,
                         const std::string& folder = "") {
  CompareOptions options;
  options.public_paths = {"*/*.h", "*/*.c", "*/*.py", "*/sub"};
  return compare_paths(fixture("rules/" + folder + "before/" + part),
                       fixture("rules/" + folder + later + "/" + part), options);
}

bool is_about(const Change& change, const Rule& rule) {
  const std::string id(rule.id);
  const std::string scope = "case_" + replaced(id, "-", "_");
  const std::string name = change.relation ? change.from : change.name;
  const bool is_own_page = change.kind == "page" &&
                           holds(std::string(rule.before) + std::string(rule.after), change.name);
  return change.file.starts_with(id + "/") || name.starts_with(id + "/") || name == scope ||
         name.starts_with(scope + "::") || is_own_page;
}

/// Each rule that fires in the rule's own folder, with the detail of a change that it fires on.
std::map<std::string, std::string> fired_for(const Rule& rule, const ChangeSet& changes) {
  std::map<std::string, std::string> details;
  for (const Change& change : changes.changes) {
    if (change.confirmed && is_about(change, rule)) {
      // What is left open depends on how much the set shows.
      const std::string detail = change.detail.substr(0, change.detail.find("; may break"));
      details.try_emplace(change.rule, detail);
      for (const std::string& other : change.other_rules) {
        details.try_emplace(other, detail);
      }
    }
  }
  return details;
}

Lines near_miss_rules(const Rule& rule, const ChangeSet& changes) {
  Lines ids;
  for (const auto& entry : fired_for(rule, changes)) {
    ids.insert(entry.first);
  }
  // They go with nearly every removal, and with nearly every addition.
  for (const std::string usual : {"removed-without-deprecation", "undocumented-added"}) {
    if (rule.id != usual) {
      ids.erase(usual);
    }
  }
  return ids;
}

} // namespace

TEST_CASE("the fixtures were generated from today's table of rules") {
  CHECK(slurp(fixture("rules/rules.json")) == explain("", Format::json));
}

TEST_CASE("the manual's page of rules is today's table") {
  CHECK(slurp(project_path("docs/rules.md")) == explain("", Format::markdown));
}

TEST_CASE("each rule fires on its example, and its near miss fires what it should") {
  for (const auto& source : std::set<std::pair<std::string, std::string>>{
           {"html", ""}, {"xml", ""}, {"html", "listed/"}, {"xml", "listed/"}}) {
    const std::string& part = source.first;
    const bool is_listed = !source.second.empty();
    const ChangeSet example = compare_stages("after", part, source.second);
    const ChangeSet near_miss = compare_stages("near_miss", part, source.second);
    for (const Rule& rule : all_rules()) {
      INFO(std::string(rule.id), " from ", source.second, part);
      if (!is_listed && rule.why.ends_with("This needs source listings.")) {
        continue;
      }
      // The configuration fires some, maps one, a compiler two, and some are of no change. Other
      // tests cover them.
      const bool configured =
          is_configured_rule(*find_rule_id(rule.id)) || is_site_rule(*find_rule_id(rule.id)) ||
          rule.id == "header-no-longer-shown" || rule.why.ends_with("This needs --verify.");
      const bool beyond_pages = part == "html" && !is_listed &&
                                rule.why.ends_with("Pages show this only in their listings.");
      const auto details = fired_for(rule, example);
      const auto own = details.find(std::string(rule.id));
      const Expectation expected = expectation_for(*find_rule_id(rule.id));
      CHECK((own != details.end()) == (!configured && !beyond_pages));
      CHECK((own == details.end() ? expected.detail : own->second) == expected.detail);
      Lines others;
      for (const RuleId other : expected.near_miss) {
        others.emplace(rule_of(other).id);
      }
      CHECK(near_miss_rules(rule, near_miss) == others);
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
  CHECK(change_named(from_pages, summary).id ==
        change_named(compare_stages("after", "html", "listed/"), summary).id);
}

} // namespace doxdiff::test
