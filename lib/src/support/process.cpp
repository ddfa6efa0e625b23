#include "support/process.hpp"

#include <doxdiff/error.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace doxdiff {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(const std::string& program, int error) {
  throw Error("cannot run " + program + ": " + std::generic_category().message(error));
}

std::string content_of(const File& file) {
  std::rewind(file.get());
  std::string text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), size);
  }
  return text;
}

} // namespace

ProcessResult run_process(std::vector<std::string> command, std::string_view input,
                          const std::string& folder) {
  const std::string& program = command.at(0);
  // Unlike pipes, nameless files cannot fill up and leave both processes waiting.
  const std::array streams{File(std::tmpfile()), File(std::tmpfile()), File(std::tmpfile())};
  const auto& [in, out, err] = streams;
  if (!in || !out || !err ||
      (!input.empty() && std::fwrite(input.data(), 1, input.size(), in.get()) != input.size()) ||
      std::fseek(in.get(), 0, SEEK_SET) != 0) {
    fail(program, errno);
  }
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) {
    words.push_back(word.data());
  }
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < streams.size(); ++i) {
    posix_spawn_file_actions_adddup2(&actions, fileno(streams.at(i).get()), static_cast<int>(i));
  }
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    fail(program, error);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) {
      fail(program, errno);
    }
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), content_of(out),
          content_of(err)};
}

} // namespace doxdiff
