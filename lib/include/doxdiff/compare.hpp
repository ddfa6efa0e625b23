#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/doc_set.hpp>

#include <string>
#include <vector>

namespace doxdiff {

struct CompareOptions {
  /// Paths or globs of the public headers. Empty means that every path is public.
  std::vector<std::string> public_paths;
  /// Pixels that a box may move without counting as shifted.
  int tolerance = 2;
  /// Raises binary-only breaks to breaking.
  bool abi = false;
  /// Threads to work with; 0 means one for each core.
  unsigned jobs = 0;
  /// Puts each witness to a C++ compiler, which reads the text of both sides' headers.
  bool verify = false;
  /// Makes it an Error when a header or a guide that was passed over differs between the sides.
  bool strict = false;
};

/// Throws Error when a public path matches no file on either side.
ChangeSet compare(const DocSet& old_set, const DocSet& new_set, const CompareOptions& options = {});

} // namespace doxdiff
