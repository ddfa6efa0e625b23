#include "support/from_source.hpp"

#include "support/process.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <sstream>

namespace doxdiff::test {
namespace {

constexpr const char* usual_settings = R"(
INPUT = .
RECURSIVE = YES
OUTPUT_DIRECTORY = ../docs
EXTRACT_ALL = YES
GENERATE_XML = YES
GENERATE_LATEX = NO
SEARCHENGINE = NO
HAVE_DOT = NO
QUIET = YES
)";

std::map<std::string, std::string> files_of(const std::string& source) {
  std::map<std::string, std::string> files;
  std::string name = "api.h";
  std::istringstream lines(source);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("// ") && line.rfind(' ') == 2 && holds(line, ".")) {
      name = line.substr(3);
      files.try_emplace(name);
    } else {
      files[name] += line + "\n";
    }
  }
  return files.empty() ? std::map<std::string, std::string>{{name, "\n"}} : files;
}

} // namespace

Documented::Documented(const std::string& source, const std::string& settings) {
  for (const auto& [name, text] : files_of(source)) {
    m_scratch.write("source/" + name, text);
  }
  const ProcessResult run =
      run_process({"doxygen", "-"}, {usual_settings + settings + "\n", m_scratch.path("source")});
  REQUIRE_MESSAGE(run.status == 0, run.err);
}

void Documented::rewrite_pages(const std::string& from, const std::string& to) const {
  for (const auto& page : std::filesystem::directory_iterator(path("html"))) {
    if (page.path().extension() == ".html") {
      m_scratch.write("docs/html/" + page.path().filename().string(),
                      boost::replace_all_copy(slurp(page.path()), from, to));
    }
  }
}

Lines fired(const ChangeSet& changes) {
  Lines lines;
  for (const Change& change : changes.changes) {
    if (change.confirmed) {
      std::vector<std::string> rules{change.rule};
      rules.insert(rules.end(), change.other_rules.begin(), change.other_rules.end());
      std::erase(rules, "removed-without-deprecation");
      std::erase(rules, "undocumented-added");
      lines.insert(join(rules, ", ") + " " +
                   (change.relation ? change.from + " -> " + change.to : change.name));
    }
  }
  return lines;
}

Lines fired_between(const Documented& before, const Documented& after) {
  const auto from = [&](const std::string& part) {
    return fired(compare_paths(before.path(part), after.path(part)));
  };
  Lines from_xml = from("xml");
  CHECK(from("html") == from_xml);
  return from_xml;
}

Lines fired_between(const std::string& before, const std::string& after,
                    const std::string& settings) {
  INFO(before, "\nto\n", after, "\nwith ", settings);
  return fired_between(Documented(before, settings), Documented(after, settings));
}

ChangeSet changes_between(const std::string& before, const std::string& after,
                          const std::string& part, const std::string& settings) {
  return compare_paths(Documented(before, settings).path(part),
                       Documented(after, settings).path(part));
}

} // namespace doxdiff::test
