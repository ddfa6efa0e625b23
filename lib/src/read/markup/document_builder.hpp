#pragma once

#include "model/document.hpp"

#include <functional>

namespace doxdiff {

/// Makes blocks of running text, alike for pages and for XML.
class DocumentBuilder {
public:
  using Content = std::function<void()>;

  /// Where the words of the present block go.
  std::string& text() { return m_block.text; }
  bool is_empty() const { return m_document.blocks.empty() && !has_words(); }

  /// Ends the present paragraph; in a cell or a heading it is only a space.
  void break_paragraph();

  // Each of these calls `content` to add what lies inside.
  void add_link(std::string_view target, const Content& content);
  void add_item(const Content& content);
  /// Paragraphs of that kind, the first of which starts with the label.
  void add_labelled(BlockKind kind, const std::string& label, const Content& content);
  /// One block, whatever paragraphs it holds.
  void add_whole(Block block, const Content& content);
  /// Between two cells of a row.
  void break_cell();

  void add_code(std::string_view code);
  void add_formula(std::string_view source);
  void add_picture(std::string_view file, std::string_view caption);
  /// Names the heading that is being added.
  void add_anchor(std::string_view anchor);

  /// Says which parameters the block that is being added describes.
  void name_parameters(std::string_view names);

  Document finish();

private:
  bool has_words() const;
  void add_apart(Block block);

  Document m_document;
  Block m_block;
  /// The kind and the level of the paragraphs at this place.
  Block m_usual;
  std::string m_label;
  int m_depth_in_whole = 0;
};

/// What a note is called in every language, from Doxygen's word for its kind: "Note", "See".
std::string label_for_note(std::string_view kind);

/// Null for a document that its words say all of.
std::shared_ptr<const Document> unless_plain(Document document);

} // namespace doxdiff
