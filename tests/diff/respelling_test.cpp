// The edits of fixtures/verdicts, each judged as a whole.

#include "support/harness.hpp"

#include "support/from_source.hpp"

#include <sstream>

namespace doxdiff::test {
namespace {

struct Edit {
  std::string before;
  std::string after;
};

/// A blank line starts an edit, whose old lines start with "-" and whose new ones with "+".
std::vector<Edit> edits_in(const std::string& fixture) {
  std::vector<Edit> edits;
  std::istringstream text(slurp(project_path("fixtures/verdicts/" + fixture)));
  for (std::string line; std::getline(text, line);) {
    for (std::size_t at = line.find('@'); at != std::string::npos; at = line.find('@', at)) {
      line.replace(at, 1, std::to_string(edits.size()));
    }
    if (line.empty()) {
      edits.emplace_back();
    } else if (!edits.empty()) {
      (line.front() == '-' ? edits.back().before : edits.back().after) += line.substr(2) + "\n";
    }
  }
  REQUIRE(edits.size() > 1);
  return edits;
}

void check_edits(const std::string& fixture, bool break_uses) {
  const std::vector<Edit> edits = edits_in(fixture);
  const auto header = [](std::size_t place) { return "edit" + std::to_string(place) + ".h"; };
  Edit all;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    all.before += "// " + header(i) + "\n" + edits[i].before;
    all.after += "// " + header(i) + "\n" + edits[i].after;
  }
  const Documented before(all.before);
  const Documented after(all.after);
  for (const std::string part : {"html", "xml"}) {
    std::map<std::string, std::string> breaks;
    for (const Change& change : compare_paths(before.path(part), after.path(part)).changes) {
      if (change.confirmed && change.severity == Severity::breaking) {
        breaks[change.file] += change.name + ": " + change.rule + "\n";
      }
    }
    for (std::size_t i = 0; i < edits.size(); ++i) {
      INFO(part, "\n", edits[i].before, "to\n", edits[i].after, breaks[header(i)]);
      CHECK(breaks[header(i)].empty() != break_uses);
    }
  }
}

} // namespace

TEST_CASE("another spelling of the same interface is no break") {
  check_edits("harmless.txt", false);
}

TEST_CASE("what only looks like such a spelling is a break") {
  check_edits("breaking.txt", true);
}

} // namespace doxdiff::test
