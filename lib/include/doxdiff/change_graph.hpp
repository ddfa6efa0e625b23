#pragma once

#include <doxdiff/change_set.hpp>
#include <doxdiff/render_options.hpp>

namespace doxdiff {

/// The surroundings of one include or inheritance change, with both sides merged, as dot or SVG.
/// `change` is a change's id, "FROM -> TO", or a file or class; a name may be cut to a unique
/// ending. Throws Error when it names no such change, or when SVG is wanted and Graphviz's `dot`
/// cannot be run.
std::string render_change_graph(const ChangeSet& changes, std::string_view change, Format format);

/// One graph's old and new boxes overlaid, as SVG. `graph` is `[TYPE:]NAME`, and the name may be
/// cut to a unique ending. Throws Error when no such graph shifted.
std::string render_layout_overlay(const ChangeSet& changes, std::string_view graph);

} // namespace doxdiff
