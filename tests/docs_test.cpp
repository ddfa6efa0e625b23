#include "support/harness.hpp"

#include <regex>

// The manual is checked by running it.

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{project_path("README.md")};
  for (const auto& entry : fs::directory_iterator(project_path("docs"))) {
    if (entry.path().extension() == ".md") {
      pages.push_back(entry.path());
    }
  }
  return pages;
}

Lines matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1),
          std::sregex_token_iterator()};
}

/// A line "..." stands for any lines.
bool fits(const std::string& output, std::string_view shown) {
  std::size_t at = 0;
  for (bool anchored = true;; anchored = false) {
    const std::size_t gap =
        shown.starts_with("...\n") ? 0 : std::min(shown.find("\n...\n"), shown.size() - 1) + 1;
    const std::size_t found = output.find(shown.substr(0, gap), at);
    if (found == std::string::npos || (anchored && found != 0)) {
      return false;
    }
    at = found + std::min(gap, shown.size());
    if (gap >= shown.size()) {
      return shown.empty() ? !anchored || output.empty() : at == output.size();
    }
    shown.remove_prefix(gap + 4);
  }
}

} // namespace

TEST_CASE("each console example prints what the manual shows") {
  // The examples run where the sketch project's two sites are old/ and new/.
  const Scratch scratch;
  fs::create_directory_symlink(project_path("fixtures"), scratch.path("fixtures"));
  fs::create_directory_symlink(sketch("old", "html"), scratch.path("old"));
  fs::create_directory_symlink(sketch("new", "html"), scratch.path("new"));
  const std::string setup = "cd " + scratch.path() +
                            "; PATH=" + fs::path(DOXDIFF_PROGRAM).parent_path().string() +
                            ":$PATH; ";
  std::size_t examples = 0;
  for (const std::string& page : manual_pages()) {
    const std::string text = slurp(page);
    for (std::size_t block = text.find("```console\n"); block != std::string::npos;
         block = text.find("```console\n", block + 1)) {
      const std::size_t end = text.find("\n```\n", block);
      for (std::size_t prompt = text.find("\n$ ", block); prompt < end;
           prompt = text.find("\n$ ", prompt + 1), ++examples) {
        const std::size_t line_end = text.find('\n', prompt + 1);
        const std::string command = text.substr(prompt + 3, line_end - prompt - 3);
        const std::string shown =
            text.substr(line_end + 1, std::min(text.find("\n$ ", line_end), end) - line_end);
        const Outcome outcome = run_program({"sh", "-c", setup + command});
        CHECK_MESSAGE(outcome.status != 2, page, ": ", command, "\n", outcome.err);
        CHECK_MESSAGE(fits(outcome.out, shown), page, ": ", command, "\n", outcome.out);
      }
    }
  }
  CHECK(examples >= 5);
}

TEST_CASE("links between pages lead somewhere") {
  for (const std::string& page : manual_pages()) {
    for (const std::string& target :
         matches(slurp(page), R"(\]\(([\w./-]+\.(md|png|json|cpp))[#)])")) {
      CHECK_MESSAGE(fs::exists(fs::path(page).parent_path() / target), page, ": ", target);
    }
  }
}

TEST_CASE("the page of commands and the manual page have every command and option") {
  const std::string page = slurp(project_path("docs/commands.md"));
  const std::string man_page = replaced(slurp(project_path("app/packaging/doxdiff.1")), "\\-", "-");
  const std::string help = run_doxdiff({"--help"}).out;
  const std::size_t list = help.find("Subcommands:");
  const Lines commands =
      matches(help.substr(list, help.find("\n\n", list) - list), "\n  ([a-z]+) ");
  REQUIRE(commands.size() >= 8);
  for (const std::string& command : commands) {
    Lines words = matches(run_doxdiff({command, "--help"}).out, "(--[a-z-]+)");
    words.insert("doxdiff " + command);
    for (const std::string& word : words) {
      CHECK_MESSAGE(holds(page, word), word);
      CHECK_MESSAGE(holds(man_page, word), word);
    }
  }
}

} // namespace doxdiff::test
