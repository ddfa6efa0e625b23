#pragma once

#include "model/source_listing.hpp"

namespace doxdiff {

/// A listing whose line numbers go past this is damaged.
inline constexpr int max_listing_lines = 1'000'000;

struct ListingPage {
  /// The text of <title>, which holds the path, and the heading, which is the base name.
  std::string title;
  std::string heading;
  /// Empty for a page with no lines.
  std::optional<SourceListing> listing;
};

// These throw Error with the cause when the listing is cut short or damaged.

/// Reads a `*_source.html`.
ListingPage read_listing_page(std::string_view text);

/// Reads a file's `<programlisting>` element; empty when it has no lines.
std::optional<SourceListing> read_xml_listing(std::string_view element);

} // namespace doxdiff
