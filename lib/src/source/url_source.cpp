#include "source/url_source.hpp"

#include "support/compression.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include <doxdiff/error.hpp>

namespace doxdiff {

namespace {

constexpr long forbidden = 403;

/// What is left of a page's address under the ways in which hosts spell it.
std::string page_key(std::string_view url) {
  const std::string lower = lower_case(url);
  std::string_view key = lower;
  for (const std::string_view ending : {".html", ".htm", "/index", "/"}) {
    consume_suffix(key, ending);
  }
  return std::string(key);
}

} // namespace

/// Cloudflare Pages redirects "a.html" to "a", and Netlify "A.html" too.
Reply UrlSource::get(const std::string& name) const {
  constexpr int most_redirects = 3;
  const std::string url = m_prefix + percent_encoded(name);
  Reply reply = m_client->get(url);
  for (int i = 0; i < most_redirects && page_key(reply.location) == page_key(url); ++i) {
    reply = m_client->get(reply.location);
  }
  return reply;
}

void UrlSource::fetch(const std::vector<std::string>& names, Names origin,
                      const Inspector& inspect) {
  std::vector<Reply> replies(names.size());
  const std::size_t planned = m_fetched + names.size();
  parallel_waits(names.size(), connection_count, [&](std::size_t i) {
    replies[i] = get(names[i]);
    if (replies[i].problem.empty() && !inspect(i, replies[i].body())) {
      replies[i] = {.status = 404};
    }
    if (const std::size_t done = ++m_fetched; m_options.progress) {
      m_options.progress(done, planned);
    }
  });
  const auto is_refusal = [](const Reply& reply) { return reply.status == forbidden; };
  if (!m_first.empty() && any_of(replies, is_refusal) && is_refusal(get(m_first))) {
    throw Error("the server has started to refuse its files (HTTP status 403), as some do with a "
                "client that asks for many; try again later, or name a copy of the site");
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (m_first.empty() && replies[i].problem.empty()) {
      m_first = names[i];
    }
    if (!replies[i].is_absent() && !(is_refusal(replies[i]) && origin == Names::guessed)) {
      m_replies[names[i]] = std::move(replies[i]);
    }
  }
}

void UrlSource::amend(const std::string& name, const std::string& true_name,
                      std::string_view content) {
  m_replies.erase(name);
  m_replies[true_name] = {200, compressed(content, 1)};
}

void UrlSource::close() {
  for (const auto& reply : m_replies) {
    add_name(reply.first);
  }
  for (const std::string& name : m_promised) {
    add_name(name);
  }
  sort_names();
}

const Reply* UrlSource::reply_for(std::string_view name) const {
  return lookup(m_replies, name);
}

void UrlSource::read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) {
  const bool is_held =
      all_of(batch, [&](std::size_t place) { return m_replies.contains(names()[place]); });
  const auto read_one = [&](std::size_t i) {
    const Reply* held = reply_for(names()[batch[i]]);
    const Reply fresh = held == nullptr ? get(names()[batch[i]]) : Reply();
    const Reply& reply = held == nullptr ? fresh : *held;
    sink(i, {reply.problem.empty() ? reply.body() : "", reply.problem});
  };
  is_held ? parallel_for(batch.size(), jobs, read_one)
          : parallel_waits(batch.size(), connection_count, read_one);
}

} // namespace doxdiff
