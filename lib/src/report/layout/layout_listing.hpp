#pragma once

#include "publish/markup.hpp"
#include "report/layout/redrawing.hpp"

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// "12 by A.hpp drops B.hpp" for the causes that redrew the most graphs, and then a line for the
/// rest.
std::vector<std::string> cause_lines(const Redrawings& causes, std::size_t most, Markup markup);

/// What `--layout` adds: each graph under its first cause, with its boxes. Throws Error for a graph
/// or a box that did not shift.
std::string layout_listing(const Layouts& layout, const Redrawings& causes,
                           const RenderOptions& options, Markup markup);

/// With no more options, the listing is a sample of at most so many lines.
inline constexpr std::size_t layout_sample_lines = 20;
bool is_layout_sample(const RenderOptions& options);

} // namespace doxdiff
