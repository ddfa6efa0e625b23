#include "generate/doxygen_setup.hpp"

#include "generate/build_variables.hpp"
#include "generate/project_layout.hpp"
#include "generate/source_export.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <doxdiff/doc_set.hpp>
#include <iomanip>
#include <span>
#include <sstream>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// Later lines win, so that these go after the project's own.
constexpr const char* xml_only = R"(
GENERATE_XML = YES
XML_OUTPUT = xml
XML_PROGRAMLISTING = NO
GENERATE_HTML = NO
GENERATE_HTMLHELP = NO
GENERATE_QHP = NO
GENERATE_DOCSET = NO
GENERATE_ECLIPSEHELP = NO
GENERATE_LATEX = NO
GENERATE_RTF = NO
GENERATE_MAN = NO
GENERATE_DOCBOOK = NO
GENERATE_AUTOGEN_DEF = NO
GENERATE_PERLMOD = NO
GENERATE_SQLITE3 = NO
GENERATE_TAGFILE =
OUTPUT_DIRECTORY =
HAVE_DOT = NO
CREATE_SUBDIRS = NO
SHORT_NAMES = NO
FULL_PATH_NAMES = YES
QUIET = YES
WARNINGS = NO
WARN_AS_ERROR = NO
WARN_LOGFILE =
)";

constexpr std::array command_settings{"INPUT_FILTER",
                                      "FILTER_PATTERNS",
                                      "FILTER_SOURCE_PATTERNS",
                                      "FILE_VERSION_FILTER",
                                      "CITE_BIB_FILES",
                                      "USE_HTAGS",
                                      "DOT_PATH",
                                      "MSCGEN_PATH",
                                      "MSCGEN_TOOL",
                                      "DIA_PATH",
                                      "PLANTUML_JAR_PATH",
                                      "PERL_PATH",
                                      "LATEX_CMD_NAME",
                                      "CLANG_OPTIONS",
                                      "CLANG_DATABASE_PATH"};

/// The listings do the work of MACRO_EXPANSION, but the graphs follow only the branches that
/// Doxygen takes.
constexpr const char* built_in = R"(
PROJECT_NAME =
RECURSIVE = YES
EXTRACT_ALL = YES
FILE_PATTERNS = *.h *.hh *.hpp *.hxx *.h++ *.cuh *.inl *.ipp *.tcc *.tpp
EXTENSION_MAPPING = cuh=C++ tcc=C++ tpp=C++
PREDEFINED = __cplusplus=202002L
)";

using Settings = std::map<std::string, std::vector<std::string>, std::less<>>;

/// `doxygen -x` prints a list as "INPUT = a \", then a line for each further value.
Settings parse_settings(std::string_view printed) {
  Settings settings;
  std::vector<std::string>* values = nullptr;
  while (!printed.empty()) {
    std::string_view line = take_line(printed);
    if (is_upper(line.front()) && contains(line, "=")) {
      values = &settings[std::string(trim(line.substr(0, line.find('='))))];
      line.remove_prefix(line.find('=') + 1);
    }
    line = trim(line);
    consume_suffix(line, " \\");
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) {
      line = line.substr(1, line.size() - 2);
    }
    if (values != nullptr && !line.empty()) {
      values->emplace_back(line);
    }
  }
  return settings;
}

std::string setting_line(std::string_view name, const std::vector<std::string>& values) {
  return std::string(name) + " =" + (values.empty() ? "" : " \"" + join(values, "\" \"") + "\"") +
         "\n";
}

ProcessResult doxygen(std::vector<std::string> arguments, const DoxygenSetup& setup,
                      const std::string& more = {}) {
  arguments.insert(arguments.begin(), "doxygen");
  const TemporaryFolder scratch;
  arguments.push_back(scratch.path() / "Doxyfile");
  write_file(arguments.back(), setup.doxyfile + more);
  ProcessResult result;
  try {
    result = run_process(arguments, {}, setup.folder, setup.environment);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; documenting source needs it on the PATH");
  }
  if (result.status == 0) {
    return result;
  }
  const std::string output = result.out + result.err;
  constexpr std::size_t most_lines = 5;
  const std::vector<std::string_view> lines = split(output, '\n');
  throw Error("doxygen failed with status " + std::to_string(result.status) +
              (lines.empty() ? "" : ": ") +
              join(std::span(lines).last(std::min(lines.size(), most_lines)), " / "));
}

