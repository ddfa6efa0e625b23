#pragma once

#include "publish/markup.hpp"

#include <doxdiff/change_set.hpp>

namespace doxdiff {

/// Lines that share a cause. The title is empty where they need none.
struct SiteGroup {
  std::string title;
  std::vector<std::string> lines;
};

struct SitePart {
  std::string title;
  std::vector<SiteGroup> groups;
};

/// The lost addresses, the broken links and the neglected descriptions that are not accepted. No
/// part is empty.
std::vector<SitePart> site_parts(const ChangeSet& changes, Markup markup);

/// With at most so many lines of each group. In Markdown, `heading` goes before each title.
std::string site_text(const std::vector<SitePart>& parts, Markup markup, std::size_t most_lines,
                      std::string_view heading = "### ");

/// "71 pages and 2 anchors lost; 1 link newly broken"; empty for none.
std::string site_summary(const SiteChanges& site);

/// "91% -> 88% of the public declarations have a description"; empty where that is unknown.
std::string coverage_words(const SiteChanges& site, Markup markup);

/// How far addresses and links were compared.
std::string_view site_scope(const SiteChanges& site);

std::string address_words(const LostAddress& lost, Markup markup);
std::string link_words(const BrokenLink& link, Markup markup);

} // namespace doxdiff
