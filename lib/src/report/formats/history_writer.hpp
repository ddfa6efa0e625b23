#pragma once

#include "publish/markup.hpp"

#include <doxdiff/history.hpp>

namespace doxdiff {

/// Every step, or with a name only its timeline.
std::string history_json(const History& history, const std::string& name);

std::string timeline_text(const History& history, const Timeline& timeline, Markup markup,
                          const RenderOptions& options);

} // namespace doxdiff
