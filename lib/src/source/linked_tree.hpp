#pragma once

#include "source/source.hpp"

#include <set>

namespace doxdiff {

/// The entries of a tree that no file system interprets, by their paths from its top.
struct LinkedTree {
  std::set<std::string> files;
  /// With their targets.
  std::map<std::string, std::string> links;
};

struct FollowedTree {
  /// For each name, the file that holds its bytes.
  std::map<std::string, std::string> files;
  Mounts mounts;
};

/// What lies under a folder of the tree, through the links that stay inside the tree.
FollowedTree follow_links(const LinkedTree& tree, const std::string& folder);

} // namespace doxdiff
