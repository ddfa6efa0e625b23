#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

/// A changelog's bytes with a release's section inserted or refreshed, and all else as it was.
/// Throws Error, naming `path`, where that would lose text that was typed by hand.
std::string with_release_notes(std::string_view changelog, const std::string& path,
                               const std::string& release, const std::string& notes);

} // namespace doxdiff
