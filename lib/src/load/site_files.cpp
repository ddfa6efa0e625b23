#include "load/site_files.hpp"

#include "doxygen/page_names.hpp"
#include "read/markup/xml_document.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {

std::string_view site_folder(std::string_view name) {
  const std::string_view folder = directory_of(name);
  const std::string_view tail =
      folder.substr(folder.size() - std::min<std::size_t>(7, folder.size()));
  const bool hashed = tail.size() == 7 && tail[0] == 'd' && tail.substr(2, 2) == "/d" &&
                      tail.find_first_not_of("0123456789abcdef/") == std::string_view::npos &&
                      (folder.size() == 7 || folder[folder.size() - 8] == '/');
  return folder.substr(0, folder.size() - (hashed ? 7 : 0));
}

bool is_page_extension(std::string_view extension) {
  return is_one_of(extension, {"html", "xhtml", "htm", "shtml", "php", "asp", "aspx"});
}

namespace {

/// Without what a browser or a file manager adds to the name of a second copy.
std::string_view stem_of(std::string_view name) {
  const std::string_view stem = without_extension(base_name(name));
  const std::string_view original = trim(stem.substr(0, stem.find_first_of(" (")));
  return original.size() != stem.size() && parse_graph_name(original) ? original : stem;
}

void add_file(SiteFiles& site, std::string_view name, std::size_t place) {
  const std::string extension = lower_case(extension_of(name));
  // Doxygen 1.18 may cut a name inside a character, and what links to it is read with that mended.
  const std::string mended = all_of(name, is_ascii) ? "" : clean_text(name);
  std::string_view stem = stem_of(mended.empty() ? name : mended);
  const auto add = [&](FilesByStem& files) {
    const bool nested = site_folder(name) != directory_of(name);
    const auto [entry, added] = files.try_emplace(std::string(stem), place);
    entry->second = nested && !added ? place : entry->second;
    site.in_subfolders = site.in_subfolders || nested;
    site.has_both_layouts = site.has_both_layouts || (!added && site.in_subfolders);
  };
  if (is_page_extension(extension)) {
    if (!site.page_extensions.contains(extension) &&
        (is_one_of(stem, {"files", "annotated", "namespaces"}) || names_compound(stem))) {
      site.page_extensions.insert(extension);
    }
    if (const Href link = parse_href(stem); link.listing) {
      stem = link.page;
      add(site.listings);
    } else if (!stem.ends_with("-members")) {
      add(stem.ends_with("-example") ? site.examples : site.pages);
    }
  } else if (base_name(name) == "doxygen.css") {
    site.has_style_sheet = true;
  } else if (extension == "js" && has(menu_scripts, base_name(name))) {
    site.menus.emplace(base_name(name), place);
  } else if (extension == "tag" || extension == "tags" ||
             (extension == "xml" && (stem.ends_with(".tag") || contains(stem, "tagfile")))) {
    site.tag_files.push_back(place);
  } else if (extension == "xml") {
    add(site.xml);
  } else if (is_illustration(stem) || contains(stem, ".")) {
    return;
  } else if (extension == "map") {
    add(site.maps);
  } else if (extension == "dot") {
    add(site.dots);
  } else if (extension == "svg" && !stem.ends_with("_org") &&
             (parse_graph_name(stem) || is_opaque_name(stem))) {
    add(site.svgs);
  }
}

bool has_site_index(const SiteFiles& site) {
  return site.pages.contains("files") || site.pages.contains("annotated") ||
         site.pages.contains("namespaces");
}

/// A site may have guides and no declaration.
bool has_front_page(const SiteFiles& site) {
  return site.pages.contains("index") &&
         (site.has_style_sheet || site.pages.contains("pages") || !site.menus.empty());
}

bool has_graphs(const SiteFiles& site) {
  return !site.maps.empty() || !site.svgs.empty() || any_of(site.dots, [](const auto& file) {
    return parse_graph_name(file.first) || is_opaque_name(file.first);
  });
}

bool has_compounds(const FilesByStem& files) {
  return any_of(files, [](const auto& file) { return names_compound(file.first); });
}

bool has_xml_index(const SiteFiles& site) {
  return site.xml.contains("index");
}

using Folders = std::map<std::string, SiteFiles, std::less<>>;

Folders sort_into_folders(const std::vector<std::string>& names, const SiteChoice& choice = {}) {
  Folders folders;
  auto current = folders.end();
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view folder = site_folder(names[i]);
    if (current == folders.end() || current->first != folder) {
      current = folders.try_emplace(std::string(folder)).first;
    }
    const std::string_view extension = extension_of(names[i]);
    const bool is_other_page = !choice.page_extension.empty() && is_page_extension(extension) &&
                               extension != choice.page_extension;
    const bool is_other_layout = choice.is_flat && folder != directory_of(names[i]);
    if (!is_other_page && !is_other_layout && !is_hidden(names[i])) {
      add_file(current->second, names[i], i);
    }
  }
  // The PDF manual's folder has graphs of the same names.
  std::erase_if(folders, [&](const auto& folder) {
    const std::vector<std::string_view> parts = split(folder.first, '/');
    return !parts.empty() && is_one_of(parts.back(), {"latex", "rtf", "docbook", "search"}) &&
           !has_site_index(folder.second);
  });
  return folders;
}

/// The topmost folders that pass the test.
template <typename Test>
std::vector<std::string> topmost(const Folders& folders, const Test& test) {
  std::map<std::size_t, std::vector<std::string>> by_depth;
  for (const auto& [folder, files] : folders) {
    if (test(files)) {
      by_depth[split(folder, '/').size()].push_back(folder);
    }
  }
  return by_depth.empty() ? std::vector<std::string>() : by_depth.begin()->second;
}

