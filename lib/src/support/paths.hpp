#pragma once

#include <string>
#include <string_view>

namespace doxdiff {

std::string_view base_name(std::string_view path);
/// With its final slash; empty for a bare name.
std::string_view directory_of(std::string_view path);
/// Without the dot; empty when the base name has none.
std::string_view extension_of(std::string_view path);
std::string_view without_extension(std::string_view path);

/// Forward slashes, and no "./" or doubled slash.
std::string normal_path(std::string_view path);

/// True for "/x" and "C:/x", and for "../x", which also leads out of the project.
bool is_rooted(std::string_view path);

/// Whether `ending` is `path` or its last whole components.
bool path_ends_with(std::string_view path, std::string_view ending);

/// Whether the path is the folder or lies under it. The folder has no final slash; the empty one is
/// the top of relative paths.
bool lies_in(std::string_view path, std::string_view folder);

/// Whether the path is the pattern, lies under it, or matches it as a glob. `*` and `?` stay
/// within a component and `**` crosses them; a glob with no slash is tried on the base name too.
bool path_matches(std::string_view pattern, std::string_view path);

/// Whether a name matches a glob in which `*` and `?` stand for any characters.
bool name_matches(std::string_view pattern, std::string_view name);

/// What a file is for, going by its extension.
enum class FileRole { header, source, prose };
FileRole file_role(std::string_view path);

/// Whether it is a header, a source or prose of a C or C++ project.
bool is_c_family(std::string_view path);

/// Whether it is a header in C or C++, and so none in a language such as IDL.
bool is_c_header(std::string_view path);

/// A header's path as users write it: from the last folder named `include`, if there is one.
std::string_view as_included(std::string_view path);

/// Whether the file, or a folder on the way to it, has a name that starts with a dot.
bool is_hidden(std::string_view path);

/// Undoes percent-encoding, and leaves a "%" that starts no code.
std::string percent_decoded(std::string_view text);

/// Percent-encodes every byte but ASCII letters, digits, "-._~/" and those in `kept`.
std::string percent_encoded(std::string_view text, std::string_view kept = "");

} // namespace doxdiff
