#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// A public declaration that neither the docs nor a listing gave in full.
struct UnreadDeclaration {
  /// Empty and 0 where unknown.
  std::string file;
  int line = 0;
  /// Its name, or failing that the start of its code.
  std::string text;
};

/// Scans every listing. With no public paths, every header is public.
std::vector<UnreadDeclaration>
unread_declarations(const Snapshot& set, const std::vector<std::string>& public_paths = {},
                    unsigned jobs = 0);

/// "a.h:12: text".
std::string to_string(const UnreadDeclaration& declaration);

} // namespace doxdiff
