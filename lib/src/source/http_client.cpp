#include "source/http_client.hpp"

#include "source/source.hpp"
#include "source/url.hpp"
#include "support/compression.hpp"
#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <curl/curl.h>

#include <thread>

namespace doxdiff {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_requests = 200'000;
constexpr auto max_time = 30min;
constexpr auto longest_wait = 60s;
constexpr int most_tries = 5;

/// A cached reply: the header that asks whether it still holds, a line end, and the body's frame.
std::pair<std::string_view, std::string_view> parts_of(std::string_view entry) {
  const std::string_view condition = trim(take_line(entry));
  return {condition, entry};
}

bool is_sound(const Reply& reply) {
  try {
    reply.body();
    return true;
  } catch (const Error&) {
    return false;
  }
}

} // namespace

std::string Reply::body() const {
  return decompressed(frame, max_file_size);
}

/// One handle of libcurl's, which keeps its connection alive.
class HttpClient::Connection {
public:
  struct Outcome {
    Reply reply;
    std::size_t size = 0;
    /// The header to send next time; empty where the server gave no validator.
    std::string condition;
    bool may_pass = false;
    std::chrono::seconds retry_after{};
  };

  Connection() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_handle.reset(started == CURLE_OK ? curl_easy_init() : nullptr);
    if (!m_handle) {
      throw Error("libcurl cannot start");
    }
    set(CURLOPT_USERAGENT, "doxdiff/" DOXDIFF_VERSION);
    set(CURLOPT_ACCEPT_ENCODING, "");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, 15L);
    set(CURLOPT_LOW_SPEED_LIMIT, 100L);
    set(CURLOPT_LOW_SPEED_TIME, 20L);
    set(CURLOPT_TIMEOUT, 600L);
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(max_file_size));
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, &m_body);
    // The curl program honours this, and its library does not.
    if (const std::string bundle = environment_variable("CURL_CA_BUNDLE"); !bundle.empty()) {
      set(CURLOPT_CAINFO, bundle.c_str());
    }
  }

  Outcome request(const std::string& url, const std::vector<std::string>& headers,
                  bool uses_netrc) {
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> list(nullptr, curl_slist_free_all);
    for (const std::string& header : headers) {
      list.reset(curl_slist_append(list.release(), header.c_str()));
    }
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_HTTPHEADER, list.get());
    set(CURLOPT_NETRC, static_cast<long>(uses_netrc ? CURL_NETRC_OPTIONAL : CURL_NETRC_IGNORED));
    m_body.clear();
    const CURLcode result = curl_easy_perform(m_handle.get());
    if (result == CURLE_WRITE_ERROR || result == CURLE_FILESIZE_EXCEEDED) {
      return {{.problem = file_too_large()}};
    }
    if (result != CURLE_OK) {
      return {.reply = {.problem = curl_easy_strerror(result)},
              .may_pass = has(std::array{CURLE_OPERATION_TIMEDOUT, CURLE_PARTIAL_FILE,
                                         CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR,
                                         CURLE_HTTP2, CURLE_HTTP2_STREAM},
                              result)};
    }
    const auto status = info<long>(CURLINFO_RESPONSE_CODE);
    return {.reply = reply_of(status),
            .size = m_body.size(),
            .condition = next_condition(),
            .may_pass = status == 408 || status == 429 || (status >= 500 && status != 501),
            .retry_after = std::chrono::seconds(info<curl_off_t>(CURLINFO_RETRY_AFTER))};
  }

