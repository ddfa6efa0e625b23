#include "report/wording/markdown.hpp"

#include "support/encoding.hpp"

namespace doxdiff {

std::string markdown_text(std::string_view text) {
  const std::string clean = clean_text(text);
  const auto is_alphanumeric = [&](std::size_t i) {
    return i < clean.size() && is_word(clean[i]) && is_ascii(clean[i]) && clean[i] != '_';
  };
  std::string result;
  for (std::size_t i = 0; i < clean.size(); ++i) {
    const char c = clean[i];
    const bool after_letter = i > 0 && is_alphanumeric(i - 1);
    switch (c) {
    case '<': result += "&lt;"; break;
    case '>': result += result.ends_with(" -") ? ">" : "&gt;"; break;
    case '&': result += "&amp;"; break;
    case '|': result += "&#124;"; break;
    // GitHub finds mentions after it has resolved escapes, so that it takes a zero-width space.
    case '@': result += after_letter ? "@" : "@&#8203;"; break;
    case '_': result += after_letter && is_alphanumeric(i + 1) ? "_" : "\\_"; break;
    default: result += contains("\\`*[]~#$", std::string_view(&c, 1)) ? "\\" : ""; result += c;
    }
  }
  return result;
}

std::string markdown_code(std::string_view text) {
  const std::string clean = clean_text(text);
  std::string fence = "`";
  while (contains(clean, fence)) {
    fence += '`';
  }
  const std::string padding = fence.size() > 1 || clean.empty() ? " " : "";
  return fence + padding + clean + padding + fence;
}

std::string indented_code(std::string_view text) {
  std::string block;
  for (const std::string_view line : split(text, '\n')) {
    block += std::string(4 + std::min(line.find_first_not_of(' '), line.size()), ' ') +
             clean_text(trim(line)) + "\n";
  }
  return block;
}

std::string markdown_row(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) {
    line += ' ';
    for (const char c : cell) {
      // A table is cut into cells before code spans are looked for.
      line += c == '|' ? "\\" : "";
      line += c;
    }
    line += " |";
  }
  return line + "\n";
}

std::string markdown_table_head(const std::vector<std::string>& titles) {
  return markdown_row(titles) + markdown_row(std::vector<std::string>(titles.size(), "---"));
}

} // namespace doxdiff
