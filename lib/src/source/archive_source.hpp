#pragma once

#include "source/source.hpp"

namespace doxdiff {

bool has_archive_name(std::string_view path);

/// Whether the file's name or first bytes are those of an archive.
bool is_archive(const std::string& path);

/// The files under a folder of an archive. Throws Error with the cause alone.
std::unique_ptr<Source> open_archive(const std::string& path, const std::string& folder,
                                     const KeepPredicate& keep);

} // namespace doxdiff
