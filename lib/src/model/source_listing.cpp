#include "model/source_listing.hpp"

namespace doxdiff {

std::vector<SourceListing> sorted_listings(std::vector<SourceListing> listings,
                                           const NodeTable& files) {
  std::ranges::stable_sort(listings, [&](const SourceListing& a, const SourceListing& b) {
    return files[a.file].name < files[b.file].name;
  });
  listings.erase(
      std::unique(listings.begin(), listings.end(),
                  [](const SourceListing& a, const SourceListing& b) { return a.file == b.file; }),
      listings.end());
  return listings;
}

std::vector<std::string_view> codes_of(const std::vector<SourceListing>& listings) {
  return transformed(
      listings, [&](const SourceListing& listing) -> std::string_view { return listing.code; });
}

} // namespace doxdiff
