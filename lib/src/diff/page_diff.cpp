#include "diff/changes.hpp"
#include "diff/prose.hpp"
#include "support/word_diff.hpp"

namespace doxdiff {
namespace {

Change page_change(ChangeType type, const Both<const ProsePage*>& pages) {
  const ProsePage& page = pages.new_ != nullptr ? *pages.new_ : *pages.old_;
  Change change;
  change.change = type;
  change.kind = "page";
  change.name = page.name == "index" ? "Main page" : page.title.empty() ? page.name : page.title;
  change.old_url = pages.old_ == nullptr ? "" : pages.old_->url;
  change.new_url = pages.new_ == nullptr ? "" : pages.new_->url;
  return change;
}

/// A Markdown page's name holds its path, in a way that differs between versions.
std::vector<Both<const ProsePage*>> pair_pages(const Sets& sets) {
  std::vector<Both<const ProsePage*>> pairs;
  std::vector<const ProsePage*> unpaired;
  for (const ProsePage& page : sets.old_->pages) {
    pairs.push_back({&page, nullptr});
  }
  for (const ProsePage& page : sets.new_->pages) {
    unpaired.push_back(&page);
  }
  for (const auto& [by_name, by_title] :
       {std::pair(true, true), std::pair(false, true), std::pair(true, false)}) {
    for (auto& pair : pairs) {
      const auto found = std::find_if(unpaired.begin(), unpaired.end(),
                                      [&, name = by_name, title = by_title](const ProsePage* page) {
                                        return pair.new_ == nullptr &&
                                               (!name || page->name == pair.old_->name) &&
                                               (!title || page->title == pair.old_->title);
                                      });
      if (found != unpaired.end()) {
        pair.new_ = *found;
        unpaired.erase(found);
      }
    }
  }
  for (const ProsePage* page : unpaired) {
    pairs.push_back({nullptr, page});
  }
  return pairs;
}

} // namespace

void diff_pages(Comparison& comparison) {
  const Sets& sets = comparison.sets;
  if (!sets.old_->provenance.lists_pages || !sets.new_->provenance.lists_pages) {
    return;
  }
  for (const Both<const ProsePage*>& pages : pair_pages(sets)) {
    const ProsePage& page = pages.new_ != nullptr ? *pages.new_ : *pages.old_;
    if (pages.old_ != nullptr && pages.new_ != nullptr) {
      if (const auto verdict = compare_prose(comparison, pages.old_->text, pages.new_->text)) {
        Change change = page_change(ChangeType::changed, pages);
        change.words = diff_words(pages.old_->text.value_or(""), pages.new_->text.value_or(""));
        apply_verdict(change, *verdict);
        add_rule(change, "docs-changed");
        comparison.add(std::move(change), page.name);
      }
    } else if (sets.old_->provenance.api == sets.new_->provenance.api) {
      Change change =
          page_change(pages.old_ == nullptr ? ChangeType::added : ChangeType::removed, pages);
      if (comparison.versions_differ) {
        apply_verdict(change, Verdict::unknown(
                                  comparison.version_doubt("which Markdown files become pages")));
      }
      add_rule(change, pages.old_ == nullptr ? "page-added" : "page-removed");
      comparison.add(std::move(change), page.name);
    }
  }
}

} // namespace doxdiff
