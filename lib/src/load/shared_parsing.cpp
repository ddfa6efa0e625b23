#include "load/shared_parsing.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

SharedParsing::Turn SharedParsing::take_turn(const std::string& name, std::string_view text) {
  constexpr std::size_t most_held = std::size_t{8} << 20;
  // An offer costs a copy, so that sets whose files differ are only sampled.
  constexpr int most_misses = 4;
  constexpr std::size_t sample_period = 32;
  std::unique_lock lock(m_mutex);
  Turn turn;
  const auto [entry, is_first] = m_offers.try_emplace(name);
  if (is_first) {
    if (m_bytes_held + text.size() <= most_held &&
        (m_patience > 0 || m_first_comings++ % sample_period == 0)) {
      m_bytes_held += text.size();
      entry->second = {std::string(text), turn.offer.emplace().get_future()};
    }
    return turn;
  }
  Offer offer = std::move(entry->second);
  m_offers.erase(entry);
  m_bytes_held -= offer.text.size();
  const bool is_same = offer.result.valid() && offer.text == text;
  if (is_same) {
    m_patience = most_misses;
  } else if (offer.result.valid() && m_patience > 0) {
    --m_patience;
  }
  lock.unlock();
  try {
    turn.found = is_same ? offer.result.get() : std::any();
  } catch (const std::future_error&) {
    // The other side found it damaged, and this one has to say so too.
    turn.found.reset();
  }
  return turn;
}

} // namespace doxdiff
