#include "generate/project_layout.hpp"

#include "cxx/scan/bare_code.hpp"
#include "source/folder_source.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// "a" and "a/b" for "a/b/c.h".
std::vector<std::string_view> folders_above(std::string_view path) {
  std::vector<std::string_view> folders;
  for (std::size_t end = path.find('/'); end != std::string_view::npos;
       end = path.find('/', end + 1)) {
    folders.push_back(path.substr(0, end));
  }
  return folders;
}

bool is_named_include(std::string_view folder) {
  return equal_ignoring_case(base_name(folder), "include");
}

/// The outermost above the path; empty for none.
std::string_view include_folder_of(std::string_view path) {
  const std::vector<std::string_view> folders = folders_above(path);
  const auto found = std::ranges::find_if(folders, is_named_include);
  return found == folders.end() ? "" : *found;
}

bool has_header_suffix(std::string_view path) {
  return is_one_of(lower_case(extension_of(path)), {"h", "hh", "hpp", "hxx", "h++", "hp", "cuh",
                                                    "inl", "ipp", "tcc", "tpp", "txx", "icc"});
}

bool holds_documentation(std::string_view folder) {
  return is_one_of(lower_case(base_name(folder)),
                   {"doc", "docs", "documentation", "example", "examples", "sample", "samples"});
}

} // namespace

std::vector<std::string> files_under(const std::filesystem::path& folder) {
  return open_folder(folder)->names();
}

SourceRole source_role(std::string_view path) {
  const std::string suffix = lower_case(extension_of(path));
  if (has_header_suffix(path)) {
    return SourceRole::header;
  }
  if (is_one_of(base_name(path), {"CMakeLists.txt", "meson.build", "configure.ac"})) {
    return SourceRole::build_file;
  }
  if (is_one_of(suffix, {"md", "markdown", "dox"})) {
    return SourceRole::guide;
  }
  if (is_one_of(suffix, {"in", "cmake", "meson"}) && has_header_suffix(without_extension(path))) {
    return SourceRole::header_template;
  }
  if (is_one_of(suffix, {"inc", "def"})) {
    return SourceRole::fragment;
  }
  if (is_one_of(suffix, {"cppm", "ixx"})) {
    return SourceRole::module_unit;
  }
  if (file_role(path) == FileRole::source) {
    return SourceRole::compiled;
  }
  const bool may_be_code = file_role(path) == FileRole::header && all_of(suffix, is_word);
  return may_be_code ? SourceRole::possible_header : SourceRole::other;
}

bool starts_like_header(std::string_view text) {
  constexpr std::size_t longest_preamble = 16 << 10;
  const std::string code = bare_code(text.substr(0, longest_preamble));
  std::string_view rest = trim(code);
  std::string_view line = trim(take_line(rest));
  const bool is_directive = consume_prefix(line, "#");
  const std::vector<std::string_view> words = split(line, ' ');
  if (words.empty() || contains(code, "\u2400")) {
    return false;
  }
  const auto word_end = std::ranges::find_if_not(words[0], is_word);
  const std::string_view first(words[0].begin(), word_end);
  if (!is_directive) {
    return is_one_of(first, {"namespace", "template", "typedef", "extern", "struct", "class",
                             "enum", "using", "inline", "void", "int"}) &&
           (contains(code, ";") || contains(code, "{"));
  }
  // In many other files "#" starts a comment, which goes on in plain words.
  const bool names_macro = words.size() > 1 && (any_of(words[1], is_upper) ||
                                                words[1].find_first_of("_(") != std::string::npos);
  return (first == "include" && line.find_first_of("<\"") != std::string_view::npos) ||
         is_one_of(first, {"pragma", "ifndef", "ifdef"}) ||
         (is_one_of(first, {"if", "define"}) && names_macro);
}

