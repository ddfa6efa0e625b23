#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// What `doxdiff redirects` calls its script, and what marks each page that it writes.
inline constexpr std::string_view redirect_script_name = "doxdiff-redirects.js";
inline constexpr std::string_view redirect_page_mark = R"(content="doxdiff redirects")";

struct Heading {
  std::string anchor;
  std::string text;

  bool operator==(const Heading&) const = default;
};

struct SitePage {
  /// Below the site's root.
  std::string path;
  /// It lies where Doxygen writes its pages, and not in a folder of something else.
  bool is_own = true;
  /// Else its anchors are unknown.
  bool is_read = false;
  /// Those of members, and those that an author placed, with a space between two.
  std::string anchors;
  /// The other ids within its contents, likewise.
  std::string other_ids;
  std::vector<Heading> headings;
  /// Set for a page that `doxdiff redirects` wrote.
  std::string leads_to;
};

/// A link or a picture whose target the site lacks.
struct DeadLink {
  std::string page;
  std::string target;
  bool is_picture = false;
  /// Else the page is there, and lacks the anchor.
  bool lacks_file = false;
};

/// The addresses of a site. It has no pages for a set of another form.
struct SiteMap {
  /// Sorted by path.
  std::vector<SitePage> pages;
  std::vector<DeadLink> dead_links;
  /// All files of the site were listed, so that any other is absent.
  bool is_listed = false;

  const SitePage* page_at(std::string_view path) const;
  /// Whether an address opens a page, and a place on it as far as the page was read.
  bool opens(std::string_view address) const;
};

/// The page of an address, and its anchor.
std::pair<std::string_view, std::string_view> split_address(std::string_view address);
std::string address_of(std::string_view page, std::string_view anchor);

} // namespace doxdiff
