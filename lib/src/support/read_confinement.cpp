#include "support/read_confinement.hpp"

#include <fcntl.h>
#include <unistd.h>

#if __has_include(<linux/landlock.h>)
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace doxdiff {

#if defined(LANDLOCK_ACCESS_FS_READ_FILE) && defined(SYS_landlock_create_ruleset)

ReadConfinement::ReadConfinement(const std::filesystem::path& program,
                                 std::vector<std::filesystem::path> folders) {
  if (folders.empty()) {
    return;
  }
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = LANDLOCK_ACCESS_FS_READ_FILE;
  m_rules = static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  std::error_code ignored;
  const std::filesystem::path real = std::filesystem::canonical(program, ignored);
  folders.insert(folders.end(), {real, real.parent_path().parent_path() / "lib", "/bin", "/lib",
                                 "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/local/lib",
                                 "/nix/store", "/etc/ld.so.cache", "/dev/null", "/dev/urandom"});
  for (const std::filesystem::path& folder : folders) {
    const int descriptor = open(folder.c_str(), O_PATH | O_CLOEXEC);
    if (descriptor >= 0) {
      const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, descriptor};
      syscall(SYS_landlock_add_rule, m_rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
      close(descriptor);
    }
  }
}

bool ReadConfinement::enter() const {
  return m_rules < 0 || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                         syscall(SYS_landlock_restrict_self, m_rules, 0) == 0);
}

#else

ReadConfinement::ReadConfinement(const std::filesystem::path& /*program*/,
                                 std::vector<std::filesystem::path> /*folders*/) {}

bool ReadConfinement::enter() const {
  return true;
}

#endif

ReadConfinement::~ReadConfinement() {
  if (m_rules >= 0) {
    close(m_rules);
  }
}

} // namespace doxdiff
