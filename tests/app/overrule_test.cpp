// The maintainer's last word, and the counts and advice that follow from it.

#include "support/harness.hpp"

#include "cxx/tokens.hpp"
#include "support/from_source.hpp"

namespace doxdiff::test {
namespace {

Outcome run_with(const std::string& config, std::vector<std::string> words) {
  static const Documented before(
      "#define KIT_VERSION_MAJOR 1\nnamespace kit { void gone(); void kept(); }");
  static const Documented after(
      "#define KIT_VERSION_MAJOR 1\nnamespace kit { void kept(); int fresh(int); }");
  const Scratch scratch;
  words.insert(words.end(), {before.path("xml"), after.path("xml"), "--config",
                             scratch.write("doxdiff.toml", config)});
  return run_doxdiff(words);
}

const std::string gone = "name = 'kit::gone'\nreason = 'never shipped'\n";

} // namespace

TEST_CASE("a finding that is called wrong leaves the notes, the gate and the advice") {
  const std::string config = "[[overrule]]\nas = 'wrong'\n" + gone;
  CHECK(run_with("", {"--fail-on", "function-removed"}).status == 1);
  CHECK(run_with(config, {"--fail-on", "function-removed"}).status == 0);
  CHECK_FALSE(holds(run_with(config, {"notes"}).out, "gone"));
  const nlohmann::json json = run_with(config, {"--format", "json"}).json();
  CHECK(json["version"]["needed"] == "minor");
  CHECK(json["changes"][1]["overruled"] == "never shipped");
}

TEST_CASE("a finding that is called less serious stays, as that") {
  const std::string config = "[[overrule]]\nas = 'notable'\n" + gone;
  CHECK(run_with(config, {"--fail-on", "breaking"}).status == 0);
  CHECK(holds(run_with(config, {"notes"}).out, "### Changed\n\n- Removed `kit::gone`.\n"));
  CHECK(holds(run_with(config, {}).out, "none breaking: the next release needs a minor bump"));
}

TEST_CASE("what matches nothing is a warning") {
  CHECK(holds(run_with("[[overrule]]\nas = 'info'\nname = 'kit::other'\nreason = 'old'\n", {}).out,
              "doxdiff.toml:1: this [[overrule]] matches no change"));
  CHECK(holds(run_with("\nexclude = ['gone']\n", {}).out,
              "doxdiff.toml:2: exclude \"gone\" matches nothing"));
  CHECK_FALSE(holds(run_with("exclude = ['kit::kept', 'api.h', '::KIT_*']\n", {}).out, "warning"));
  CHECK(holds(run_with("[[overrule]]\n" + gone, {}).err, "needs as = "));
}

TEST_CASE("an accepted break is not called none, and a review asks for no bump") {
  CHECK(holds(run_with("[[accept]]\n" + gone, {}).out,
              "1 change, and 1 accepted break: the next release needs a major bump"));
  CHECK(holds(run_with("[[accept]]\n" + gone, {"review"}).out, "API: 1 accepted break."));
  CHECK_FALSE(holds(run_with("", {"review"}).out, "bump"));
}

TEST_CASE("a warning is given once where the report and the log go to one place") {
  const Scratch scratch;
  const std::string config = scratch.write("doxdiff.toml", "exclude = ['nowhere']");
  for (const std::string command : {"diff", "review", "notes", "diff --format markdown",
                                    "diff --format json", "diff --format github"}) {
    const std::string line = std::string(DOXDIFF_PROGRAM) + " " + command + " " +
                             sketch("old", "xml") + " " + sketch("new", "xml") + " --config " +
                             config;
    CHECK_MESSAGE(run_program({"sh", "-c", line + " 2>&1 | grep -c 'matches nothing'"}).out ==
                      "1\n",
                  command);
  }
}

} // namespace doxdiff::test
