#include "store/packed_boxes.hpp"

#include <bit>

namespace doxdiff {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned bits_of_digit = 6;
constexpr unsigned no_digit = digits.size();
/// Enough for any `int` and its sign.
constexpr unsigned most_digits = 6;
constexpr std::size_t numbers_of_box = 5;

/// How many digits each of a box's numbers takes. They are the same all through a drawing, which
/// reads twice as fast as numbers that tell their own ends.
using Widths = std::array<unsigned, numbers_of_box>;

constexpr std::array<std::uint8_t, 256> digit_values = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(no_digit);
  for (std::size_t value = 0; value < digits.size(); ++value) {
    values[static_cast<unsigned char>(digits[value])] = static_cast<std::uint8_t>(value);
  }
  return values;
}();

unsigned value_of(char digit) {
  return digit_values[static_cast<unsigned char>(digit)];
}

/// Each is doubled, and a negative one then has 1 added to its size.
std::array<std::uint64_t, numbers_of_box> codes_of(const Box& box) {
  const auto code = [](std::int64_t number) {
    return static_cast<std::uint64_t>(number < 0 ? 1 - 2 * number : 2 * number);
  };
  const Rect& rect = box.rect;
  return {code(static_cast<int>(box.node)), code(rect.left), code(rect.top),
          code(rect.right - rect.left), code(rect.bottom - rect.top)};
}

} // namespace

std::string packed_boxes(const std::vector<Box>& boxes) {
  const auto codes = transformed(boxes, [](const Box& box) { return codes_of(box); });
  Widths widths{};
  std::string text;
  for (std::size_t column = 0; column < numbers_of_box; ++column) {
    std::uint64_t all_bits = 1;
    for (const auto& box : codes) {
      all_bits |= box.at(column);
    }
    widths.at(column) =
        (static_cast<unsigned>(std::bit_width(all_bits)) + bits_of_digit - 1) / bits_of_digit;
    text += digits[widths.at(column)];
  }
  for (const auto& box : codes) {
    for (std::size_t column = 0; column < numbers_of_box; ++column) {
      for (unsigned place = widths.at(column); place-- > 0;) {
        text += digits[(box.at(column) >> (place * bits_of_digit)) % digits.size()];
      }
    }
  }
  return text;
}

std::optional<std::vector<Box>> unpacked_boxes(std::string_view text) {
  Widths widths{};
  std::ranges::transform(text.substr(0, numbers_of_box), widths.begin(), value_of);
  const std::size_t box_width = std::accumulate(widths.begin(), widths.end(), std::size_t{0});
  if (any_of(widths, [](unsigned width) { return width == 0 || width > most_digits; }) ||
      (text.size() - numbers_of_box) % box_width != 0) {
    return std::nullopt;
  }
  const char* next = text.data() + numbers_of_box;
  unsigned all_digits = 0;
  const auto take = [&](unsigned width) {
    std::int64_t code = 0;
    for (const char* end = next + width; next != end; ++next) {
      all_digits |= value_of(*next);
      code = code << bits_of_digit | value_of(*next);
    }
    return code % 2 == 0 ? code / 2 : -(code / 2);
  };
  std::vector<Box> boxes((text.size() - numbers_of_box) / box_width);
  for (Box& box : boxes) {
    const BoxNumbers numbers{take(widths[0]), take(widths[1]), take(widths[2]), take(widths[3]),
                             take(widths[4])};
    if (all_digits >= no_digit || !numbers.is_in_range()) {
      return std::nullopt;
    }
    box = numbers.box();
  }
  return boxes;
}

} // namespace doxdiff
