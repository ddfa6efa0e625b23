#pragma once

#include "diff/listings/header_set.hpp"

namespace doxdiff {

/// Whether both sides' listings of a file include a header of that base name, under the same
/// conditions. `files` are each side's own nodes.
bool lists_same_include(const Sets& sets, const Both<NodeId>& files, std::string_view name);

/// Tells which includes a compiler takes, though Doxygen left them out for their `#if`.
class UnseenIncludes {
public:
  explicit UnseenIncludes(const Snapshot& set) : m_set(set) {}

  /// Whether the file has one of a header that Doxygen would call `target`.
  bool has(NodeId file, std::string_view target) const;

private:
  const Snapshot& m_set;
  /// Found when first needed, which is seldom.
  mutable std::optional<ConditionalIncludes> m_includes;
};

} // namespace doxdiff
