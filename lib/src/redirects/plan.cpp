#include "redirects/plan.hpp"

#include "model/diagnostics.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

using Targets = std::map<std::string, std::string>;

std::string page_of(std::string_view address) {
  return std::string(split_address(address).first);
}

std::string digest_of(const SiteMap& site) {
  constexpr std::size_t length = 8;
  std::string all;
  for (const SitePage& page : site.pages) {
    all += page.leads_to.empty() ? page.path + "#" + page.anchors + "\n" : "";
    for (const Heading& heading : page.headings) {
      all += heading.text + "\n";
    }
  }
  return md5_hex(all).substr(0, length);
}

/// An anchor without an entry of its own goes along with its page.
std::optional<std::string> target_of(const std::string& address, const Targets& targets) {
  if (const std::string* own = lookup(targets, address)) {
    return *own;
  }
  const std::string* page = lookup(targets, page_of(address));
  if (page == nullptr) {
    return std::nullopt;
  }
  return page->empty() || contains(*page, "#") ? *page
                                               : address_of(*page, split_address(address).second);
}

class Planner {
public:
  Planner(const SiteChanges& changes, const SiteMap& old_site, const SiteMap& new_site)
      : m_old(old_site), m_new(new_site), m_plan{.site = digest_of(new_site)} {
    for (const LostAddress& lost : changes.addresses) {
      m_moves[lost.old_address] = lost.new_address;
    }
  }

  Redirects plan(const std::vector<Redirects>& earlier) {
    std::size_t in_use = 0;
    std::size_t nowhere = 0;
    for (const auto& [from, to] : m_moves) {
      const bool is_page = !contains(from, "#");
      const std::string page = page_of(from);
      const std::string* moved = lookup(m_moves, page);
      if (moved != nullptr && m_new.opens(page)) {
        in_use += is_page ? 1 : 0;
      } else if (!to.empty()) {
        m_plan.targets[from] = to;
      } else if (const std::string along = address_of(page_of(moved == nullptr ? "" : *moved),
                                                      split_address(from).second);
                 !is_page && m_new.opens(along)) {
        // It would open another subject on the page's successor.
        m_plan.targets[from] = page_of(along);
      } else {
        ++nowhere;
      }
    }
    Targets all_earlier;
    for (const Redirects& redirects : earlier) {
      all_earlier.insert(redirects.targets.begin(), redirects.targets.end());
    }
    for (const Redirects& redirects : earlier) {
      carry_on(redirects, all_earlier);
    }
    drop_implied_anchors();
    warn(in_use, "old page", "kept its name for another subject, and cannot be redirected");
    warn(m_dropped, "earlier redirect",
         "left out, being from an address in use, or to one that is gone or leads in a circle");
    if (nowhere > 0) {
      m_plan.diagnostics.push_back(
          make_note("redirects", "",
                    count_of(nowhere, "lost address") + " without a successor: not redirected"));
    }
    return std::move(m_plan);
  }

private:
  void warn(std::size_t count, std::string_view noun, const std::string& words) {
    if (count > 0) {
      m_plan.diagnostics.push_back(
          make_warning("redirects", "", count_of(count, noun) + ": " + words));
    }
  }

  /// The end of a chain of earlier redirects; empty for a circle.
  std::string end_of_chain(std::string address, const Targets& earlier) const {
    for (StringSet seen; seen.insert(address).second;) {
      const std::optional<std::string> next =
          m_old.opens(address) ? std::nullopt : target_of(address, earlier);
      if (!next) {
        return address;
      }
      address = *next;
    }
    return {};
  }

  void carry_on(const Redirects& earlier, const Targets& all_earlier) {
    // They were written for this very site, as when the command is run again.
    const bool are_current = earlier.site == m_plan.site;
    for (const auto& [from, to] : earlier.targets) {
      if (m_plan.targets.contains(from)) {
        continue;
      }
      const std::string before = are_current ? to : end_of_chain(to, all_earlier);
      std::string after = are_current ? to : target_of(before, m_moves).value_or(before);
      if (after.empty() && contains(before, "#") && !contains(from, "#")) {
        after = target_of(page_of(before), m_moves).value_or(page_of(before));
      }
      const bool is_in_use = m_new.opens(from) && !(are_current && contains(from, "#"));
      if (is_in_use || !m_new.opens(page_of(after))) {
        ++m_dropped;
        continue;
      }
      m_plan.targets[from] = after;
      if (are_current || contains(from, "#") || contains(before, "#")) {
        continue;
      }
      for (auto move = m_moves.lower_bound(before + "#");
           move != m_moves.end() && move->first.starts_with(before + "#"); ++move) {
        const std::string own = from + move->first.substr(before.size());
        if (!move->second.empty() && !all_earlier.contains(own)) {
          m_plan.targets.emplace(own, move->second);
        }
      }
    }
  }

  /// A browser keeps the anchor when a page is redirected.
  void drop_implied_anchors() {
    std::erase_if(m_plan.targets, [&](const auto& entry) {
      const auto [page, anchor] = split_address(entry.first);
      const std::string* moved =
          anchor.empty() ? nullptr : lookup(m_plan.targets, std::string(page));
      return entry.first == entry.second ||
             (moved != nullptr && address_of(*moved, anchor) == entry.second);
    });
  }

  const SiteMap& m_old;
  const SiteMap& m_new;
  /// What this release did to the old site's addresses; empty for nowhere.
  Targets m_moves;
  Redirects m_plan;
  std::size_t m_dropped = 0;
};

} // namespace

Redirects redirects_for(const SiteChanges& changes, const SiteMap& old_site,
                        const SiteMap& new_site, const std::vector<Redirects>& earlier) {
  if (changes.extent == SiteChanges::Extent::none) {
    throw Error(std::string("redirects need the pages of both sides, and the ") +
                (old_site.pages.empty() ? "old" : "new") +
                " one has none; name an html/ folder, or a snapshot of one by this version");
  }
  if (changes.extent == SiteChanges::Extent::anchors) {
    throw Error(
        "redirects need to know which pages the new site lacks; name its folder, an archive "
        "or a git tree with its index.html");
  }
  Redirects plan = Planner(changes, old_site, new_site).plan(earlier);
  if (changes.extent == SiteChanges::Extent::partial) {
    plan.diagnostics.push_back(
        make_warning("redirects", "",
                     "the new site lacks some of its own pages, so that redirects may be missing"));
  }
  return plan;
}

} // namespace doxdiff
