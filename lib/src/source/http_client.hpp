#pragma once

#include "support/cache.hpp"

#include <doxdiff/options.hpp>

#include <atomic>
#include <chrono>
#include <mutex>

namespace doxdiff {

inline constexpr unsigned connection_count = 6;

struct Reply {
  /// 0 where there was no reply.
  long status = 0;
  /// Compressed, as a whole site is held at once.
  std::string frame;
  /// Empty for success.
  std::string problem;
  /// Where a redirect leads.
  std::string location;

  bool is_absent() const { return status == 404 || status == 410; }
  std::string body() const;
};

/// Gets the files of one doc set, from several threads. It follows no redirect.
class HttpClient {
public:
  /// A login from `.netrc` is for `origin` alone.
  HttpClient(std::string origin, const LoadOptions& options);
  ~HttpClient();
  HttpClient(const HttpClient&) = delete;
  HttpClient& operator=(const HttpClient&) = delete;

  /// Tries again after a failure that may pass. Throws Error past a limit, or when the server has
  /// stopped answering.
  Reply get(const std::string& url);

private:
  class Connection;

  Reply get_with(Connection& connection, const std::string& url);
  void check_limits(const Reply& reply, std::size_t size);

  std::string m_origin;
  const LoadOptions& m_options;
  Cache m_cache;
  std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
  std::atomic<std::size_t> m_requests = 0;
  std::atomic<std::size_t> m_bytes = 0;
  std::atomic<std::size_t> m_failures_in_a_row = 0;
  std::mutex m_mutex;
  std::vector<std::unique_ptr<Connection>> m_idle;
};

} // namespace doxdiff