private:
  Reply reply_of(long status) const {
    if (status == 200) {
      return {.status = status, .frame = compressed(m_body, 1)};
    }
    Reply reply{.status = status, .problem = "HTTP status " + std::to_string(status)};
    if (const auto* const location = info<const char*>(CURLINFO_REDIRECT_URL)) {
      reply.problem += ", a redirect, which is followed only for the set's own address";
      reply.location = location;
    }
    return reply;
  }

  std::string next_condition() const {
    if (const std::string tag = header("ETag"); !tag.empty()) {
      return "If-None-Match: " + tag;
    }
    const std::string date = header("Last-Modified");
    return date.empty() ? "" : "If-Modified-Since: " + date;
  }

  template <typename Value>
  void set(CURLoption option, Value value) {
    curl_easy_setopt(m_handle.get(), option, value);
  }

  template <typename Value>
  Value info(CURLINFO what) const {
    Value value{};
    curl_easy_getinfo(m_handle.get(), what, &value);
    return value;
  }

  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(m_handle.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK
               ? found->value
               : "";
  }

  static std::size_t receive(const char* bytes, std::size_t /*one*/, std::size_t count,
                             void* target) {
    auto& body = *static_cast<std::string*>(target);
    body.append(bytes, count);
    return body.size() > max_file_size ? 0 : count;
  }

  std::unique_ptr<CURL, void (*)(CURL*)> m_handle{nullptr, curl_easy_cleanup};
  std::string m_body;
};

HttpClient::HttpClient(std::string origin, const LoadOptions& options)
    : m_origin(std::move(origin)), m_options(options), m_cache(options.cache_folder) {
  if (!options.token.empty() && options.token_origin == m_origin &&
      (!is_private_way(m_origin) || options.token.find_first_of("\r\n") != std::string::npos)) {
    throw Error(is_private_way(m_origin) ? "the token has a line end in it"
                                         : "a token is sent only over https");
  }
}

HttpClient::~HttpClient() {
  m_cache.prune();
}

Reply HttpClient::get(const std::string& url) {
  std::unique_lock lock(m_mutex);
  std::unique_ptr<Connection> connection =
      m_idle.empty() ? std::make_unique<Connection>() : std::move(m_idle.back());
  m_idle.resize(m_idle.size() - (m_idle.empty() ? 0 : 1));
  lock.unlock();
  Reply reply = get_with(*connection, url);
  lock.lock();
  m_idle.push_back(std::move(connection));
  return reply;
}

Reply HttpClient::get_with(Connection& connection, const std::string& url) {
  const std::string entry = m_cache.get(url).value_or("");
  const auto [condition, frame] = parts_of(entry);
  Reply cached{200, std::string(frame)};
  const std::string origin = origin_of(url);
  const bool has_token =
      !m_options.token.empty() && origin == m_options.token_origin && origin == m_origin;
  const bool is_conditional = !condition.empty() && is_sound(cached);
  std::vector<std::string> headers;
  if (has_token) {
    headers.push_back("Authorization: Bearer " + m_options.token);
  }
  if (is_conditional) {
    headers.emplace_back(condition);
  }
  std::chrono::milliseconds pause = 200ms;
  for (int tries = 1;; ++tries, pause *= 2) {
    Connection::Outcome outcome =
        connection.request(url, headers, !has_token && origin == m_origin);
    if (outcome.reply.status == 304 && is_conditional) {
      check_limits(cached, 0);
      return cached;
    }
    if (!outcome.may_pass || tries == most_tries || outcome.retry_after > longest_wait) {
      check_limits(outcome.reply, outcome.size);
      if (outcome.reply.status == 200 && !outcome.condition.empty()) {
        m_cache.put(url, outcome.condition + "\n" + outcome.reply.frame);
      }
      return std::move(outcome.reply);
    }
    std::this_thread::sleep_for(std::max<std::chrono::milliseconds>(pause, outcome.retry_after));
  }
}

void HttpClient::check_limits(const Reply& reply, std::size_t size) {
  constexpr std::size_t most_failures = 24;
  const bool has_failed = reply.status == 0 || reply.status == 429 || reply.status >= 500;
  m_failures_in_a_row = has_failed ? m_failures_in_a_row + 1 : 0;
  if (m_failures_in_a_row > most_failures) {
    throw Error("the server has stopped answering: " + reply.problem);
  }
  if (++m_requests > max_requests || (m_bytes += size) > max_unpacked_size ||
      std::chrono::steady_clock::now() - m_start > max_time) {
    throw Error("the site is past the limit of " + std::to_string(max_requests) + " files, " +
                std::to_string(max_unpacked_size >> 30) + " GiB or " +
                std::to_string(max_time.count()) + " minutes");
  }
}

} // namespace doxdiff
