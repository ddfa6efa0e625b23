#include "read/graph/graph_facts.hpp"

#include "model/snapshot.hpp"
#include "support/encoding.hpp"

namespace doxdiff {

bool parse_coordinates(std::string_view text, std::vector<double>& numbers) {
  numbers.clear();
  std::size_t at = 0;
  const auto next_is = [&](auto test) { return at < text.size() && test(text[at]); };
  while (at < text.size()) {
    if (text[at] == ',' || is_space(text[at])) {
      ++at;
      continue;
    }
    const bool negative = text[at] == '-';
    at += negative ? 1 : 0;
    if (!next_is(is_digit)) {
      return false;
    }
    double number = 0;
    for (; next_is(is_digit); ++at) {
      number = number * 10 + (text[at] - '0');
    }
    if (next_is([](char c) { return c == '.'; })) {
      double place = 1;
      for (++at; next_is(is_digit); ++at) {
        place /= 10;
        number += place * (text[at] - '0');
      }
    }
    if (number > max_coordinate) {
      return false;
    }
    numbers.push_back(negative ? -number : number);
  }
  return numbers.size() >= 2 && numbers.size() % 2 == 0;
}

Rect bounding_box(const std::vector<double>& numbers) {
  const auto pixel = [&](std::size_t i) {
    return static_cast<int>(numbers[i] + std::copysign(0.5, numbers[i]));
  };
  Rect box{pixel(0), pixel(1), pixel(0), pixel(1)};
  for (std::size_t i = 2; i + 1 < numbers.size(); i += 2) {
    box = {std::min(box.left, pixel(i)), std::min(box.top, pixel(i + 1)),
           std::max(box.right, pixel(i)), std::max(box.bottom, pixel(i + 1))};
  }
  return box;
}

int node_number(std::string_view id) {
  return equal_ignoring_case(id.substr(0, 4), "node")
             ? std::max(parse_int(id.substr(4)).value_or(-1), -1)
             : -1;
}

Name intern_text(NamePool& names, std::string_view text) {
  return trim(text).empty() ? nullptr : names.intern(clean_text(text));
}

EdgeStyle edge_style(std::string_view color, Stroke stroke) {
  if (is_one_of(color, {"darkorchid3", "#9a32cd"})) {
    return EdgeStyle::usage;
  }
  if (stroke == Stroke::dashed || is_one_of(color, {"orange", "#ffa500"})) {
    return EdgeStyle::other;
  }
  if (is_one_of(color, {"darkgreen", "#006400"})) {
    return EdgeStyle::protected_base;
  }
  return is_one_of(color, {"firebrick4", "#8b1a1a"}) ? EdgeStyle::private_base : EdgeStyle::plain;
}

bool marks_truncation(std::string_view border_color) {
  return is_one_of(border_color, {"red", "#ff0000", "orangered", "#ff4500"});
}

} // namespace doxdiff
