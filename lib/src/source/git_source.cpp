#include "source/git_source.hpp"

#include "source/git.hpp"
#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

class GitSource : public Source {
public:
  GitSource(const std::string& repository, const std::string& spec) {
    m_repository = open_repository(repository);
    if (!m_repository) {
      throw Error("no such file or folder, and as a git revision: " + git_problem());
    }
    git_odb* objects = nullptr;
    if (git_repository_odb(&objects, m_repository.get()) != 0) {
      throw Error(git_problem());
    }
    m_objects.reset(objects);

    const std::size_t colon = spec.find(':');
    const std::string path = normal_path(spec.substr(colon + 1));
    const std::string full = spec.substr(0, colon) + (path.empty() ? "^{tree}" : ":" + path);
    const GitPointer<git_object> found = find_object(m_repository.get(), full);
    if (!found) {
      throw Error("no such file or folder, and as a git revision: " + git_problem());
    }

    if (git_object_type(found.get()) == GIT_OBJECT_BLOB) {
      add_blob(std::string(base_name(path)), *git_object_id(found.get()));
    } else {
      list(*git_object_id(found.get()), "", 0);
    }
    sort_names();
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    parallel_for(batch.size(), jobs, [&](std::size_t i) {
      const git_oid& id = m_blobs.at(names()[batch[i]]);
      std::size_t size = 0;
      git_object_t type = GIT_OBJECT_INVALID;
      git_odb_object* blob = nullptr;
      if (git_odb_read_header(&size, &type, m_objects.get(), &id) == 0 && size > max_file_size) {
        sink(i, {{}, file_too_large()});
      } else if (git_odb_read(&blob, m_objects.get(), &id) != 0) {
        sink(i, {{}, git_problem()});
      } else {
        const GitPointer<git_odb_object> owner(blob, git_odb_object_free);
        sink(i, {{static_cast<const char*>(git_odb_object_data(blob)), git_odb_object_size(blob)},
                 {}});
      }
    });
  }

private:
  void add_blob(const std::string& name, const git_oid& id) {
    add_name(name);
    m_blobs[name] = id;
  }

  void list(const git_oid& id, const std::string& folder, std::size_t depth) {
    git_tree* found = nullptr;
    if (!admit_folder(folder, depth)) {
      return;
    }
    if (git_tree_lookup(&found, m_repository.get(), &id) != 0) {
      add_unlisted(folder, git_problem());
      return;
    }
    const GitPointer<git_tree> tree(found, git_tree_free);
    for (std::size_t i = 0; i < git_tree_entrycount(found); ++i) {
      const git_tree_entry* entry = git_tree_entry_byindex(found, i);
      const std::string path = folder + git_tree_entry_name(entry);
      const git_filemode_t mode = git_tree_entry_filemode(entry);
      if (mode == GIT_FILEMODE_TREE) {
        list(*git_tree_entry_id(entry), path + "/", depth + 1);
      } else if (mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE) {
        add_blob(path, *git_tree_entry_id(entry));
      }
    }
  }

  GitLibrary m_library;
  GitPointer<git_repository> m_repository{nullptr, git_repository_free};
  GitPointer<git_odb> m_objects{nullptr, git_odb_free};
  StringMap<git_oid> m_blobs;
};

} // namespace

std::unique_ptr<Source> open_revision(const std::string& repository, const std::string& spec) {
  return std::make_unique<GitSource>(repository, spec);
}

} // namespace doxdiff
