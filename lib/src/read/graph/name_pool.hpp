#pragma once

#include "support/containers.hpp"

#include <array>
#include <atomic>
#include <mutex>

namespace doxdiff {

/// A pooled string: equal texts have one address. Null stands for no text.
using Name = const std::string*;

/// Holds each link and label once, however many thousand graphs repeat it. Safe across threads.
class NamePool {
public:
  Name intern(std::string_view text) {
    // Most names were met a moment ago, and then need no lock.
    thread_local std::array<Recent, 4096> recent_names;
    const std::size_t hash = StringHash()(text);
    Recent& recent = recent_names.at(hash % recent_names.size());
    if (recent.pool != m_serial || *recent.name != text) {
      Shard& shard = m_shards.at(hash % m_shards.size());
      const std::lock_guard lock(shard.mutex);
      const auto found = shard.names.find(text);
      recent = {m_serial, &*(found == shard.names.end() ? shard.names.emplace(text).first : found)};
    }
    return recent.name;
  }

private:
  struct Shard {
    std::mutex mutex;
    StringSet names;
  };
  struct Recent {
    std::uint64_t pool = 0;
    Name name = nullptr;
  };

  /// An address could be that of a pool that is gone.
  static inline std::atomic<std::uint64_t> pools_made = 0;
  std::uint64_t m_serial = ++pools_made;
  std::array<Shard, 64> m_shards;
};

} // namespace doxdiff
