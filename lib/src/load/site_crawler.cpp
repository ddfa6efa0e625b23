#include "load/site_crawler.hpp"

#include "doxygen/page_names.hpp"
#include "load/pretty_links.hpp"
#include "load/site_files.hpp"
#include "read/html/page_links.hpp"
#include "read/xml/xml_reader.hpp"
#include "source/url.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>
#include <set>

namespace doxdiff {
namespace {

class PageCrawler {
public:
  PageCrawler(UrlSource& source, const std::string& front)
      : m_source(source), m_folder(directory_of(front)),
        m_root(without_secrets(source.prefix() + m_folder)), m_extension(extension_of(front)),
        m_front(source.reply_for(front)->body()), m_pretty{m_root.substr(m_root.find(
                                                               '/', m_root.find("//") + 2)),
                                                           m_extension},
        m_seen{front}, m_pages{front} {}

  void crawl() {
    std::vector<std::string> wanted = wanted_from("index." + m_extension, m_front);
    auto lists = transformed(index_page_names, [&](const std::string_view name) {
      return m_folder + std::string(name) + "." + m_extension;
    });
    lists.push_back(m_folder + "examples." + m_extension);
    std::erase_if(lists, [&](const std::string& name) { return !m_seen.insert(name).second; });
    append(wanted, fetch_pages(lists, UrlSource::Names::guessed));
    while (!wanted.empty()) {
      sort_unique(wanted);
      std::erase_if(wanted, [&](const std::string& name) { return !m_seen.insert(name).second; });
      const auto pictures =
          std::stable_partition(wanted.begin(), wanted.end(), [&](const std::string& name) {
            return extension_of(name) == m_extension;
          });
      m_pictures.insert(pictures, wanted.end());
      wanted.erase(pictures, wanted.end());
      wanted = fetch_pages(wanted, UrlSource::Names::linked);
    }
    if (m_pages.size() == 1 && m_repeats_front) {
      throw Error(
          "the host answers each address there with the same page, so that no site is there");
    }
    if (m_has_pretty_links) {
      restore_links();
    }
    add_menu();
    add_graphs();
  }

private:
  /// Returns what they link to.
  std::vector<std::string> fetch_pages(const std::vector<std::string>& names,
                                       UrlSource::Names origin) {
    std::vector<std::vector<std::string>> found(names.size());
    m_source.fetch(names, origin, [&](std::size_t i, std::string_view page) {
      m_repeats_front = m_repeats_front || page == m_front;
      const bool is_real = is_by_doxygen(page) && page != m_front;
      if (is_real && !parse_href(names[i]).listing) {
        found[i] = wanted_from(names[i].substr(m_folder.size()), page);
      }
      return is_real;
    });
    std::vector<std::string> linked;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (const Reply* reply = m_source.reply_for(names[i]); reply && reply->problem.empty()) {
        m_pages.push_back(names[i]);
      }
      std::ranges::copy_if(found[i], std::back_inserter(linked),
                           [&](const std::string& name) { return !m_seen.contains(name); });
    }
    return linked;
  }

  void restore_links() {
    StringMap<std::string> true_names;
    const auto inner = [&](const std::string& name) { return name.substr(m_folder.size()); };
    for (const std::string& name : m_pages) {
      true_names[inner(name)] = with_true_case(inner(name), m_source.reply_for(name)->body());
    }
    for (const std::string& name : m_pages) {
      m_source.amend(name, m_folder + true_names.at(inner(name)),
                     with_plain_links(m_source.reply_for(name)->body(), m_pretty, true_names));
    }
  }

  /// What the page links to, by its names under the source's prefix.
  std::vector<std::string> wanted_from(const std::string& name, std::string_view page) {
    const std::filesystem::path folder(directory_of(name));
    const bool lists_files = without_extension(name) == "files";
    std::vector<std::string> names;
    for (const std::string& link : links_in(page)) {
      // Only a plain name in the site's own folders is ever asked for.
      std::string path = page_behind(link, m_pretty);
      if (!path.empty()) {
        m_has_pretty_links = m_has_pretty_links || !path.starts_with("index.");
      } else if (link.starts_with(m_root)) {
        path = link.substr(m_root.size());
      } else {
        path = (folder / link).lexically_normal().string();
      }
      const bool is_plain =
          all_of(path,
                 [](char c) {
                   return is_word(c) || !is_ascii(c) || contains("-./+~", {&c, 1});
                 }) &&
          !is_hidden(path) && site_folder(path).empty();
      if (is_plain && is_needed(path, lists_files)) {
        names.push_back(m_folder + path);
      }
    }
    return names;
  }

