#include <doxdiff/doxyfile.hpp>

#include "cxx/scan/bare_code.hpp"
#include "generate/build_variables.hpp"
#include "generate/doxygen_setup.hpp"
#include "generate/project_layout.hpp"
#include "generate/source_export.hpp"
#include "load/load.hpp"
#include "load/site_files.hpp"
#include "source/folder_source.hpp"
#include "source/url.hpp"
#include "store/readings.hpp"
#include "store/snapshot_file.hpp"
#include "support/cache.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// The text of each documented header that lies in the tree.
std::vector<SourceListing> read_headers(const NodeTable& files, const fs::path& tree) {
  std::vector<SourceListing> listings;
  for (NodeId file = 0; file < files.size(); ++file) {
    const std::string& name = files[file].name;
    if (std::error_code ignored; !files[file].external && is_c_header(name) && !is_rooted(name) &&
                                 fs::is_regular_file(tree / name, ignored)) {
      listings.push_back({file, bare_code(read_text_file(tree / name))});
    }
  }
  return sorted_listings(std::move(listings), files);
}

bool is_any_file(std::string_view /*path*/) {
  return true;
}

/// The headers, and what tells the values in a version header.
bool is_header_or_build_file(std::string_view path) {
  return is_one_of(base_name(path), {"CMakeLists.txt", "meson.build", "configure.ac"}) ||
         is_plain_header(path) ||
         is_one_of(extension_of(path), {"inl", "ipp", "tcc", "tpp", "inc", "def"}) ||
         is_plain_header(without_extension(path));
}

bool is_library_file(std::string_view path) {
  return is_header_or_build_file(path) && !is_beside_library(path);
}

/// Runs Doxygen on one version of the source.
class Documenter {
public:
  /// `origin` is the folder that the source stands for.
  Documenter(std::string label, fs::path origin, const DoxygenRun& run, const LoadOptions& options)
      : m_label(std::move(label)), m_origin(std::move(origin)), m_run(run), m_options(options) {
    fs::create_directory(tree());
  }

  fs::path tree() const { return m_scratch.path() / "source"; }
  /// A folder of headers holds the library alone, whatever its folders' names.
  WantedFiles wanted(bool is_whole_project) const {
    return !m_run.doxyfile.empty() ? is_any_file
           : is_whole_project      ? is_library_file
                                   : is_header_or_build_file;
  }

  /// `identity` is the same for the same files; empty where nothing tells.
  DocSet document(const std::string& identity, const fs::path& doxyfile_in_tree) const {
    generate_version_headers(tree());
    const DoxygenSetup setup =
        m_run.doxyfile.empty() ? built_in() : setup_from(find_doxyfile(doxyfile_in_tree), tree());
    const Cache cache(identity.empty() ? "" : m_run.cache_folder);
    const std::string key =
        join(std::array<std::string, 6>{DOXDIFF_VERSION, std::to_string(current_reading), m_label,
                                        identity, m_run.doxyfile, setup.fingerprint},
             "\n");
    if (const std::optional<std::string> cached = cache.get(key)) {
      try {
        spdlog::debug("{}: reading the cached snapshot", m_label);
        return finished_set(read_snapshot_file(*cached), m_options);
      } catch (const Error& error) {
        spdlog::debug("{}", error.what());
      }
    }
    const std::string snapshot = to_snapshot_file(generate(setup));
    cache.put(key, snapshot);
    cache.prune();
    // Going through the file makes a first run give what a cached one does.
    return finished_set(read_snapshot_file(snapshot), m_options);
  }

private:
  DoxygenSetup built_in() const {
    const std::vector<std::string> files = files_under(tree());
    if (!any_of(files, is_plain_header)) {
      throw Error("holds no Doxygen output, and no headers");
    }
    const std::vector<std::string> folders =
        m_run.takes_all_headers ? std::vector<std::string>() : include_folders(files);
    spdlog::info("{}: documenting {} with the built-in Doxyfile", m_label,
                 folders.empty() ? "its headers" : join(folders, "/, ") + "/");
    return built_in_setup(folders.empty() ? std::vector<std::string>{"."} : folders, tree());
  }

