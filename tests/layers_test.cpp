// The rules of docs/architecture.md that no compiler enforces.

#include "support/harness.hpp"

#include <regex>

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

/// The text of each source file, by its path below lib/src.
std::map<std::string, std::string> library_sources() {
  std::map<std::string, std::string> sources;
  for (const auto& entry : fs::recursive_directory_iterator(project_path("lib/src"))) {
    if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
      sources[entry.path().lexically_relative(project_path("lib/src"))] = slurp(entry.path());
    }
  }
  REQUIRE_FALSE(sources.empty());
  return sources;
}

} // namespace

TEST_CASE("a folder includes only those that it stands on") {
  const std::map<std::string, Lines> below{
      {"support", {}},
      {"cxx", {}},
      {"rules", {}},
      {"source", {}},
      {"model", {"cxx", "rules"}},
      {"doxygen", {"cxx", "model"}},
      {"read", {"cxx", "model", "doxygen"}},
      {"link", {"cxx", "model", "doxygen", "read"}},
      {"store", {"cxx", "model", "doxygen"}},
      {"load", {"cxx", "model", "doxygen", "source", "read", "link", "store", "generate"}},
      {"generate", {"cxx", "model", "source"}},
      {"diff", {"cxx", "model", "rules"}},
      {"policy", {"cxx", "model", "rules", "source"}},
      {"report", {"cxx", "model", "rules"}},
      {"verify", {"cxx", "model"}},
      {"compare", {"diff", "policy", "verify", "report"}},
      {"history", {"cxx", "model", "source", "load"}}};
  const std::regex include(R"re(#include "(\w+)/)re");
  for (const auto& source : library_sources()) {
    const std::string folder = source.first.substr(0, source.first.find('/'));
    const std::string head = source.second.substr(0, source.second.find("\nnamespace"));
    for (auto match = std::sregex_iterator(head.begin(), head.end(), include);
         match != std::sregex_iterator(); ++match) {
      const std::string used = (*match)[1];
      CHECK_MESSAGE((used == folder || used == "support" || below.at(folder).contains(used)),
                    source.first, " includes ", used);
    }
  }
}

TEST_CASE("the differ knows no format, and only its judges know capabilities") {
  for (const auto& source : library_sources()) {
    INFO(source.first);
    if (source.first.starts_with("diff/")) {
      CHECK_FALSE(holds(source.second, "provenance"));
      CHECK_FALSE(holds(source.second, "summary.doxygen"));
      CHECK((source.first.starts_with("diff/evidence/") || !holds(source.second, "capabilities")));
    }
  }
}

TEST_CASE("each source file has a header of its own") {
  for (const auto& source : library_sources()) {
    const fs::path header = fs::path(source.first).replace_extension(".hpp");
    CHECK_MESSAGE((fs::exists(project_path("lib/src") / header) ||
                   fs::exists(project_path("lib/include/doxdiff") / header.filename())),
                  source.first);
  }
}

} // namespace doxdiff::test
