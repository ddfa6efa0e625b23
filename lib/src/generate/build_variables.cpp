#include "generate/build_variables.hpp"

#include "generate/project_layout.hpp"
#include "generate/source_export.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/options.hpp>
#include <span>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) ? read_text_file(file) : "";
}

/// The arguments of each call of a command that starts its line, without quotes or brackets.
std::vector<std::vector<std::string>> calls_of(std::string_view command, std::string_view text) {
  std::vector<std::vector<std::string>> calls;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::size_t open = line.find('(');
    if (open != std::string_view::npos &&
        equal_ignoring_case(trim(line.substr(0, open)), command)) {
      const std::string_view call =
          text.substr(static_cast<std::size_t>(line.data() - text.data()) + open + 1);
      std::string list(call.substr(0, call.find(')')));
      std::replace_if(
          list.begin(), list.end(),
          [](char c) {
            return is_space(c) || contains("\"'[],:", {&c, 1});
          },
          ' ');
      const std::vector<std::string_view> words = split(list, ' ');
      calls.emplace_back(words.begin(), words.end());
    }
  }
  return calls;
}

std::string word_after(std::string_view key, const std::vector<std::string>& words) {
  const auto found = std::ranges::find(words, key);
  return words.end() - found > 1 ? found[1] : "";
}

/// The folder whose build file configures a file: the nearest that names it.
fs::path configuring_folder(const fs::path& tree, const fs::path& path) {
  for (fs::path folder = path.parent_path();; folder = folder.parent_path()) {
    for (const char* name : {"CMakeLists.txt", "meson.build", "Makefile.am"}) {
      if (contains(text_of(tree / folder / name), path.stem().string())) {
        return tree / folder;
      }
    }
    if (folder.empty()) {
      return tree / path.parent_path();
    }
  }
}

} // namespace

BuildVariables::BuildVariables(const fs::path& tree, const fs::path& path) : m_tree(tree) {
  const fs::path own = configuring_folder(tree, path);
  for (const char* name : {"top_srcdir", "abs_top_srcdir", "TOP_SRCDIR", "top_builddir",
                           "abs_top_builddir", "SOURCE_ROOT", "SRC_ROOT"}) {
    m_values[name] = tree;
  }
  for (const char* name :
       {"CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR", "CMAKE_CURRENT_BINARY_DIR", "srcdir",
        "abs_srcdir", "builddir", "abs_builddir"}) {
    m_values[name] = (own / "").parent_path();
  }
  for (const std::vector<std::string>& call : calls_of("AC_INIT", text_of(tree / "configure.ac"))) {
    set_project(call.empty() ? "" : call[0], call.size() < 2 ? "" : call[1]);
  }
  for (const std::vector<std::string>& call : calls_of("project", text_of(tree / "meson.build"))) {
    set_project(call.empty() ? "" : call[0], word_after("version", call));
  }
  read_cmake(tree);
  if (!fs::equivalent(own, tree)) {
    read_cmake(own);
  }
}

void BuildVariables::set_project(const std::string& name, const std::string& version) {
  m_values["PROJECT_NAME"] = m_values["CMAKE_PROJECT_NAME"] = m_values["PACKAGE_NAME"] = name;
  const std::vector<int> numbers = version_numbers(version);
  for (const std::string& lead :
       numbers.empty()
           ? std::vector<std::string>()
           : std::vector<std::string>{"PROJECT_", "CMAKE_PROJECT_", "PACKAGE_", name + "_", ""}) {
    m_values.try_emplace(lead + "VERSION", version);
    const std::array parts{"_MAJOR", "_MINOR", "_PATCH", "_TWEAK"};
    for (std::size_t i = 0; i < std::min(numbers.size(), parts.size()); ++i) {
      m_values.try_emplace(lead + "VERSION" + parts.at(i), std::to_string(numbers[i]));
    }
  }
}

void BuildVariables::read_cmake(const fs::path& folder) {
  const std::string text = text_of(folder / "CMakeLists.txt");
  const std::vector<std::vector<std::string>> settings = calls_of("set", text);
  StringMap<int> counts;
  for (const std::vector<std::string>& call : settings) {
    ++counts[call.empty() ? "" : call[0]];
  }
  const auto read_settings = [&] {
    for (const std::vector<std::string>& call : settings) {
      std::vector<std::string> unknown;
      const auto end = std::ranges::find(call, "CACHE");
      const std::string value = end - call.begin() < 2
                                    ? ""
                                    : filled(join(std::span(call.begin() + 1, end), " "), unknown);
      // One that is set twice hangs on a condition.
      if (!value.empty() && unknown.empty() && counts[call[0]] == 1 && !contains(value, "$")) {
        m_values[call[0]] = value;
      }
    }
  };
  // Either may name the other.
  read_settings();
  for (const std::vector<std::string>& call : calls_of("project", text)) {
    std::vector<std::string> unknown;
    set_project(call.empty() ? "" : filled(call[0], unknown),
                filled(word_after("VERSION", call), unknown));
  }
  read_settings();
}

std::string BuildVariables::filled(const std::string& text, std::vector<std::string>& unknown,
                                   bool keeps_names) const {
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = rest.starts_with('@') ? 1 : rest.starts_with("${") ? 2 : 0;
    const auto end =
        static_cast<std::size_t>(std::find_if_not(rest.begin() + start, rest.end(),
                                                  [](char c) { return is_word(c) || c == '-'; }) -
                                 rest.begin());
    if (start == 0 || end == start || rest.substr(end, 1) != (start == 1 ? "@" : "}")) {
      result += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::string_view name = rest.substr(start, end - start);
    if (const std::string* value = lookup(m_values, name)) {
      result += *value;
    } else if (name.ends_with("_SOURCE_DIR") || name.ends_with("_BINARY_DIR")) {
      result += m_tree;
    } else {
      unknown.emplace_back(name);
      result += keeps_names ? name : "";
    }
    rest.remove_prefix(end + 1);
  }
  return result;
}

std::vector<std::string> generate_version_headers(const fs::path& tree) {
  std::vector<std::string> templates;
  for (const std::string& file : files_under(tree)) {
    const std::string header(without_extension(file));
    if (source_role(file) != SourceRole::header_template ||
        !contains(lower_case(base_name(header)), "version") || fs::exists(tree / header)) {
      continue;
    }
    // A value that is not plain stays a name, so that both sides declare the same things.
    std::vector<std::string> unknown;
    const std::string text = BuildVariables(tree, file).filled(text_of(tree / file), unknown, true);
    std::string lines;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = take_line(rest);
      lines += contains(line, "#cmakedefine") || contains(line, "#mesondefine") ? "\n" : line;
    }
    write_exported(tree / header, lines);
    templates.push_back(file);
  }
  return templates;
}

} // namespace doxdiff
