#include "generate/source_export.hpp"

#include "generate/source_text.hpp"
#include "source/git_repository.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fstream>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

bool leads_down(std::string_view path) {
  return !is_rooted(path) && !has(split(path, '/'), "..");
}

bool is_header_text(std::string_view bytes) {
  try {
    return starts_like_header(as_committed(decoded(bytes)));
  } catch (const Error&) {
    return false;
  }
}

class Exporter {
public:
  Exporter(Source& source, const ProjectLayout& layout, ExportScope scope, const fs::path& folder)
      : m_source(source), m_mounts(source.mounts()), m_layout(layout), m_scope(scope),
        m_folder(folder) {}

  SourceExport run() {
    close_mounts();
    for (std::size_t place = 0; place < m_source.names().size(); ++place) {
      plan(m_source.names()[place], place);
    }
    for (const auto& [alias, folder] : m_mounts.aliases) {
      add_alias(alias, folder);
    }
    m_source.read_at_hand(m_places, 1,
                          [&](std::size_t i, const Content& content) { take(i, content); });
    std::ranges::sort(m_result.notable, {}, &NotableFile::path);
    return std::move(m_result);
  }

private:
  /// What a link leads to is not the input's, and another project's files are not worth reading.
  void close_mounts() {
    Account closed;
    for (const auto& [path, target] : m_mounts.outward_links) {
      const bool matters = !is_hidden(path) && !m_layout.omission_of_header(path) &&
                           (source_role(path) <= SourceRole::guide);
      closed.passed_over.push_back({path, Omission::outward_link, matters ? md5_hex(target) : ""});
    }
    for (const auto& [path, submodule] : m_mounts.submodules) {
      const bool is_library = !m_layout.omission_of_header(path + "/any.h");
      if (!submodule.is_present) {
        closed.passed_over.push_back({path, Omission::absent_submodule, submodule.commit});
      } else if (!is_library && m_scope != ExportScope::everything) {
        closed.passed_over.push_back({path, Omission::other_project, submodule.commit});
      }
    }
    std::ranges::sort(closed.passed_over, {}, &PassedOver::path);
    m_result.closed = closed.passed_over;
    m_closed = std::move(closed);
  }

  SourceRole role_of(const std::string& path) const {
    const SourceRole role = source_role(path);
    const bool is_worth_a_look = extension_of(path).empty() || m_layout.is_in_include_folder(path);
    const bool is_dull =
        is_hidden(path) || (role == SourceRole::possible_header && !is_worth_a_look);
    return is_dull ? SourceRole::other : role;
  }

  std::optional<Omission> omission_of(const std::string& path, SourceRole role) const {
    if (!is_plain_name(path) || !leads_down(path)) {
      return Omission::unsafe_name;
    }
    if (m_scope != ExportScope::library) {
      return m_scope == ExportScope::survey ? std::optional(Omission::docs_taken) : std::nullopt;
    }
    const std::optional<Omission> by_place = m_layout.omission_of_header(path);
    switch (role) {
    case SourceRole::guide: return m_layout.omission_of_guide(path);
    case SourceRole::fragment: return by_place.value_or(Omission::fragment);
    case SourceRole::module_unit: return by_place.value_or(Omission::module_unit);
    case SourceRole::build_file: return std::nullopt;
    case SourceRole::compiled:
    case SourceRole::other: return Omission::no_interest;
    default: return by_place;
    }
  }

  void plan(const std::string& path, std::size_t place) {
    const SourceRole role = role_of(path);
    const std::optional<Omission> omission = omission_of(path, role);
    if (m_closed.covering(path) != nullptr) {
      return;
    }
    if (role >= SourceRole::build_file && omission) {
      ++m_result.others;
      return;
    }
    m_planned.push_back({path, role, omission});
    m_places.push_back(place);
  }

  /// The library's headers may be public only by a link to their folder.
  void add_alias(const std::string& alias, const std::string& folder) {
    if (!is_plain_name(alias) || !leads_down(alias) || m_closed.covering(alias) != nullptr) {
      return;
    }
    const std::vector<std::string>& names = m_source.names();
    if (m_scope == ExportScope::everything) {
      std::error_code ignored;
      fs::create_directories((m_folder / alias).parent_path(), ignored);
      fs::create_directory_symlink(m_folder / folder, m_folder / alias, ignored);
    } else if (m_scope == ExportScope::library && !m_layout.omission_of_header(alias + "/any.h")) {
      for (auto name = std::ranges::lower_bound(names, folder + "/");
           name != names.end() && name->starts_with(folder + "/"); ++name) {
        if (m_layout.omission_of_header(*name) && m_closed.covering(*name) == nullptr) {
          plan(alias + name->substr(folder.size()), static_cast<std::size_t>(name - names.begin()));
        }
      }
    }
  }

  void take(std::size_t position, const Content& content) {
    NotableFile file = m_planned[position];
    if (file.role == SourceRole::possible_header) {
      file.role = is_header_text(content.bytes) ? SourceRole::header : SourceRole::other;
      if (file.role == SourceRole::other && m_scope == ExportScope::library) {
        file.omission = Omission::no_interest;
      }
    }
    if (!file.omission && !content.error.empty()) {
      if (file.role == SourceRole::header && !m_layout.omission_of_header(file.path)) {
        throw Error(file.path + ": " + content.error);
      }
      file.omission = Omission::unreadable;
    }
    if (!file.omission && is_lfs_pointer(content.bytes)) {
      m_result.in_lfs.emplace(file.path, m_places[position]);
    } else if (!file.omission) {
      write_exported(m_folder / file.path, content.bytes);
    }
    if (file.role >= SourceRole::build_file) {
      ++m_result.others;
      return;
    }
    file.digest = md5_hex(as_committed(content.bytes));
    m_result.notable.push_back(std::move(file));
  }

  Source& m_source;
  const Mounts& m_mounts;
  const ProjectLayout& m_layout;
  ExportScope m_scope;
  const fs::path& m_folder;
  Account m_closed;
  std::vector<NotableFile> m_planned;
  std::vector<std::size_t> m_places;
  SourceExport m_result;
};

} // namespace

SourceExport export_source(Source& source, const ProjectLayout& layout, ExportScope scope,
                           const fs::path& folder) {
  if (!source.unlisted().empty() && scope != ExportScope::survey) {
    throw Error(source.unlisted().begin()->first + ": " + source.unlisted().begin()->second);
  }
  return Exporter(source, layout, scope, folder).run();
}

void export_from_lfs(Source& source, const std::map<std::string, std::size_t>& files,
                     const fs::path& folder) {
  for (const auto& file : files) {
    source.read({file.second}, 1, [&](std::size_t, const Content& content) {
      const std::string problem =
          is_lfs_pointer(content.bytes) ? "a Git LFS pointer, and not the file" : content.error;
      if (problem.empty()) {
        write_exported(folder / file.first, content.bytes);
      } else if (source_role(file.first) == SourceRole::header) {
        throw Error(file.first + ": " + problem);
      }
    });
  }
}

void write_exported(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file, std::ios::binary) << bytes).flush()) {
    throw Error("cannot write " + file.filename().string() +
                " to the temporary folder: " + std::generic_category().message(errno));
  }
  // A Doxyfile's filter may be one of the project's scripts.
  if (bytes.starts_with("#!")) {
    fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add, ignored);
  }
}

} // namespace doxdiff
