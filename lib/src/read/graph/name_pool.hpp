#pragma once

#include "support/containers.hpp"

#include <array>
#include <mutex>

namespace doxdiff {

/// A pooled string: equal texts have one address. Null stands for no text.
using Name = const std::string*;

/// Holds each link and label once, however many thousand graphs repeat it. Safe across threads.
class NamePool {
public:
  Name intern(std::string_view text) {
    Shard& shard = m_shards.at(
        (text.size() + static_cast<unsigned char>(text.empty() ? 0 : text[text.size() / 3])) %
        m_shards.size());
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.names.find(text);
    return &*(found == shard.names.end() ? shard.names.emplace(text).first : found);
  }

private:
  struct Shard {
    std::mutex mutex;
    StringSet names;
  };
  std::array<Shard, 64> m_shards;
};

} // namespace doxdiff
