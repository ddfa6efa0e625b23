#include "load/source_loader.hpp"

#include "cxx/scan/bare_code.hpp"
#include "doxygen/conventions.hpp"
#include "generate/build_variables.hpp"
#include "generate/doxygen_setup.hpp"
#include "generate/source_export.hpp"
#include "generate/source_preparation.hpp"
#include "generate/source_text.hpp"
#include "load/docs_loader.hpp"
#include "source/folder_source.hpp"
#include "source/git_repository.hpp"
#include "store/readings.hpp"
#include "store/snapshot_file.hpp"
#include "support/cache.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// Headers may be the library's only under the name of a link to their folder.
ProjectLayout layout_of(const Input& input) {
  const Source& source = *input.opened.source;
  std::vector<std::string> paths = source.names();
  for (const auto& [alias, folder] : source.mounts().aliases) {
    for (auto name = std::ranges::lower_bound(source.names(), folder + "/");
         name != source.names().end() && name->starts_with(folder + "/"); ++name) {
      paths.push_back(alias + name->substr(folder.size()));
    }
  }
  return {paths, source.mounts(), input.hints};
}

Snapshot empty_source_set() {
  Snapshot set;
  set.summary.complete = true;
  set.provenance.api = ApiSource::xml;
  set.provenance.extract_all = set.provenance.lists_pages = true;
  for (NodeTable& table : set.tables) {
    table.listing = Listing::index;
  }
  for (const Relation relation : {Relation::includes, Relation::inherits, Relation::uses}) {
    set.graphs[relation].set_covered();
  }
  return set;
}

/// Runs Doxygen on one version of the source.
class Documenter {
public:
  Documenter(const Input& input, const LoadContext& context)
      : m_input(input), m_source(*input.opened.source), m_context(context),
        m_layout(layout_of(input)), m_tree(m_scratch.path()) {
    for (std::size_t i = 0; i < most_steps_up; ++i) {
      m_tree /= "up";
    }
    fs::create_directories(m_tree /= "source");
  }

  Snapshot document() {
    const bool is_built_in = m_context.doxyfile.empty() || m_source.names().empty();
    m_export = export_source(m_source, m_layout,
                             is_built_in ? ExportScope::library : ExportScope::everything, m_tree);
    m_templates = generate_version_headers(m_tree);
    const std::optional<DoxygenSetup> setup = is_built_in ? built_in() : from_doxyfile();
    if (!setup) {
      return with_conventions_applied(with_account(empty_source_set(), {}));
    }
    const Cache cache(m_input.identity.empty() ? "" : m_context.cache_folder);
    const std::string key = cache_key(*setup);
    if (const std::optional<std::string> cached = cache.get(key)) {
      try {
        spdlog::debug("{}: reading the cached snapshot", m_input.label);
        return read_snapshot_file(*cached);
      } catch (const Error& error) {
        spdlog::debug("{}", error.what());
      }
    }
    const std::string stored = to_snapshot_file(
        DocSet(std::make_shared<Snapshot>(with_relative_examples(generate(*setup)))));
    cache.put(key, stored);
    cache.prune();
    // Going through the file makes a first run give what a cached one does.
    return read_snapshot_file(stored);
  }

private:
  /// An `\example` with no file name is named by the whole path of its own file.
  Snapshot with_relative_examples(Snapshot set) const {
    const std::string root = fs::canonical(m_tree).native() + "/";
    for (ProsePage& page : set.pages) {
      if (page.kind == ProsePage::Kind::example && page.title.starts_with(root)) {
        page.name = page.title = page.title.substr(root.size());
        page.url.clear();
      }
    }
    return set;
  }

  std::string cache_key(const DoxygenSetup& setup) const {
    std::vector<std::string> parts{DOXDIFF_VERSION,    std::to_string(current_reading),
                                   m_input.label,      m_input.identity,
                                   m_context.doxyfile, setup.fingerprint};
    append(parts, m_context.public_paths);
    for (const auto& [path, submodule] : m_source.mounts().submodules) {
      parts.push_back(submodule.is_present ? path : "");
    }
    return join(parts, "\n");
  }

