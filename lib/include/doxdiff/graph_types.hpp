#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace doxdiff {

/// What an edge means. Every edge runs from the dependent to its dependency.
enum class Relation : std::uint8_t { includes, inherits, uses, calls, directory, group };

inline constexpr std::array all_relations{Relation::includes, Relation::inherits,  Relation::uses,
                                          Relation::calls,    Relation::directory, Relation::group};

/// The kinds of picture that Doxygen draws.
enum class GraphKind : std::uint8_t {
  includes,
  included_by,
  inheritance,
  collaboration,
  hierarchy,
  calls,
  callers,
  directory,
  group
};

/// A box in a picture, in pixels from the top left corner.
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const Rect&) const = default;
};

std::string_view to_string(Relation relation);
std::string_view to_string(GraphKind kind);

} // namespace doxdiff