std::string fingerprint_of(std::string printed, const fs::path& tree) {
  for (std::size_t at = printed.find(tree.string()); at != std::string::npos;
       at = printed.find(tree.string(), at)) {
    printed.erase(at, tree.string().size());
  }
  return printed;
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return (path.string() + "/").starts_with(folder.string() + "/");
}

/// The Doxyfile as Doxygen reads it from one folder.
class Reading {
public:
  Reading(DoxygenSetup setup, const ProjectDoxyfile& doxyfile, const fs::path& tree)
      : m_setup(std::move(setup)), m_doxyfile(&doxyfile), m_tree(tree) {
    m_setup.environment = {{{"PWD", m_setup.folder}, {"PATH", environment_variable("PATH")}},
                           doxyfile.is_trusted};
    const std::string printed = doxygen({"-x"}, m_setup).out;
    m_settings = parse_settings(printed);
    m_setup.fingerprint = fingerprint_of(m_setup.folder.string() + "\n" + printed, tree) +
                          (doxyfile.is_trusted ? "" : "untrusted");
    m_inputs =
        m_settings["INPUT"].empty() ? std::vector<std::string>{m_setup.folder} : paths_of("INPUT");
    std::erase_if(m_inputs, [&](const std::string& input) {
      std::error_code ignored;
      if (!lies_in(input, tree)) {
        m_outside.push_back(input);
      }
      return !lies_in(input, tree) || !fs::exists(input, ignored);
    });
  }

  /// How many of the inputs hold code that Doxygen would find.
  std::pair<std::size_t, std::size_t> fit() const {
    const bool is_recursive = m_settings.contains("RECURSIVE");
    const auto is_code = [&](const std::string& file) {
      return (is_recursive || !contains(file, "/")) &&
             (is_plain_header(file) || file_role(file) == FileRole::source);
    };
    return {count_if(m_inputs,
                     [&](const std::string& input) {
                       return !fs::is_directory(input) || any_of(files_under(input), is_code);
                     }),
            m_inputs.size()};
  }

  DoxygenSetup confined(const std::string& unfilled) && {
    if (m_inputs.empty()) {
      throw Error(
          "the Doxyfile's INPUT (" + fingerprint_of(join(m_settings["INPUT"], " "), m_tree) +
          ") names nothing in this revision; " +
          (unfilled.empty() ? "its paths must start at the top of the repository or at the Doxyfile"
                            : unfilled));
    }
    if (!m_outside.empty()) {
      warn("INPUT outside the source is left out, as it would be the same on both sides: " +
           join(m_outside, " "));
    }
    m_setup.doxyfile +=
        setting_line("INPUT", m_inputs) + setting_line("EXCLUDE_PATTERNS", exclusions());
    for (const char* name : {"EXCLUDE", "INCLUDE_PATH", "EXAMPLE_PATH"}) {
      std::vector<std::string> paths = paths_of(name);
      std::erase_if(paths, [&](const std::string& path) {
        return !m_doxyfile->is_trusted && !lies_in(path, m_tree);
      });
      m_setup.doxyfile += setting_line(name, paths);
    }
    for (const char* name :
         m_doxyfile->is_trusted ? std::span<const char* const>() : command_settings) {
      m_setup.doxyfile += m_settings.contains(name) ? setting_line(name, {}) : "";
      if (!m_settings[name].empty() && contains(name, "FILTER")) {
        warn(std::string(name) +
             " runs a command, and is honoured only where --doxyfile names the file");
      }
    }
    return std::move(m_setup);
  }

private:
  void warn(const std::string& message) {
    m_setup.warnings.push_back(make_warning("doxyfile", m_doxyfile->name, message));
  }

  /// Whole, and with those that lead into the original folder led into the tree.
  std::vector<std::string> paths_of(const char* setting) {
    std::vector<std::string> paths;
    for (const std::string& value : m_settings[setting]) {
      std::error_code ignored;
      const fs::path path = ((m_setup.folder / value).lexically_normal() / "").parent_path();
      const fs::path real = fs::weakly_canonical(path, ignored);
      paths.push_back(
          !lies_in(path, m_tree) && lies_in(real, m_doxyfile->origin)
              ? ((m_tree / real.lexically_relative(m_doxyfile->origin)).lexically_normal() / "")
                    .parent_path()
              : path);
    }
    return paths;
  }

