#pragma once

#include <map>
#include <set>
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
  FilesByStem examples;
  FilesByStem maps;
  FilesByStem svgs;
  FilesByStem dots;
  FilesByStem xml;
  std::vector<std::size_t> tag_files;
  FilesByStem menus;
  /// Of the lists and the pages of compounds. There are several where the setting has changed.
  std::set<std::string> page_extensions;
  bool in_subfolders = false;
  bool has_style_sheet = false;
  /// The user named one file, and so expects no others.
  bool is_single_file = false;
  /// Some name is both at the top and in a subfolder, as two runs have left it.
  bool has_both_layouts = false;
};

/// Which files count, where several runs have left theirs.
struct SiteChoice {
  /// Those in the subfolders of CREATE_SUBDIRS are passed over. Otherwise they are preferred.
  bool is_flat = false;
  /// Pages of any other extension are passed over; empty for none.
  std::string page_extension;
};

/// Finds the doc set in a tree of files. Throws Error when the tree holds several.
SiteFiles find_site(const std::vector<std::string>& names, const SiteChoice& choice = {});

/// The one file that the user named, sorted by its content.
SiteFiles single_file_site(std::string_view name, std::string_view text);

/// The folders of a tree that hold a doc set each, such as "23.08" and "latest".
std::vector<std::string> site_folders(const std::vector<std::string>& names);

/// The file's folder, without the "d1/d73/" that CREATE_SUBDIRS adds.
std::string_view site_folder(std::string_view name);

/// Whether the page is named as that of a file, class, namespace or group.
bool names_compound(std::string_view stem);

bool is_page_extension(std::string_view extension);

/// Whether its name alone suggests that Doxygen wrote it.
bool is_doxygen_file(std::string_view name);

/// The folders that have Doxygen's index pages, the index of its XML, or graphs that it named. Each
/// is empty or ends in a slash.
std::vector<std::string> indexed_folders(const std::vector<std::string>& names);

/// Whether the page of this name may be a header's.
bool may_list_header(std::string_view page);

/// Whether a file of this name is likely to be read.
bool is_worth_keeping(std::string_view name);

} // namespace doxdiff
