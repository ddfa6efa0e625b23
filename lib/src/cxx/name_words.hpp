#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

// What a name says of its purpose, going by its words in any letter case.

/// The words of a name, as they are written: "HTTP", "Bf16" and "to" in `HTTPBf16_to`.
std::vector<std::string_view> name_parts(std::string_view name);

/// The same for `set_loop` and `SetLoop`: in lower case, with no underscores.
std::string letters_of_name(std::string_view name);

/// As LIB_VER_MINOR and kVersion do, and LIB_MAX_PATCH_SIZE does not.
bool names_version(std::string_view name);

/// As the last value of an enum does that is there to count the others.
bool names_count(std::string_view name);

/// Whether a qualified name lies in a namespace such as `detail`, `internal` or `impl`.
bool is_internal_name(std::string_view name);

} // namespace doxdiff