  /// Empty where there is nothing to document.
  std::optional<DoxygenSetup> built_in() const {
    export_from_lfs(m_source, m_export.in_lfs, m_tree);
    std::size_t inputs = 0;
    for (const std::string& file : files_under(m_tree)) {
      if (source_role(file) > SourceRole::guide) {
        fs::remove(m_tree / file);
      } else {
        ++inputs;
      }
    }
    if (inputs == 0) {
      return std::nullopt;
    }
    const bool leaves_some = any_of(m_export.notable, [](const NotableFile& file) {
      return file.omission == Omission::outside_include_folder;
    });
    const std::vector<std::string>& folders = m_layout.include_folders();
    const bool is_all_there = leaves_some || all_of(m_export.notable, [&](const NotableFile& file) {
                                return file.role != SourceRole::header || file.omission ||
                                       m_layout.is_in_include_folder(file.path);
                              });
    spdlog::info("{}: documenting {} with the built-in Doxyfile", m_input.label,
                 folders.empty() || !is_all_there ? "its headers"
                                                  : clean_text(join(folders, "/, ")) + "/");
    return built_in_setup(folders, m_tree);
  }

  /// The Doxyfile's path from the top of the source; empty where it lies outside.
  fs::path doxyfile_in_tree() const {
    const fs::path given = m_context.doxyfile;
    std::error_code ignored;
    fs::path inside = fs::weakly_canonical(fs::absolute(m_context.repository / given), ignored)
                          .lexically_relative(m_input.origin);
    if (!inside.empty() && *inside.begin() != "..") {
      return inside;
    }
    const bool may_be_from_top = m_input.form == Input::Form::files && given.is_relative() &&
                                 !m_context.doxyfile.starts_with("..");
    return may_be_from_top ? given : fs::path();
  }

  DoxygenSetup from_doxyfile() const {
    const fs::path in_tree = doxyfile_in_tree();
    std::error_code ignored;
    const bool is_own = !in_tree.empty() && fs::is_regular_file(m_tree / in_tree, ignored);
    std::string text;
    try {
      text = as_committed(read_text_file(
          is_own ? m_tree / in_tree : fs::path(m_context.repository) / m_context.doxyfile));
    } catch (const Error& error) {
      throw Error((is_own ? "--doxyfile " + m_context.doxyfile + ": "
                          : "--doxyfile: this revision lacks it, and on disk: ") +
                  error.what());
    }
    DoxygenSetup setup = setup_from(
        {m_context.doxyfile, text, in_tree, m_input.origin, m_context.trusts_doxyfile}, m_tree);
    std::map<std::string, std::size_t> needed = m_export.in_lfs;
    std::erase_if(needed, [&](const auto& file) {
      const SourceRole role = source_role(file.first);
      const bool is_code_or_guide =
          role == SourceRole::header || role == SourceRole::guide || role == SourceRole::compiled;
      return !is_code_or_guide || !any_of(setup.settings["INPUT"], [&](const std::string& folder) {
        return lies_in((m_tree / file.first).native(), folder);
      });
    });
    export_from_lfs(m_source, needed, m_tree);
    return setup;
  }

  Snapshot generate(const DoxygenSetup& setup) const {
    PreparedSource prepared = prepare_source(setup);
    const TemporaryFolder output;
    spdlog::debug("{}: running doxygen in {}", m_input.label,
                  setup.folder.lexically_relative(m_tree).string());
    const std::string said =
        run_doxygen(setup, prepared.size, output.path(), [&](std::string_view activity) {
          if (m_context.activity) {
            m_context.activity(m_input.label + ": " + std::string(activity));
          }
        });
    Snapshot set;
    try {
      set =
          load_docs({open_folder(output.path() / "xml")}, m_input.label, m_input.label, m_context);
    } catch (const Error& error) {
      throw Error(std::string("doxygen found nothing to document (its output: ") + error.what() +
                  "); check INPUT, RECURSIVE and EXTRACT_ALL. " + said);
    }
    for (auto& setting : set.provenance.settings) {
      setting.second = without_tree(setting.second, m_tree / "");
    }
    if (m_context.doxyfile.empty()) {
      set.provenance.settings.erase("EXTENSION_MAPPING");
      set.summary.project.clear();
    }
    // The headers' own text has what Doxygen garbles.
    std::erase_if(set.diagnostics, [](const Diagnostic& found) { return found.code == "macros"; });
    append(set.diagnostics, setup.warnings);
    set = with_account(std::move(set), prepared);
    return with_listings(std::move(set), std::move(prepared));
  }

