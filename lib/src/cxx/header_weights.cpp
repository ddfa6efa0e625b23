#include "cxx/header_weights.hpp"

#include "support/containers.hpp"

namespace doxdiff {
namespace {

std::vector<std::size_t> set_bits(std::string_view digits) {
  return indices_where(4 * digits.size(), [&](std::size_t bit) {
    const std::size_t digit = std::string_view("0123456789abcdef").find(digits[bit / 4]);
    return ((digit >> (bit % 4)) & 1U) != 0;
  });
}

} // namespace

std::span<const std::size_t> system_header_parts() {
  static const std::vector<std::size_t> lines{
#define PARTS(...) __VA_ARGS__
#define HEADER(name, parts)
#include "cxx/header_weights.def"
#undef PARTS
#undef HEADER
  };
  return lines;
}

const std::vector<std::size_t>* parts_of_system_header(std::string_view name) {
  static const auto by_name = [] {
    const std::initializer_list<std::pair<const char*, const char*>> rows{
#define PARTS(...)
#define HEADER(name, parts) {name, parts},
#include "cxx/header_weights.def"
#undef PARTS
#undef HEADER
    };
    StringMap<std::vector<std::size_t>> headers;
    for (const auto& [header, digits] : rows) {
      headers[header] = set_bits(digits);
    }
    return headers;
  }();
  return lookup(by_name, name);
}

} // namespace doxdiff
