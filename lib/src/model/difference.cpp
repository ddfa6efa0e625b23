#include "model/difference.hpp"

#include "support/text.hpp"

namespace doxdiff {

Difference identified(Difference difference, std::string_view distinction) {
  constexpr std::size_t id_length = 12;
  const std::array<std::string_view, 7> parts{to_string(difference.change),
                                              name_of(difference.kind),
                                              difference.name_in_docs(),
                                              difference.relation ? to_string(*difference.relation)
                                                                  : "",
                                              difference.from,
                                              difference.to,
                                              distinction};
  difference.id = md5_hex(join(parts, "\n")).substr(0, id_length);
  return difference;
}

} // namespace doxdiff
