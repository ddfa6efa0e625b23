#include "load/runs.hpp"

#include "doxygen/page_names.hpp"
#include "read/html/page_links.hpp"
#include "read/markup/html_cursor.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

std::string name_of(const SiteStamp& run) {
  return run.version + (run.version.empty() || run.doxygen.empty() ? "" : " by ") +
         (run.doxygen.empty() ? "" : "Doxygen " + run.doxygen);
}

bool links_into_subfolders(std::string_view index) {
  for (std::size_t at = index.find("/d"); at != std::string_view::npos;
       at = index.find("/d", at + 1)) {
    const std::string_view link = at < 2 ? "" : index.substr(at - 2, 8);
    if (site_folder(link) != directory_of(link)) {
      return true;
    }
  }
  return false;
}

/// Empty where the pages that were found are all of one. Each run writes the menu anew, under the
/// same name.
std::string current_page_extension(Source& source, const SiteFiles& site) {
  if (site.page_extensions.size() < 2) {
    const std::string only = site.page_extensions.empty() ? "" : *site.page_extensions.begin();
    const std::size_t* front = lookup(site.pages, "index");
    // A front page of another extension, beside the real one, only leads on to that.
    const std::string found = front == nullptr ? "" : source.names()[*front];
    const std::string real = std::string(without_extension(found)) + "." + only;
    return real != found && std::ranges::binary_search(source.names(), real) ? only : "";
  }
  std::set<std::string> linked;
  for (const auto& menu : site.menus) {
    source.read({menu.second}, 1, [&](std::size_t, const Content& content) {
      std::ranges::copy_if(site.page_extensions, std::inserter(linked, linked.end()),
                           [&](const std::string& extension) {
                             return contains(content.bytes, "index." + extension + "\"");
                           });
    });
  }
  if (linked.size() != 1 && site.xml.empty()) {
    throw Error("its pages are of two runs (." + join(site.page_extensions, " and .") +
                "), and nothing tells which is meant; remove the earlier ones");
  }
  return linked.size() == 1 ? *linked.begin() : "";
}

/// A member's anchor ends in a hash of its signature, alike in pages and XML.
std::string_view hash_in(std::string_view anchor) {
  constexpr std::size_t length = 32;
  return is_member_anchor(anchor) ? anchor.substr(anchor.size() - length) : "";
}

/// What the XML has, to hold the pages' lists against.
class XmlContents {
public:
  explicit XmlContents(const std::vector<Compound>& compounds) {
    for (const Compound& compound : compounds) {
      m_is_read[compound.page] = !compound.unread;
      for (const Member& member : compound.members) {
        m_functions.insert(hash_in(member.anchor));
      }
    }
  }

  /// The first link of a list of files, classes or functions that leads to none of it; else empty.
  std::string first_unknown(std::string_view list, bool lists_functions) const {
    for (HtmlCursor cursor(list); !cursor.at_end(); cursor.advance()) {
      const Href link =
          parse_href(cursor.at(html::a, "el") ? cursor.token().attribute("href") : "");
      if (lists_functions ? lacks_function(link) : lacks_page(link)) {
        return clean_text(cursor.token().attribute("href"));
      }
    }
    return {};
  }

private:
  bool lacks_function(const Href& link) const {
    const bool* is_read = lookup(m_is_read, clean_text(link.page));
    const std::string_view hash = hash_in(link.anchor);
    return is_read != nullptr && *is_read && !hash.empty() && !m_functions.contains(hash);
  }

  bool lacks_page(const Href& link) const {
    const bool is_of_unnamed = contains(link.page, "_0d") || contains(link.page, "__unnamed");
    return !link.page.empty() && link.anchor.empty() && !is_navigation_page(link.page) &&
           !is_of_unnamed && !m_is_read.contains(clean_text(link.page));
  }

  std::unordered_map<std::string_view, bool> m_is_read;
  std::unordered_set<std::string_view> m_functions;
};

} // namespace

SiteFiles find_current_site(Source& source) {
  SiteFiles site = find_site(source.names());
  SiteChoice choice{.page_extension = current_page_extension(source, site)};
  if (!choice.page_extension.empty()) {
    site = find_site(source.names(), choice);
  }
  const std::size_t* index = lookup(site.xml, "index");
  for (const char* name : {"files", "annotated", "namespaces"}) {
    index = index == nullptr ? lookup(site.pages, name) : index;
  }
  if (site.has_both_layouts && index != nullptr) {
    source.read({*index}, 1, [&](std::size_t, const Content& content) {
      choice.is_flat = !content.bytes.empty() && !links_into_subfolders(content.bytes);
    });
  }
  return choice.is_flat ? find_site(source.names(), choice) : site;
}

bool are_of_two_runs(const SiteStamp& a, const SiteStamp& b) {
  const auto differ = [](const std::string& x, const std::string& y) {
    return !x.empty() && !y.empty() && x != y;
  };
  return differ(a.version, b.version) || (!a.doxygen.empty() && !b.doxygen.empty() &&
                                          version_numbers(a.doxygen) != version_numbers(b.doxygen));
}

void RunCheck::admit(const SiteStamp& file) {
  if (are_of_two_runs(file, m_index)) {
    const auto order = [](const SiteStamp& run) {
      return std::pair(version_numbers(run.version), version_numbers(run.doxygen));
    };
    if (order(file) > order(m_index)) {
      m_saw_later = true;
    }
    throw Error("it is of another run (" + name_of(file) + ") than the index (" + name_of(m_index) +
                ")");
  }
}

void RunCheck::require_current_index() const {
  if (m_saw_later) {
    throw Error("its index (" + name_of(m_index) +
                ") is older than some of its files, as when an upload stops partway");
  }
}

void require_one_run(const std::vector<Compound>& compounds, const SiteStamp& stamp,
                     SiteReader& reader, const SiteFiles& site) {
  std::vector<std::size_t> batch;
  std::vector<bool> lists_functions;
  // A list that is not the first of its kind may itself be left from an earlier run.
  for (const auto& [stem, file] : site.pages) {
    if (is_one_of(stem, {"files", "annotated", "functions_func", "globals_func",
                         "namespacemembers_func"})) {
      batch.push_back(file);
      lists_functions.push_back(stem.ends_with("_func"));
    }
  }
  if (batch.empty()) {
    return;
  }
  const XmlContents contents(compounds);
  std::vector<std::string> problems(batch.size());
  reader.glance(batch, [&](std::size_t i, std::string_view text) {
    const std::string link = contents.first_unknown(text, lists_functions[i]);
    if (!are_of_two_runs(run_of(text), stamp)) {
      problems[i] = link.empty() ? "" : "the XML lacks " + link;
    } else if (!lists_functions[i]) {
      problems[i] =
          "the pages are of " + name_of(run_of(text)) + ", and the XML of " + name_of(stamp);
    }
  });
  std::erase(problems, "");
  if (!problems.empty()) {
    throw Error("its pages and its XML are of two runs (" + problems.front() +
                "); name the folder of the one that is meant");
  }
}

} // namespace doxdiff
