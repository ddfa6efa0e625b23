#include "load/site_index.hpp"

#include "doxygen/page_names.hpp"
#include "load/runs.hpp"
#include "read/html/page_links.hpp"
#include "read/html/page_reader.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

struct Menu {
  SiteStamp run;
  /// The text that holds its links; empty where it is lost, or the site has none.
  std::string text;

  bool names(std::string_view list) const {
    return any_of(std::array{"\"", "'", "=", "/"}, [&](const char* quote) {
      return contains(text, quote + std::string(list) + ".");
    });
  }
};

Menu read_menu(SiteReader& reader, const SiteFiles& site) {
  Menu menu;
  const std::size_t* script = nullptr;
  if (const std::size_t* front = lookup(site.pages, "index")) {
    reader.glance({*front}, [&](std::size_t, std::string_view text) {
      menu.run = run_of(text);
      script = lookup(site.menus, menu_script_of(text));
      const std::size_t tabs = text.find("tablist");
      menu.text =
          tabs == std::string_view::npos ? "" : text.substr(tabs, text.find("</ul>", tabs) - tabs);
    });
  }
  if (script != nullptr) {
    reader.glance({*script}, [&](std::size_t, std::string_view text) {
      // One that is cut short names too little.
      menu.text = trim(text).ends_with("]}") || contains(text, "NAVTREEINDEX") ? text : "";
    });
  }
  // From Doxygen 1.10 this page links to all others.
  if (const std::size_t* crawl =
          menu.text.empty() ? lookup(site.pages, "doxygen_crawl") : nullptr) {
    reader.glance({*crawl}, [&](std::size_t, std::string_view text) {
      menu.text = contains(text, "Validator") && contains(text, "</html>") &&
                          !are_of_two_runs(run_of(text), menu.run)
                      ? text
                      : "";
    });
  }
  return menu;
}

/// Whether some page is about a thing that the list would hold, or links to one.
bool is_called_for(std::string_view list, const std::vector<Compound>& compounds,
                   const SiteFiles& site) {
  const auto has_page = [&](std::string_view prefix) {
    const auto page = site.pages.lower_bound(prefix);
    return !prefix.empty() && page != site.pages.end() && page->first.starts_with(prefix);
  };
  const auto has_kind = [&](CompoundKind kind, std::string_view prefix) {
    return has_page(prefix) || any_of(compounds, [&](const Compound& compound) {
             return (compound.kind == kind && (kind != CompoundKind::file || !compound.unread)) ||
                    (!prefix.empty() && any_of(compound.members, [&](const Member& member) {
                      return member.page.starts_with(prefix);
                    }));
           });
  };
  if (list == "annotated") {
    return has_kind(CompoundKind::type, {}) || has_page("class") || has_page("struct") ||
           any_of(compounds, [](const Compound& compound) {
             return compound.kind != CompoundKind::group &&
                    any_of(compound.inner, [](const Link& inner) {
                      return !inner.page.empty() && !inner.page.starts_with("concept");
                    });
           });
  }
  const std::map<std::string_view, bool> is_expected{
      {"index", true},
      {"files", has_kind(CompoundKind::file, {}) || has_page("globals") || has_page("dir_")},
      {"namespaces", has_kind(CompoundKind::namespace_, "namespace")},
      {"pages", has_page("md_") || site.pages.contains("deprecated")},
      {"hierarchy", site.pages.contains("inherits")},
      {"modules", has_kind(CompoundKind::group, "group__") && !site.pages.contains("topics")}};
  return is_expected.contains(list) && is_expected.at(list);
}

} // namespace

bool SiteIndex::is_front(const Page& page) const {
  const Page* front = lookup(pages, "index");
  return front != nullptr && front->title == page.title &&
         front->compound.name == page.compound.name && front->prose == page.prose;
}

SiteIndex read_site_index(SiteReader& reader, const SiteFiles& site) {
  const Menu menu = read_menu(reader, site);
  SiteIndex index{.run = menu.run, .has_menu = !menu.text.empty()};
  RunCheck run(menu.run);
  // The front page goes first, for the others to be held against.
  for (std::size_t place = index_page_names.size(); place-- > 0;) {
    const std::string_view name = index_page_names.at(place);
    const std::size_t* file = lookup(site.pages, name);
    bool is_left_over = false;
    reader.read("HTML", file == nullptr ? std::vector<std::size_t>() : std::vector{*file},
                [&](std::size_t, std::string_view text) {
                  is_left_over = index.has_menu && !menu.names(name) &&
                                 are_of_two_runs(run_of(text), menu.run);
                  if (is_left_over) {
                    return;
                  }
                  run.admit(run_of(text));
                  std::optional<Page> page =
                      read_page(text, reader.names(),
                                site.maps.empty() ? InlineMaps::read : InlineMaps::skip);
                  if (page && !index.is_front(*page)) {
                    index.pages.emplace(name, std::move(*page));
                  } else if (name != "index") {
                    throw Error("it is not Doxygen's list");
                  }
                });
    if (!index.pages.contains(name) && !is_left_over &&
        (file != nullptr ? name != "index" : menu.names(name))) {
      index.lost.emplace(name);
    }
  }
  run.require_current_index();
  return index;
}

StringSet lost_lists(const SiteIndex& index, const std::vector<Compound>& compounds,
                     SiteReader& reader, const SiteFiles& site) {
  StringSet lost = index.lost;
  std::vector<std::string> missing;
  for (const std::string_view name : !site.is_single_file && !site.pages.empty()
                                         ? std::span(index_page_names)
                                         : std::span<const std::string_view>()) {
    if (!site.pages.contains(name) &&
        (lost.contains(name) || (!index.has_menu && is_called_for(name, compounds, site)))) {
      lost.emplace(name);
      missing.push_back(reader.label() + "/" + std::string(name) + "." +
                        std::string(extension_of(reader.url_of(site.pages.begin()->second))));
    }
  }
  reader.report(warn_of_many(
      "missing", missing, "this index page is not there, so that what the site lacks is unknown"));
  return lost;
}

} // namespace doxdiff
