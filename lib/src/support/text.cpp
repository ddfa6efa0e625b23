#include "support/text.hpp"

#include <boost/algorithm/string/split.hpp>

#include <md5.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

namespace doxdiff {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::size_t find_in_long_text(std::string_view text, std::string_view part, std::size_t from) {
  const void* found = from >= text.size() ? nullptr
                                          : memmem(text.data() + from, text.size() - from,
                                                   part.data(), part.size());
  return found == nullptr ? std::string_view::npos
                          : static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

std::size_t find_ignoring_case(std::string_view text, std::string_view lower_part,
                               std::size_t from) {
  for (std::size_t at = from; at + lower_part.size() <= text.size(); ++at) {
    if (to_lower(text[at]) == lower_part.front() &&
        equal_ignoring_case(text.substr(at, lower_part.size()), lower_part)) {
      return at;
    }
  }
  return std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) {
      parts.push_back(text.substr(0, end));
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines;
  boost::split(lines, text, [](char c) { return c == '\n'; });
  return lines;
}

std::optional<int> parse_int(std::string_view text) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

std::string count_of(std::size_t count, std::string_view noun) {
  const char* ending = noun.ends_with('s') || noun.ends_with('x') ? "es" : "s";
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : ending);
}

std::string figure(std::size_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", figure(number / 1000), number % 1000);
}

std::string md5_hex(std::string_view bytes) {
  std::array<char, MD5_DIGEST_STRING_LENGTH> digest{};
  return MD5Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digest.data());
}

std::vector<int> version_numbers(std::string_view version) {
  while (!version.empty() && !is_digit(version.front())) {
    version.remove_prefix(1);
  }
  std::vector<int> numbers;
  for (const std::string_view part : split(version, '.')) {
    const std::string_view digits = part.substr(0, part.find_first_not_of("0123456789"));
    const auto number = parse_int(digits);
    if (number) {
      numbers.push_back(*number);
    }
    if (!number || digits != part) {
      break;
    }
  }
  return numbers;
}

} // namespace doxdiff
