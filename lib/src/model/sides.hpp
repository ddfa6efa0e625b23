#pragma once

#include <doxdiff/change_set.hpp>

namespace doxdiff {

enum class Side : std::uint8_t { old_, new_ };

inline constexpr std::array both_sides{Side::old_, Side::new_};

constexpr Side other(Side side) {
  return side == Side::old_ ? Side::new_ : Side::old_;
}

/// A value for each side.
template <typename T>
struct Both {
  T old_;
  T new_;

  T& operator[](Side side) { return side == Side::old_ ? old_ : new_; }
  const T& operator[](Side side) const { return side == Side::old_ ? old_ : new_; }
};

/// The change that it takes for something to be on this side only.
constexpr ChangeType only_on(Side side) {
  return side == Side::old_ ? ChangeType::removed : ChangeType::added;
}

} // namespace doxdiff
