#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace doxdiff {

inline constexpr std::uintmax_t max_cache_size = std::uintmax_t{512} << 20;

/// Files that save work in the next run. Whatever goes wrong with one costs only time.
class Cache {
public:
  /// With no folder it keeps nothing.
  explicit Cache(std::filesystem::path folder) : m_folder(std::move(folder)) {}

  std::optional<std::string> get(std::string_view key) const;
  void put(std::string_view key, const std::string& content) const;
  /// Removes what was used longest ago, until the rest fits the size.
  void prune(std::uintmax_t size = max_cache_size) const;

private:
  std::filesystem::path file_for(std::string_view key) const;

  std::filesystem::path m_folder;
};

} // namespace doxdiff
