#include "load/unlisted_groups.hpp"

#include "doxygen/page_names.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// Those of `groups` whose file the text names.
std::vector<std::string> groups_named_in(std::string_view text, const StringSet& groups) {
  constexpr std::size_t longest_name = 256;
  std::vector<std::string> named;
  for (std::size_t at = find_in_long_text(text, group_page_prefix); at != std::string_view::npos;
       at = find_in_long_text(text, group_page_prefix, at + 1)) {
    const std::string_view rest = text.substr(at, longest_name);
    if (const std::string_view stem = rest.substr(0, rest.find('.')); groups.contains(stem)) {
      named.emplace_back(stem);
    }
  }
  sort_unique(named);
  return named;
}

/// The files that are not known to be left over themselves, and are no group's.
std::vector<std::size_t> current_files(const HtmlDraft& draft, const SiteFiles& site) {
  const StringSet left_over(draft.unlisted_pages.begin(), draft.unlisted_pages.end());
  std::vector<std::size_t> files;
  for (const auto& [stem, file] : site.pages) {
    // From Doxygen 1.10 one page links to all others.
    const bool is_start = is_one_of(stem, {"index", "doxygen_crawl"});
    if (is_start ||
        (!is_navigation_page(stem) && !names_group(stem) && !left_over.contains(stem))) {
      files.push_back(file);
    }
  }
  StringSet listed;
  for (const Compound& compound : draft.catalog.compounds) {
    listed.insert(compound.page);
  }
  for (const auto& [stem, file] : site.listings) {
    if (!draft.indexed || listed.contains(stem)) {
      files.push_back(file);
    }
  }
  return files;
}

} // namespace

StringSet left_over_groups(const HtmlDraft& draft, SiteReader& reader, const SiteFiles& site) {
  StringSet unreached;
  for (const Compound& compound : draft.catalog.compounds) {
    if (compound.kind == CompoundKind::other && names_group(compound.page) &&
        !site.is_single_file) {
      unreached.insert(compound.page);
    }
  }
  std::vector<std::size_t> batch =
      unreached.empty() ? std::vector<std::size_t>() : current_files(draft, site);
  while (!batch.empty() && !unreached.empty()) {
    std::vector<std::vector<std::string>> named(batch.size());
    reader.glance(batch, [&](std::size_t i, std::string_view text) {
      named[i] = groups_named_in(text, unreached);
    });
    batch.clear();
    for (const std::vector<std::string>& groups : named) {
      for (const std::string& group : groups) {
        if (unreached.erase(group) > 0) {
          batch.push_back(site.pages.at(group));
        }
      }
    }
  }
  return unreached;
}

} // namespace doxdiff
