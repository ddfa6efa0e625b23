#include "diff/evidence/prose_judge.hpp"

#include "cxx/name_words.hpp"
#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "doxygen/page_names.hpp"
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
  const bool may_hide_much = contains(longer, "//") || contains(longer, "/*") ||
                             longer.find_first_of(is_code ? "*\\@" : "\\@<[") != std::string::npos;
  const auto is_markup = [&](std::string_view text) {
    return !is_code && (contains(text, "::") || text.find_first_of("*`_$") != std::string::npos);
  };
  const auto words = [](const std::string& text) {
    const std::string line = clean_text(text);
    return transformed(split(line, ' '), [](std::string_view word) { return letters_of(word); });
  };
  const bool is_rewritten = may_hide_much || is_markup(longer)
                                ? !is_subsequence(letters_of(shorter), letters_of(longer))
                                : is_code || !is_subsequence(words(shorter), words(longer));
  // The signs of emphasis and of names can hide no more than their own word.
  std::size_t plain_letters = 0;
  for (const std::string line = clean_text(longer);
       const std::string_view word : split(line, ' ')) {
    plain_letters += is_markup(word) ? 0 : letters_of(word).size();
  }
  constexpr std::size_t most_swallowed = 40;
  return is_rewritten ||
         (!may_hide_much && plain_letters > letters_of(shorter).size() + most_swallowed);
}

/// A block that is only in another place proves nothing: versions differ in where they put a
/// brief description.
bool has_authors_edit(const std::vector<DocEdit>& edits) {
  StringSet gone;
  StringSet come;
  for (const DocEdit& edit : edits) {
    gone.insert(letters_of(edit.old_text));
    come.insert(letters_of(edit.new_text));
  }
  return any_of(edits, [&](const DocEdit& edit) {
    const bool has_only_moved =
        edit.block != BlockKind::section &&
        ((edit.change == EditType::added && gone.contains(letters_of(edit.new_text))) ||
         (edit.change == EditType::removed && come.contains(letters_of(edit.old_text))));
    return !has_only_moved && is_authors(edit);
  });
}

/// Versions differ in whether a README describes the project or its folder, or is a page. Older
/// ones also leave a blank page for a Markdown file that holds only other pages or groups.
bool may_depend_on_version(const ProsePage& page) {
  const std::string letters = letters_of_name(page.name);
  const bool may_be_front =
      letters.ends_with("readme") || letters.ends_with("index") || letters.ends_with("mainpage");
  return page.name == "index" ||
         (names_markdown_file(page.name) && (is_blank(page) || may_be_front));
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
  return share_notation(sets) && has_authors_edit(edits)
             ? Evidence()
             : Evidence::unknown(Doubt::about(Doubt::Topic::comments));
}

Evidence judge_missing_page(const Sets& sets, const ProsePage& page, Side lacking) {
  const bool would_list = page.kind == ProsePage::Kind::group
                              ? sets[lacking]->listing(Domain::group) == Listing::index
                              : both_list_pages(sets);
  if (!would_list) {
    return Evidence::not_compared();
  }
  if (!share_notation(sets)) {
    // XML has blank pages that the site lacks.
    const bool may_be_lost = both_have_documents(sets) && !is_blank(page);
    return may_be_lost ? Evidence::unknown(Doubt::about(Doubt::Topic::comments))
                       : Evidence::not_compared();
  }
  const bool may_be_parsers = parsers_differ(sets) && may_depend_on_version(page);
  return may_be_parsers ? Evidence::unknown(Doubt::about(Doubt::Topic::markdown_pages))
                        : Evidence();
}

} // namespace doxdiff
