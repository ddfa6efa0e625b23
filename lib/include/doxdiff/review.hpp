#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

#include <string>
#include <string_view>

namespace doxdiff {

/// The first line of every review, by which a CI job finds its own comment.
inline constexpr std::string_view review_marker = "<!-- doxdiff:review -->";

/// The most that a GitHub comment holds.
inline constexpr std::size_t max_review_size = 65'536;

/// A verdict and its evidence in Markdown, never longer than `max_review_size` bytes.
std::string render_review(const ChangeSet& changes, const RenderOptions& options = {});

} // namespace doxdiff
