#include "diff/site/lost_addresses.hpp"

#include "doxygen/page_names.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_numbered(std::string_view anchor) {
  return anchor.starts_with("autotoc_md");
}

std::string_view first_anchor_of(const SitePage& page) {
  return std::string_view(page.anchors).substr(0, page.anchors.find(' '));
}

/// Whether Doxygen put the anchor at the top of a Markdown file's page.
bool is_of_title(const SiteLookup& site, const SitePage& page, std::string_view anchor) {
  const bool is_of_file = names_markdown_file(anchor) && anchor == first_anchor_of(page);
  return (is_numbered(anchor) || is_of_file) && site.heading_at(page, anchor).empty();
}

/// A listing and a list of members go with their subject's page.
struct PageName {
  std::string_view owner;
  std::string_view suffix;

  explicit PageName(std::string_view path) : owner(page_name_of(path)) {
    if (const Href link = parse_href(path); link.listing) {
      owner = link.page;
      suffix = "_source";
    } else if (consume_suffix(owner, "-members")) {
      suffix = "-members";
    }
  }
};

class AddressFinder {
public:
  AddressFinder(const Both<SiteLookup>& sites, const SiteSubjects& subjects,
                SiteChanges::Extent extent)
      : m_old(sites.old_), m_new(sites.new_), m_subjects(subjects), m_extent(extent) {}

  std::vector<LostAddress> find() {
    for (const SitePage& page : m_old.map().pages) {
      if (page.leads_to.empty()) {
        check_page(page);
      }
    }
    std::ranges::stable_sort(m_lost, {}, &LostAddress::old_address);
    check_redirects();
    return std::move(m_lost);
  }

private:
  void check_page(const SitePage& page) {
    const PageName name(page.path);
    const SitePage* same = m_new.map().page_at(page.path);
    if (same != nullptr && !same->leads_to.empty()) {
      return;
    }
    const std::optional<SiteSubject> subject =
        page.is_own ? m_subjects.of_page(name.owner) : std::nullopt;
    LostAddress lost{.old_address = page.path,
                     .new_address = successor_of(page, subject),
                     .subject = subject ? subject->name : "",
                     .file = subject ? subject->file : ""};
    if (same != nullptr) {
      const std::optional<SiteSubject> other = subject && lost.new_address != page.path
                                                   ? m_subjects.of_new_page(name.owner)
                                                   : std::nullopt;
      // A name that spells its subject can only mislead where that has gone elsewhere.
      lost.misleads = other && other->name != subject->name &&
                      (!lost.new_address.empty() || short_name_number(name.owner));
      if (!lost.misleads) {
        check_anchors(page, *same, lost);
        return;
      }
      lost.opens = other->name;
    } else if (!is_known_absent(name, subject, lost.new_address)) {
      return;
    }
    lost.cause = cause_for_page(name, subject, lost.new_address);
    m_lost.push_back(lost);
    if (const SitePage* successor = m_new.map().page_at(lost.new_address)) {
      check_anchors(page, *successor, lost);
    }
  }

  std::string successor_of(const SitePage& page, const std::optional<SiteSubject>& subject) const {
    const PageName name(page.path);
    if (!subject) {
      return page.is_own && !short_name_number(name.owner) ? m_new.locate(page.path) : "";
    }
    const std::string_view owner = parse_href(subject->new_url).page;
    const SitePage* twin = name.suffix.empty() || owner.empty()
                               ? nullptr
                               : m_new.page_named(std::string(owner) + std::string(name.suffix));
    return twin != nullptr ? twin->path : m_new.locate(subject->new_url);
  }

  bool is_known_absent(const PageName& name, const std::optional<SiteSubject>& subject,
                       const std::string& successor) const {
    if (m_extent != SiteChanges::Extent::partial) {
      return m_extent == SiteChanges::Extent::whole;
    }
    // Only the new site's own word counts: that the subject is gone, or has another page.
    if (!subject || subject->new_url.empty()) {
      return subject && subject->is_listed;
    }
    const bool has_other_name = parse_href(subject->new_url).page != name.owner;
    return !successor.empty() && (has_other_name || PageName(successor).suffix == name.suffix);
  }

  static AddressCause cause_for_page(const PageName& name,
                                     const std::optional<SiteSubject>& subject,
                                     const std::string& successor) {
    if (successor.empty()) {
      return subject ? AddressCause::removed : AddressCause::unwritten;
    }
    const PageName later(split_address(successor).first);
    if (later.suffix != name.suffix || contains(successor, "#")) {
      return AddressCause::moved;
    }
    return subject && subject->is_renamed && later.owner != name.owner ? AddressCause::renamed
                                                                       : AddressCause::page_names;
  }

