#pragma once

#include "model/sides.hpp"

#include <doxdiff/doc_edit.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace doxdiff {

struct BlockLink {
  std::string text;
  /// An address outside the site; or "@page" or "@page#anchor" within it, with no page for its own.
  std::string target;

  bool operator==(const BlockLink&) const = default;
};

struct Block {
  BlockKind kind = BlockKind::paragraph;
  /// Code keeps its lines and indentation, and a row has `cell_separator` between its cells.
  std::string text;
  /// A heading's anchor, a picture's file, or the names that a `@param` gives, between commas.
  std::string source;
  /// Of a heading or an item of a list, from 1.
  int level = 0;
  std::vector<BlockLink> links;

  bool operator==(const Block&) const = default;
};

inline constexpr std::string_view cell_separator = " │ ";

/// A description as its reader sees it. A block of kind `section` is a heading, and starts one.
struct Document {
  std::vector<Block> blocks;
};

/// Safe to print, and with its lines and their indentation.
std::string clean_code(std::string_view code);

/// All its words on one line.
std::string flat_text(const Document& document);

struct Symbol;

/// Null where the symbol's description is unknown.
std::shared_ptr<const Document> document_of(const Symbol& symbol);

/// A block of either version of a description, or of both.
struct BlockPair {
  Both<std::optional<Block>> blocks;
  bool is_edited = false;
  /// Of an edited picture, where its file was at hand.
  Both<std::string> picture_bytes;
};

/// Two versions of a description in the order of the new one, for showing them together.
struct DocumentView {
  std::vector<BlockPair> rows;
};

} // namespace doxdiff