  Snapshot with_listings(Snapshot set, PreparedSource prepared) const {
    std::vector<SourceListing> listings;
    for (NodeId id = 0; id < set.files().size(); ++id) {
      const std::string& path = set.files()[id].name;
      std::string* code = lookup(prepared.code, path);
      const std::string shown = m_input.label + "/" + path;
      if (set.files()[id].external) {
        continue;
      }
      if (const std::string* cause = lookup(prepared.binary, path)) {
        set.diagnostics.push_back(make_warning("damaged", shown, *cause));
        set.tables[Domain::file].edit(id).unread = true;
      } else if (const int* line = lookup(prepared.undecodable, path)) {
        const bool is_in_code = code != nullptr && has_lost_characters(*code);
        set.diagnostics.push_back(make_warning(
            is_in_code ? "damaged" : "encoding", shown,
            fmt::format("line {} has bytes that are not valid in its encoding, and such characters "
                        "are not compared; INPUT_ENCODING in a Doxyfile names another than UTF-8",
                        *line)));
      }
      if (code != nullptr && (m_context.doxyfile.empty() || is_c_header(path))) {
        listings.push_back({.file = id, .code = std::move(*code), .marks = prepared.marks[path]});
      }
    }
    set.listings = sorted_listings(std::move(listings), set.files());
    return set;
  }

  /// Why a file was not read; empty where it was.
  std::optional<Omission> omission_of(const NotableFile& file, const Snapshot& set,
                                      const PreparedSource& prepared) const {
    if (file.omission || has(m_templates, file.path)) {
      return file.omission;
    }
    if (set.files().find(file.path) != no_node) {
      return prepared.binary.contains(file.path) ? std::optional(Omission::unreadable)
                                                 : std::nullopt;
    }
    if (file.role == SourceRole::header_template) {
      return Omission::build_template;
    }
    return m_context.doxyfile.empty() ? Omission::unreadable : Omission::outside_doxyfile;
  }

  Snapshot with_account(Snapshot set, const PreparedSource& prepared) const {
    set.summary.label = m_input.label;
    Account& account = set.account = {.is_source = true, .passed_over = m_export.closed};
    std::map<std::string, std::size_t>& read = set.provenance.files_read = {};
    for (const NotableFile& file : m_export.notable) {
      if (const std::optional<Omission> omission = omission_of(file, set, prepared)) {
        account.passed_over.push_back({file.path, *omission, file.digest});
      } else {
        ++read[file.role == SourceRole::guide ? "guide" : "header"];
      }
    }
    std::ranges::sort(account.passed_over, {}, &PassedOver::path);
    const std::size_t sources = count_if(set.files(), [](const Node& file) {
      return !file.external && source_role(file.name) == SourceRole::compiled;
    });
    if (sources > 0) {
      read["source"] = sources;
    }
    if (m_export.others > sources) {
      account.counted[Omission::no_interest] = m_export.others - sources;
    }
    return set;
  }

  const Input& m_input;
  Source& m_source;
  const LoadContext& m_context;
  ProjectLayout m_layout;
  TemporaryFolder m_scratch;
  fs::path m_tree;
  SourceExport m_export;
  /// Those from which version headers were made.
  std::vector<std::string> m_templates;
};

} // namespace

Snapshot load_source(const Input& input, const LoadContext& context) {
  return Documenter(input, context).document();
}

std::vector<PassedOver> survey_source(const Input& input) {
  const ProjectLayout layout = layout_of(input);
  std::vector<PassedOver> files;
  for (NotableFile& file :
       export_source(*input.opened.source, layout, ExportScope::survey, {}).notable) {
    files.push_back({std::move(file.path), Omission::docs_taken, std::move(file.digest)});
  }
  return files;
}

Snapshot with_headers_read(Snapshot set, const StringSet& headers, const Input& input) {
  Source& source = *input.opened.source;
  std::vector<std::size_t> batch;
  for (std::size_t place = 0; place < source.names().size(); ++place) {
    const std::string& path = source.names()[place];
    const PassedOver* entry = headers.contains(path) ? set.account.covering(path) : nullptr;
    const bool is_left_by_choice = entry != nullptr &&
                                   entry->reason >= Omission::outside_include_folder &&
                                   entry->reason <= Omission::outside_doxyfile;
    if (is_left_by_choice) {
      batch.push_back(place);
    }
  }
  StringSet added;
  source.read(batch, 1, [&](std::size_t i, const Content& content) {
    if (content.error.empty() && !is_lfs_pointer(content.bytes) && !has(content.bytes, '\0')) {
      const std::string& path = *added.insert(source.names()[batch[i]]).first;
      const NodeId file = set.tables[Domain::file].intern({.name = path, .undocumented = true});
      const std::string text = as_committed(decoded(content.bytes));
      set.listings.push_back(
          {.file = file, .code = bare_code(text), .marks = comment_marks_in(text)});
      ++set.provenance.files_read["header"];
    }
  });
  std::erase_if(set.account.passed_over,
                [&](const PassedOver& file) { return added.contains(file.path); });
  set.listings = sorted_listings(std::move(set.listings), set.files());
  return set;
}

} // namespace doxdiff
