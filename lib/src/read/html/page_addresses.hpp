#pragma once

#include "model/site_map.hpp"

namespace doxdiff {

struct PageLink {
  /// As the page has it, and so still escaped.
  std::string_view href;
  bool is_picture = false;
  /// Doxygen made it of a name, and no author typed its address.
  bool is_generated = false;
};

/// Where links can lead on a page, and where its own lead. It points into the page's text.
struct PageAddresses {
  /// With no path.
  SitePage page;
  /// The ids of its header and of its tables' rows, with a space between two.
  std::string frame_ids;
  /// Not those in graphs, code samples and lists of references, which no author wrote.
  std::vector<PageLink> links;
};

PageAddresses read_page_addresses(std::string_view text);

} // namespace doxdiff
