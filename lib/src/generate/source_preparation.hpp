#pragma once

#include "cxx/scan/comment_marks.hpp"
#include "generate/doxygen_run.hpp"
#include "support/containers.hpp"

namespace doxdiff {

struct PreparedSource {
  /// The bare code of each file that may be a header, by its path.
  StringMap<std::string> code;
  std::map<std::string, CommentMarks> marks;
  /// The files that are not valid in their encoding, and the first line that shows it.
  std::map<std::string, int> undecodable;
  /// The files that are no text, and why.
  StringMap<std::string> binary;
  /// Of all the text.
  std::size_t size = 0;
};

/// Rewrites the exported files as Doxygen is to read them: in UTF-8, with line feeds, and with
/// nothing that leads out of the tree.
PreparedSource prepare_source(const DoxygenSetup& setup);

} // namespace doxdiff
