#pragma once

#include <doxdiff/change_set.hpp>

#include <map>
#include <string>
#include <vector>

namespace doxdiff {

/// `netlify` is a `_redirects` file. The first three are of pages; only a script sees anchors.
enum class RedirectFormat : std::uint8_t { netlify, nginx, apache, script };

struct Redirects {
  /// From an address to another, both relative to the site and not percent-encoded.
  std::map<std::string, std::string> targets;
  /// A digest of the site that the targets are in; empty where that is unknown.
  std::string site;
  std::vector<Diagnostic> diagnostics;
};

/// Reads a file of any of the formats. `base` is the path at which the site is served, such as
/// "/latest/". Throws Error, with the file and the line, for a rule that is no plain redirect
/// within the site.
Redirects read_redirects(const std::string& file, const std::string& base);

/// Those for the lost addresses, and the earlier ones led straight to where their subjects are now.
/// None leads from a page of the new site. Throws Error unless both sides have pages.
Redirects plan_redirects(const DocSet& old_set, const DocSet& new_set,
                         const std::vector<Redirects>& earlier = {}, unsigned jobs = 0);

std::string render_redirects(const Redirects& redirects, RedirectFormat format,
                             const std::string& base);

/// Writes a page for each redirected one, and the script, into the folder. The redirects of a
/// script that is there already should be among the earlier ones. It replaces no file that it did
/// not write, and returns a warning for each such.
std::vector<Diagnostic> write_redirect_pages(const Redirects& redirects, const std::string& folder);

/// The script that `write_redirect_pages` writes into the folder.
std::string redirect_script_in(const std::string& folder);

} // namespace doxdiff
