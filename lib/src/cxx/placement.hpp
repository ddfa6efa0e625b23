#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace doxdiff {

/// A set of language standards, a bit for each of C++11, 14, 17, 20 and 23.
using Standards = std::uint8_t;
inline constexpr int standard_count = 5;
inline constexpr Standards every_standard = (1U << standard_count) - 1;
/// C++20, which with GCC on Linux and no macro of the user's makes the usual configuration.
inline constexpr int usual_standard = 3;

/// One term of an `#if`, as GCC on Linux would decide it.
struct Condition {
  std::string text;
  Standards holds = every_standard;
  /// Also those under which it hangs on something that the headers do not tell.
  Standards may_hold = every_standard;

  bool is_usual() const { return (holds >> usual_standard & 1U) != 0; }
  /// For certain, the usual configuration does not meet it.
  bool is_ruled_out() const { return (may_hold >> usual_standard & 1U) == 0; }
  /// By text, spacing aside.
  bool operator==(const Condition& other) const;
};

/// As one `#if` would test them all.
std::string spell_conditions(const std::vector<Condition>& conditions);

/// How the linker finds a function or a variable, and how it is called.
struct Linkage {
  bool is_c = false;
  bool is_exported = false;
  /// Empty for the usual one.
  std::string convention;

  bool operator==(const Linkage&) const = default;
};

/// What surrounds a declaration in its header.
struct Placement {
  /// All of these must hold.
  std::vector<Condition> conditions;
  /// They are no part of its scope, as users need not name them.
  std::string inline_namespaces;
  /// Of a class or a field: its attributes of alignment and packing, and any `#pragma pack`.
  std::string layout;
  /// The macro whose call declares it; empty for none.
  std::string macro;
  Linkage linkage;

  Standards standards() const;
  /// Whether the usual configuration declares it.
  bool is_usual() const { return (standards() >> usual_standard & 1U) != 0; }
};

} // namespace doxdiff
