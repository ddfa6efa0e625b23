#include "docs/document_diff.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string heading_of(const DocSection& section) {
  return section.heading == nullptr ? "" : section.heading->text;
}

/// How many blocks of `later` are much like one of `whole` that is not more like one of `earlier`.
std::size_t count_continued(std::span<const Block> earlier, std::span<const Block> later,
                            std::span<const Block> whole) {
  // Where the cut lies, it is near the end of both.
  constexpr std::size_t most_blocks = 100;
  constexpr double least_likeness = 0.6;
  const auto words = [](const Block& block) { return words_in({&block, 1}); };
  earlier = earlier.last(std::min(earlier.size(), most_blocks));
  Both<std::vector<WordSet>> sets{
      transformed(earlier, words),
      transformed(whole.last(std::min(whole.size(), 2 * most_blocks)), words)};
  append(sets.old_, transformed(later, words));
  return count_if(pair_most_alike(sets, least_likeness),
                  [&](const Both<std::size_t>& pair) { return pair.old_ >= earlier.size(); });
}

/// Where a description starts with code, some versions put its brief before that and others leave
/// it where it was written. Returns the old blocks with the brief where the new ones have it.
std::vector<Block> with_brief_placed_alike(const Both<std::span<const Block>>& blocks,
                                           const ReadingTerms& terms) {
  std::vector<Block> result(blocks.old_.begin(), blocks.old_.end());
  const auto starts_with = [&](Side side, BlockKind first, BlockKind second) {
    return blocks[side].size() > 1 && blocks[side][0].kind == first &&
           blocks[side][1].kind == second;
  };
  for (const Side hoisting : both_sides) {
    if (starts_with(hoisting, BlockKind::paragraph, BlockKind::code) &&
        starts_with(other(hoisting), BlockKind::code, BlockKind::paragraph) &&
        key_of(blocks[hoisting][0], terms) == key_of(blocks[other(hoisting)][1], terms)) {
      std::swap(result[0], result[1]);
    }
  }
  return result;
}

class DocumentDiffer {
public:
  DocumentDiffer(std::span<const DocumentPair> pages, std::span<const std::string> titles,
                 const ReadingTerms& terms)
      : m_pages(pages), m_titles(titles), m_terms(terms), m_sections(pair_sections(pages, terms)),
        m_results(pages.size()) {
    for (const Side side : both_sides) {
      m_is_told[side].resize(m_sections[side].size());
    }
  }

  std::vector<DocumentDiff> diff() {
    for (std::size_t place = 0; place < m_sections.new_.size(); ++place) {
      const DocSection& section = m_sections.new_[place];
      if (section.partner == DocSection::none) {
        add_whole(Side::new_, place);
        continue;
      }
      add_pair({section.partner, place});
      // What is gone stands where it stood.
      for (std::size_t next = section.partner + 1;
           !section.has_moved && is_lone_after(Side::old_, next, section.page); ++next) {
        add_whole(Side::old_, next);
      }
    }
    for (std::size_t place = 0; place < m_sections.old_.size(); ++place) {
      if (m_sections.old_[place].partner == DocSection::none) {
        add_whole(Side::old_, place);
      }
    }
    return std::move(m_results);
  }

private:
  bool is_lone_after(Side side, std::size_t place, std::size_t page) const {
    return place < m_sections[side].size() && m_sections[side][place].page == page &&
           m_sections[side][place].partner == DocSection::none;
  }

