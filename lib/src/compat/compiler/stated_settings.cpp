#include "compat/compiler/stated_settings.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include <filesystem>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// In `command`, only a double quote and a backslash are special.
std::vector<std::string> arguments_of(const nlohmann::json& entry) {
  if (entry.contains("arguments")) {
    return entry.at("arguments");
  }
  std::vector<std::string> words(1);
  bool is_quoted = false;
  bool is_escaped = false;
  for (const char c : entry.at("command").get<std::string>()) {
    if (std::exchange(is_escaped, !is_escaped && c == '\\') ||
        (c != '\\' && c != '"' && (c != ' ' || is_quoted))) {
      words.back() += c;
    } else if (c == '"') {
      is_quoted = !is_quoted;
    } else if (c == ' ') {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

CompilerSettings settings_of(const nlohmann::json& entry) {
  CompilerSettings own;
  const std::vector<std::string> words = arguments_of(entry);
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string_view word = words[i];
    const auto value = [&] {
      return std::string(word.empty() && i + 1 < words.size() ? words[++i] : word);
    };
    if (consume_prefix(word, "-I") || consume_prefix(word, "-isystem") ||
        consume_prefix(word, "-iquote")) {
      own.include_paths.push_back(
          fs::absolute(fs::path(entry.value("directory", ".")) / value()).lexically_normal());
    } else if (consume_prefix(word, "-D")) {
      own.defines.push_back(value());
    } else if (consume_prefix(word, "-std=")) {
      (contains(word, "++") ? own.standard : own.c_standard) = word;
    }
  }
  return own;
}

/// All include paths, the macros that every file has, and the oldest standards.
CompilerSettings settings_in(const nlohmann::json& entries) {
  std::optional<CompilerSettings> all;
  const auto older = [](const std::string& a, const std::string& b) {
    const auto year = [](const std::string& name) {
      const std::string digits = name.substr(name.size() - std::min<std::size_t>(name.size(), 2));
      return (digits.starts_with('8') || digits.starts_with('9') ? "19" : "20") + digits;
    };
    return a.empty() || (!b.empty() && year(b) < year(a)) ? b : a;
  };
  StringSet seen;
  std::vector<std::string> paths;
  for (const nlohmann::json& entry : entries) {
    const CompilerSettings own = settings_of(entry);
    all = all.value_or(own);
    std::erase_if(all->defines, [&](const std::string& macro) { return !has(own.defines, macro); });
    all->standard = older(all->standard, own.standard);
    all->c_standard = older(all->c_standard, own.c_standard);
    append(paths, filtered(own.include_paths,
                           [&](const std::string& path) { return seen.insert(path).second; }));
  }
  CompilerSettings found = all.value_or(CompilerSettings());
  found.include_paths = std::move(paths);
  return found;
}

std::string standard_set_by(const std::string& cmake) {
  for (const std::string_view line : split(cmake, '\n')) {
    for (const std::string_view lead : {"cxx_std_", "set(cmake_cxx_standard "}) {
      const std::string code = lower_case(line.substr(0, line.find('#')));
      const std::size_t at = code.find(lead);
      if (const std::string year = at == std::string::npos ? "" : code.substr(at + lead.size(), 2);
          parse_int(year)) {
        return "c++" + year;
      }
    }
  }
  return {};
}

CompilerSettings stated_in(const std::vector<std::string>& folders) {
  std::error_code ignored;
  for (const fs::path folder : folders) {
    for (const fs::path& file :
         {folder / "compile_commands.json", folder / "build" / "compile_commands.json"}) {
      if (!fs::is_regular_file(file, ignored)) {
        continue;
      }
      spdlog::info("--verify: taking include paths, macros and the standard from {}",
                   clean_text(file.string()));
      try {
        return settings_in(nlohmann::json::parse(read_text_file(file)));
      } catch (const nlohmann::json::exception& error) {
        throw Error(clean_text(file.string() + ": it is no compilation database: " + error.what()));
      }
    }
    if (const fs::path file = folder / "CMakeLists.txt"; fs::is_regular_file(file, ignored)) {
      return {.standard = standard_set_by(read_text_file(file))};
    }
  }
  return {};
}

} // namespace

CompilerSettings with_stated_settings(CompilerSettings settings,
                                      const std::vector<std::string>& folders) {
  CompilerSettings stated = stated_in(folders);
  settings.standard = settings.standard.empty() ? stated.standard : settings.standard;
  settings.c_standard = settings.c_standard.empty() ? stated.c_standard : settings.c_standard;
  append(settings.include_paths, std::move(stated.include_paths));
  // Of two definitions the compiler takes the later.
  settings.defines.insert(settings.defines.begin(), stated.defines.begin(), stated.defines.end());
  return settings;
}

} // namespace doxdiff
