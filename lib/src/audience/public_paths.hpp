#pragma once

#include <exception>
#include <string>
#include <vector>

namespace doxdiff {

/// Thrown for a public path that matches no file on either side.
struct UnmatchedPublicPath : std::exception {
  UnmatchedPublicPath(std::string given, std::string known)
      : pattern(std::move(given)), example(std::move(known)) {}

  std::string pattern;
  /// A path that the sets do have; may be empty.
  std::string example;
};

/// The paths that one file goes by, the one in reports first; none for a system header.
using FileNames = std::vector<std::string_view>;

/// Which of the files the patterns name. With no patterns, every file is public.
std::vector<bool> public_files(const std::vector<FileNames>& files,
                               const std::vector<std::string>& patterns);

/// The same for a header of one set alone, which cannot tell where its build root ends.
bool is_public_header(std::string_view path, const std::vector<std::string>& patterns);

} // namespace doxdiff
