#include "source/url_source.hpp"

#include "support/parallel.hpp"
#include "support/paths.hpp"

namespace doxdiff {

void UrlSource::fetch(const std::vector<std::string>& names, const Inspector& inspect) {
  std::vector<Reply> replies(names.size());
  const std::size_t planned = m_fetched + names.size();
  parallel_for(names.size(), connection_count, [&](std::size_t i) {
    replies[i] = m_client->get(m_prefix + percent_encoded(names[i]));
    if (replies[i].problem.empty() && !inspect(i, replies[i].body())) {
      replies[i] = {.status = 404};
    }
    if (const std::size_t done = ++m_fetched; m_options.progress) {
      m_options.progress(done, planned);
    }
  });
  for (std::size_t i = 0; i < names.size(); ++i) {
    // Some stores refuse a name that they lack, so as not to tell.
    if (!replies[i].is_absent() && replies[i].status != 403) {
      add_name(names[i]);
      m_replies[names[i]] = std::move(replies[i]);
    }
  }
}

const Reply* UrlSource::reply_for(std::string_view name) const {
  return lookup(m_replies, name);
}

void UrlSource::read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) {
  const bool is_held =
      all_of(batch, [&](std::size_t place) { return m_replies.contains(names()[place]); });
  parallel_for(batch.size(), is_held ? jobs : connection_count, [&](std::size_t i) {
    const Reply* held = reply_for(names()[batch[i]]);
    const Reply fresh =
        held == nullptr ? m_client->get(m_prefix + percent_encoded(names()[batch[i]])) : Reply();
    const Reply& reply = held == nullptr ? fresh : *held;
    sink(i, {reply.problem.empty() ? reply.body() : "", reply.problem});
  });
}

} // namespace doxdiff
