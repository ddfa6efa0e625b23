#pragma once

#include "link/catalog/html_index.hpp"
#include "read/listing/listing_reader.hpp"

namespace doxdiff {

/// The address of each page that a site has, by its name.
using PageUrls = std::map<std::string, std::string, std::less<>>;

/// A site's catalog while its pages are being read.
struct HtmlDraft {
  Catalog catalog;
  /// Whether the indexes list every file and class.
  bool indexed = false;
  /// The pages that no index lists, and so are left from an earlier run.
  std::vector<std::string> stale_pages;
  /// Some page is neither listed nor named like a compound's, and so may be prose.
  bool has_other_pages = false;
  /// A page that no index lists could not be read.
  bool lost_unlisted = false;
  /// Of each page that was read.
  StringMap<std::string> headings;
  /// How many file pages' titles put each folder before the path in the index.
  std::map<std::string, std::size_t> roots;
  /// Read from other compounds' pages, by "page#anchor".
  StringMap<Compound> inline_classes;
};

/// The compounds that the indexes list. Without them, every page may be one.
HtmlDraft draft_from_index(const IndexPages& index, const PageUrls& site);

/// The page of the compound at a place in the catalog; empty when it could not be read.
struct PageOfCompound {
  std::size_t place = 0;
  std::optional<Page> page;
};

HtmlDraft with_pages(HtmlDraft draft, std::vector<PageOfCompound>&& pages);

/// From Doxygen 1.18 the fields of an anonymous union have a page that no index lists. This adds a
/// compound for each, at the end.
HtmlDraft with_unnamed_types(HtmlDraft draft);

/// The listing that goes with a file's page, which need not exist.
struct ListingOfPage {
  std::string stem;
  std::string url;
  ListingPage page;
};

HtmlDraft with_listings(HtmlDraft draft, std::vector<ListingOfPage>&& listings);

} // namespace doxdiff
