#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace doxdiff {

/// Empty for a variable that is not set.
std::string environment(const std::string& name);

/// The values that the Doxyfile's `$(NAME)`s stand for.
std::string variables_of(std::string_view doxyfile);

/// A Doxyfile's paths start where Doxygen is run, which it does not say. Of the top of the tree
/// and the Doxyfile's own folder, this is the one from which more of its inputs are found.
/// Throws Error when none is found from either.
std::filesystem::path working_folder(const std::filesystem::path& tree,
                                     const std::filesystem::path& own, std::string_view doxyfile);

} // namespace doxdiff
