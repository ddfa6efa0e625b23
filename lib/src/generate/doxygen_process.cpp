#include "generate/doxygen_process.hpp"

#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <span>

namespace doxdiff {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::error_code problem;
  std::string pattern = (fs::temp_directory_path(problem) / "doxdiff-XXXXXX").string();
  if (problem || mkdtemp(pattern.data()) == nullptr) {
    throw Error("cannot make a temporary folder: " +
                (problem ? problem.message() : std::generic_category().message(errno)));
  }
  // Doxygen resolves links before it strips a prefix.
  m_path = fs::canonical(pattern);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(m_path, ignored);
}

std::string run_doxygen(const std::string& argument, const fs::path& folder, const fs::path& log) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  std::string program = "doxygen";
  std::string word = argument;
  const std::array<char*, 3> words{program.data(), word.data(), nullptr};
  pid_t child = 0;
  const int problem = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) {
    throw Error("cannot run doxygen, which --doxyfile needs on the PATH: " +
                std::generic_category().message(problem));
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) {
      throw Error("cannot wait for doxygen: " + std::generic_category().message(errno));
    }
  }
  std::string output = read_file(log);
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) {
    return output;
  }
  constexpr std::size_t most_lines = 5;
  const std::vector<std::string_view> lines = split(output, '\n');
  throw Error("doxygen " +
              (WIFEXITED(status) ? "failed with status " + std::to_string(WEXITSTATUS(status))
                                 : "was killed by signal " + std::to_string(WTERMSIG(status))) +
              (lines.empty() ? "" : ": ") +
              join(std::span(lines).last(std::min(lines.size(), most_lines)), " / "));
}

} // namespace doxdiff
