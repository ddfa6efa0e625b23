#include "diff/prose/page_diff.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "diff/evidence/prose_judge.hpp"
#include "model/word_diff.hpp"

namespace doxdiff {
namespace {

/// Empty where the pages do not differ, or cannot be compared.
std::optional<Difference> compare_pages(const Sets& sets, const Both<const ProsePage*>& pages) {
  const bool on_both = pages.old_ != nullptr && pages.new_ != nullptr;
  if (on_both && !prose_differs(sets, pages.old_->text, pages.new_->text)) {
    return std::nullopt;
  }
  const Evidence evidence =
      on_both ? judge_prose(sets, *pages.old_->text, *pages.new_->text) : judge_missing_page(sets);
  if (!evidence.is_compared) {
    return std::nullopt;
  }
  const Side latest = pages.new_ != nullptr ? Side::new_ : Side::old_;
  const ProsePage& page = *pages[latest];
  Difference difference;
  difference.change = on_both ? ChangeType::changed : only_on(latest);
  difference.kind = SubjectKind::page;
  difference.name = page.name == "index" ? std::string(front_page)
                    : page.title.empty() ? page.name
                                         : page.title;
  difference.doubt = evidence.doubt;
  for (const Side side : both_sides) {
    difference.urls[side] = pages[side] == nullptr ? "" : pages[side]->url;
  }
  if (on_both) {
    difference.grounds.findings.add<RuleId::docs_changed>();
    difference.words = diff_words(*pages.old_->text, *pages.new_->text);
  } else {
    difference.grounds.findings.add_either<RuleId::page_added, RuleId::page_removed>(latest ==
                                                                                     Side::new_);
  }
  return identified(std::move(difference), page.name);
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
      const auto found = std::ranges::find_if(
          unpaired, [&, name = by_name, title = by_title](const ProsePage* page) {
            return pair.new_ == nullptr && (!name || page->name == pair.old_->name) &&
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

std::size_t count_compared_pages(const Sets& sets) {
  if (!both_list_pages(sets) || !share_notation(sets)) {
    return 0;
  }
  return count_if(pair_pages(sets), [](const Both<const ProsePage*>& pages) {
    return any_of(both_sides, [&](Side side) {
      return pages[side] != nullptr && !pages[side]->text.value_or("").empty();
    });
  });
}

std::vector<Difference> diff_pages(const Sets& sets) {
  std::vector<Difference> differences;
  if (!both_list_pages(sets)) {
    return differences;
  }
  for (const Both<const ProsePage*>& pages : pair_pages(sets)) {
    if (std::optional<Difference> difference = compare_pages(sets, pages)) {
      differences.push_back(std::move(*difference));
    }
  }
  return differences;
}

} // namespace doxdiff
