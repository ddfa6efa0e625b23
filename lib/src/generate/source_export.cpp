#include "generate/source_export.hpp"

#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fstream>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

class Export {
public:
  explicit Export(const fs::path& folder) : m_folder(folder) {}

  void write(const std::string& path, const Content& content) const {
    const std::string problem =
        is_lfs_pointer(content.bytes) ? "a Git LFS pointer, and not the file" : content.error;
    if (!problem.empty() && is_plain_header(path)) {
      throw Error(path + ": " + problem);
    }
    if (!problem.empty() || !is_inside(m_folder / path)) {
      return;
    }
    std::error_code ignored;
    fs::create_directories((m_folder / path).parent_path(), ignored);
    if (!(std::ofstream(m_folder / path, std::ios::binary) << content.bytes).flush()) {
      throw Error("cannot write " + path +
                  " to the temporary folder: " + std::generic_category().message(errno));
    }
    // A Doxyfile's filter may be one of the project's scripts.
    if (content.bytes.starts_with("#!")) {
      fs::permissions(m_folder / path, fs::perms::owner_exec, fs::perm_options::add, ignored);
    }
  }

  void link(const std::string& path, std::string_view target) {
    m_links.emplace_back(m_folder / path, target);
  }

  /// The links come last, so that nothing is written through one.
  void finish() const {
    std::error_code ignored;
    for (const auto& [path, target] : m_links) {
      if (is_inside(fs::weakly_canonical(path.parent_path(), ignored) / path.filename())) {
        fs::create_directories(path.parent_path(), ignored);
        fs::create_symlink(target, path, ignored);
      }
    }
    for (const auto& link : m_links) {
      if (is_inside(link.first) &&
          is_inside(fs::weakly_canonical(link.first.parent_path(), ignored) / "x") &&
          !is_inside(fs::canonical(link.first, ignored))) {
        fs::remove(link.first, ignored);
      }
    }
  }

  void add(const GitRepository& git, const std::vector<GitRepository::Entry>& entries) {
    std::vector<const GitRepository::Entry*> files;
    files.reserve(entries.size());
    std::transform(entries.begin(), entries.end(), std::back_inserter(files),
                   [](const auto& entry) { return &entry; });
    git.read(files, 1, [&](std::size_t i, const Content& content) {
      files[i]->is_link ? link(files[i]->path, content.bytes) : write(files[i]->path, content);
    });
  }

private:
  bool is_inside(const fs::path& path) const {
    return path.lexically_normal().string().starts_with(m_folder.string() + "/");
  }

  const fs::path& m_folder;
  std::vector<std::pair<fs::path, fs::path>> m_links;
};

} // namespace

bool is_plain_header(std::string_view path) {
  return is_one_of(lower_case(extension_of(path)), {"h", "hh", "hpp", "hxx", "h++", "cuh"});
}

void export_revision(const GitRepository& git, const std::string& tree, WantedFiles wanted,
                     const fs::path& folder) {
  std::vector<GitRepository::Entry> entries = git.list(tree);
  std::erase_if(entries, [&](const GitRepository::Entry& entry) {
    return !entry.is_link && !wanted(entry.path);
  });
  Export target(folder);
  target.add(git, entries);
  target.finish();
}

void export_work_tree(const GitRepository& git, WantedFiles wanted, const fs::path& folder) {
  const fs::path top = git.top();
  Export target(folder);
  const auto copy = [&](const std::string& path, bool is_link) {
    std::error_code ignored;
    if (fs::is_symlink(top / path, ignored)) {
      target.link(path, fs::read_symlink(top / path, ignored).string());
    } else if ((is_link || wanted(path)) && fs::is_regular_file(top / path, ignored) &&
               fs::file_size(top / path, ignored) <= max_file_size) {
      // Under core.symlinks=false a link is a file that holds its target.
      is_link ? target.link(path, read_file(top / path))
              : target.write(path, {read_file(top / path), {}});
    }
  };
  const std::string tracked = git.run({"ls-files", "-z", "--full-name", "-t", "--stage", ":/"});
  std::vector<GitRepository::Entry> sparse;
  for (const std::string_view line : split(tracked, '\0')) {
    const std::vector<std::string_view> words = split(line.substr(0, line.find('\t')), ' ');
    GitRepository::Entry entry{std::string(line.substr(line.find('\t') + 1)),
                               std::string(words.at(2)), words[1] == "120000"};
    if (std::error_code ignored; words[0] != "S" || fs::exists(top / entry.path, ignored)) {
      copy(entry.path, entry.is_link);
    } else if (words[1] != "160000" && (entry.is_link || wanted(entry.path))) {
      sparse.push_back(std::move(entry));
    }
  }
  const std::string others =
      git.run({"ls-files", "-z", "--full-name", "--others", "--exclude-standard", ":/"});
  for (const std::string_view path : split(others, '\0')) {
    copy(std::string(path), false);
  }
  target.add(git, sparse);
  target.finish();
}

void export_files(Source& source, WantedFiles wanted, const fs::path& folder) {
  if (!source.unlisted().empty()) {
    throw Error(source.unlisted().begin()->first + ": " + source.unlisted().begin()->second);
  }
  std::vector<std::size_t> batch;
  for (std::size_t i = 0; i < source.names().size(); ++i) {
    if (wanted(source.names()[i])) {
      batch.push_back(i);
    }
  }
  const Export target(folder);
  source.read(batch, 1, [&](std::size_t i, const Content& content) {
    target.write(source.names()[batch[i]], content);
  });
}

} // namespace doxdiff