  ProjectDoxyfile find_doxyfile(const fs::path& in_tree) const {
    std::error_code ignored;
    const bool is_own = !in_tree.empty() && fs::is_regular_file(tree() / in_tree, ignored);
    try {
      return {m_run.doxyfile,
              read_text_file(is_own ? tree() / in_tree
                                    : fs::path(m_options.repository) / m_run.doxyfile),
              in_tree, m_origin, m_run.is_trusted};
    } catch (const Error& error) {
      throw Error((is_own ? "--doxyfile " + m_run.doxyfile + ": "
                          : "--doxyfile: this revision lacks it, and on disk: ") +
                  error.what());
    }
  }

  DocSet generate(const DoxygenSetup& setup) const {
    const fs::path output = m_scratch.path() / "output";
    spdlog::debug("{}: running doxygen in {}", m_label,
                  setup.folder.lexically_relative(tree()).string());
    const std::string said = run_doxygen(setup, tree(), output);
    Snapshot snapshot;
    try {
      snapshot = load_snapshot({open_folder(output / "xml")}, m_label, m_options);
    } catch (const Error& error) {
      constexpr std::size_t most_bytes = 500;
      throw Error(std::string("doxygen found nothing to document (its output: ") + error.what() +
                  "); check INPUT, RECURSIVE and EXTRACT_ALL. " +
                  said.substr(said.size() - std::min(said.size(), most_bytes)));
    }
    // Doxygen does not notice a full disk.
    for (const std::string& file : files_under(output / "xml")) {
      if (extension_of(file) == "xml" && file != "Doxyfile.xml" &&
          !contains(last_bytes_of(output / "xml" / file), "</doxygen")) {
        throw Error("doxygen's output is cut short at " + file +
                    "; is the temporary folder's disk full?");
      }
    }
    snapshot.summary.label = clean_text(m_label);
    snapshot.listings = read_headers(snapshot.files(), tree());
    append(snapshot.diagnostics, setup.warnings);
    return DocSet(std::make_shared<Snapshot>(std::move(snapshot)));
  }

  static std::string last_bytes_of(const fs::path& file) {
    constexpr std::size_t count = 32;
    const std::string bytes = read_file(file);
    return bytes.substr(bytes.size() - std::min(bytes.size(), count));
  }

  std::string m_label;
  fs::path m_origin;
  const DoxygenRun& m_run;
  const LoadOptions& m_options;
  TemporaryFolder m_scratch;
};

/// The Doxyfile's path from a folder; empty where it lies outside.
fs::path doxyfile_in(const fs::path& top, const DoxygenRun& run, const LoadOptions& options) {
  std::error_code ignored;
  const fs::path path =
      fs::weakly_canonical(fs::absolute(fs::path(options.repository) / run.doxyfile), ignored)
          .lexically_relative(top);
  return path.empty() || *path.begin() == ".." ? "" : path;
}

/// Empty for what is no revision.
std::string tree_of(const std::string& name, const std::string& repository) {
  return contains(name, ":")
             ? ""
             : GitRepository(repository)
                   .ask({"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{tree}"});
}

DocSet document_revision(const std::string& name, const std::string& tree, const DoxygenRun& run,
                         const LoadOptions& options) {
  const GitRepository git(options.repository);
  const fs::path top = git.top();
  const Documenter documenter(name, top, run, options);
  export_revision(git, tree, documenter.wanted(true), documenter.tree());
  return documenter.document(tree, doxyfile_in(top, run, options));
}

DocSet document_files(Source& source, const std::string& location, const DoxygenRun& run,
                      const LoadOptions& options) {
  std::error_code ignored;
  const fs::path origin = fs::weakly_canonical(fs::absolute(location), ignored);
  const std::string path = normal_path(location);
  const bool is_include = base_name(path) == "include" || path.ends_with(":include");
  const Documenter documenter(
      label_for(is_include && contains(path, "/") ? directory_of(path) : path), origin, run,
      options);
  const bool is_whole_project = !is_include && any_of(source.names(), [](const std::string& name) {
    return is_plain_header(name) && !is_beside_library(name);
  });
  // A release's archive has all in one folder that is named for its version.
  const std::string top =
      source.names().empty() || fs::is_directory(location, ignored)
          ? ""
          : source.names().front().substr(0, source.names().front().find('/') + 1);
  const bool is_wrapped =
      any_of(top, is_digit) &&
      all_of(source.names(), [&](const std::string& name) { return name.starts_with(top); });
  export_files(source, documenter.wanted(is_whole_project), documenter.tree());
  if (is_wrapped && fs::exists(documenter.tree() / top)) {
    const fs::path inner = documenter.tree().string() + "-inner";
    fs::rename(documenter.tree() / top, inner);
    fs::rename(inner, documenter.tree());
  }
  const fs::path inside = doxyfile_in(origin, run, options);
  return documenter.document({}, inside.empty() && fs::path(run.doxyfile).is_relative() &&
                                         !run.doxyfile.starts_with("..")
                                     ? fs::path(run.doxyfile)
                                     : inside);
}

