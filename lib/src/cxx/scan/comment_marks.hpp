#pragma once

#include <string_view>
#include <vector>

namespace doxdiff {

/// What a header's comments say of who may use it.
struct CommentMarks {
  /// It has `IWYU pragma: private`.
  bool is_private = false;
  /// The line on which each comment ends that starts with `@internal`. Sorted.
  std::vector<int> internal_lines;
};

CommentMarks comment_marks_in(std::string_view text);

} // namespace doxdiff
