#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace doxdiff {

// How the formats are written, for the writers and the reader alike.

/// It stands in the first line of each file, before the digest of the site.
inline constexpr std::string_view redirects_mark = "Written by doxdiff redirects, for the site ";
/// The script's table is the rest of the line that starts so.
inline constexpr std::string_view table_lead = "const table = ";

/// As a URL has it, and so with no character that is special to any of the formats.
std::string encoded_address(std::string_view address);
std::string decoded_address(std::string_view address);

/// JSON that cannot end the element which holds it.
std::string script_literal(const nlohmann::json& value);

/// With a slash at both ends, and not percent-encoded. Of a URL, only its path counts.
std::string base_path(std::string_view base);

/// Whether the address stays within the site's folder.
bool is_within_site(std::string_view address);

} // namespace doxdiff
