#include "generate/doxygen_process.hpp"

#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <span>

namespace doxdiff {

namespace fs = std::filesystem;

ProcessResult run_doxygen(std::vector<std::string> arguments, const fs::path& folder) {
  arguments.insert(arguments.begin(), "doxygen");
  ProcessResult result;
  try {
    result = run_process(arguments, {}, folder);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; --doxyfile needs it on the PATH");
  }
  if (result.status == 0) {
    return result;
  }
  const std::string output = result.out + result.err;
  constexpr std::size_t most_lines = 5;
  const std::vector<std::string_view> lines = split(output, '\n');
  throw Error("doxygen failed with status " + std::to_string(result.status) +
              (lines.empty() ? "" : ": ") +
              join(std::span(lines).last(std::min(lines.size(), most_lines)), " / "));
}

} // namespace doxdiff
