#include "diff/site/site_diff.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/site/broken_links.hpp"
#include "diff/site/lost_addresses.hpp"

namespace doxdiff {
namespace {

/// By way of a finding, which tells the table of rules that the rule is checked.
template <RuleId rule>
std::string_view rule_name() {
  return rule_of(finding_of<rule>().rule).id;
}

SiteChanges::Extent extent_of(const Sets& sets, const Both<SiteLookup>& sites,
                              const SiteSubjects& subjects) {
  using enum SiteChanges::Extent;
  if (sets.old_->site.pages.empty() || sets.new_->site.pages.empty()) {
    return none;
  }
  if (!sites.new_.map().is_listed) {
    return anchors;
  }
  // Where the subjects come from XML, nothing else has missed a page. XML also names pages for what
  // never has one, and so only those count that the old site had.
  const SiteLookup& site = sites.new_;
  const bool misses_page = any_of(subjects.new_pages(), [&](std::string_view page) {
    const SitePage* earlier = sites.old_.page_named(page);
    return earlier != nullptr && earlier->is_read && site.page_named(page) == nullptr;
  });
  return misses_page || lacks_pages(*sets.new_) ? partial : whole;
}

} // namespace

SiteChanges diff_sites(const Sets& sets, const PerDomain<Roster>& nodes, const SymbolDiff& symbols,
                       const ProseDiffer& prose) {
  if (!symbols.indexes) {
    return {};
  }
  const Both<SiteLookup> sites{SiteLookup(sets.old_->site), SiteLookup(sets.new_->site)};
  const SiteSubjects subjects(sets, nodes, symbols, prose);
  SiteChanges site{extent_of(sets, sites, subjects)};
  if (site.extent != SiteChanges::Extent::none) {
    site.addresses = find_lost_addresses(sites, subjects, site.extent);
    site.broken_links = find_new_dead_links(sites, subjects, site);
  }
  append(site.broken_links, find_unresolved_references(sets, subjects, symbols, prose));
  for (LostAddress& address : site.addresses) {
    address.id = id_from({rule_name<RuleId::address_lost>(), address.old_address});
  }
  for (BrokenLink& link : site.broken_links) {
    link.id = id_from({rule_name<RuleId::link_broken>(), link.page, link.target});
  }
  std::vector<BrokenLink>& links = site.broken_links;
  std::ranges::stable_sort(links, {},
                           [](const BrokenLink& link) { return std::tie(link.target, link.page); });
  links.erase(std::unique(links.begin(), links.end(),
                          [](const BrokenLink& a, const BrokenLink& b) { return a.id == b.id; }),
              links.end());
  return site;
}

} // namespace doxdiff
