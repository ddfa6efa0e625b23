#pragma once

#include <filesystem>
#include <vector>

namespace doxdiff {

/// Keeps a program from reading files outside some folders, where the kernel has Linux's Landlock.
/// Elsewhere it does nothing.
class ReadConfinement {
public:
  /// The program may also read what it needs to start. With no folders nothing is confined.
  ReadConfinement(const std::filesystem::path& program, std::vector<std::filesystem::path> folders);
  ~ReadConfinement();
  ReadConfinement(const ReadConfinement&) = delete;
  ReadConfinement& operator=(const ReadConfinement&) = delete;

  /// Confines this process for good, and says whether that went well. It is safe after `fork`.
  bool enter() const;

private:
  int m_rules = -1;
};

} // namespace doxdiff
