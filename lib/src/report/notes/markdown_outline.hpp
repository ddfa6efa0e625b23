#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// What a Markdown parser finds at the top level of a document, and so not in code, quotations,
/// comments or front matter.
struct MarkdownOutline {
  struct Heading {
    /// From 0.
    std::size_t line = 0;
    std::size_t level = 0;
    std::string text;
  };
  std::vector<Heading> headings;
  /// The lines at which a block of HTML starts, as a comment does.
  std::vector<std::size_t> html_lines;
};

MarkdownOutline outline_of(std::string_view document);

/// The same for any two spellings of one document.
std::string rendered_markdown(std::string_view document);

} // namespace doxdiff