[[noreturn]] void throw_several(std::vector<std::string> folders) {
  folders.resize(std::min<std::size_t>(folders.size(), 4));
  throw Error("holds several doc sets (" + join(folders, ", ") + "); name one of them");
}

template <typename Test>
SiteFiles* only_folder(Folders& folders, const Test& test) {
  const std::vector<std::string> found = topmost(folders, test);
  if (found.size() > 1) {
    throw_several(found);
  }
  return found.empty() ? nullptr : &folders[found.front()];
}

/// Graph files with no index may have been sorted into folders by hand.
SiteFiles merge_loose_files(Folders& folders) {
  SiteFiles site;
  std::vector<std::string> merged;
  for (auto& [folder, files] : folders) {
    if (!has_graphs(files) && !has_compounds(files.pages)) {
      continue;
    }
    merged.push_back(folder.empty() ? "." : folder);
    site.maps.merge(files.maps);
    site.svgs.merge(files.svgs);
    site.dots.merge(files.dots);
    site.pages.merge(files.pages);
    site.listings.merge(files.listings);
    site.page_extensions.merge(files.page_extensions);

    site.in_subfolders = site.in_subfolders || files.in_subfolders;
    if (has_graphs(files)) {
      throw_several(merged);
    }
  }
  return site;
}

} // namespace

bool names_compound(std::string_view stem) {
  return contains(stem, "_8") || contains(stem, "_1_1") || is_opaque_name(stem) ||
         names_group(stem) || (decode_class_page(stem) && stem != "classes");
}

SiteFiles find_site(const std::vector<std::string>& names, const SiteChoice& choice) {
  Folders folders = sort_into_folders(names, choice);
  std::vector<std::size_t> tag_files;
  for (const std::string& folder :
       topmost(folders, [](const SiteFiles& files) { return !files.tag_files.empty(); })) {
    append(tag_files, folders[folder].tag_files);
  }
  SiteFiles* xml = only_folder(folders, has_xml_index);
  xml = xml != nullptr
            ? xml
            : only_folder(folders, [](const SiteFiles& files) { return has_compounds(files.xml); });
  FilesByStem xml_files = xml == nullptr ? FilesByStem() : xml->xml;
  const bool xml_has_both_layouts = xml != nullptr && xml->has_both_layouts;
  SiteFiles* indexed = only_folder(folders, has_site_index);
  indexed = indexed != nullptr ? indexed : only_folder(folders, has_front_page);
  SiteFiles site = indexed != nullptr ? std::move(*indexed) : merge_loose_files(folders);
  site.xml = std::move(xml_files);
  site.has_both_layouts = site.has_both_layouts || xml_has_both_layouts;
  site.tag_files = std::move(tag_files);
  return site;
}

SiteFiles single_file_site(std::string_view name, std::string_view text) {
  SiteFiles site{.is_single_file = true};
  const std::string stem(stem_of(name));
  const auto holds = [&](std::string_view tag) {
    return find_open_tag(text, tag) != std::string_view::npos;
  };
  if (holds("tagfile")) {
    site.tag_files.push_back(0);
  } else if (holds("compounddef")) {
    site.xml[stem] = 0;
  } else if (holds("html") && contains(text, "Doxygen")) {
    site.pages[stem] = 0;
  } else if (holds("svg")) {
    site.svgs[stem] = 0;
  } else if (trim(text).starts_with("digraph")) {
    site.dots[stem] = 0;
  } else if (holds("map") || extension_of(name) == "map") {
    site.maps[stem] = 0;
  }
  return site;
}

std::vector<std::string> site_folders(const std::vector<std::string>& names) {
  std::set<std::string> found;
  for (const auto& [folder, files] : sort_into_folders(names)) {
    if (has_site_index(files) || has_front_page(files) || has_xml_index(files) ||
        has_graphs(files) || !files.tag_files.empty()) {
      const std::string top = folder.substr(0, folder.find('/'));
      found.insert(is_one_of(top, {"html", "xml"}) ? "" : top);
    }
  }
  return {found.begin(), found.end()};
}

bool is_doxygen_file(std::string_view name) {
  SiteFiles site;
  add_file(site, name, 0);
  return has_site_index(site) || has_graphs(site) || has_compounds(site.pages) ||
         has_compounds(site.xml) || !site.listings.empty() || !site.tag_files.empty() ||
         base_name(name) == "doxygen.css";
}

std::vector<std::string> indexed_folders(const std::vector<std::string>& names) {
  std::vector<std::string> found;
  for (const auto& [folder, files] : sort_into_folders(names)) {
    const auto is_named_graph = [](const auto& file) {
      return parse_graph_name(file.first).has_value();
    };
    if (has_site_index(files) || has_front_page(files) ||
        (has_xml_index(files) && has_compounds(files.xml)) || any_of(files.maps, is_named_graph)) {
      found.push_back(folder);
    }
  }
  return found;
}

bool may_list_header(std::string_view page) {
  return is_opaque_name(page) || is_c_header(decode_page_name(page));
}

bool is_worth_keeping(std::string_view name) {
  const std::string extension = lower_case(extension_of(name));
  const std::string_view stem = without_extension(name);
  if (is_page_extension(extension)) {
    const Href link = parse_href(name);
    return link.listing ? may_list_header(link.page) : !stem.ends_with("-members");
  }
  return is_one_of(extension, {"map", "xml", "tag", "dot"}) || has(menu_scripts, base_name(name)) ||
         (extension == "svg" && !stem.ends_with("__incl") && !stem.ends_with("_org"));
}

} // namespace doxdiff
