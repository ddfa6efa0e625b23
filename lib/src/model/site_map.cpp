#include "model/site_map.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/site_changes.hpp>

namespace doxdiff {

const SitePage* SiteMap::page_at(std::string_view path) const {
  const auto found = std::partition_point(pages.begin(), pages.end(),
                                          [&](const SitePage& page) { return page.path < path; });
  return found != pages.end() && found->path == path ? &*found : nullptr;
}

bool SiteMap::opens(std::string_view address) const {
  const auto [path, anchor] = split_address(address);
  const SitePage* page = page_at(path);
  return page != nullptr && page->leads_to.empty() &&
         (anchor.empty() || !page->is_read ||
          contains(" " + page->anchors + " " + page->other_ids + " ",
                   " " + std::string(anchor) + " "));
}

std::pair<std::string_view, std::string_view> split_address(std::string_view address) {
  const std::size_t hash = std::min(address.find('#'), address.size());
  return {address.substr(0, hash), address.substr(std::min(hash + 1, address.size()))};
}

std::string address_of(std::string_view page, std::string_view anchor) {
  return std::string(page) + (anchor.empty() ? "" : "#") + std::string(anchor);
}

std::string_view to_string(AddressCause cause) {
  constexpr std::array<std::string_view, 7> names{"removed",    "renamed",    "redeclared", "moved",
                                                  "renumbered", "page-names", "unwritten"};
  return names.at(static_cast<std::size_t>(cause));
}

std::string_view to_string(BrokenLink::Kind kind) {
  constexpr std::array<std::string_view, 3> names{"link", "picture", "reference"};
  return names.at(static_cast<std::size_t>(kind));
}

} // namespace doxdiff
