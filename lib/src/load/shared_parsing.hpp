#pragma once

#include "read/graph/name_pool.hpp"

#include <any>
#include <future>
#include <optional>

namespace doxdiff {

/// Lets two sets that are loaded at once parse a file only once, where both have it with the same
/// bytes. Safe across threads.
class SharedParsing {
public:
  /// `name` says which file it is, and how it is parsed.
  template <typename Parse>
  auto parse_once(const std::string& name, std::string_view text, const Parse& parse) {
    using Result = decltype(parse());
    Turn turn = take_turn(name, text);
    if (auto* result = std::any_cast<Result>(&turn.found)) {
      return std::move(*result);
    }
    Result result = parse();
    if (turn.offer) {
      turn.offer->set_value(result);
    }
    return result;
  }

  /// What is parsed may point into it.
  NamePool names;

private:
  struct Turn {
    /// What the other side made of the same bytes.
    std::any found;
    /// Set where the other side may want the result.
    std::optional<std::promise<std::any>> offer;
  };
  struct Offer {
    std::string text;
    std::future<std::any> result;
  };

  Turn take_turn(const std::string& name, std::string_view text);

  std::mutex m_mutex;
  /// The files that one side has come to, and the other not yet.
  StringMap<Offer> m_offers;
  std::size_t m_bytes_held = 0;
  std::size_t m_first_comings = 0;
  /// How many more files may differ before offers are only samples.
  int m_patience = 0;
};

} // namespace doxdiff