  bool is_needed(std::string_view path, bool lists_files) const {
    const std::string_view stem = without_extension(base_name(path));
    if (extension_of(path) != m_extension) {
      return is_one_of(extension_of(path), {"svg", "png", "gif", "jpg"}) &&
             (parse_graph_name(stem) || is_opaque_name(stem)) && !is_illustration(stem);
    }
    if (const Href href = parse_href(path); href.listing) {
      return may_list_header(href.page) && (lists_files || !is_opaque_name(href.page));
    }
    const bool is_folder = stem.starts_with("dir_") && stem.size() == 36;
    return !stem.ends_with("-members") && (is_folder || !is_navigation_page(stem));
  }

  void add_menu() {
    if (const std::string_view menu = menu_script_of(m_front); !menu.empty()) {
      m_source.fetch({m_folder + std::string(menu)}, UrlSource::Names::guessed,
                     [](std::size_t, std::string_view text) { return contains(text, "var "); });
    }
  }

  /// Nothing links to a map, and a site may be published without its maps or its pictures. So a few
  /// of each are tried.
  void add_graphs() {
    constexpr std::size_t samples = 3;
    std::vector<std::string> maps;
    std::vector<std::string> svgs;
    for (const std::string& picture : m_pictures) {
      maps.push_back(std::string(picture).erase(picture.rfind('.')) + ".map");
      if (picture.ends_with(".svg")) {
        svgs.push_back(picture);
      }
    }
    // A class diagram that Doxygen draws by itself has no map.
    std::erase_if(maps, [](const std::string& name) {
      return !parse_graph_name(without_extension(base_name(name))) &&
             !short_name_number(without_extension(base_name(name))) &&
             !is_hashed_name(without_extension(base_name(name)));
    });
    for (const std::vector<std::string>* files : {&maps, &svgs}) {
      std::vector<std::string> tried;
      for (std::size_t i = 0; i < files->size(); i += files->size() / samples + 1) {
        tried.push_back((*files)[i]);
      }
      m_source.fetch(tried, UrlSource::Names::guessed, [&](std::size_t, std::string_view text) {
        return contains(text, files == &maps ? "<map" : "<svg") && !contains(text, "<body");
      });
      if (any_of(tried,
                 [&](const std::string& name) { return m_source.reply_for(name) != nullptr; })) {
        std::for_each(files->begin(), files->end(),
                      [&](const std::string& name) { m_source.promise(name); });
      }
    }
  }

  UrlSource& m_source;
  std::string m_folder;
  std::string m_root;
  std::string m_extension;
  std::string m_front;
  PrettySite m_pretty;
  StringSet m_seen;
  /// Those that the server gave.
  std::vector<std::string> m_pages;
  std::atomic<bool> m_has_pretty_links = false;
  std::atomic<bool> m_repeats_front = false;
  std::set<std::string> m_pictures;
};

void add_xml(UrlSource& source, const std::string& index) {
  const std::string folder(directory_of(index));
  const std::string bytes = source.reply_for(index)->body();
  std::string converted;
  for (const Compound& compound : read_xml_index(decoded_output(bytes, converted)).compounds) {
    if (site_folder(compound.url).empty() && !is_hidden(compound.url)) {
      source.promise(folder + std::string(without_extension(compound.url)) + ".xml");
    }
  }
  source.fetch({folder + "Doxyfile.xml"}, UrlSource::Names::guessed,
               [](std::size_t, std::string_view text) { return contains(text, "<doxyfile"); });
}

} // namespace

std::optional<SiteEntry> crawl_site(UrlSource& source, const std::string& first) {
  std::vector<std::string> fronts{"index.html",      "index.xhtml",      "index.xml",
                                  "html/index.html", "html/index.xhtml", "xml/index.xml",
                                  "index.htm"};
  if (!first.empty()) {
    fronts.insert(fronts.begin(), "index." + std::string(extension_of(first)));
  }
  std::string problem;
  for (const std::string& front : fronts) {
    const bool is_xml = front.ends_with(".xml");
    source.fetch({front}, UrlSource::Names::guessed, [&](std::size_t, std::string_view text) {
      return is_xml ? contains(text, "<doxygenindex") : is_by_doxygen(text);
    });
    const Reply* reply = source.reply_for(front);
    if (reply != nullptr && reply->problem.empty()) {
      is_xml ? add_xml(source, front) : PageCrawler(source, front).crawl();
      source.close();
      return SiteEntry{std::string(directory_of(front)), is_xml};
    }
    if (reply != nullptr && problem.empty()) {
      problem = front + ": " + reply->problem;
    }
  }
  if (!problem.empty()) {
    throw Error(problem);
  }
  return std::nullopt;
}

} // namespace doxdiff
