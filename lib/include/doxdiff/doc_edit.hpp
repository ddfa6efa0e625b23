#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace doxdiff {

/// The units of a description. Snapshot files store the numbers.
enum class BlockKind : std::uint8_t {
  section,
  paragraph,
  list,
  table,
  code,
  formula,
  image,
  link,
  parameter,
  returns,
  note
};

enum class EditType : std::uint8_t { added, removed, changed, renamed, moved };

std::string_view to_string(BlockKind kind);
std::string_view to_string(EditType type);

/// The smallest whole unit of a description that differs, or a whole section.
struct DocEdit {
  EditType change = EditType::changed;
  BlockKind block = BlockKind::paragraph;
  /// The nearest heading: the new one, or the old one where it is gone. Empty before the first.
  std::string section;
  /// Empty for the side that lacks it. Of a link it is the target, and of a moved section its page.
  std::string old_text;
  std::string new_text;
  /// The length of a section that came or went.
  std::size_t words = 0;
  /// All that differs in it is one of the `Replacement`s.
  bool is_replacement = false;
};

/// A word that gave way to another all over a site.
struct Replacement {
  std::string old_text;
  std::string new_text;
  std::size_t count = 0;
  /// In how many pages and declarations.
  std::size_t places = 0;
};

} // namespace doxdiff
