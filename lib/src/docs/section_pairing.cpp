#include "docs/section_pairing.hpp"

#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::vector<DocSection> sections_of(std::span<const DocumentPair> pages, Side side) {
  std::vector<DocSection> sections;
  for (std::size_t page = 0; page < pages.size(); ++page) {
    const Block* heading = nullptr;
    for (std::span<const Block> rest = pages[page][side] == nullptr ? std::span<const Block>()
                                                                    : pages[page][side]->blocks;
         pages[page][side] != nullptr;) {
      const auto next = std::ranges::find(rest, BlockKind::section, &Block::kind);
      sections.push_back({page, heading, {rest.begin(), next}});
      if (next == rest.end()) {
        break;
      }
      heading = &*next;
      rest = {next + 1, rest.end()};
    }
  }
  return sections;
}

class SectionPairer {
public:
  SectionPairer(std::span<const DocumentPair> pages, const ReadingTerms& terms)
      : m_terms(terms), m_sections{sections_of(pages, Side::old_), sections_of(pages, Side::new_)} {
  }

  Both<std::vector<DocSection>> pair() {
    const auto page = [](const DocSection& section) { return std::to_string(section.page) + "\n"; };
    const auto title = [&](const DocSection& section) {
      return section.heading == nullptr ? "" : "#" + key_of(*section.heading, m_terms);
    };
    const auto whole = [&](const DocSection& section) {
      return join(transformed(section.blocks, &Block::text), "\n");
    };
    pair_in_order([&](const DocSection& section) {
      return page(section) + title(section) + "\n" + whole(section);
    });
    pair_by_content([&](const DocSection& section) { return page(section) + title(section); }, 0.3,
                    0);
    pair_in_order([&](const DocSection& section) { return page(section) + title(section); });
    pair_in_order(
        [&](const DocSection& section) { return page(section) + lower_case(title(section)); });
    pair_by_content(page, 0.5, 1);
    pair_renamed_in_place();
    // Between pages, a few common words prove nothing.
    constexpr std::size_t least_words = 8;
    pair_by_content(title, 0.5, least_words);
    pair_by_content([](const DocSection& /*section*/) { return std::string(); }, 0.8, least_words);
    mark_moves();
    return std::move(m_sections);
  }

private:
  template <typename Key>
  std::map<std::string, Both<std::vector<std::size_t>>> open_groups(const Key& key) const {
    std::map<std::string, Both<std::vector<std::size_t>>> groups;
    for (const Side side : both_sides) {
      for (std::size_t place = 0; place < m_sections[side].size(); ++place) {
        if (m_sections[side][place].partner == DocSection::none) {
          groups[key(m_sections[side][place])][side].push_back(place);
        }
      }
    }
    return groups;
  }

  void join_up(std::size_t before, std::size_t after) {
    m_sections.old_[before].partner = after;
    m_sections.new_[after].partner = before;
  }

  template <typename Key>
  void pair_in_order(const Key& key) {
    for (const auto& [name, group] : open_groups(key)) {
      for (std::size_t i = 0; i < std::min(group.old_.size(), group.new_.size()); ++i) {
        join_up(group.old_[i], group.new_[i]);
      }
    }
  }

  template <typename Key>
  void pair_by_content(const Key& key, double least_likeness, std::size_t least_words) {
    for (const auto& entry : open_groups(key)) {
      const Both<std::vector<std::size_t>>& group = entry.second;
      Both<std::vector<WordSet>> words;
      for (const Side side : both_sides) {
        words[side] = transformed(group[side], [&](std::size_t place) {
          const DocSection& section = m_sections[side][place];
          const WordSet own = section.heading == nullptr || group[other(side)].empty()
                                  ? WordSet()
                                  : words_in(section.blocks);
          return own.size() < least_words ? WordSet() : own;
        });
      }
      for (const auto& [before, after] : pair_most_alike(words, least_likeness)) {
        join_up(group.old_[before], group.new_[after]);
      }
    }
  }

  /// A heading with nothing under it is known by its neighbours, or by its anchor.
  void pair_renamed_in_place() {
    for (std::size_t before = 1; before < m_sections.old_.size(); ++before) {
      const DocSection& section = m_sections.old_[before];
      const std::size_t previous = m_sections.old_[before - 1].partner;
      if (section.partner != DocSection::none || previous == DocSection::none ||
          previous + 1 == m_sections.new_.size()) {
        continue;
      }
      const DocSection& candidate = m_sections.new_[previous + 1];
      if (candidate.partner != DocSection::none || candidate.page != section.page ||
          section.heading == nullptr || candidate.heading == nullptr) {
        continue;
      }
      const std::string& anchor = section.heading->source;
      const bool has_same_id =
          !anchor.empty() && !anchor.starts_with("autotoc") && anchor == candidate.heading->source;
      if (has_same_id || (section.blocks.empty() && candidate.blocks.empty())) {
        join_up(before, previous + 1);
      }
    }
  }

  /// The most that can have kept their order have not moved.
  void mark_moves() {
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(m_sections.new_.size(), DocSection::none);
    const auto partner_of = [&](std::size_t place) { return m_sections.new_[place].partner; };
    for (std::size_t place = 0; place < m_sections.new_.size(); ++place) {
      DocSection& section = m_sections.new_[place];
      section.has_moved = section.partner != DocSection::none && section.heading != nullptr;
      if (section.has_moved && m_sections.old_[section.partner].page == section.page) {
        const auto longer = static_cast<std::size_t>(
            std::ranges::lower_bound(ends, section.partner, {}, partner_of) - ends.begin());
        previous[place] = longer == 0 ? DocSection::none : ends[longer - 1];
        ends.resize(std::max(ends.size(), longer + 1));
        ends[longer] = place;
      }
    }
    for (std::size_t place = ends.empty() ? DocSection::none : ends.back();
         place != DocSection::none; place = previous[place]) {
      m_sections.new_[place].has_moved = false;
    }
  }

  const ReadingTerms& m_terms;
  Both<std::vector<DocSection>> m_sections;
};

} // namespace

std::vector<Both<std::size_t>> pair_most_alike(const Both<std::vector<WordSet>>& words,
                                               double least_likeness) {
  constexpr std::size_t most_pairs = 1'000'000;
  std::vector<std::pair<double, Both<std::size_t>>> scores;
  for (std::size_t i = 0;
       i < words.old_.size() && words.old_.size() * words.new_.size() <= most_pairs; ++i) {
    for (std::size_t j = 0; j < words.new_.size(); ++j) {
      if (const double likeness = likeness_of(words.old_[i], words.new_[j]);
          likeness >= least_likeness) {
        scores.push_back({likeness, {i, j}});
      }
    }
  }
  std::ranges::stable_sort(scores, [](const auto& a, const auto& b) { return a.first > b.first; });
  Both<std::unordered_set<std::size_t>> taken;
  std::vector<Both<std::size_t>> pairs;
  for (const auto& [likeness, pair] : scores) {
    if (!taken.old_.contains(pair.old_) && taken.new_.insert(pair.new_).second) {
      taken.old_.insert(pair.old_);
      pairs.push_back(pair);
    }
  }
  return pairs;
}

Both<std::vector<DocSection>> pair_sections(std::span<const DocumentPair> pages,
                                            const ReadingTerms& terms) {
  return SectionPairer(pages, terms).pair();
}

} // namespace doxdiff
