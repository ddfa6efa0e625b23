#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace doxdiff {

/// Why a file of the input was not read. Snapshot files store the numbers.
enum class Omission : std::uint8_t {
  no_interest,
  /// It is Doxygen's, and a cheaper or more exact file settles the same.
  not_needed,
  earlier_run,
  unreadable,
  /// Source, in a folder that was taken for its docs.
  docs_taken,
  outside_include_folder,
  test_or_example,
  other_project,
  build_output,
  outside_doxyfile,
  /// Such as `config.h.in`.
  build_template,
  /// Such as an `.inc` file, which means nothing by itself.
  fragment,
  module_unit,
  /// A shell or a Doxyfile would take it for more than a name.
  unsafe_name,
  outward_link,
  absent_submodule
};

/// A file that could have mattered, or a folder that may hold such files.
struct PassedOver {
  std::string path;
  Omission reason = Omission::no_interest;
  /// The same for the same content; empty where that is unknown.
  std::string digest;
};

/// What became of the files of a set that were not read. Provenance counts the others.
struct Account {
  /// It was documented from source, so that it has every file that it does not list here.
  bool is_source = false;
  /// Sorted by path.
  std::vector<PassedOver> passed_over;
  /// How many other files there are.
  std::map<Omission, std::size_t> counted;

  /// The entry for the path, or for a folder above it; null for none.
  const PassedOver* covering(std::string_view path) const;
};

} // namespace doxdiff
