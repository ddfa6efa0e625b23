#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

/// Places in `Source::names`, by file name without folder or extension.
using FilesByStem = std::map<std::string, std::size_t, std::less<>>;

/// The files of one doc set, sorted by what they may hold.
struct SiteFiles {
  FilesByStem pages;
  /// By the name of the file's own page.
  FilesByStem listings;
  FilesByStem maps;
  FilesByStem svgs;
  FilesByStem dots;
  FilesByStem xml;
  std::vector<std::size_t> tag_files;
  FilesByStem menus;
  bool in_subfolders = false;
  /// The user named one file, and so expects no others.
  bool is_single_file = false;
  /// Some name is both at the top and in a subfolder, as two runs have left it.
  bool has_both_layouts = false;
};

/// Finds the doc set in a tree of files. Throws Error when the tree holds several. Where a name is
/// both at the top and in a subfolder of CREATE_SUBDIRS, the second counts, unless the set
/// `is_flat`.
SiteFiles find_site(const std::vector<std::string>& names, bool is_flat = false);

/// The one file that the user named, sorted by its content.
SiteFiles single_file_site(std::string_view name, std::string_view text);

/// The folders of a tree that hold a doc set each, such as "23.08" and "latest".
std::vector<std::string> site_folders(const std::vector<std::string>& names);

/// The file's folder, without the "d1/d73/" that CREATE_SUBDIRS adds.
std::string_view site_folder(std::string_view name);

bool is_page_extension(std::string_view extension);

/// Whether one of the folders has Doxygen's index pages, or the index of its XML.
bool has_doxygen_index(const std::vector<std::string>& names);

/// Whether the page of this name may be a header's.
bool may_list_header(std::string_view page);

/// Whether a file of this name is likely to be read.
bool is_worth_keeping(std::string_view name);

} // namespace doxdiff
