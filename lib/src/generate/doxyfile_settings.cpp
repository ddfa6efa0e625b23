#include "generate/doxyfile_settings.hpp"

#include "generate/doxygen_process.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <iomanip>
#include <sstream>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// `doxygen -x` prints a list as "INPUT = a \", then a line for each further value.
std::vector<std::string> inputs_in(const std::string& settings) {
  std::istringstream words(settings.substr(std::min(settings.find("\nINPUT "), settings.size())));
  std::vector<std::string> inputs;
  std::string word;
  words >> word;
  for (std::string before; words >> before && is_one_of(before, {"=", "\\"}) &&
                           words >> std::quoted(word, '"', '\0');) {
    inputs.push_back(word);
  }
  return inputs;
}

std::size_t count_found(const DoxygenSetup& setup, const fs::path& tree) {
  return count_if(inputs_in(setup.settings), [&](const std::string& input) {
    const fs::path whole = (setup.folder / input).lexically_normal();
    std::error_code ignored;
    return (whole.string() + "/").starts_with(tree.string() + "/") && fs::exists(whole, ignored);
  });
}

} // namespace

DoxygenSetup find_setup(const fs::path& doxyfile, const fs::path& tree, const fs::path& own) {
  std::optional<DoxygenSetup> best;
  std::exception_ptr failure;
  for (const fs::path& folder : {tree, own}) {
    try {
      if (fs::is_directory(folder)) {
        DoxygenSetup setup{folder, run_doxygen({"-x", doxyfile}, folder).out};
        best =
            !best || count_found(setup, tree) > count_found(*best, tree) ? std::move(setup) : best;
      }
    } catch (const Error&) {
      // An @INCLUDE may be found from one folder only.
      failure = std::current_exception();
    }
  }
  if (!best) {
    std::rethrow_exception(failure);
  }
  // Inputs outside the revision are the same for every revision, and would hide each change.
  if (const std::vector<std::string> inputs = inputs_in(best->settings);
      !inputs.empty() && count_found(*best, tree) == 0) {
    throw Error("the Doxyfile's INPUT (" + join(inputs, " ") +
                ") names nothing in this revision; its paths must start at the top of the "
                "repository or at the Doxyfile");
  }
  return *best;
}

} // namespace doxdiff
