#include "model/document.hpp"

#include "cxx/symbol.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <utility>

namespace doxdiff {

std::string_view to_string(BlockKind kind) {
  static constexpr std::array names{"section",   "paragraph", "list",  "table",
                                    "code",      "formula",   "image", "link",
                                    "parameter", "returns",   "note"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view to_string(EditType type) {
  static constexpr std::array names{"added", "removed", "changed", "renamed", "moved"};
  return names.at(static_cast<std::size_t>(type));
}

std::string clean_code(std::string_view code) {
  constexpr std::string_view hard_space = "\u00A0";
  std::string result;
  // Spaces wait for a word, so that none ends a line; line ends wait likewise.
  std::string line_ends;
  std::string spaces;
  while (!code.empty()) {
    if (consume_prefix(code, "\n")) {
      line_ends += result.empty() ? "" : "\n";
      spaces.clear();
    } else if (consume_prefix(code, "\t")) {
      spaces += "    ";
    } else if (consume_prefix(code, " ") || consume_prefix(code, hard_space)) {
      spaces += ' ';
    } else if (!consume_prefix(code, "\r")) {
      std::string_view word = code.substr(0, code.find_first_of(" \t\r\n"));
      word = word.substr(0, word.find(hard_space));
      code.remove_prefix(word.size());
      result += std::exchange(line_ends, {}) + std::exchange(spaces, {}) + clean_text(word);
    }
  }
  return result;
}

std::shared_ptr<const Document> document_of(const Symbol& symbol) {
  if (symbol.document || !symbol.documentation) {
    return symbol.document;
  }
  Document plain;
  if (!symbol.documentation->empty()) {
    plain.blocks.push_back({BlockKind::paragraph, *symbol.documentation});
  }
  return std::make_shared<const Document>(std::move(plain));
}

std::string flat_text(const Document& document) {
  return clean_text(join(transformed(document.blocks, &Block::text), " "));
}

} // namespace doxdiff
