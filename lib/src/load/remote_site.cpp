#include "load/remote_site.hpp"

#include "load/site_crawler.hpp"
#include "load/site_files.hpp"
#include "read/html/page_links.hpp"
#include "source/archive_source.hpp"
#include "source/url.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <doxdiff/system.hpp>
#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

bool is_html(std::string_view body) {
  constexpr std::size_t head_size = 1000;
  return body.substr(0, head_size).find('\0') == std::string_view::npos &&
         any_of(std::array{"<html", "<!doctype html", "<meta"}, [&](const char* tag) {
           return find_ignoring_case(body.substr(0, head_size), tag) != std::string_view::npos;
         });
}

/// A host with no rules for redirects, such as GitHub Pages, has pages that only lead on.
std::string refresh_of(const Reply& reply) {
  const std::string body = reply.problem.empty() ? reply.body() : "";
  return is_html(body) && !contains(body, "doxygen.css") ? refresh_target(body) : "";
}

/// The address after its redirects, and the reply there.
std::pair<std::string, Reply> follow_root(HttpClient& client, std::string url) {
  constexpr int most_redirects = 5;
  for (int redirects = 0;; ++redirects) {
    Reply reply = client.get(url);
    if (const std::string target = refresh_of(reply); !target.empty()) {
      reply.location = resolved_url(url, target);
    }
    if (reply.location.empty()) {
      return {url, std::move(reply)};
    }
    const bool loses_tls =
        origin_of(url).starts_with("https") && !origin_of(reply.location).starts_with("https");
    if (redirects == most_redirects || !is_url(reply.location) || loses_tls) {
      throw Error("it redirects " + std::string(redirects == most_redirects
                                                    ? "more than five times"
                                                    : "to an address that is less safe"));
    }
    spdlog::info("{} redirects to {}", without_secrets(url), without_secrets(reply.location));
    url = reply.location;
  }
}

/// "site.zip:docs/2.0" names a folder in an archive.
std::pair<std::string, std::string> address_and_folder(const std::string& url) {
  const std::size_t path = std::min(url.find('/', std::string_view("https://").size()), url.size());
  const std::size_t colon = url.find(':', path);
  const bool has_folder = colon < url.find('?') && has_archive_name(url.substr(0, colon));
  return {url.substr(0, has_folder ? colon : url.size()), has_folder ? url.substr(colon + 1) : ""};
}

RemoteSet open_download(const std::string& name, const std::string& bytes,
                        const std::string& folder) {
  RemoteSet set{std::make_unique<TemporaryFolder>()};
  const std::string file =
      set.download->path() / (name.empty() || name.starts_with('.') ? "download" : name);
  write_file(file, bytes);
  set.opened = open_source(folder.empty() ? file : file + ":" + folder, {}, is_worth_keeping);
  return set;
}

} // namespace

RemoteSet open_remote(const std::string& url, const LoadOptions& options) {
  if (origin_of(url).empty()) {
    throw Error("not a valid address");
  }
  const auto [address, folder] = address_and_folder(url);
  auto client = std::make_unique<HttpClient>(origin_of(address), options);
  const auto [root, reply] = follow_root(*client, resolved_url(address, address));
  // A server with no folder listing refuses the folder, and still has the files.
  if (reply.status == 0 || reply.status == 401 || reply.status == 429 || reply.status >= 500) {
    throw Error(reply.problem +
                (reply.status == 401 ? "; DOXDIFF_TOKEN or .netrc gives a login" : ""));
  }
  const std::string path = root.substr(0, root.find('?'));
  const std::string name(base_name(path));
  const bool is_index =
      is_one_of(without_extension(name), {"index"}) || is_page_extension(extension_of(name));
  const std::string body = reply.problem.empty() ? reply.body() : "";
  if (has_archive_name(name) && is_html(body)) {
    throw Error("the server gave a web page, and no archive");
  }
  if (!name.empty() && !is_index && reply.problem.empty() && !is_html(body)) {
    return open_download(name, body, folder);
  }
  auto source = std::make_unique<UrlSource>(
      std::move(client), is_index || name.empty() ? std::string(directory_of(path)) : path + "/",
      options);
  const std::optional<SiteEntry> entry = crawl_site(*source, is_index ? name : "");
  if (!entry) {
    throw Error(
        (reply.problem.empty() ? "" : reply.problem + "; ") +
        "there is no Doxygen index.html, index.xhtml or index.xml, nor one in html/ or xml/");
  }
  std::string pages = entry->is_xml ? "" : without_secrets(source->prefix() + entry->folder);
  return {nullptr, {std::move(source)}, std::move(pages)};
}

} // namespace doxdiff
