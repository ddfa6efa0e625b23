#pragma once

#include <array>
#include <cstdint>

namespace doxdiff {

/// What a special member lets users do.
enum class Ability : std::uint8_t {
  default_construct,
  copy,
  move,
  copy_assign,
  move_assign,
  destroy
};

inline constexpr std::array all_abilities{Ability::destroy,     Ability::default_construct,
                                          Ability::copy,        Ability::move,
                                          Ability::copy_assign, Ability::move_assign};

} // namespace doxdiff