ProjectLayout::ProjectLayout(const std::vector<std::string>& paths, const Mounts& mounts,
                             Hints hints)
    : m_mounts(mounts), m_hints(std::move(hints)) {
  for (const std::string& path : paths) {
    if (source_role(path) == SourceRole::build_file || base_name(path).starts_with("Makefile")) {
      m_built_folders.insert(normal_path(directory_of(path)));
    }
    if (source_role(path) == SourceRole::compiled) {
      const std::vector<std::string_view> folders = folders_above(path);
      m_compiled_folders.insert(folders.begin(), folders.end());
      if (contains(lower_case(base_name(path)), "test")) {
        m_tested_folders.insert(folders.begin(), folders.end());
      }
    }
  }
  for (const std::string& path : paths) {
    const std::string_view folder = include_folder_of(path);
    const bool is_header =
        has_header_suffix(path) || (extension_of(path).empty() && is_in_include_folder(path));
    if (is_header && !is_hidden(path) && !omission_by_folders(path)) {
      m_has_own_headers = true;
      m_include_folders.emplace_back(m_hints.is_include_folder ? "" : folder);
    }
  }
  std::erase(m_include_folders, "");
  sort_unique(m_include_folders);
}

bool ProjectLayout::is_in_include_folder(std::string_view path) const {
  return m_hints.is_include_folder || !include_folder_of(path).empty();
}

std::optional<Omission> ProjectLayout::omission_of_folder(std::string_view folder) const {
  const std::string name = lower_case(base_name(folder));
  if (m_mounts.submodules.contains(std::string(folder)) ||
      is_one_of(name, {"third_party", "thirdparty", "third-party", "3rdparty", "3rd_party",
                       "vendor", "vendored", "extern", "external", "externals", "extlibs", "deps",
                       "contrib", "subprojects", "node_modules"})) {
    return Omission::other_project;
  }
  if (is_one_of(name, {"build", "_build", "_deps"}) || name.starts_with("cmake-build")) {
    return Omission::build_output;
  }
  // Libraries offer helpers for their users' tests under this name.
  if (name == "testing") {
    return m_tested_folders.contains(folder) ? std::optional(Omission::test_or_example)
                                             : std::nullopt;
  }
  const bool is_named_for_tests =
      holds_documentation(folder) ||
      is_one_of(name, {"test", "tests", "unittest", "unittests", "demo", "demos"});
  const bool is_named_for_tools = is_one_of(
      name, {"bench", "benchmark", "benchmarks", "fuzz", "fuzzers", "fuzzing", "tools", "cmake"});
  // Deeper down these may be parts of the library, as boost/test and catch2/benchmark are.
  const bool is_at_top = !contains(folder, "/");
  const bool is_aside =
      (is_named_for_tests && (is_at_top || m_compiled_folders.contains(folder))) ||
      (is_named_for_tools && (is_at_top || m_built_folders.contains(folder)));
  return is_aside ? std::optional(Omission::test_or_example) : std::nullopt;
}

std::optional<Omission> ProjectLayout::omission_by_folders(std::string_view path) const {
  for (const std::string_view folder : folders_above(path)) {
    if (m_hints.is_include_folder || is_named_include(folder)) {
      break;
    }
    if (const std::optional<Omission> omission = omission_of_folder(folder)) {
      return omission;
    }
  }
  return std::nullopt;
}

std::optional<Omission> ProjectLayout::omission_of_header(std::string_view path) const {
  const bool is_named_public = any_of(m_hints.public_paths, [&](const std::string& pattern) {
    return path_matches(pattern, path);
  });
  const std::optional<Omission> omission = omission_by_folders(path);
  if (!m_has_own_headers || (is_named_public && omission != Omission::build_output)) {
    return std::nullopt;
  }
  if (omission || !m_hints.public_paths.empty() || is_in_include_folder(path)) {
    return omission;
  }
  // An include folder speaks for the folder that it is in, and for no other.
  const bool is_left_private = any_of(m_include_folders, [&](const std::string& folder) {
    return path.starts_with(directory_of(folder));
  });
  return is_left_private ? std::optional(Omission::outside_include_folder) : std::nullopt;
}

std::optional<Omission> ProjectLayout::omission_of_guide(std::string_view path) const {
  for (const std::string_view folder : folders_above(path)) {
    const std::optional<Omission> omission = omission_of_folder(folder);
    if (omission && !holds_documentation(folder) && !m_hints.is_include_folder) {
      return omission;
    }
  }
  return std::nullopt;
}

} // namespace doxdiff
