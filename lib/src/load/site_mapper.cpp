#include "load/site_mapper.hpp"

#include "doxygen/page_names.hpp"
#include "read/html/page_addresses.hpp"
#include "read/html/page_links.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <filesystem>

namespace doxdiff {
namespace {

/// Where a link on the page leads below the site's root; unset where that is elsewhere.
std::optional<std::string> path_behind(std::string_view link, std::string_view page) {
  link = link.substr(0, link.find('?'));
  const bool has_scheme = link.find(':') < link.find('/');
  if (has_scheme || link.starts_with('/') || link.starts_with('\\')) {
    return std::nullopt;
  }
  if (link.empty()) {
    return std::string(page);
  }
  std::string path = std::string(directory_of(page)) + percent_decoded(link);
  if (contains(path, "/") || path.starts_with('.')) {
    path = std::filesystem::path(path).lexically_normal().string();
  }
  // That covers "../" too. Hidden files are never listed.
  return is_hidden(path) ? std::nullopt : std::optional(std::move(path));
}

/// A browser needs no element for these.
bool is_always_found(std::string_view anchor) {
  return anchor.empty() || equal_ignoring_case(anchor, "top") || contains(anchor, ":~:");
}

} // namespace

SiteMapper::SiteMapper(const Source& source, const SiteFiles& site)
    : m_source(source), m_has_front_page(site.pages.contains("index")) {
  if (site.pages.empty() || site.is_single_file) {
    return;
  }
  const std::vector<std::string>& names = source.names();
  m_root =
      site_folder(names[m_has_front_page ? site.pages.at("index") : site.pages.begin()->second]);
  m_scans.resize(names.size());
  m_files.reserve(names.size());
  for (std::size_t file = 0; file < names.size(); ++file) {
    if (names[file].starts_with(m_root)) {
      m_files.emplace(path_of(file), file);
    }
  }
}

std::string_view SiteMapper::path_of(std::size_t file) const {
  return std::string_view(m_source.names()[file]).substr(m_root.size());
}

SiteFiles SiteMapper::without_redirects(SiteFiles site, SiteReader& reader) {
  if (!m_files.contains(redirect_script_name)) {
    return site;
  }
  const std::vector<std::size_t> pages = indices_where(m_scans.size(), [&](std::size_t file) {
    const std::string& name = m_source.names()[file];
    return name.starts_with(m_root) && is_page_extension(extension_of(name));
  });
  reader.glance(pages, [&](std::size_t i, std::string_view text) {
    constexpr std::size_t head_size = 256;
    if (contains(text.substr(0, head_size), redirect_page_mark)) {
      const std::string link = refresh_target(text);
      const auto [page, anchor] = split_address(link);
      m_scans[pages[i]] = std::make_unique<Scan>();
      m_scans[pages[i]]->page.leads_to = clean_text(
          address_of(path_behind(page, path_of(pages[i])).value_or(""), percent_decoded(anchor)));
    }
  });
  for (FilesByStem* files : {&site.pages, &site.listings, &site.examples}) {
    std::erase_if(*files, [&](const auto& file) { return m_scans[file.second] != nullptr; });
  }
  return site;
}

bool SiteMapper::may_be_served(const std::string& path) const {
  const std::string name = m_root + path;
  const std::string folder = name.ends_with('/') ? name : name + "/";
  const auto& names = m_source.names();
  const auto next = std::lower_bound(names.begin(), names.end(), folder);
  const auto holds_it = [&](const auto& mount) { return lies_in(name, mount.first); };
  const Mounts& mounts = m_source.mounts();
  // Hosts of static sites add the extension.
  return (next != names.end() && next->starts_with(folder)) || m_files.contains(path + ".html") ||
         any_of(mounts.aliases, holds_it) || any_of(mounts.outward_links, holds_it) ||
         any_of(mounts.submodules, holds_it);
}

void SiteMapper::scan(std::size_t file, std::string_view text) {
  if (m_scans.empty() || !m_source.names()[file].starts_with(m_root)) {
    return;
  }
  PageAddresses found = read_page_addresses(text);
  Scan scan{std::move(found.page), std::move(found.frame_ids)};
  const std::string_view own = path_of(file);
  // With one, each link means another address than it seems to.
  const bool has_base = contains(text.substr(0, text.find("<body")), "<base ");
  std::string_view last_page;
  for (const PageLink& link : has_base ? std::vector<PageLink>() : std::move(found.links)) {
    const std::string plain = contains(link.href, "&") ? unescaped(link.href) : "";
    auto [page, anchor] = split_address(trim(plain.empty() ? link.href : plain));
    // Such an anchor is only ever missing by a fault of Doxygen's, which no author can mend.
    anchor = link.is_generated && is_member_anchor(anchor) ? "" : anchor;
    if (anchor.empty() && (page == last_page || page == own)) {
      continue;
    }
    last_page = plain.empty() ? page : "";
    const std::optional<std::string> path = path_behind(page, own);
    const std::size_t* target = path ? lookup(m_files, *path) : nullptr;
    if (target != nullptr && !is_always_found(anchor)) {
      scan.anchor_links.push_back({*target, clean_text(percent_decoded(anchor))});
    } else if (path && target == nullptr && m_source.lists_all_files() && !may_be_served(*path)) {
      scan.dead_links.push_back({clean_text(own),
                                 clean_text(address_of(*path, percent_decoded(anchor))),
                                 link.is_picture, true});
    }
  }
  m_scans[file] = std::make_unique<Scan>(std::move(scan));
}

void SiteMapper::scan_pages(const SiteFiles& site, SiteReader& reader) {
  std::vector<std::size_t> batch;
  for (const FilesByStem* files : {&site.pages, &site.examples}) {
    for (const auto& [stem, file] : *files) {
      if (stem == "index" || !is_navigation_page(stem)) {
        batch.push_back(file);
      }
    }
  }
  reader.glance(batch, [&](std::size_t i, std::string_view text) {
    const bool is_whole = text.rfind("</body>") != std::string_view::npos;
    if (is_whole && is_by_doxygen(text)) {
      scan(batch[i], text);
    }
  });
}

std::vector<DeadLink> SiteMapper::dead_anchor_links() const {
  std::unordered_map<std::size_t, std::vector<std::pair<std::size_t, const std::string*>>> wanted;
  for (std::size_t file = 0; file < m_scans.size(); ++file) {
    if (m_scans[file]) {
      for (const AnchorLink& link : m_scans[file]->anchor_links) {
        wanted[link.file].emplace_back(file, &link.anchor);
      }
    }
  }
  std::vector<DeadLink> dead;
  for (const auto& [file, links] : wanted) {
    const Scan* target = m_scans[file].get();
    if (target == nullptr || !target->page.is_read) {
      continue;
    }
    std::vector<std::string_view> ids = split(target->page.anchors, ' ');
    append(ids, split(target->page.other_ids, ' '));
    append(ids, split(target->frame_ids, ' '));
    std::sort(ids.begin(), ids.end());
    for (const auto& [page, anchor] : links) {
      const bool is_found = contains(*anchor, " ")
                                ? contains(target->frame_ids, *anchor)
                                : std::binary_search(ids.begin(), ids.end(), *anchor);
      if (!is_found) {
        dead.push_back({clean_text(path_of(page)), clean_text(address_of(path_of(file), *anchor))});
      }
    }
  }
  return dead;
}

SiteMap SiteMapper::finish() {
  SiteMap map{.dead_links = dead_anchor_links(),
              .is_listed = m_has_front_page && m_source.lists_all_files()};
  for (std::size_t file = 0; file < m_scans.size(); ++file) {
    const std::string& name = m_source.names()[file];
    if (!name.starts_with(m_root) || !is_page_extension(extension_of(name))) {
      continue;
    }
    const std::string_view path = path_of(file);
    // The search box's own pages are no one's address.
    if (path.starts_with("search/") || contains(path, "/search/") || contains(path, "#")) {
      continue;
    }
    SitePage page;
    if (m_scans[file]) {
      page = std::move(m_scans[file]->page);
      append(map.dead_links, std::move(m_scans[file]->dead_links));
    }
    page.path = all_of(path, [](char c) { return c > ' '; }) ? std::string(path) : clean_text(path);
    page.is_own = site_folder(path).empty();
    map.pages.push_back(std::move(page));
  }
  std::ranges::sort(map.pages, {}, &SitePage::path);
  const auto key = [](const DeadLink& link) { return std::tie(link.target, link.page); };
  std::ranges::stable_sort(map.dead_links, {}, key);
  map.dead_links.erase(
      std::unique(map.dead_links.begin(), map.dead_links.end(),
                  [&](const DeadLink& a, const DeadLink& b) { return key(a) == key(b); }),
      map.dead_links.end());
  return map;
}

} // namespace doxdiff
