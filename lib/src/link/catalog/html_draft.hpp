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
  /// The pages that look like a compound's, and that no index lists.
  std::vector<std::string> unlisted_pages;
  /// The index pages that the site should have, and that cannot be used.
  StringSet lost_lists;
  /// Something is lost, and no menu tells whether an index page went with it.
  bool may_lack_lists = false;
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

/// The compounds that the indexes list. Where one of them is lost, every page may be one.
HtmlDraft draft_from_index(const IndexPages& index, const PageUrls& site, bool is_list_lost);

/// Those of the pages that the compounds include, hold or have members on.
StringSet pages_linked_from(const std::vector<Compound>& compounds,
                            const std::vector<std::string>& pages);

/// The page of the compound at a place in the catalog; empty when it could not be read.
struct PageOfCompound {
  std::size_t place = 0;
  std::optional<Page> page;
};

HtmlDraft with_pages(HtmlDraft draft, std::vector<PageOfCompound>&& pages);

/// Makes the pages of groups that nothing leads to unlisted ones, before any page is read.
HtmlDraft without_groups(HtmlDraft draft, const StringSet& left_over);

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
