#include "diff/comparable/prose.hpp"

#include "diff/comparable/coverage.hpp"
#include "docs/block_reading.hpp"
#include "support/encoding.hpp"

namespace doxdiff {

bool both_have_documents(const Sets& sets) {
  return sets.old_->capabilities.has_documents && sets.new_->capabilities.has_documents;
}

bool is_blank(const ProsePage& page) {
  return page.document ? page.document->blocks.empty() : page.text.value_or("").empty();
}

bool prose_differs(const Sets& sets, const std::optional<std::string>& old_text,
                   const std::optional<std::string>& new_text) {
  return old_text && new_text && share_notation(sets) &&
         !same_prose(*old_text, sets.old_->summary.version, *new_text, sets.new_->summary.version);
}

std::string letters_of(std::string_view text) {
  std::string letters = unescaped(text);
  std::erase_if(letters, [](char c) { return !is_ascii(c) || !is_word(c); });
  return letters;
}

} // namespace doxdiff
