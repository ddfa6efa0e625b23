#include "source/url.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

#include <curl/curl.h>

#include <memory>

namespace doxdiff {
namespace {

class Url {
public:
  explicit Url(const std::string& text) { m_is_valid = is_url(text) && follow(text); }

  bool follow(const std::string& link) {
    return curl_url_set(m_url.get(), CURLUPART_URL, link.c_str(), 0) == CURLUE_OK;
  }

  /// Empty for what is no URL.
  std::string without(std::initializer_list<CURLUPart> parts, unsigned flags = 0) {
    for (const CURLUPart part : parts) {
      curl_url_set(m_url.get(), part, nullptr, 0);
    }
    const std::string text = get(CURLUPART_URL, flags);
    return is_url(text) ? text : "";
  }

  std::string get(CURLUPart part, unsigned flags = 0) const {
    char* text = nullptr;
    curl_url_get(m_url.get(), part, &text, flags);
    const std::unique_ptr<char, void (*)(void*)> owner(text, curl_free);
    return m_is_valid && text != nullptr ? text : "";
  }

private:
  std::unique_ptr<CURLU, void (*)(CURLU*)> m_url{curl_url(), curl_url_cleanup};
  bool m_is_valid = false;
};

} // namespace

bool is_url(std::string_view location) {
  const std::string scheme = lower_case(location.substr(0, 8));
  return scheme.starts_with("http://") || scheme == "https://";
}

std::string without_secrets(const std::string& location) {
  const std::string shown = is_url(location)
                                ? Url(location).without({CURLUPART_USER, CURLUPART_PASSWORD,
                                                         CURLUPART_QUERY, CURLUPART_FRAGMENT})
                                : location;
  return shown.empty() && is_url(location) ? "a malformed URL" : shown;
}

std::string origin_of(const std::string& location) {
  const std::string root = Url(location).without(
      {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_PATH, CURLUPART_QUERY, CURLUPART_FRAGMENT},
      CURLU_NO_DEFAULT_PORT);
  return lower_case(root.substr(0, root.size() - 1));
}

bool is_private_way(const std::string& url) {
  const Url parts(url);
  return parts.get(CURLUPART_SCHEME) == "https" ||
         is_one_of(parts.get(CURLUPART_HOST), {"localhost", "127.0.0.1", "[::1]"});
}

std::string resolved_url(const std::string& page, const std::string& link) {
  Url url(page);
  return url.follow(link) ? url.without({CURLUPART_FRAGMENT}) : "";
}

} // namespace doxdiff
