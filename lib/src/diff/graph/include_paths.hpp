#pragma once

#include "model/snapshot.hpp"

namespace doxdiff {

/// A question to `Snapshot::rules_out_include_path`.
struct IncludePath {
  NodeId from = no_node;
  NodeId to = no_node;
  bool to_is_external = false;
};

/// The answers to many such questions, in little more time than one takes.
std::vector<bool> ruled_out(const Snapshot& set, const std::vector<IncludePath>& paths);

} // namespace doxdiff
