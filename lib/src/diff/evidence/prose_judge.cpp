#include "diff/evidence/prose_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

template <typename Items>
bool is_subsequence(const Items& part, const Items& whole) {
  auto next = part.begin();
  for (const auto& item : whole) {
    next += next != part.end() && *next == item ? 1 : 0;
  }
  return next == part.end();
}

/// A parser may show or swallow what is markup to another, and comments in code. It rewrites no
/// word.
bool is_authors(const DocEdit& edit) {
  if (edit.words > 0 || edit.block == BlockKind::image) {
    return edit.words > 0;
  }
  const bool has_grown = letters_of(edit.new_text).size() > letters_of(edit.old_text).size();
  const std::string& shorter = has_grown ? edit.old_text : edit.new_text;
  const std::string& longer = has_grown ? edit.new_text : edit.old_text;
  const bool is_code = edit.block == BlockKind::code;
  const bool has_markup = contains(longer, "//") || (!is_code && contains(longer, "::")) ||
                          longer.find_first_of(is_code ? "*\\@" : "*\\@<[`_$") != std::string::npos;
  if (has_markup) {
    return !is_subsequence(letters_of(shorter), letters_of(longer));
  }
  const auto words = [](const std::string& text) {
    const std::string line = clean_text(text);
    return transformed(split(line, ' '), [](std::string_view word) { return letters_of(word); });
  };
  constexpr std::size_t most_swallowed = 40;
  return is_code || !is_subsequence(words(shorter), words(longer)) ||
         letters_of(longer).size() - letters_of(shorter).size() > most_swallowed;
}

} // namespace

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
  return share_notation(sets) && any_of(edits, is_authors)
             ? Evidence()
             : Evidence::unknown(Doubt::about(Doubt::Topic::comments));
}

Evidence judge_missing_page(const Sets& sets, const ProsePage& page, Side lacking) {
  const bool would_list = page.kind == ProsePage::Kind::group
                              ? sets[lacking]->listing(Domain::group) == Listing::index
                              : both_list_pages(sets);
  if (!share_notation(sets) || !would_list) {
    return Evidence::not_compared();
  }
  // Versions differ in which Markdown files get a page.
  const bool may_be_parsers =
      parsers_differ(sets) && (page.name.starts_with("md_") || page.name == "index");
  return may_be_parsers ? Evidence::unknown(Doubt::about(Doubt::Topic::markdown_pages))
                        : Evidence();
}

} // namespace doxdiff
