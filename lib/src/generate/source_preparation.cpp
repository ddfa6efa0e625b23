#include "generate/source_preparation.hpp"

#include "cxx/scan/bare_code.hpp"
#include "generate/source_export.hpp"
#include "generate/source_text.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

std::string declared_encoding(const DoxygenSettings& settings, const fs::path& file) {
  // Each is "pattern=encoding", and the first that matches counts.
  if (const auto* entries = lookup(settings, "INPUT_FILE_ENCODING")) {
    for (const std::string& entry : *entries) {
      const std::string pattern = entry.substr(0, entry.find('='));
      if (pattern != entry && (name_matches(pattern, file.filename().native()) ||
                               name_matches(pattern, file.native()))) {
        return entry.substr(pattern.size() + 1);
      }
    }
  }
  const auto* usual = lookup(settings, "INPUT_ENCODING");
  return usual == nullptr || usual->empty() ? "UTF-8" : usual->front();
}

} // namespace

PreparedSource prepare_source(const DoxygenSetup& setup) {
  // An encoding that is unknown fails the run, and not each file.
  decoded("?", declared_encoding(setup.settings, {}));
  PreparedSource prepared;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(setup.tree)) {
    if (!entry.is_regular_file()) {
      continue;
    }
    const std::string path = entry.path().lexically_relative(setup.tree);
    const std::string bytes = read_file(entry.path());
    std::string text;
    try {
      text = as_committed(decoded(bytes, declared_encoding(setup.settings, entry.path())));
    } catch (const Error& error) {
      prepared.binary[path] = error.what();
      // Doxygen would read on past the byte that makes it binary.
      write_exported(entry.path(), "");
      continue;
    }
    if (has_lost_characters(text) && !has_lost_characters(bytes)) {
      const auto before = std::string_view(text).substr(0, text.find("\uFFFD"));
      prepared.undecodable[path] = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    }
    if (source_role(path) <= SourceRole::possible_header || is_c_header(path)) {
      prepared.code[path] = bare_code(text);
      prepared.marks[path] = comment_marks_in(text);
    }
    prepared.size += text.size();
    if (const std::string safe = without_outside_files(std::move(text)); safe != bytes) {
      write_exported(entry.path(), safe);
    }
  }
  return prepared;
}

} // namespace doxdiff
