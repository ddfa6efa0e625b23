#include "diff/evidence/prose_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"

namespace doxdiff {

Evidence judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text) {
  if (!parsers_differ(sets)) {
    return {};
  }
  return letters_of(old_text) == letters_of(new_text)
             ? Evidence::not_compared()
             : Evidence::unknown(Doubt::about(Doubt::Topic::comments));
}

Evidence judge_edits(const Sets& sets, const std::vector<DocEdit>& edits) {
  if (!parsers_differ(sets) && share_notation(sets)) {
    return {};
  }
  // A parser may show or swallow a word that is markup to another, but it rewrites none.
  const auto is_authors = [](const DocEdit& edit) {
    constexpr std::size_t most_swallowed = 40;
    const std::string before = letters_of(edit.old_text);
    const std::string after = letters_of(edit.new_text);
    const auto [shorter, longer] = std::minmax(before, after, [](const auto& a, const auto& b) { return a.size() < b.size(); });
    auto next = shorter.begin();
    for (const char letter : longer) {
      next += next != shorter.end() && *next == letter ? 1 : 0;
    }
    const bool is_rewritten = next != shorter.end();
    return edit.words > 0 || (edit.block != BlockKind::image && (is_rewritten || longer.size() - shorter.size() > most_swallowed));
  };
  return share_notation(sets) && any_of(edits, is_authors) ? Evidence() : Evidence::unknown(Doubt::about(Doubt::Topic::comments));
}

Evidence judge_missing_page(const Sets& sets, const ProsePage& page, Side lacking) {
  const bool would_list = page.kind == ProsePage::Kind::group ? sets[lacking]->listing(Domain::group) == Listing::index : both_list_pages(sets);
  if (!share_notation(sets) || !would_list) {
    return Evidence::not_compared();
  }
  // Versions differ in which Markdown files get a page.
  const bool may_be_parsers = parsers_differ(sets) && (page.name.starts_with("md_") || page.name == "index");
  return may_be_parsers ? Evidence::unknown(Doubt::about(Doubt::Topic::markdown_pages)) : Evidence();
}

} // namespace doxdiff