  /// `successor` is the new page of the old one's subject, and `whole` tells of the old page.
  void check_anchors(const SitePage& page, const SitePage& successor, const LostAddress& whole) {
    const bool is_kept = page.path == successor.path;
    if (!page.is_read || !successor.is_read ||
        (is_kept && page.anchors == successor.anchors && page.headings == successor.headings)) {
      return;
    }
    std::vector<std::string_view> anchors = split(page.anchors, ' ');
    sort_unique(anchors);
    for (const std::string_view anchor : anchors) {
      const bool is_found = is_kept && m_new.has_anchor(successor, anchor);
      if (is_found && is_member_anchor(anchor)) {
        continue;
      }
      LostAddress lost = is_member_anchor(anchor) ? of_member(page, successor, anchor)
                                                  : of_placed_anchor(page, successor, anchor);
      lost.old_address = address_of(page.path, anchor);
      lost.subject = lost.subject.empty() ? whole.subject : lost.subject;
      lost.file = lost.file.empty() ? whole.file : lost.file;
      lost.misleads = is_found || whole.misleads;
      lost.opens = is_found ? std::string(m_new.heading_at(successor, anchor)) : whole.opens;
      if (is_found && !opens_another(lost, m_old.heading_at(page, anchor))) {
        continue;
      }
      const auto [path, later] = split_address(lost.new_address);
      if (path.empty()) {
        lost.cause = is_member_anchor(anchor) ? lost.cause : AddressCause::removed;
      } else if (path != successor.path) {
        const bool has_other_name =
            lost.cause == AddressCause::renamed && (is_member_anchor(anchor) || later != anchor);
        lost.cause = has_other_name ? AddressCause::renamed : AddressCause::moved;
      } else if (!is_kept) {
        lost.cause = whole.cause;
      } else if (is_numbered(anchor) && is_numbered(later)) {
        lost.cause = AddressCause::renumbered;
      } else if (names_markdown_file(anchor) &&
                 (later.empty() || may_spell_one_name(anchor, later))) {
        lost.cause = AddressCause::page_names;
      }
      m_lost.push_back(std::move(lost));
    }
  }

  /// An id that an author chose still means the same, unless its section is known to be elsewhere.
  static bool opens_another(const LostAddress& lost, std::string_view old_heading) {
    if (lost.new_address.empty()) {
      return is_numbered(split_address(lost.old_address).second) && lost.opens != old_heading;
    }
    return lost.new_address != lost.old_address &&
           (is_numbered(split_address(lost.old_address).second) || lost.opens != old_heading);
  }

  LostAddress of_member(const SitePage& page, const SitePage& successor,
                        std::string_view anchor) const {
    const SiteSubject subject =
        m_subjects.of_member(page_name_of(page.path), anchor).value_or(SiteSubject());
    LostAddress lost{.cause = subject.is_renamed ? AddressCause::renamed : AddressCause::redeclared,
                     .subject = subject.name,
                     .file = subject.file};
    // A file's page and a namespace's may both show it.
    const std::string_view later = split_address(subject.new_url).second;
    for (const std::string_view candidate : {anchor, later}) {
      if (lost.new_address.empty() && m_new.has_anchor(successor, candidate)) {
        lost.new_address = address_of(successor.path, candidate);
      }
    }
    lost.new_address = lost.new_address.empty() ? m_new.locate(subject.new_url) : lost.new_address;
    if (lost.new_address.empty() && (!subject.may_remain || !subject.new_url.empty())) {
      lost.cause = subject.name.empty() ? AddressCause::unwritten : AddressCause::removed;
    }
    return lost;
  }

  LostAddress of_placed_anchor(const SitePage& page, const SitePage& successor,
                               std::string_view anchor) const {
    const std::string_view heading = m_old.heading_at(page, anchor);
    const std::optional<SiteSubject> section =
        m_subjects.of_section(page_name_of(page.path), anchor);
    LostAddress lost{.new_address = section ? m_new.locate(section->new_url) : "",
                     .cause = AddressCause::renamed,
                     .subject = std::string(heading)};
    const bool keeps_id = !is_numbered(anchor) && m_new.has_anchor(successor, anchor);
    if (keeps_id && (lost.new_address.empty() || m_new.heading_at(successor, anchor) == heading)) {
      lost.new_address = address_of(successor.path, anchor);
    } else if (lost.new_address.empty() && !section) {
      lost.new_address = place_by_name(page, successor, anchor);
    }
    return lost;
  }

  /// For an anchor outside the sections that were paired by their content.
  std::string place_by_name(const SitePage& page, const SitePage& successor,
                            std::string_view anchor) const {
    const std::string_view heading = m_old.heading_at(page, anchor);
    if (!is_numbered(anchor) && m_old.only_page_with(anchor) == &page) {
      if (const SitePage* host = m_new.only_page_with(anchor)) {
        return address_of(host->path, anchor);
      }
    }
    if (is_of_title(m_old, page, anchor)) {
      const std::string_view first = first_anchor_of(successor);
      return address_of(successor.path, is_of_title(m_new, successor, first) ? first : "");
    }
    const auto before = m_old.headings_called(page, heading);
    const auto after = m_new.headings_called(successor, heading);
    const auto place = std::find(before.begin(), before.end(), anchor);
    return place != before.end() && before.size() == after.size()
               ? address_of(successor.path, *(after.begin() + (place - before.begin())))
               : "";
  }

  /// A page that only led on goes where its target went.
  void check_redirects() {
    std::vector<LostAddress> lost;
    for (const SitePage& page : m_old.map().pages) {
      if (page.leads_to.empty() || m_extent != SiteChanges::Extent::whole ||
          m_new.map().page_at(page.path) != nullptr) {
        continue;
      }
      const auto moved =
          std::ranges::lower_bound(m_lost, page.leads_to, {}, &LostAddress::old_address);
      const bool has_moved = moved != m_lost.end() && moved->old_address == page.leads_to;
      lost.push_back({.old_address = page.path,
                      .new_address = has_moved ? moved->new_address : m_new.locate(page.leads_to),
                      .cause = AddressCause::unwritten});
    }
    append(m_lost, std::move(lost));
    std::ranges::stable_sort(m_lost, {}, &LostAddress::old_address);
  }

  const SiteLookup& m_old;
  const SiteLookup& m_new;
  const SiteSubjects& m_subjects;
  SiteChanges::Extent m_extent;
  std::vector<LostAddress> m_lost;
};

} // namespace

std::vector<LostAddress> find_lost_addresses(const Both<SiteLookup>& sites,
                                             const SiteSubjects& subjects,
                                             SiteChanges::Extent extent) {
  return AddressFinder(sites, subjects, extent).find();
}

} // namespace doxdiff