  /// Doxygen holds a pattern against the whole path, where it must not match the temporary folder's
  /// own name.
  std::vector<std::string> exclusions() {
    std::vector<std::string> patterns;
    for (std::string_view pattern : m_settings["EXCLUDE_PATTERNS"]) {
      const bool is_in_origin = consume_prefix(pattern, m_doxyfile->origin.string() + "/");
      patterns.push_back((is_in_origin || pattern.starts_with('*') ? m_tree.string() + "/" : "") +
                         std::string(pattern));
      if (pattern.starts_with("*/")) {
        patterns.push_back(m_tree.string() + std::string(pattern.substr(1)));
      }
    }
    return patterns;
  }

  DoxygenSetup m_setup;
  const ProjectDoxyfile* m_doxyfile;
  fs::path m_tree;
  Settings m_settings;
  std::vector<std::string> m_inputs;
  std::vector<std::string> m_outside;
};

/// The text with the build's variables filled in, and what to say of those that decide what is
/// documented and have no value.
std::pair<std::string, std::string> with_variables(const ProjectDoxyfile& doxyfile,
                                                   const fs::path& tree) {
  const BuildVariables variables(tree, fs::exists(tree / doxyfile.path.parent_path())
                                           ? doxyfile.path
                                           : doxyfile.path.filename());
  std::string text;
  std::vector<std::string> unfilled;
  std::string setting;
  bool goes_on = false;
  for (std::string_view rest = doxyfile.text; !rest.empty();) {
    const std::string line(take_line(rest));
    setting = goes_on ? setting : std::string(trim(line.substr(0, line.find_first_of("+=#"))));
    goes_on = trim(line).ends_with('\\') && !setting.empty();
    std::vector<std::string> unknown;
    const std::string filled =
        setting.empty() || setting == "ALIASES" ? line : variables.filled(line, unknown);
    const bool matters = any_of(std::array{"INPUT", "EXCLUDE", "EXTRACT_", "FILE_PATTERNS",
                                           "RECURSIVE", "PREDEFINED", "@INCLUDE", "HIDE_UNDOC"},
                                [&](const char* lead) { return setting.starts_with(lead); });
    for (const std::string& name : matters ? unknown : std::vector<std::string>()) {
      unfilled.push_back("@" + name + "@ in " + setting);
    }
    // An input must not come to mean the whole tree, or a folder of this machine.
    text += setting == "INPUT" && !unknown.empty() ? variables.filled(line, unknown, true) : filled;
  }
  return {text, unfilled.empty() ? "" : "only the build knows " + join(unfilled, ", ")};
}

} // namespace

DoxygenSetup setup_from(const ProjectDoxyfile& doxyfile, const fs::path& tree) {
  const auto [text, unfilled] = with_variables(doxyfile, tree);
  std::optional<Reading> best;
  std::exception_ptr failure;
  // A Doxyfile's paths start where Doxygen is run, which it does not say.
  std::vector<fs::path> folders{((tree / doxyfile.path.parent_path()) / "").parent_path(), tree};
  folders.erase(std::unique(folders.begin(), folders.end()), folders.end());
  for (const fs::path& folder : folders) {
    try {
      if (fs::is_directory(folder)) {
        Reading reading({text + "\n\n" + xml_only, folder}, doxyfile, tree);
        if (!best || reading.fit() > best->fit() ||
            (reading.fit() == best->fit() && reading.fit().first == 0)) {
          best = std::move(reading);
        }
      }
    } catch (const Error&) {
      // An @INCLUDE may be found from one folder only.
      failure = std::current_exception();
    }
  }
  if (!best) {
    std::rethrow_exception(failure);
  }
  DoxygenSetup setup = std::move(*best).confined(unfilled);
  if (!unfilled.empty()) {
    setup.warnings.push_back(
        make_warning("doxyfile", doxyfile.name, unfilled + ", so that the docs are made without"));
  }
  return setup;
}

DoxygenSetup built_in_setup(const std::vector<std::string>& inputs, const fs::path& tree) {
  DoxygenSetup setup{setting_line("INPUT", inputs) + setting_line("INCLUDE_PATH", inputs) +
                         built_in + xml_only,
                     tree};
  setup.fingerprint = doxygen({"-x"}, setup).out;
  return setup;
}

std::string run_doxygen(const DoxygenSetup& setup, const fs::path& tree, const fs::path& output) {
  const ProcessResult run =
      doxygen({}, setup,
              setting_line("OUTPUT_DIRECTORY", {output}) + setting_line("STRIP_FROM_PATH", {tree}));
  return run.out + run.err;
}

} // namespace doxdiff
