#include "support/process.hpp"

#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/leftovers.hpp"
#include "support/read_confinement.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>

extern char** environ;

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

std::string find_program(const std::string& name) {
  const std::string folders = contains(name, "/") ? "." : environment_variable("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    const fs::path file = fs::absolute(fs::path(folder) / name);
    if (std::error_code ignored;
        fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) {
      return file;
    }
  }
  throw Error("No such file or directory");
}

std::vector<std::string> variables_of(const Environment& environment) {
  std::vector<std::string> variables;
  for (char** entry = environ; environment.inherits && *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    if (!environment.variables.contains(variable.substr(0, variable.find('=')))) {
      variables.push_back(variable);
    }
  }
  for (const auto& [name, value] : environment.variables) {
    if (!value.empty()) {
      variables.push_back(name + "=" + value);
    }
  }
  return variables;
}

std::vector<char*> c_strings(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) {
    pointers.push_back(const_cast<char*>(word.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

/// `prepare` runs in the child, where only system calls are safe, and says whether to go on.
template <typename Prepare>
pid_t start(const std::string& program, const std::vector<std::string>& command,
            const Environment& environment, const Prepare& prepare) {
  const std::vector<std::string> variables = variables_of(environment);
  const std::vector<char*> argv = c_strings(command);
  const std::vector<char*> envp = c_strings(variables);
  const pid_t child = fork();
  if (child == 0) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (prepare()) {
      execve(program.c_str(), argv.data(), envp.data());
    }
    constexpr int cannot_execute = 126;
    _exit(cannot_execute);
  }
  if (child < 0) {
    throw_errno();
  }
  return child;
}

int wait_for(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  constexpr int signal_offset = 128;
  return WIFSIGNALED(status) ? signal_offset + WTERMSIG(status) : WEXITSTATUS(status);
}

/// A process group that is killed when a pipe from us closes, which happens even if we are killed.
class TetheredGroup {
public:
  TetheredGroup() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
      throw_errno();
    }
    for (const int end : ends) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    m_tether = ends[1];
    m_leader = start("/bin/sh", {"sh", "-c", "read -r line; kill -s KILL 0"}, {},
                     [&] { return setpgid(0, 0) == 0 && dup2(ends[0], STDIN_FILENO) >= 0; });
    setpgid(m_leader, m_leader);
    close(ends[0]);
  }
  ~TetheredGroup() {
    end();
    close(m_tether);
    wait_for(m_leader);
  }
  TetheredGroup(const TetheredGroup&) = delete;
  TetheredGroup& operator=(const TetheredGroup&) = delete;

  pid_t id() const { return m_leader; }
  void end() const { kill(-m_leader, SIGKILL); }

private:
  int m_tether = -1;
  pid_t m_leader = 0;
};

bool limit_memory(std::size_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, bytes);
  const rlimit no_core_file{};
  return setrlimit(RLIMIT_DATA, &limit) == 0 && setrlimit(RLIMIT_CORE, &no_core_file) == 0;
}

ProcessResult supervise(pid_t child, const TetheredGroup& group, const ProcessOptions& options,
                        const std::string& output) {
  constexpr std::chrono::milliseconds glance(200);
  constexpr std::size_t tail_size = 1024;
  const auto deadline = std::chrono::steady_clock::now() + options.limits->time;
  std::future<int> status = std::async(std::launch::async, wait_for, child);
  bool is_late = false;
  while (status.wait_for(glance) != std::future_status::ready) {
    is_late = std::chrono::steady_clock::now() > deadline;
    if (is_late) {
      group.end();
    } else if (options.watch) {
      options.watch(read_tail(output, tail_size));
    }
  }
  return {.status = status.get(), .is_out_of_time = is_late};
}

ProcessResult run(const std::vector<std::string>& command, const ProcessOptions& options) {
  const std::string program = find_program(command.at(0));
  // Unlike pipes, files cannot fill up and leave both processes waiting.
  const TemporaryFolder streams;
  const fs::path& folder = streams.path();
  std::ofstream(folder / "in", std::ios::binary) << options.input;
  const Descriptor in(folder / "in", O_RDONLY);
  const Descriptor out(folder / "out", O_WRONLY | O_CREAT);
  const Descriptor err(folder / "err", O_WRONLY | O_CREAT);
  const std::optional<ProcessLimits>& limits = options.limits;
  const ReadConfinement confinement(program, limits ? limits->readable : std::vector<fs::path>());

  std::unique_lock lock(leftovers().mutex);
  const auto group = limits ? std::make_unique<TetheredGroup>() : nullptr;
  std::vector<std::string> words = command;
  words.front() = program;
  const pid_t child = start(program, words, options.environment, [&] {
    return dup2(in.get(), STDIN_FILENO) >= 0 && dup2(out.get(), STDOUT_FILENO) >= 0 &&
           dup2(err.get(), STDERR_FILENO) >= 0 && chdir(options.folder.c_str()) == 0 &&
           (!limits || (setpgid(0, group->id()) == 0 && limit_memory(limits->memory))) &&
           confinement.enter();
  });
  leftovers().children.insert(child);
  lock.unlock();

  ProcessResult result =
      limits ? supervise(child, *group, options, folder / "out") : ProcessResult{wait_for(child)};
  lock.lock();
  leftovers().children.erase(child);
  lock.unlock();
  result.out = read_file(folder / "out");
  result.err = read_file(folder / "err");
  return result;
}

} // namespace

std::string environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

ProcessResult run_process(const std::vector<std::string>& command, const ProcessOptions& options) {
  try {
    return run(command, options);
  } catch (const Error& error) {
    throw Error("cannot run " + command.at(0) + ": " + error.what());
  }
}

} // namespace doxdiff
