// Tunes mimalloc, where the program is built with it.
#if defined(DOXDIFF_MIMALLOC) && defined(__linux__)
#include <mimalloc.h>

namespace {

/// A run is short and its heap only grows, so that faults of small pages would be a sixth of it.
void use_large_pages(int /*argc*/, char** /*argv*/, char** /*environment*/) {
  mi_option_enable(mi_option_large_os_pages);
  // Else each thread's first 32 MiB have small pages all the same.
  mi_option_set(mi_option_eager_commit_delay, 0);
}

/// The main thread gets its memory as the shared libraries start, and only this runs earlier.
[[gnu::section(".preinit_array"), gnu::used]] constexpr auto* before_libraries = use_large_pages;

} // namespace
#endif
