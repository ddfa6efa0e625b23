#include <doxdiff/doxyfile.hpp>

#include "cxx/scan/bare_code.hpp"
#include "generate/doxyfile_settings.hpp"
#include "generate/doxygen_process.hpp"
#include "generate/revision.hpp"
#include "load/load.hpp"
#include "source/folder_source.hpp"
#include "store/readings.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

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

/// Empty for a variable that is not set.
std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// The text of each documented header that lies in the tree.
std::vector<SourceListing> read_headers(const NodeTable& files, const fs::path& tree) {
  std::vector<SourceListing> listings;
  for (NodeId file = 0; file < files.size(); ++file) {
    const std::string& name = files[file].name;
    if (std::error_code ignored; !files[file].external && is_c_header(name) && !is_rooted(name) &&
                                 fs::is_regular_file(tree / name, ignored)) {
      const bool is_empty = trim(read_file(tree / name)).empty();
      listings.push_back({file, is_empty ? "" : bare_code(read_text_file(tree / name))});
    }
  }
  return sorted_listings(std::move(listings), files);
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
    const DoxygenSetup setup = export_revision();
    const fs::path cached = cache_folder.empty() ? fs::path() : cache_folder / cache_name(setup);
    if (std::error_code ignored; fs::exists(cached, ignored)) {
      try {
        spdlog::debug("{}: reading the cached {}", m_name, cached.string());
        return load(cached, m_options);
      } catch (const Error& error) {
        spdlog::debug("{}", error.what());
      }
    }
    const std::string snapshot = to_snapshot_file(generate(setup));
    if (!cached.empty()) {
      keep(cached, snapshot);
    }
    // Going through the file makes a first run give what a cached one does.
    const fs::path file = m_scratch.path() / "set.doxdiff";
    write_file(file, snapshot);
    return load(file, m_options);
  }

private:
  fs::path tree() const { return m_scratch.path() / "tree"; }
  fs::path settings_file() const { return m_scratch.path() / "Doxyfile"; }

  DoxygenSetup export_revision() const {
    fs::create_directory(tree());
    m_revision.export_to(tree());
    write_file(settings_file(), m_doxyfile + "\n\n" + xml_only);
    return find_setup(settings_file(), tree(), tree() / fs::path(m_doxyfile_path).parent_path());
  }

  /// The settings start with Doxygen's version.
  fs::path cache_name(const DoxygenSetup& setup) const {
    const std::array<std::string, 6> parts{DOXDIFF_VERSION, std::to_string(current_reading),
                                           m_name,          m_revision.tree_id(),
                                           m_doxyfile_path, setup.settings};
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

  DocSet generate(const DoxygenSetup& setup) const {
    const fs::path output = m_scratch.path() / "output";
    write_file(settings_file(), m_doxyfile + "\n\n" + xml_only + "OUTPUT_DIRECTORY = \"" +
                                    output.string() + "\"\nSTRIP_FROM_PATH = \"" + tree().string() +
                                    "\"\n");
    spdlog::debug("{}: running doxygen in {}", m_name,
                  setup.folder.lexically_relative(tree()).string());
    const ProcessResult run = run_doxygen({settings_file()}, setup.folder);
    const std::string said = run.out + run.err;
    try {
      Snapshot snapshot = load_snapshot({open_folder(output / "xml")}, m_name, m_options);
      snapshot.summary.label = clean_text(m_name);
      snapshot.listings = read_headers(snapshot.files(), tree());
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
