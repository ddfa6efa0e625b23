#include "report/wording/site_wording.hpp"

#include "model/change.hpp"
#include "model/grounds.hpp"
#include "model/site_map.hpp"
#include "publish/finding_wording.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <map>

namespace doxdiff {
namespace {

std::string_view words_for(AddressCause cause) {
  switch (cause) {
  case AddressCause::removed: return "whose subject is no longer in the docs";
  case AddressCause::renamed: return "whose subject was renamed";
  case AddressCause::redeclared:
    return "of members whose declaration changed, if only by a parameter's name";
  case AddressCause::moved: return "whose subject is on another page";
  case AddressCause::renumbered:
    return "of renumbered headings (an id of its own keeps a heading's address)";
  case AddressCause::page_names: return "for which Doxygen now has another file name";
  case AddressCause::unwritten: break;
  }
  return "with no known subject, such as an index or a friend";
}

template <typename Item>
std::vector<const Item*> open_ones(const std::vector<Item>& items) {
  return filtered(pointers_to(items), [](const Item* item) { return !item->accepted; });
}

std::string pages_and_anchors(const std::vector<const LostAddress*>& addresses) {
  const std::size_t anchors =
      count_if(addresses, [](const LostAddress* lost) { return contains(lost->old_address, "#"); });
  std::vector<std::string> parts{
      anchors == addresses.size() ? "" : count_of(addresses.size() - anchors, "page"),
      anchors == 0 ? "" : count_of(anchors, "anchor")};
  std::erase(parts, "");
  return join(parts, " and ");
}

/// The anchors that went along with their page are only counted.
SiteGroup group_of(const std::vector<const LostAddress*>& addresses, Markup markup) {
  std::vector<std::pair<const LostAddress*, std::size_t>> leaders;
  for (const LostAddress* lost : addresses) {
    const bool goes_along = !leaders.empty() && leaders.back().first->old_address ==
                                                    split_address(lost->old_address).first;
    if (goes_along) {
      ++leaders.back().second;
    } else {
      leaders.emplace_back(lost, 0);
    }
  }
  // What opens something else is the worst, and a list of members or a listing the least missed.
  std::ranges::stable_sort(leaders, {}, [](const auto& leader) {
    const std::string& address = leader.first->old_address;
    return std::pair(!leader.first->misleads,
                     contains(address, "-members.") || contains(address, "_source."));
  });
  return {pages_and_anchors(addresses) + " " + std::string(words_for(addresses.front()->cause)),
          transformed(leaders, [&](const auto& leader) {
            return address_words(*leader.first, markup) +
                   (leader.second == 0 ? "" : ", with " + count_of(leader.second, "anchor"));
          })};
}

SitePart address_part(const SiteChanges& site, Markup markup) {
  std::map<AddressCause, std::vector<const LostAddress*>> by_cause;
  for (const LostAddress* lost : open_ones(site.addresses)) {
    by_cause[lost->cause].push_back(lost);
  }
  return {"Lost addresses",
          transformed(by_cause, [&](const auto& cause) { return group_of(cause.second, markup); })};
}

SitePart link_part(const SiteChanges& site, Markup markup) {
  const std::vector<const BrokenLink*> links = open_ones(site.broken_links);
  SiteGroup group;
  for (std::size_t first = 0, end = 0; first < links.size(); first = end) {
    while (end < links.size() && links[end]->target == links[first]->target) {
      ++end;
    }
    const std::size_t others = end - first - 1;
    group.lines.push_back(link_words(*links[first], markup) +
                          (others == 0 ? "" : ", and on " + count_of(others, "more page")));
  }
  return {"Newly broken links", links.empty() ? std::vector<SiteGroup>() : std::vector{group}};
}

SitePart description_part(const ChangeSet& changes, Markup markup) {
  SiteGroup stale;
  SiteGroup bare;
  for (const Change& change : changes.changes) {
    if (change.accepted || !change.grounds) {
      continue;
    }
    if (const Finding* finding = change.grounds->findings.find(RuleId::docs_stale)) {
      stale.lines.push_back(markup.code(change.name) + ": " + clause_for(*finding, markup));
    }
    if (has_rule(change, RuleId::undocumented_added)) {
      bare.lines.push_back(markup.code(change.name));
    }
  }
  stale.title = count_of(stale.lines.size(), "function") + " whose text no longer fits";
  bare.title = count_of(bare.lines.size(), "new declaration") + " without a description";
  return {"Descriptions that fell behind",
          filtered(std::vector{stale, bare},
                   [](const SiteGroup& group) { return !group.lines.empty(); })};
}

} // namespace

std::string address_words(const LostAddress& lost, Markup markup) {
  const auto quoted = [&](const std::string& words) { return markup.text("\"" + words + "\""); };
  const auto [page, anchor] = split_address(lost.new_address);
  const bool is_on_same_page = page == split_address(lost.old_address).first && !anchor.empty();
  const std::string place =
      markup.code(is_on_same_page ? "#" + std::string(anchor) : lost.new_address);
  if (!lost.misleads) {
    return markup.code(lost.old_address) + (page.empty() ? "" : markup.arrow() + place) +
           (lost.subject.empty() ? "" : " (" + markup.text(lost.subject) + ")");
  }
  return markup.code(lost.old_address) + " was " + quoted(lost.subject) + ", now opens " +
         (lost.opens == lost.subject ? "another " : "") +
         (lost.opens.empty() ? "something else" : quoted(lost.opens)) +
         (page.empty() ? "" : "; it is at " + place);
}

std::string link_words(const BrokenLink& link, Markup markup) {
  if (link.kind == BrokenLink::Kind::reference) {
    return markup.code(link.page) + " names " + markup.code(link.target) +
           ", which no longer resolves";
  }
  return markup.code(link.page) + markup.arrow() + markup.code(link.target) +
         (link.kind == BrokenLink::Kind::picture ? " (a picture)" : "");
}

std::vector<SitePart> site_parts(const ChangeSet& changes, Markup markup) {
  return filtered(std::vector{address_part(changes.site, markup), link_part(changes.site, markup),
                              description_part(changes, markup)},
                  [](const SitePart& part) { return !part.groups.empty(); });
}

std::string site_text(const std::vector<SitePart>& parts, Markup markup, std::size_t most_lines,
                      std::string_view heading) {
  const bool is_markdown = markup.is_markdown();
  const std::string outer = is_markdown ? "- " : "  ";
  std::string text;
  for (const SitePart& part : parts) {
    text += is_markdown ? fmt::format("\n{}{}\n\n", heading, part.title) : "\n" + part.title + "\n";
    for (const SiteGroup& group : part.groups) {
      text += group.title.empty() ? "" : outer + group.title + "\n";
      const std::string inner = group.title.empty() ? outer : "  " + outer;
      const std::size_t shown = std::min(group.lines.size(), most_lines);
      for (std::size_t i = 0; i < shown; ++i) {
        text += inner + group.lines[i] + "\n";
      }
      if (shown < group.lines.size()) {
        text += fmt::format("{}and {} more (--all)\n", inner, group.lines.size() - shown);
      }
    }
  }
  return text;
}

std::string site_summary(const SiteChanges& site) {
  const std::string addresses = pages_and_anchors(open_ones(site.addresses));
  const std::size_t links = open_ones(site.broken_links).size();
  std::vector<std::string> parts{addresses.empty() ? "" : addresses + " lost",
                                 links == 0 ? "" : count_of(links, "link") + " newly broken"};
  std::erase(parts, "");
  return join(parts, "; ");
}

std::string coverage_words(const SiteChanges& site, Markup markup) {
  if (!site.coverage || site.coverage->old_side.declarations == 0 ||
      site.coverage->new_side.declarations == 0) {
    return {};
  }
  // Rounded down, so that 100% is all.
  const auto share = [](const DocCoverage& side) {
    return fmt::format("{}% ({} of {})", 100 * side.documented / side.declarations,
                       figure(side.documented), figure(side.declarations));
  };
  return share(site.coverage->old_side) + markup.arrow() + share(site.coverage->new_side) +
         " of the public declarations" + (site.coverage->counts_all ? "" : " that the docs list") +
         " have a description";
}

std::string_view site_scope(const SiteChanges& site) {
  switch (site.extent) {
  case SiteChanges::Extent::none: return "no addresses, which need both sides' pages";
  case SiteChanges::Extent::anchors:
    return "of addresses only the anchors, as the new site's files are not listed";
  case SiteChanges::Extent::partial:
    return "addresses as far as the new site's lists tell, as it lacks pages";
  case SiteChanges::Extent::whole: break;
  }
  return "addresses and links";
}

} // namespace doxdiff
