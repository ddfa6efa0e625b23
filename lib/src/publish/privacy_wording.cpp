#include "publish/privacy_wording.hpp"

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::string_view words_for(Privacy privacy) {
  switch (privacy) {
  case Privacy::none: break;
  case Privacy::outside_public_paths: return "outside the public paths";
  case Privacy::internal_folder: return "in an internal folder";
  case Privacy::vendored: return "vendored";
  case Privacy::second_copy: return "a second copy";
  case Privacy::marked_private: return "marked private";
  case Privacy::private_member: return "private";
  case Privacy::file_local: return "local to its file";
  case Privacy::internal_namespace: return "in an internal namespace";
  case Privacy::reserved_name: return "named as the implementation's own";
  case Privacy::marked_internal: return "marked @internal";
  case Privacy::implementation_section: return "in the header's implementation section";
  case Privacy::private_fields: return "from a macro of private fields";
  case Privacy::standard_name: return "a stand-in for a standard name";
  case Privacy::detects_compiler: return "a macro that only detects the compiler";
  case Privacy::serves_own_code: return "a macro for the library's own code";
  case Privacy::experimental: return "experimental";
  }
  return {};
}

std::string private_headers_words(const std::map<std::string, Privacy>& headers) {
  constexpr std::size_t most_places = 2;
  std::map<Privacy, std::vector<std::string>> by_reason;
  for (const auto& [path, privacy] : headers) {
    by_reason[privacy].push_back(path);
  }
  std::vector<std::string> parts;
  for (auto& [privacy, places] : by_reason) {
    const std::size_t count = places.size();
    for (std::string& place : places) {
      place = count > 1 && contains(place, "/") ? std::string(directory_of(place)) : place;
    }
    sort_unique(places);
    const bool has_more = places.size() > most_places;
    places.resize(std::min(places.size(), most_places));
    parts.push_back(std::to_string(count) + " " + std::string(words_for(privacy)) + " (" +
                    join(places, ", ") + (has_more ? ", …)" : ")"));
  }
  return join(parts, "; ");
}

} // namespace doxdiff
