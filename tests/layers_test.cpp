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

/// A public header counts as a file of the folder that defines what it declares.
std::string place_of_public(const std::string& name) {
  static const std::map<std::string, std::vector<std::string>> headers{
      {"support", {"error", "system"}},
      {"rules", {"rules"}},
      {"model",
       {"change_set", "diagnostic", "doc_edit", "doc_set", "graph_types", "options", "site_changes",
        "structure"}},
      {"source", {"url"}},
      {"store", {"snapshot_file"}},
      {"generate", {"starter_config"}},
      {"load", {"load"}},
      {"policy", {"config", "gate"}},
      {"digest", {"history"}},
      {"redirects", {"redirects"}},
      {"report/options", {"render_options"}},
      {"report", {"render"}},
      {"report/graph", {"change_graph"}},
      {"report/notes", {"notes"}},
      {"report/review", {"review"}},
      {"compare", {"check", "compare"}}};
  for (const auto& [folder, stems] : headers) {
    if (std::ranges::count(stems, fs::path(name).stem().string()) > 0) {
      return folder + "/" + name;
    }
  }
  FAIL("no folder owns the public header ", name);
  return {};
}

/// Each file and one that it includes.
std::set<std::pair<fs::path, fs::path>> library_includes() {
  std::map<std::string, std::string> files = library_sources();
  for (const auto& entry : fs::directory_iterator(project_path("lib/include/doxdiff"))) {
    files[place_of_public(entry.path().filename())] += slurp(entry.path());
  }
  std::set<std::pair<fs::path, fs::path>> includes;
  const std::regex include(R"re(#include (?:"(.+)"|<doxdiff/(.+)>))re");
  for (const auto& [name, text] : files) {
    const std::string head = text.substr(0, text.rfind("#include") + 100);
    for (auto match = std::sregex_iterator(head.begin(), head.end(), include);
         match != std::sregex_iterator(); ++match) {
      includes.emplace(name, (*match)[1].matched ? (*match)[1] : place_of_public((*match)[2]));
    }
  }
  return includes;
}

/// The folder of `file` that is a sibling of one of `other`'s, or else its own.
fs::path layer_of(const fs::path& file, const fs::path& other) {
  fs::path layer;
  auto theirs = other.begin();
  for (const fs::path& part : file.parent_path()) {
    layer /= part;
    if (part != *theirs++) {
      return layer;
    }
  }
  return layer / ".";
}

} // namespace

TEST_CASE("a folder includes only those that it stands on") {
  const Lines base{"support", "cxx", "rules", "model"};
  const std::map<std::string, Lines> above_base{
      {"read", {"doxygen"}},
      {"link", {"doxygen", "read"}},
      {"store", {"doxygen"}},
      {"generate", {"source"}},
      {"load", {"doxygen", "source", "read", "link", "store", "generate"}},
      {"structure", {"audience"}},
      {"diff", {"audience", "structure", "docs", "doxygen"}},
      {"compat", {"audience", "diff"}},
      {"advice", {"diff", "compat"}},
      {"policy", {"audience", "source", "structure"}},
      {"digest", {"publish"}},
      {"report", {"audience", "publish", "digest"}},
      {"compare",
       {"audience", "structure", "docs", "load", "diff", "compat", "advice", "policy", "publish",
        "digest", "redirects"}}};
  for (const auto& include : library_includes()) {
    const std::string folder = *include.first.begin();
    const std::string used = *include.second.begin();
    const bool is_allowed = used == folder || base.contains(used) ||
                            (above_base.contains(folder) && above_base.at(folder).contains(used));
    CHECK_MESSAGE(is_allowed, include.first.string(), " includes ", include.second.string());
  }
}

TEST_CASE("no folder includes one that leads back to it, at any depth") {
  std::map<fs::path, std::set<fs::path>> uses;
  for (const auto& [from, to] : library_includes()) {
    if (from.parent_path() != to.parent_path()) {
      uses[layer_of(from, to)].insert(layer_of(to, from));
    }
  }
  REQUIRE(uses.at("diff/api").contains("diff/index"));
  for (const auto& folder : uses) {
    std::set<fs::path> reached = folder.second;
    for (std::size_t before = 0; before != reached.size();) {
      before = reached.size();
      for (const auto& [next, further] : uses) {
        if (reached.contains(next)) {
          reached.insert(further.begin(), further.end());
        }
      }
    }
    CHECK_MESSAGE(!reached.contains(folder.first), folder.first.string(), " lies on a cycle");
  }
}

TEST_CASE("the differ knows no format, and only its judges know capabilities") {
  for (const auto& source : library_sources()) {
    INFO(source.first);
    if (source.first.starts_with("diff/")) {
      CHECK_FALSE(holds(source.second, "provenance"));
      CHECK_FALSE(holds(source.second, "summary.doxygen"));
      CHECK((source.first.starts_with("diff/evidence/") ||
             source.first.starts_with("diff/comparable/") ||
             !holds(source.second, "capabilities")));
    }
  }
}

TEST_CASE("each source file has a header of its own") {
  for (const auto& source : library_sources()) {
    const fs::path header = fs::path(source.first).replace_extension(".hpp");
    // A large class may have several parts, as program_types.cpp is of program.hpp.
    const std::string whole = source.first.substr(0, source.first.rfind('_')) + ".hpp";
    CHECK_MESSAGE((fs::exists(project_path("lib/src") / fs::path(whole)) ||
                   fs::exists(project_path("lib/src") / header) ||
                   fs::exists(project_path("lib/include/doxdiff") / fs::path(whole).filename()) ||
                   fs::exists(project_path("lib/include/doxdiff") / header.filename())),
                  source.first);
  }
}

} // namespace doxdiff::test
