#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// One change with its declarations, its rules and its witness, as text or Markdown.
std::string change_text(const ChangeSet& changes, const Change& change, Format format);

} // namespace doxdiff
