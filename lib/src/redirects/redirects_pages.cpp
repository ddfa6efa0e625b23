#include <doxdiff/redirects.hpp>

#include "model/diagnostics.hpp"
#include "model/site_map.hpp"
#include "redirects/spelling.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>
#include <doxdiff/system.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

/// It is well-formed XML too, for a site of .xhtml pages. It needs no other file.
constexpr std::string_view page_pattern = R"(<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" lang="en">
<head>
<meta name="generator" {mark}/>
<meta charset="utf-8"/>
<title>Moved</title>
<link rel="canonical" href="{target}"/>
<script>
const anchors = new Map({anchors});
const page = "{target}";
location.replace(anchors.get(location.hash) ?? (page.includes("#") ? page : page + location.hash));
</script>
<noscript><meta http-equiv="refresh" content="0; url={target}"/></noscript>
</head>
<body><p>This page has moved to <a href="{target}">{target}</a>.</p></body>
</html>
)";

std::string page_for(const std::string& page, const Redirects& redirects) {
  std::string to_root;
  for (const char c : page) {
    to_root += c == '/' ? "../" : "";
  }
  const auto link_to = [&](const std::string& address) {
    return (to_root.empty() ? "./" : to_root) + encoded_address(address);
  };
  nlohmann::json anchors = nlohmann::json::array();
  for (auto entry = redirects.targets.lower_bound(page + "#");
       entry != redirects.targets.end() && entry->first.starts_with(page + "#"); ++entry) {
    anchors.push_back(nlohmann::json::array(
        {encoded_address(entry->first.substr(page.size())), link_to(entry->second)}));
  }
  return fmt::format(page_pattern, fmt::arg("mark", redirect_page_mark),
                     fmt::arg("target", link_to(redirects.targets.at(page))),
                     fmt::arg("anchors", script_literal(anchors)));
}

/// Whether nothing is there, or a file that bears the mark.
bool is_ours(const fs::path& file, std::string_view mark) {
  constexpr std::size_t head_size = 256;
  const fs::file_status status = fs::symlink_status(file);
  return !fs::exists(status) ||
         (fs::is_regular_file(status) && contains(read_file(file).substr(0, head_size), mark));
}

} // namespace

std::string redirect_script_in(const std::string& folder) {
  return fs::path(folder) / redirect_script_name;
}

std::vector<Diagnostic> write_redirect_pages(const Redirects& redirects,
                                             const std::string& folder) {
  Diagnostics warnings;
  try {
    fs::create_directories(folder);
    const fs::path root = fs::canonical(folder);
    if (!is_ours(redirect_script_in(folder), redirects_mark)) {
      throw Error(redirect_script_in(folder) + ": another file of that name is there");
    }
    for (const auto& entry : redirects.targets) {
      const std::string& page = entry.first;
      if (contains(page, "#")) {
        continue;
      }
      // A link among the folders may lead out of the site.
      const fs::path file = root / (page.ends_with('/') ? page + "index.html" : page);
      const bool is_inside =
          is_within_site(page) &&
          lies_in(fs::weakly_canonical(file.parent_path()).string(), root.string());
      if (!is_inside || !is_ours(file, redirect_page_mark)) {
        warnings.push_back(make_warning("redirects", (fs::path(folder) / page).string(),
                                        is_inside ? "a file is there, and is left as it is"
                                                  : "it lies outside the folder"));
        continue;
      }
      fs::create_directories(file.parent_path());
      write_file(file, page_for(page, redirects));
    }
  } catch (const fs::filesystem_error& error) {
    throw Error(error.path1().string() + ": " + error.code().message());
  }
  write_file(redirect_script_in(folder), render_redirects(redirects, RedirectFormat::script, "/"));
  return warnings;
}

} // namespace doxdiff
