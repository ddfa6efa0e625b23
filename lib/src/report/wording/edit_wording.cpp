#include "report/wording/edit_wording.hpp"

#include "model/word_diff.hpp"
#include "report/wording/phraser.hpp"
#include "support/encoding.hpp"

namespace doxdiff {
namespace {

std::string marked(WordRun::Type type, const std::string& words, Markup markup) {
  const std::string text = markup.text(words);
  switch (type) {
  case WordRun::Type::removed:
    return markup.is_markdown() ? "<del>" + text + "</del>" : "[-" + text + "-]";
  case WordRun::Type::added:
    return markup.is_markdown() ? "<ins>" + text + "</ins>" : "{+" + text + "+}";
  case WordRun::Type::kept: break;
  }
  return markup.text(words);
}

std::string section_words(const DocEdit& edit, Markup markup) {
  const std::string length = edit.words == 0 ? "" : ", " + count_of(edit.words, "word");
  switch (edit.change) {
  case EditType::added: return (edit.words == 0 ? "new heading" : "new section") + length;
  case EditType::removed: return (edit.words == 0 ? "heading removed" : "section removed") + length;
  case EditType::moved:
    return edit.old_text == edit.new_text ? "moved within the page"
                                          : "moved here from “" + markup.text(edit.old_text) + "”";
  default: return "renamed from “" + markup.text(edit.old_text) + "”";
  }
}

char sign_for(EditType type) {
  return std::string_view("+-~>>").at(static_cast<std::size_t>(type));
}

} // namespace

std::string word_diff_text(const std::vector<WordRun>& runs, Markup markup,
                           std::size_t most_words) {
  constexpr std::size_t context = 3;
  std::vector<std::string> parts;
  std::size_t shown = 0;
  std::size_t i = 0;
  for (; i < runs.size() && shown < most_words; ++i) {
    std::vector<std::string_view> words = split(runs[i].text, ' ');
    const bool kept = runs[i].type == WordRun::Type::kept;
    const std::size_t after_edit = i == 0 ? 0 : context;
    const std::size_t head = kept ? after_edit : most_words - shown;
    const std::size_t tail = !kept || i + 1 == runs.size() ? 0 : context;
    if (words.size() > head && words.size() - head > tail) {
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(head) + 1,
                  words.end() - static_cast<std::ptrdiff_t>(tail));
      words[head] = "…";
    }
    shown += words.size();
    parts.push_back(marked(runs[i].type, join(words, " "), markup));
  }
  return join(parts, " ") + (i + 1 < runs.size() ? " …" : "");
}

std::string edit_words(const DocEdit& edit, Markup markup, std::size_t most_words) {
  if (edit.block == BlockKind::section) {
    return section_words(edit, markup);
  }
  const std::string before = clean_text(edit.old_text);
  const std::string after = clean_text(edit.new_text);
  if (before == after) {
    const std::string what = word_diff_text({{WordRun::Type::added, after}}, markup, most_words);
    return (edit.block == BlockKind::image ? "the picture has other content: "
                                           : "other indentation or line breaks: ") +
           what;
  }
  return word_diff_text(diff_words(before, after), markup, most_words);
}

std::vector<std::string> edit_lines(const Change& change, Markup markup, std::size_t most) {
  constexpr std::size_t usual_words = 24;
  const auto edits = filtered(pointers_to(change.edits), [&](const DocEdit* edit) {
    return most == SIZE_MAX || !edit->is_replacement;
  });
  std::vector<std::string> lines;
  for (const DocEdit* edit : std::span(edits).first(std::min(edits.size(), most))) {
    const bool names_block =
        edit->block != BlockKind::section && edit->block != BlockKind::paragraph;
    const std::string place =
        markup.text(edit->section) + (names_block ? (edit->section.empty() ? "(" : " (") +
                                                        std::string(to_string(edit->block)) + ")"
                                                  : "");
    lines.push_back((markup.is_markdown() ? "" : std::string{sign_for(edit->change), ' '}) +
                    (place.empty() ? "" : place + ": ") +
                    edit_words(*edit, markup, most == SIZE_MAX ? SIZE_MAX / 2 : usual_words));
  }
  if (edits.size() > lines.size()) {
    lines.push_back("and " + count_of(edits.size() - lines.size(), "more edit"));
  }
  if (edits.size() < change.edits.size()) {
    lines.push_back(count_of(change.edits.size() - edits.size(), "edit") +
                    " by a replacement made everywhere");
  }
  return lines;
}

std::string edits_in_brief(const Change& change) {
  std::vector<std::string> sections = transformed(change.edits, &DocEdit::section);
  std::erase(sections, "");
  return count_of(change.edits.size(), "edit") +
         (sections.empty() ? "" : ", in " + listed(sections, 2));
}

std::string replacement_words(const Replacement& replacement, Markup markup) {
  return fmt::format("{}{}{}, {} times in {}", markup.code(clean_text(replacement.old_text)),
                     markup.arrow(), markup.code(clean_text(replacement.new_text)),
                     replacement.count, count_of(replacement.places, "place"));
}

} // namespace doxdiff
