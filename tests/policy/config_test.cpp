#include "support/harness.hpp"

#include <doxdiff/config.hpp>
#include <doxdiff/error.hpp>
#include <doxdiff/gate.hpp>

namespace doxdiff::test {
namespace {

ChangeSet compare_with(const Config& config, const std::string& part = "xml") {
  return compare(load(sketch("old", part)), load(sketch("new", part)), {}, config);
}

Config config_from(const std::string& text) {
  const Scratch scratch;
  return read_config(scratch.write("doxdiff.toml", text));
}

const std::string leak = "added includes include/sketch/Canvas.hpp -> src/raster/Pixel.hpp";
/// The sketch has warnings of its own.
std::vector<Diagnostic> warnings_about_config(const ChangeSet& changes) {
  std::vector<Diagnostic> warnings = changes.diagnostics;
  std::erase_if(warnings, [](const Diagnostic& warning) { return !holds(warning.file, ".toml"); });
  return warnings;
}

const std::string drop = "removed includes include/sketch/Canvas.hpp -> include/sketch/io/Util.hpp";

} // namespace

TEST_CASE("every key of the format 1 sample takes effect") {
  const Config config = read_config(project_path("fixtures/config/format-1.toml"));
  const ChangeSet changes = compare_with(config);
  CHECK(warnings_about_config(changes).empty());
  CHECK(changes.has_public_paths);
  CHECK_FALSE(confirmed(changes).contains("added header src/raster/Version.hpp"));
  CHECK_FALSE(confirmed(changes).contains("deprecated function sketch::io::exists"));
  CHECK(change_named(changes, drop).severity == Severity::notable);
  CHECK(change_named(changes, leak).rule == "forbidden-include");
  CHECK(change_named(changes, "removed function sketch::degrees").accepted ==
        "announced in 1.4 – see the guide");

  Lines failing;
  for (const Change* change : failing_changes(changes, config.fail_on)) {
    failing.insert(summary_of(*change));
  }
  CHECK(failing == Lines{leak, "added method sketch::Shape::perimeter",
                         "removed enumerator sketch::Stroke::wavy"});
}

TEST_CASE("a wrong configuration is refused with its line and cause") {
  const std::map<std::string, std::string> cases{
      {"abi = true\npubilc = []\n", ":2: unknown key \"pubilc\""},
      {"[[accept]]\nid = \"a\"\nreason = \"b\"\nwhy = \"c\"\n", ":4: unknown key \"why\""},
      {"\n[[accept]]\nid = \"a\"\n", ":2: [[accept]] needs a reason"},
      {"[[accept]]\nreason = \"all\"\n", ":1: [[accept]] needs one of"},
      {"[accept]\nid = \"a\"\n", ":1: write each entry of accept under"},
      {"[[forbid]]\nfrom = \"a\"\n", ":1: [[forbid]] needs both"},
      {"[severity]\nno-such = \"info\"\n", ":2: unknown rule \"no-such\""},
      {"[severity]\ndeprecated = \"high\"\n", ":2: deprecated must be"},
      {"fail_on = [\"braking\"]\n", ":1: unknown rule"},
      {"public = [1]\n", ":1: public takes text"},
      {"abi = \"yes\"\n", ":1: abi must be true or false"},
      {"format = 2\nnew_key = 1\n", ":1: this doxdiff reads only format = 1"},
      {"\n\npublic = [\n", "doxdiff.toml:3: "}};
  for (const auto& entry : cases) {
    CHECK_THROWS_WITH_AS(config_from(entry.first), doctest::Contains(entry.second.c_str()), Error);
  }
}

TEST_CASE("an empty file, a byte order mark and CRLF are all fine") {
  CHECK(config_from("").public_paths.empty());
  CHECK(config_from("\xEF\xBB\xBFpublic = \"api\"\r\n").public_paths ==
        std::vector<std::string>{"api"});
}

TEST_CASE("an acceptance or a ban that matches nothing is a warning with its line") {
  const ChangeSet changes = compare_with(config_from(
      "[[forbid]]\nfrom = \"ui/\"\nto = \"src/\"\n[[accept]]\nid = \"0\"\nreason = \"stale\"\n"));
  const std::vector<Diagnostic> warnings = warnings_about_config(changes);
  REQUIRE(warnings.size() == 2);
  CHECK(warnings[0].file.ends_with("doxdiff.toml:1"));
  CHECK(warnings[1].file.ends_with("doxdiff.toml:4"));
  CHECK(warnings[1].level == Diagnostic::Level::warning);
}

TEST_CASE("filters reach layouts, reach and the version advice, from maps alone") {
  const ChangeSet changes = compare_with(config_from("exclude = ['include', 'sketch::*']"), "maps");
  CHECK(confirmed(changes).contains("added header src/raster/Version.hpp"));
  for (const std::string& line : confirmed(changes)) {
    CHECK_FALSE(holds(line, "Blob"));
  }
  for (const LayoutChange& graph : changes.layout.graphs) {
    CHECK_FALSE(graph.graph.starts_with("include/"));
  }
  for (const ReachChange& reach : changes.reach) {
    CHECK(reach.header.starts_with("src/"));
  }
  CHECK(compare_with(config_from("public = 'include'\ninclude = 'src'")).version.needed ==
        Bump::patch);
}

TEST_CASE("an include glob that would hide everything is an error") {
  CHECK_THROWS_WITH_AS(compare_with(config_from("include = 'inculde/'")),
                       doctest::Contains("\"inculde/\" matches no file"), Error);
}

TEST_CASE("a ban holds in one direction, and calls for no major version") {
  const std::string scope = "public = 'include'\ninclude = 'src'\n[[forbid]]\n";
  const ChangeSet changes = compare_with(config_from(scope + "from = '*.cpp'\nto = '**/io'"));
  CHECK(failing_changes(changes, {"forbidden-include"}).size() == 1);
  CHECK(changes.version.needed == Bump::patch);
  CHECK(failing_changes(compare_with(config_from(scope + "from = '**/io'\nto = '*.cpp'")),
                        {"forbidden-include"})
            .empty());
}

} // namespace doxdiff::test
