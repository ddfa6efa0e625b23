#include "diff/prose/page_pairing.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "docs/section_pairing.hpp"
#include "support/text.hpp"

#include <utility>

namespace doxdiff {
namespace {

class PagePairer {
public:
  explicit PagePairer(const Sets& sets) {
    for (const Side side : both_sides) {
      m_open[side] = filtered(pointers_to(sets[side]->pages), [&](const ProsePage* page) {
        return both_have_documents(sets) ? page->kind != ProsePage::Kind::file
                                         : page->is_listed_guide;
      });
    }
  }

  std::vector<PagePair> pair() {
    // A Markdown page's name holds its path, in a way that differs between versions.
    pair_by([](const ProsePage& page) { return page.name + "\n" + page.title; });
    pair_by(
        [](const ProsePage& page) { return page.name == "index" ? page.name : "\n" + page.title; });
    pair_by([](const ProsePage& page) { return page.name; });
    const auto words = [](const ProsePage* page) {
      return page->document ? words_in(page->document->blocks) : WordSet();
    };
    constexpr double least_likeness = 0.6;
    for (const auto& [before, after] : pair_most_alike(
             {transformed(m_open.old_, words), transformed(m_open.new_, words)}, least_likeness)) {
      if (m_open.old_[before]->kind == m_open.new_[after]->kind) {
        take(m_open.old_[before], m_open.new_[after]);
      }
    }
    for (const Side side : both_sides) {
      std::erase(m_open[side], nullptr);
      for (const ProsePage* page : m_open[side]) {
        m_pairs.emplace_back()[side] = page;
      }
    }
    return std::move(m_pairs);
  }

private:
  void take(const ProsePage*& before, const ProsePage*& after) {
    m_pairs.push_back({std::exchange(before, nullptr), std::exchange(after, nullptr)});
  }

  template <typename Key>
  void pair_by(const Key& key) {
    std::multimap<std::pair<ProsePage::Kind, std::string>, const ProsePage**> later;
    for (const ProsePage*& page : m_open.new_) {
      later.emplace(std::pair(page->kind, key(*page)), &page);
    }
    for (const ProsePage*& page : m_open.old_) {
      const std::pair wanted(page->kind, key(*page));
      if (const auto found = later.lower_bound(wanted);
          found != later.end() && found->first == wanted) {
        take(page, *found->second);
        later.erase(found);
      }
    }
    std::erase(m_open.old_, nullptr);
    std::erase(m_open.new_, nullptr);
  }

  Both<std::vector<const ProsePage*>> m_open;
  std::vector<PagePair> m_pairs;
};

/// For "@page" and "@page#anchor" of each guide, the place of its pair and the heading.
StringMap<std::string> subjects_on(Side side, const std::vector<PagePair>& pages) {
  StringMap<std::string> subjects;
  for (std::size_t place = 0; place < pages.size(); ++place) {
    const ProsePage* page = pages[place][side];
    if (page == nullptr || page->kind != ProsePage::Kind::guide || !page->document) {
      continue;
    }
    subjects["@" + page->name] = std::to_string(place);
    for (const Block& block : page->document->blocks) {
      if (block.kind == BlockKind::section && !block.source.empty()) {
        subjects["@#" + block.source] = subjects["@" + page->name + "#" + block.source] =
            "#" + block.text;
      }
    }
  }
  return subjects;
}

} // namespace

std::vector<PagePair> pair_pages(const Sets& sets) {
  return PagePairer(sets).pair();
}

ReadingTerms reading_terms(const Sets& sets, const std::vector<PagePair>& pages) {
  ReadingTerms terms{.is_lenient = parsers_differ(sets) || !share_notation(sets)};
  for (const Side side : both_sides) {
    const auto subject_of = [subjects = subjects_on(side, pages)](std::string_view target) {
      const std::string* subject = lookup(subjects, target);
      subject = subject != nullptr ? subject : lookup(subjects, target.substr(0, target.find('#')));
      return subject == nullptr ? "" : *subject;
    };
    terms.sites[side] = {sets[side]->summary.version, &sets[side]->pictures, subject_of};
  }
  return terms;
}

} // namespace doxdiff
