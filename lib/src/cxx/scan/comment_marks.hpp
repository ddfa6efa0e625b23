#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// What a header's comments say of who may use it, and of what Doxygen takes for undocumented.
struct CommentMarks {
  /// It has `IWYU pragma: private`.
  bool is_private = false;
  /// The line on which each comment ends that starts with `@internal`. Sorted.
  std::vector<int> internal_lines;
  /// As `remarks_in` gives them.
  std::map<int, std::string> remarks;
};

CommentMarks comment_marks_in(std::string_view text);

} // namespace doxdiff
