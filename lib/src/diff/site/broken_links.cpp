#include "diff/site/broken_links.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "doxygen/page_names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

BrokenLink with_subject(BrokenLink link, const SiteSubjects& subjects) {
  if (const std::optional<SiteSubject> subject = subjects.of_new_page(parse_href(link.page).page)) {
    link.subject = subject->name;
    link.file = subject->file;
  }
  return link;
}

/// Such as "l00012" of a line, and "a7" or "_a7" of a name in an example. Lines of code are not
/// searched for anchors.
bool may_lie_in_code(std::string_view address) {
  auto [page, anchor] = split_address(address);
  const bool shows_code = page_name_of(page).ends_with("-example") || parse_href(page).listing;
  const bool has_prefix =
      consume_prefix(anchor, "l") || consume_prefix(anchor, "a") || consume_prefix(anchor, "_a");
  constexpr std::size_t most_digits = 7;
  return shows_code && has_prefix && !anchor.empty() && anchor.size() <= most_digits &&
         all_of(anchor, is_digit);
}

/// Where an address of the old site, or else its page, is now.
std::string followed(const std::string& address, const std::vector<LostAddress>& lost) {
  const auto [page, anchor] = split_address(address);
  const auto found =
      std::ranges::lower_bound(lost, std::string(page), {}, &LostAddress::old_address);
  const bool has_moved = found != lost.end() && found->old_address == page;
  return has_moved ? address_of(split_address(found->new_address).first, anchor) : address;
}

bool is_gone(std::string_view target, std::string_view own_page, const SiteSubjects& subjects) {
  auto [page, anchor] = split_address(target.substr(1));
  page = page.empty() ? own_page : page;
  std::optional<SiteSubject> subject = is_member_anchor(anchor) ? subjects.of_member(page, anchor)
                                                                : subjects.of_section(page, anchor);
  subject = subject || is_member_anchor(anchor) ? subject : subjects.of_page(page);
  return subject && subject->is_listed &&
         ((subject->new_url.empty() && !subject->may_remain) || subject->is_renamed);
}

/// The words of the links that Doxygen made in a block that is still there, and makes no longer.
std::vector<std::string> unresolved_in(const DocumentPair& documents, std::string_view own_page,
                                       const SiteSubjects& subjects) {
  std::vector<std::string> words;
  std::unordered_multimap<std::string_view, const Block*> later;
  for (const Block& block : documents.old_->blocks) {
    for (const BlockLink& link : block.links) {
      if (!link.target.starts_with('@') || !is_gone(link.target, own_page, subjects)) {
        continue;
      }
      for (const Block& other : later.empty() ? documents.new_->blocks : std::span<const Block>()) {
        later.emplace(other.text, &other);
      }
      // A reference that fails shows its target's name in place of that one's title.
      const auto [page, anchor] = split_address(std::string_view(link.target).substr(1));
      std::string as_typed = block.text;
      if (const std::size_t at = as_typed.find(link.text); at != std::string::npos) {
        as_typed.replace(at, link.text.size(), anchor.empty() ? page : anchor);
      }
      const auto is_unlinked = [&](const std::string& text, std::string_view shown) {
        const auto [first, last] = later.equal_range(text);
        return first != last && std::none_of(first, last, [&](const auto& entry) {
                 return has(transformed(entry.second->links, &BlockLink::text), shown);
               });
      };
      if (const std::string_view typed = anchor.empty() ? page : anchor;
          is_unlinked(as_typed, typed)) {
        words.emplace_back(typed);
      } else if (is_unlinked(block.text, link.text)) {
        words.push_back(link.text);
      }
    }
  }
  sort_unique(words);
  return words;
}

} // namespace

std::vector<BrokenLink> find_new_dead_links(const Both<SiteLookup>& sites,
                                            const SiteSubjects& subjects, const SiteChanges& site) {
  const SiteMap& before = sites.old_.map();
  StringSet known;
  for (const DeadLink& link : before.dead_links) {
    known.insert(link.target);
    known.insert(followed(link.target, site.addresses));
  }
  std::vector<BrokenLink> links;
  for (const DeadLink& link : sites.new_.map().dead_links) {
    const std::string_view name = parse_href(link.page).page;
    const SitePage* earlier = sites.old_.page_named(name);
    const bool was_unseen =
        earlier == nullptr ? subjects.of_page(name).has_value() : !earlier->is_read;
    // Where the old site's files are not listed, only a page that was read is known to have been
    // there.
    const bool was_checked =
        before.is_listed || !link.lacks_file || earlier == nullptr || before.opens(link.target);
    const bool is_absent =
        link.lacks_file ? site.extent == SiteChanges::Extent::whole : !may_lie_in_code(link.target);
    if (is_absent && was_checked && !was_unseen && !known.contains(link.target)) {
      links.push_back(with_subject(
          {.page = link.page,
           .target = link.target,
           .kind = link.is_picture ? BrokenLink::Kind::picture : BrokenLink::Kind::link},
          subjects));
    }
  }
  return links;
}

std::vector<BrokenLink> find_unresolved_references(const Sets& sets, const SiteSubjects& subjects,
                                                   const SymbolDiff& symbols,
                                                   const ProseDiffer& prose) {
  // Which words are made links differs between Doxygen's versions.
  if (!both_have_documents(sets) || parsers_differ(sets) || !share_notation(sets)) {
    return {};
  }
  std::vector<BrokenLink> links;
  const auto check = [&](const auto& before, const auto& after) {
    const std::shared_ptr<const Document> later = after.document;
    if (!before.document) {
      return;
    }
    // A description with no link left may have become one plain paragraph.
    Document plain;
    if constexpr (requires { after.documentation; }) {
      plain.blocks = {{BlockKind::paragraph, later ? "" : after.documentation.value_or("")}};
    }
    for (std::string& words : unresolved_in({before.document.get(), later ? later.get() : &plain},
                                            parse_href(before.url).page, subjects)) {
      links.push_back(with_subject({.page = std::string(split_address(after.url).first),
                                    .target = std::move(words),
                                    .kind = BrokenLink::Kind::reference},
                                   subjects));
    }
  };
  for (const PagePair& pages : prose.pages()) {
    if (pages.old_ != nullptr && pages.new_ != nullptr) {
      check(*pages.old_, *pages.new_);
    }
  }
  for (const SymbolPair& pair : symbols.pairs) {
    check(*pair.old_, *pair.new_);
  }
  return links;
}

} // namespace doxdiff
