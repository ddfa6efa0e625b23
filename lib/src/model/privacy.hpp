#pragma once

#include <cstdint>

namespace doxdiff {

/// Why a header or a declaration is not meant for users.
enum class Privacy : std::uint8_t {
  none,

  // Of a header, and of what it declares.
  outside_public_paths,
  internal_folder,
  vendored,
  second_copy,
  /// Only its path is no promise.
  marked_private,

  // Of a declaration.
  private_member,
  file_local,
  internal_namespace,
  reserved_name,
  marked_internal,
  implementation_section,
  private_fields,
  standard_name,
  detects_compiler,
  /// A macro that calls a member which users cannot.
  serves_own_code,
  /// It is public, and may change.
  experimental
};

} // namespace doxdiff
