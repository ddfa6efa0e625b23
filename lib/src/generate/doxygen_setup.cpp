#include "generate/doxygen_setup.hpp"

#include "generate/build_variables.hpp"
#include "generate/project_layout.hpp"
#include "generate/source_text.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <doxdiff/options.hpp>
#include <iomanip>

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
NUM_PROC_THREADS = 1
HTML_HEADER =
HTML_FOOTER =
LATEX_HEADER =
LATEX_FOOTER =
MATHJAX_CODEFILE =
FORMULA_MACROFILE =
LAYOUT_FILE =
PROJECT_LOGO =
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
                                      "CLANG_ASSISTED_PARSING",
                                      "CLANG_OPTIONS",
                                      "CLANG_DATABASE_PATH"};

/// The listings do the work of MACRO_EXPANSION, but the graphs follow only the branches that
/// Doxygen takes.
constexpr const char* built_in = R"(
PROJECT_NAME =
RECURSIVE = YES
EXTRACT_ALL = YES
FILE_PATTERNS = *
PREDEFINED = __cplusplus=202002L
)";

/// The Doxyfile as Doxygen reads it from one folder.
class Interpretation {
public:
  Interpretation(DoxygenSetup setup, const ProjectDoxyfile& doxyfile)
      : m_setup(with_settings_read(std::move(setup))), m_doxyfile(&doxyfile), m_tree(m_setup.tree),
        m_settings(m_setup.settings) {
    m_inputs =
        m_settings["INPUT"].empty() ? std::vector<std::string>{m_setup.folder} : paths_of("INPUT");
    std::erase_if(m_inputs, [&](const std::string& input) {
      std::error_code ignored;
      if (!is_in_tree(input)) {
        m_outside.push_back(input);
      }
      return !is_in_tree(input) || !fs::exists(input, ignored);
    });
  }

  /// How many of the inputs hold code that Doxygen would find.
  std::pair<std::size_t, std::size_t> fit() const {
    const bool is_recursive = m_settings.contains("RECURSIVE");
    const auto is_code = [&](const std::string& file) {
      return (is_recursive || !contains(file, "/")) &&
             (source_role(file) == SourceRole::header || source_role(file) == SourceRole::compiled);
    };
    return {count_if(m_inputs,
                     [&](const std::string& input) {
                       return !fs::is_directory(input) || any_of(files_under(input), is_code);
                     }),
            m_inputs.size()};
  }

  DoxygenSetup confined(const std::string& unfilled) && {
    if (m_inputs.empty()) {
      throw Error("the Doxyfile's INPUT (" + without_tree(join(m_settings["INPUT"], " "), m_tree) +
                  ") names nothing in this revision; " +
                  (unfilled.empty()
                       ? "its paths must start at the top of the repository or at the Doxyfile"
                       : unfilled));
    }
    if (!m_outside.empty()) {
      warn("INPUT outside the source is left out, as it would be the same on both sides: " +
           join(m_outside, " "));
    }
    m_setup.doxyfile +=
        setting_line("INPUT", m_inputs) + setting_line("EXCLUDE_PATTERNS", exclusions());
    for (const std::string_view name : {"EXCLUDE", "INCLUDE_PATH", "EXAMPLE_PATH", "IMAGE_PATH",
                                        "DOTFILE_DIRS", "MSCFILE_DIRS", "DIAFILE_DIRS"}) {
      std::vector<std::string> paths = paths_of(std::string(name));
      const bool may_lead_outside = m_doxyfile->is_trusted && name == "INCLUDE_PATH";
      std::erase_if(
          paths, [&](const std::string& path) { return !may_lead_outside && !is_in_tree(path); });
      m_setup.doxyfile += setting_line(name, paths);
    }
    if (!m_doxyfile->is_trusted) {
      disarm();
    }
    DoxygenSetup setup = with_settings_read(std::move(m_setup));
    // A quote that is left open could swallow the lines that follow it.
    const auto is_on = [&](const char* name) {
      return contains(name, "FILTER") && !setup.settings[name].empty();
    };
    if (!setup.is_trusted &&
        (setup.settings["INPUT"].size() != m_inputs.size() || any_of(command_settings, is_on))) {
      throw Error(m_doxyfile->name + ": Doxygen ignores the settings that are put after it");
    }
    return setup;
  }

private:
  bool is_in_tree(const fs::path& path) const { return lies_in(path.native(), m_tree.native()); }

  /// Takes out what runs a command, or reads a file from outside the tree.
  void disarm() {
    for (const char* name : command_settings) {
      m_setup.doxyfile += setting_line(name, {});
      if (!m_settings[name].empty() && contains(name, "FILTER")) {
        warn(std::string(name) +
             " runs a command, and is honoured only where --doxyfile names the file");
      }
    }
    std::vector<std::string> tag_files = m_settings["TAGFILES"];
    std::erase_if(tag_files, [&](const std::string& entry) {
      return !is_in_tree((m_setup.folder / entry.substr(0, entry.find('='))).lexically_normal());
    });
    m_setup.doxyfile += setting_line("TAGFILES", tag_files);
  }

  void warn(const std::string& message) {
    m_setup.warnings.push_back(make_warning("doxyfile", m_doxyfile->name, message));
  }

  /// Whole, and with those that lead into the original folder led into the tree.
  std::vector<std::string> paths_of(const std::string& setting) {
    std::vector<std::string> paths;
    for (const std::string& value : m_settings[setting]) {
      std::error_code ignored;
      const fs::path path = ((m_setup.folder / value).lexically_normal() / "").parent_path();
      const fs::path real = fs::weakly_canonical(path, ignored);
      paths.push_back(
          !is_in_tree(path) && lies_in(real.native(), m_doxyfile->origin.native())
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
  DoxygenSettings m_settings;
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
  std::optional<Interpretation> best;
  std::exception_ptr failure;
  // A Doxyfile's paths start where Doxygen is run, which it does not say.
  std::vector<fs::path> folders{((tree / doxyfile.path.parent_path()) / "").parent_path(), tree};
  folders.erase(std::unique(folders.begin(), folders.end()), folders.end());
  for (const fs::path& folder : folders) {
    try {
      if (fs::is_directory(folder)) {
        Interpretation tried({text + "\n\n" + xml_only, tree, folder, doxyfile.is_trusted},
                             doxyfile);
        if (!best || tried.fit() > best->fit() ||
            (tried.fit() == best->fit() && tried.fit().first == 0)) {
          best = std::move(tried);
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

DoxygenSetup built_in_setup(const std::vector<std::string>& include_folders, const fs::path& tree) {
  std::vector<std::string> mappings{"no_extension=C++"};
  for (const std::string& file : files_under(tree)) {
    if (source_role(file) != SourceRole::guide && !extension_of(file).empty()) {
      mappings.push_back(lower_case(extension_of(file)) + "=C++");
    }
  }
  sort_unique(mappings);
  std::vector<std::string> search_path{"."};
  std::ranges::copy_if(include_folders, std::back_inserter(search_path), is_plain_name);
  return with_settings_read({setting_line("INPUT", {"."}) +
                                 setting_line("INCLUDE_PATH", search_path) +
                                 setting_line("EXTENSION_MAPPING", mappings) + built_in + xml_only,
                             tree, tree});
}

} // namespace doxdiff
