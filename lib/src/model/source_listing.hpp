#pragma once

#include "cxx/scan/comment_marks.hpp"
#include "model/node_table.hpp"

namespace doxdiff {

/// A header's text, as its listing or its source gives it.
struct SourceListing {
  NodeId file = no_node;
  /// Bare code, in which each line has its true number.
  std::string code;
  // A listing that leaves out a comment joins the code after it to the line before.
  /// The names in the comments and directives of such lines, which may be declared there. Sorted.
  std::vector<std::string> doubtful_names;
  /// The directives among those lines. Sorted.
  std::vector<int> joinable_lines;

  CommentMarks marks;

  bool is_doubtful(std::string_view name) const {
    return std::ranges::binary_search(doubtful_names, name);
  }
};

/// By their files' paths, one for each file.
std::vector<SourceListing> sorted_listings(std::vector<SourceListing> listings,
                                           const NodeTable& files);

std::vector<std::string_view> codes_of(const std::vector<SourceListing>& listings);

} // namespace doxdiff
