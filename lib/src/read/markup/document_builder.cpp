#include "read/markup/document_builder.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <utility>

#include <boost/algorithm/string/erase.hpp>

namespace doxdiff {
namespace {

/// Without the marks that Doxygen sets where no reader sees them.
std::string visible_text(std::string text) {
  for (const std::string_view mark : {"\u200D", "\u200B", "\u200C"}) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      text.erase(at, mark.size());
    }
  }
  return clean_text(text);
}

} // namespace

bool DocumentBuilder::has_words() const {
  return !trim(m_block.text).empty();
}

void DocumentBuilder::break_paragraph() {
  if (m_depth_in_whole > 0) {
    m_block.text += ' ';
    return;
  }
  Block block = std::exchange(m_block, m_usual);
  block.text = visible_text(std::move(block.text));
  if (!block.text.empty()) {
    block.text.insert(0, std::exchange(m_label, {}));
    m_document.blocks.push_back(std::move(block));
  }
}

void DocumentBuilder::add_link(std::string_view target, const Content& content) {
  const std::size_t blocks = m_document.blocks.size();
  const std::size_t start = m_block.text.size();
  content();
  const bool is_in_one_block = blocks == m_document.blocks.size() && start <= m_block.text.size();
  if (is_in_one_block && !target.empty()) {
    m_block.links.push_back({visible_text(m_block.text.substr(start)), clean_text(target)});
  } else if (!target.empty() && blocks < m_document.blocks.size()) {
    // A badge is a picture in a link.
    m_document.blocks.back().links.push_back({m_document.blocks.back().source, clean_text(target)});
  }
}

void DocumentBuilder::add_item(const Content& content) {
  const int outer = m_usual.level++;
  add_labelled(BlockKind::list, {}, content);
  m_usual.level = outer;
  m_block.level = m_depth_in_whole > 0 ? m_block.level : outer;
}

void DocumentBuilder::add_labelled(BlockKind kind, const std::string& label,
                                   const Content& content) {
  if (m_depth_in_whole > 0) {
    m_block.text += " " + label + " ";
    content();
    return;
  }
  const BlockKind outer = std::exchange(m_usual.kind, kind);
  break_paragraph();
  m_label += label.empty() ? "" : label + ": ";
  content();
  m_usual.kind = outer;
  break_paragraph();
  if (!label.empty() && !m_label.empty()) {
    m_document.blocks.push_back({kind, clean_text(std::exchange(m_label, {}))});
  }
}

void DocumentBuilder::add_whole(Block block, const Content& content) {
  break_paragraph();
  if (m_depth_in_whole++ == 0) {
    m_block = std::move(block);
  }
  content();
  // Some versions show the tags that Markdown in a heading turns into.
  for (const char* tag :
       {"<tt>", "</tt>", "<em>", "</em>", "<b>", "</b>", "<strong>", "</strong>"}) {
    if (m_block.kind == BlockKind::section) {
      boost::erase_all(m_block.text, tag);
    }
  }
  --m_depth_in_whole;
  break_paragraph();
}

void DocumentBuilder::break_cell() {
  m_block.text += m_depth_in_whole == 1 ? cell_separator : " ";
}

void DocumentBuilder::add_apart(Block block) {
  if (m_depth_in_whole > 0) {
    m_block.text += " " + block.text + " " + block.source + " ";
    return;
  }
  break_paragraph();
  if (!m_label.empty()) {
    m_document.blocks.push_back({m_usual.kind, clean_text(std::exchange(m_label, {}))});
  }
  if (!block.text.empty() || !block.source.empty()) {
    m_document.blocks.push_back(std::move(block));
  }
}

void DocumentBuilder::add_code(std::string_view code) {
  add_apart({BlockKind::code, clean_code(code)});
}

void DocumentBuilder::add_formula(std::string_view source) {
  source = trim(source);
  if (source.starts_with("\\[") || source.starts_with("\\begin")) {
    add_apart({BlockKind::formula, clean_text(source)});
  } else {
    m_block.text += source;
  }
}

void DocumentBuilder::add_picture(std::string_view file, std::string_view caption) {
  // Doxygen numbers the diagrams that it draws across the whole project.
  const bool is_drawn = contains(file, "inline_") && contains(file, "graph_");
  const bool is_outside = contains(file, "//");
  add_apart({BlockKind::image, clean_text(caption),
             is_drawn ? "(a diagram)" : clean_text(is_outside ? file : base_name(file))});
}

void DocumentBuilder::add_anchor(std::string_view anchor) {
  if (m_block.kind == BlockKind::section && m_block.source.empty()) {
    m_block.source = clean_text(anchor);
  }
}

void DocumentBuilder::name_parameters(std::string_view names) {
  if (m_block.kind == BlockKind::parameter) {
    m_block.source = without_spaces(clean_text(names));
  }
}

Document DocumentBuilder::finish() {
  break_paragraph();
  return std::move(m_document);
}

std::string label_for_note(std::string_view kind) {
  std::string label(is_one_of(kind, {"authors", "remarks"}) ? kind.substr(0, kind.size() - 1)
                                                            : kind);
  if (!label.empty() && is_lower(label.front())) {
    label.front() = static_cast<char>(label.front() - 'a' + 'A');
  }
  return clean_text(label);
}

std::shared_ptr<const Document> unless_plain(Document document) {
  const std::vector<Block>& blocks = document.blocks;
  const bool is_plain =
      blocks.empty() ||
      (blocks.size() == 1 && blocks[0].kind == BlockKind::paragraph && blocks[0].links.empty());
  return is_plain ? nullptr : std::make_shared<const Document>(std::move(document));
}

} // namespace doxdiff
