#include <doxdiff/doxyfile.hpp>

#include "generate/doxygen_process.hpp"
#include "generate/revision.hpp"
#include "link/load.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

#include <cstdlib>
#include <iomanip>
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
HAVE_DOT = NO
CREATE_SUBDIRS = NO
SHORT_NAMES = NO
FULL_PATH_NAMES = YES
QUIET = YES
WARNINGS = NO
WARN_AS_ERROR = NO
WARN_LOGFILE =
)";

std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

/// The values that the Doxyfile's `$(NAME)`s stand for.
std::string variables_of(std::string_view doxyfile) {
  std::string values;
  for (std::size_t at = doxyfile.find("$("); at != std::string_view::npos;
       at = doxyfile.find("$(", at + 2)) {
    const std::string_view rest = doxyfile.substr(at + 2);
    values += environment(std::string(rest.substr(0, rest.find(')')))) + "\n";
  }
  return values;
}

/// The paths that a setting such as INPUT lists, without those that hang on a variable.
std::vector<std::string> paths_in(std::string_view doxyfile, std::string_view setting) {
  std::vector<std::string> paths;
  bool continued = false;
  for (std::string_view line : split(doxyfile, '\n')) {
    line = trim(line);
    if (!continued) {
      const bool named = consume_prefix(line, setting);
      line = trim(line);
      if (!named || !(consume_prefix(line, "=") || consume_prefix(line, "+="))) {
        continue;
      }
    }
    continued = consume_suffix(line, "\\");
    std::istringstream words{std::string(line)};
    for (std::string word; words >> std::quoted(word, '"', '\0') && !word.starts_with('#');) {
      if (word.ends_with(',')) {
        word.pop_back();
      }
      if (!word.empty() && !contains(word, "$(")) {
        paths.push_back(word);
      }
    }
  }
  return paths;
}

/// A Doxyfile's paths start where Doxygen is run, which it does not say. Of the top of the tree
/// and the Doxyfile's own folder, this is the one from which more of its inputs are found.
fs::path working_folder(const fs::path& tree, const fs::path& own, std::string_view doxyfile) {
  const std::vector<std::string> inputs = paths_in(doxyfile, "INPUT");
  const std::vector<std::string> included = paths_in(doxyfile, "@INCLUDE");
  const auto found_from = [&](const fs::path& folder, const std::vector<std::string>& paths) {
    return count_if(paths, [&](const std::string& path) {
      const fs::path whole = (folder / path).lexically_normal();
      std::error_code ignored;
      return (whole.string() + "/").starts_with(tree.string() + "/") && fs::exists(whole, ignored);
    });
  };
  // Inputs outside the revision are the same for every revision, and would hide each change.
  if (!inputs.empty() && found_from(tree, inputs) + found_from(own, inputs) == 0) {
    throw Error("the Doxyfile's INPUT (" + join(inputs, " ") + ") names nothing in this " +
                "revision; its paths must start at the top of the repository or at the Doxyfile");
  }
  const auto score = [&](const fs::path& folder) {
    return found_from(folder, inputs) + found_from(folder, included);
  };
  return fs::is_directory(own) && score(own) > score(tree) ? own : tree;
}

class RevisionLoader {
public:
  RevisionLoader(const std::string& name, const DoxygenRun& run, const LoadOptions& options)
      : m_name(name), m_options(options), m_revision(options.repository, name) {
    const fs::path on_disk = (fs::path(options.repository) / run.doxyfile).lexically_normal();
    m_doxyfile_path = m_revision.path_in_tree(on_disk);
    const std::optional<std::string> own = m_revision.read(m_doxyfile_path);
    try {
      const std::string bytes = own ? *own : read_file(on_disk);
      std::string converted;
      m_doxyfile = decode_file(bytes, converted);
    } catch (const Error& error) {
      throw Error((own ? "--doxyfile " + run.doxyfile + ": "
                       : "--doxyfile: this revision lacks it, and on disk: ") +
                  error.what());
    }
  }

  DocSet load_with(const std::string& cache_folder) {
    const fs::path cached = cache_folder.empty() ? fs::path() : cache_folder / cache_name();
    if (std::error_code ignored; fs::exists(cached, ignored)) {
      try {
        spdlog::debug("{}: reading the cached {}", m_name, cached.string());
        return load(cached, m_options);
      } catch (const Error& error) {
        spdlog::debug("{}", error.what());
      }
    }
    const std::string snapshot = to_snapshot_file(generate());
    if (!cached.empty()) {
      keep(cached, snapshot);
    }
    // Going through the file makes a first run give what a cached one does.
    const fs::path file = m_scratch.path() / "set.doxdiff";
    write_file(file, snapshot);
    return load(file, m_options);
  }

private:
  fs::path cache_name() const {
    const std::array<std::string, 7> parts{DOXDIFF_VERSION,
                                           run_doxygen("--version", m_scratch.path()),
                                           m_name,
                                           m_revision.tree_id(),
                                           m_doxyfile_path,
                                           m_doxyfile + xml_only,
                                           variables_of(m_doxyfile)};
    return md5_hex(join(parts, "\n")) + ".doxdiff";
  }

  /// A cache that cannot be written costs only time.
  static void keep(const fs::path& file, const std::string& snapshot) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    try {
      write_file(file, snapshot);
    } catch (const Error& error) {
      spdlog::warn("{}", error.what());
    }
  }

  DocSet generate() const {
    const fs::path tree = m_scratch.path() / "tree";
    const fs::path output = m_scratch.path() / "output";
    const fs::path settings = m_scratch.path() / "Doxyfile";
    fs::create_directory(tree);
    m_revision.export_to(tree);
    const fs::path own = tree / fs::path(m_doxyfile_path).parent_path();
    const fs::path folder = working_folder(tree, own, m_doxyfile);
    write_file(settings, m_doxyfile + "\n\n" + xml_only + "OUTPUT_DIRECTORY = \"" +
                             output.string() + "\"\nSTRIP_FROM_PATH = \"" + tree.string() + "\"\n");
    spdlog::debug("{}: running doxygen in {}", m_name, folder.lexically_relative(tree).string());
    const std::string said = run_doxygen(settings, folder);
    try {
      Snapshot snapshot = load_snapshot({open_folder(output / "xml")}, m_name, m_options);
      snapshot.summary.label = clean_text(m_name);
      return DocSet(std::make_shared<Snapshot>(std::move(snapshot)));
    } catch (const Error& error) {
      constexpr std::size_t most_bytes = 500;
      throw Error(std::string("doxygen found nothing to document (its output: ") + error.what() +
                  "); check INPUT, RECURSIVE and EXTRACT_ALL. " +
                  said.substr(said.size() - std::min(said.size(), most_bytes)));
    }
  }

  const std::string& m_name;
  const LoadOptions& m_options;
  Revision m_revision;
  TemporaryFolder m_scratch;
  /// From the top of the tree; empty for a Doxyfile outside it.
  std::string m_doxyfile_path;
  std::string m_doxyfile;
};

} // namespace

std::string default_cache_folder() {
  if (const std::string folder = environment("XDG_CACHE_HOME"); !folder.empty()) {
    return folder + "/doxdiff";
  }
  return environment("HOME").empty() ? "" : environment("HOME") + "/.cache/doxdiff";
}

DocSet load_revision(const std::string& revision, const DoxygenRun& run,
                     const LoadOptions& options) {
  try {
    return RevisionLoader(revision, run, options).load_with(run.cache_folder);
  } catch (const Error& error) {
    throw Error(clean_text(revision + ": " + error.what()));
  }
}

} // namespace doxdiff
