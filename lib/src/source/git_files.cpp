#include "source/git_files.hpp"

namespace doxdiff {

void read_git_files(const std::vector<const GitFile*>& files, GitRepository::Lfs lfs, unsigned jobs,
                    const Source::Sink& sink) {
  std::map<const GitRepository*, std::vector<std::size_t>> by_repository;
  for (std::size_t i = 0; i < files.size(); ++i) {
    by_repository[files[i]->repository].push_back(i);
  }
  for (const auto& group : by_repository) {
    const std::vector<std::size_t>& positions = group.second;
    auto entries =
        transformed(positions, [&](const std::size_t position) { return &files[position]->entry; });
    group.first->read(entries, lfs, jobs,
                      [&](std::size_t i, const Content& content) { sink(positions[i], content); });
  }
}

} // namespace doxdiff