  void add_whole(Side side, std::size_t place) {
    const DocSection& section = m_sections[side][place];
    if (m_is_told[side][place]) {
      return;
    }
    m_is_told[side][place] = true;
    DocumentDiff& result = m_results[section.page];
    std::vector<Block> blocks(section.blocks.begin(), section.blocks.end());
    std::size_t words = 0;
    for (const Block& block : blocks) {
      words += split(block.text, ' ').size();
    }
    if (section.heading != nullptr) {
      blocks.insert(blocks.begin(), *section.heading);
    }
    for (Block& block : blocks) {
      result.view.rows.push_back({.is_edited = true});
      result.view.rows.back().blocks[side] = std::move(block);
    }
    if (m_pages[section.page][other(side)] != nullptr) {
      result.edits.push_back({.change = side == Side::new_ ? EditType::added : EditType::removed,
                              .block = BlockKind::section,
                              .section = heading_of(section),
                              .words = words});
    }
  }

  /// With the sections after it that only a new or a dropped heading has cut off.
  std::span<const Block> extent_of(Side side, const Both<std::size_t>& places) {
    const DocSection& section = m_sections[side][places[side]];
    std::span<const Block> blocks = section.blocks;
    const std::span<const Block> theirs = m_sections[other(side)][places[other(side)]].blocks;
    StringSet keys;
    for (std::size_t next = places[side] + 1;
         is_lone_after(side, next, section.page) && !m_is_told[side][next]; ++next) {
      for (const Block& block : keys.empty() ? theirs : std::span<const Block>()) {
        keys.insert(key_of(block, m_terms));
      }
      const std::span<const Block> own = m_sections[side][next].blocks;
      const std::size_t shared =
          count_if(own, [&](const Block& block) { return keys.contains(key_of(block, m_terms)); });
      const bool is_cut_off =
          !std::ranges::equal(blocks, theirs) &&
          (2 * shared > own.size() || 2 * count_continued(blocks, own, theirs) > own.size());
      if (!is_cut_off) {
        break;
      }
      m_is_told[side][next] = true;
      blocks = {blocks.data(), own.data() + own.size()};
    }
    return blocks;
  }

  void add_pair(const Both<std::size_t>& places) {
    const DocSection& before = m_sections.old_[places.old_];
    const DocSection& after = m_sections.new_[places.new_];
    DocumentDiff& result = m_results[after.page];
    const std::string heading = heading_of(after);
    if (before.heading != nullptr && after.heading != nullptr) {
      const bool is_renamed = !say_the_same({before.heading, after.heading}, m_terms);
      if (after.has_moved) {
        result.edits.push_back({EditType::moved, BlockKind::section, heading, m_titles[before.page],
                                m_titles[after.page]});
      }
      if (is_renamed) {
        result.edits.push_back(
            {EditType::renamed, BlockKind::section, heading, before.heading->text, heading});
      }
      result.view.rows.push_back(
          {{*before.heading, *after.heading}, is_renamed || after.has_moved});
    }
    Both<std::span<const Block>> blocks{extent_of(Side::old_, places),
                                        extent_of(Side::new_, places)};
    std::vector<Block> reordered;
    if (m_terms.is_lenient && after.heading == nullptr) {
      reordered = with_brief_placed_alike(blocks, m_terms);
      blocks.old_ = reordered;
    }
    DocumentDiff inner = diff_blocks(blocks, heading, m_terms);
    for (DocEdit& edit : inner.edits) {
      if (edit.block == BlockKind::section) {
        edit = {.change = edit.change,
                .block = edit.block,
                .section = edit.new_text.empty() ? edit.old_text : edit.new_text};
      }
    }
    append(result.edits, std::move(inner.edits));
    append(result.view.rows, std::move(inner.view.rows));
  }

  std::span<const DocumentPair> m_pages;
  std::span<const std::string> m_titles;
  const ReadingTerms& m_terms;
  Both<std::vector<DocSection>> m_sections;
  Both<std::vector<bool>> m_is_told;
  std::vector<DocumentDiff> m_results;
};

} // namespace

std::vector<DocumentDiff> diff_documents(std::span<const DocumentPair> pages,
                                         std::span<const std::string> titles,
                                         const ReadingTerms& terms) {
  return DocumentDiffer(pages, titles, terms).diff();
}

} // namespace doxdiff
