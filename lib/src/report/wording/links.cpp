#include "report/wording/links.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace doxdiff {
namespace {

/// Browsers drop control characters and leading spaces, and read a backslash as a slash.
bool is_plain_address(std::string_view address) {
  return !address.empty() && !address.starts_with(' ') && !address.starts_with("//") &&
         !any_of(address, [](char c) { return (is_ascii(c) && c < ' ') || c == '\\'; });
}

bool has_scheme(std::string_view address) {
  const std::size_t end = address.find_first_of(":/?#");
  return end != std::string_view::npos && address[end] == ':';
}

} // namespace

std::string page_address(std::string_view site, std::string_view page) {
  return site.empty() || page.empty()
             ? ""
             : std::string(site) + (site.ends_with('/') ? "" : "/") + std::string(page);
}

std::string safe_link(std::string_view site, std::string_view page) {
  const std::string lower_site = lower_case(site);
  const bool on_the_web = lower_site.starts_with("http://") || lower_site.starts_with("https://");
  if (!is_plain_address(site) || (has_scheme(site) && !on_the_web) || !is_plain_address(page) ||
      has_scheme(page) || page.starts_with('/')) {
    return {};
  }
  return page_address(site, page);
}

} // namespace doxdiff
