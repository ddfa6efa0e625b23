#include "generate/revision.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

namespace fs = std::filesystem;

Revision::Revision(const std::string& repository, const std::string& name) {
  m_repository = open_repository(repository);
  if (!m_repository) {
    throw Error("--doxyfile needs a git repository: " + git_problem());
  }
  const GitPointer<git_object> found = find_object(m_repository.get(), name);
  if (!found) {
    throw Error("with --doxyfile a set must be a git revision: " + git_problem());
  }
  git_object* tree = nullptr;
  if (git_object_peel(&tree, found.get(), GIT_OBJECT_TREE) != 0) {
    throw Error(git_problem());
  }
  m_tree.reset(tree);
}

std::string Revision::tree_id() const {
  return git_oid_tostr_s(git_object_id(m_tree.get()));
}

std::string Revision::path_in_tree(const fs::path& file) const {
  const char* work_tree = git_repository_workdir(m_repository.get());
  std::error_code ignored;
  const fs::path top = fs::canonical(
      work_tree != nullptr ? work_tree : git_repository_path(m_repository.get()), ignored);
  const fs::path path = fs::weakly_canonical(fs::absolute(file), ignored).lexically_relative(top);
  return path.empty() || *path.begin() == ".." ? "" : path.generic_string();
}

std::optional<std::string> Revision::read(const std::string& path) const {
  git_object* found = nullptr;
  if (path.empty() ||
      git_object_lookup_bypath(&found, m_tree.get(), path.c_str(), GIT_OBJECT_BLOB) != 0) {
    return std::nullopt;
  }
  const GitPointer<git_object> object(found, git_object_free);
  const auto* blob = reinterpret_cast<const git_blob*>(found);
  return std::string(static_cast<const char*>(git_blob_rawcontent(blob)), git_blob_rawsize(blob));
}

void Revision::export_to(const fs::path& folder) const {
  git_checkout_options options{};
  git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
  options.checkout_strategy = GIT_CHECKOUT_FORCE | GIT_CHECKOUT_DONT_UPDATE_INDEX |
                              GIT_CHECKOUT_DONT_WRITE_INDEX | GIT_CHECKOUT_NO_REFRESH;
  options.target_directory = folder.c_str();
  options.disable_filters = 1;
  // With the tree as its own baseline, what HEAD holds plays no part.
  options.baseline = reinterpret_cast<git_tree*>(m_tree.get());
  if (git_checkout_tree(m_repository.get(), m_tree.get(), &options) != 0) {
    throw Error("cannot export it: " + git_problem());
  }
}

} // namespace doxdiff
