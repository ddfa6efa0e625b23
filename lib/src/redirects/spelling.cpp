#include "redirects/spelling.hpp"

#include "model/site_map.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace doxdiff {

std::string encoded_address(std::string_view address) {
  const auto [page, anchor] = split_address(address);
  return address_of(percent_encoded(page), percent_encoded(anchor, ":"));
}

std::string decoded_address(std::string_view address) {
  return clean_text(percent_decoded(address));
}

std::string script_literal(const nlohmann::json& value) {
  return boost::replace_all_copy(
      value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace), "<", "\\u003c");
}

std::string base_path(std::string_view base) {
  if (const std::size_t scheme = base.find("://"); scheme != std::string_view::npos) {
    base.remove_prefix(std::min(base.find('/', scheme + 3), base.size()));
  }
  std::string path = "/";
  for (const std::string_view part : split(base.substr(0, base.find_first_of("?#")), '/')) {
    path += decoded_address(part) + "/";
  }
  return path;
}

bool is_within_site(std::string_view address) {
  const std::string_view page = split_address(address).first;
  return !page.empty() && !page.starts_with('/') && !has(split(page, '/'), "..");
}

} // namespace doxdiff
