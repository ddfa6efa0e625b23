#pragma once

#include "source/source.hpp"
#include "support/temporary_folder.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

struct RemoteSet {
  /// Holds an archive that was downloaded.
  std::unique_ptr<TemporaryFolder> download;
  OpenedSource opened;
  /// Where its pages are; empty where it has none there.
  std::string pages;
};

/// The site, XML, archive, tag file or snapshot at a URL. Nothing outside it is asked for, but
/// where the address itself is redirected. Throws Error with the cause alone.
RemoteSet open_remote(const std::string& url, const LoadOptions& options);

} // namespace doxdiff
