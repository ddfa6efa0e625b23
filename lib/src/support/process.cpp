#include "support/process.hpp"

#include "support/file_io.hpp"
#include "support/leftovers.hpp"
#include "support/temporary_folder.hpp"

#include <doxdiff/error.hpp>

#include <boost/process.hpp>
namespace doxdiff {

std::string environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

ProcessResult run_process(const std::vector<std::string>& command, const std::string& input,
                          const std::string& folder, const Environment& environment) {
  namespace process = boost::process;
  try {
    const boost::filesystem::path program = process::search_path(command.at(0));
    if (program.empty()) {
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    // Unlike pipes, files cannot fill up and leave both processes waiting.
    const TemporaryFolder streams;
    const std::string in = streams.path() / "in";
    const std::string out = streams.path() / "out";
    const std::string err = streams.path() / "err";
    std::ofstream(in, std::ios::binary) << input;
    process::environment variables = environment.inherits
                                         ? process::environment(boost::this_process::environment())
                                         : process::environment();
    for (const auto& [name, value] : environment.variables) {
      variables[name] = value;
    }
    std::unique_lock lock(leftovers().mutex);
    process::child child(process::exe = boost::filesystem::absolute(program),
                         process::args = std::vector(command.begin() + 1, command.end()),
                         process::start_dir = folder, (process::std_in < in),
                         (process::std_out > out), (process::std_err > err), variables);
    leftovers().children.insert(child.id());
    lock.unlock();
    child.wait();
    lock.lock();
    leftovers().children.erase(child.id());
    lock.unlock();
    const int signal_offset = WIFSIGNALED(child.native_exit_code()) ? 128 : 0;
    return {child.exit_code() + signal_offset, read_file(out), read_file(err)};
  } catch (const std::system_error& error) {
    throw Error("cannot run " + command.at(0) + ": " + error.code().message());
  }
}

} // namespace doxdiff