template <typename Load>
DocSet naming(const std::string& location, const Load& load) {
  try {
    return load();
  } catch (const Error& error) {
    throw Error(clean_text(without_secrets(location) + ": " + error.what()));
  } catch (const fs::filesystem_error& error) {
    throw Error(clean_text(without_secrets(location) + ": " + error.what()));
  }
}

bool is_source(const std::vector<std::string>& names) {
  return any_of(names, is_plain_header) && !has_doxygen_index(names);
}

} // namespace

std::string default_cache_folder() {
  if (const std::string folder = environment_variable("XDG_CACHE_HOME"); !folder.empty()) {
    return folder + "/doxdiff";
  }
  return environment_variable("HOME").empty() ? ""
                                              : environment_variable("HOME") + "/.cache/doxdiff";
}

bool is_revision(const std::string& name, const std::string& repository) {
  try {
    std::error_code ignored;
    return !fs::exists(name, ignored) && !tree_of(name, repository).empty();
  } catch (const Error&) {
    return false;
  }
}

std::string merge_base(const std::string& a, const std::string& b, const std::string& repository) {
  const GitRepository git(repository);
  for (const std::string& name : {a, b}) {
    if (tree_of(name, repository).empty()) {
      throw Error(clean_text(name + ": " + git.absence_of(name)));
    }
  }
  const std::string base = git.ask({"merge-base", "--end-of-options", a, b});
  if (base.empty()) {
    throw Error(clean_text(
        a + " and " + b + " have no commit in common" +
        (git.is_shallow() ? " in this shallow clone, which `git fetch --unshallow` cures" : "")));
  }
  return base == git.ask({"rev-parse", "--verify", "--end-of-options", a + "^{commit}"})
             ? a
             : git.ask({"rev-parse", "--short=12", base});
}

DocSet load_revision(const std::string& revision, const DoxygenRun& run,
                     const LoadOptions& options) {
  return naming(revision, [&] {
    std::error_code ignored;
    const bool is_path = fs::exists(revision, ignored);
    if (const std::string tree = tree_of(revision, options.repository); !tree.empty()) {
      return document_revision(revision, tree, run, options);
    }
    if (!is_path && !contains(revision, ":")) {
      throw Error("with --doxyfile a set must be a git revision or a folder: " +
                  GitRepository(options.repository).absence_of(revision));
    }
    return document_files(*open_source(revision, options.repository, is_any_file).source, revision,
                          run, options);
  });
}

DocSet load_work_tree(const DoxygenRun& run, const LoadOptions& options) {
  return naming(".", [&] {
    const GitRepository git(options.repository);
    const fs::path top = git.top();
    const Documenter documenter("work tree", top, run, options);
    export_work_tree(git, documenter.wanted(true), documenter.tree());
    return documenter.document({}, doxyfile_in(top, run, options));
  });
}

DocSet load_or_document(const std::string& location, const DoxygenRun& run,
                        const LoadOptions& options) {
  if (is_url(location)) {
    return load(location, options);
  }
  return naming(location, [&] {
    std::error_code ignored;
    const bool is_bare = !fs::exists(location, ignored) && !contains(location, ":");
    if (is_bare && !is_revision(location, options.repository)) {
      const GitRepository git(options.repository);
      const bool may_be_unfetched = is_revision("HEAD", options.repository) && git.is_shallow();
      throw Error("no such file or folder" +
                  (may_be_unfetched ? ", and " + git.absence_of(location) : ""));
    }
    const OpenedSource opened =
        open_source(is_bare ? location + ":" : location, options.repository, is_worth_keeping);
    const std::vector<std::string>& names = opened.source->names();
    if (is_bare && is_source(names)) {
      return document_revision(location, tree_of(location, options.repository), run, options);
    }
    std::optional<Snapshot> snapshot;
    try {
      snapshot = load_snapshot(opened, location, options);
    } catch (const Error&) {
      if (opened.single_file || !is_source(names)) {
        throw;
      }
    }
    return snapshot ? finished_set(std::move(*snapshot), options)
                    : document_files(*opened.source, location, run, options);
  });
}

} // namespace doxdiff
