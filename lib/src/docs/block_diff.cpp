#include "docs/block_diff.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/sequence_diff.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Blocks = std::span<const Block>;

template <typename OnGap, typename OnKept>
void walk_by_keys(const Both<std::vector<std::string>>& keys, const OnGap& on_gap,
                  const OnKept& on_kept) {
  const std::vector<std::string_view> before(keys.old_.begin(), keys.old_.end());
  const std::vector<std::string_view> after(keys.new_.begin(), keys.new_.end());
  walk_alignment(before, after, on_gap, on_kept);
}

std::string shown_text(const Block& block) {
  return block.kind == BlockKind::image ? std::string(trim(block.source + " " + block.text))
                                        : block.text;
}

bool can_pair(const Block& a, const Block& b) {
  const auto is_prose = [](const Block& block) {
    return has(std::array{BlockKind::paragraph, BlockKind::list, BlockKind::note}, block.kind);
  };
  return a.kind == b.kind || (is_prose(a) && is_prose(b));
}

class BlockDiffer {
public:
  BlockDiffer(const std::string& section, const ReadingTerms& terms)
      : m_section(section), m_terms(terms) {}

  DocumentDiff diff(const Both<Blocks>& blocks) {
    const auto key = [&](const Block& block) { return key_of(block, m_terms); };
    walk_by_keys(
        {transformed(blocks.old_, key), transformed(blocks.new_, key)},
        [&](Kept start, Kept size) {
          add_gap(blocks.old_.subspan(start.before, size.before),
                  blocks.new_.subspan(start.after, size.after));
        },
        [&](Kept kept) { add_pair(blocks.old_[kept.before], blocks.new_[kept.after]); });
    return std::move(m_result);
  }

private:
  void add_edit(BlockKind kind, std::string before, std::string after) {
    EditType type = before.empty() ? EditType::added : EditType::changed;
    type = after.empty() ? EditType::removed : type;
    m_result.edits.push_back({type, kind, m_section, std::move(before), std::move(after)});
  }

  void add_lone(Side side, const Block& block) {
    const bool is_seen = !key_of(block, m_terms).empty();
    if (is_seen) {
      add_edit(block.kind, side == Side::old_ ? shown_text(block) : "",
               side == Side::new_ ? shown_text(block) : "");
    }
    BlockPair& row = m_result.view.rows.emplace_back(BlockPair{.is_edited = is_seen});
    row.blocks[side] = block;
  }

  /// Another parser may cut the same words into other blocks.
  bool is_only_cut_otherwise(Blocks before, Blocks after) const {
    const auto whole = [&](Blocks blocks) {
      return key_of({BlockKind::paragraph, join(transformed(blocks, &Block::text), " ")}, m_terms);
    };
    return m_terms.is_lenient && before.size() != after.size() && whole(before) == whole(after);
  }

  /// Pairs the blocks that are much alike, in their order.
  void add_gap(Blocks before, Blocks after) {
    constexpr std::size_t most_ahead = 12;
    constexpr double least_likeness = 0.4;
    if (is_only_cut_otherwise(before, after)) {
      append(m_result.view.rows, transformed(after, [](const Block& block) {
               return BlockPair{{block, block}};
             }));
      return;
    }
    const auto words = [](const Block& block) { return words_in({&block, 1}); };
    const Both<std::vector<WordSet>> sets{transformed(before, words), transformed(after, words)};
    const auto likeness = [&](std::size_t i, std::size_t j) {
      return can_pair(before[i], after[j]) ? likeness_of(sets.old_[i], sets.new_[j]) : 0;
    };
    Kept done;
    for (std::size_t i = 0; i < before.size(); ++i) {
      std::size_t best = done.after;
      for (std::size_t j = best;
           j < std::min(after.size(), done.after + most_ahead + (i - done.before)); ++j) {
        best = likeness(i, j) > likeness(i, best) ? j : best;
      }
      const bool has_partner = best < after.size() && likeness(i, best) >= least_likeness;
      if (has_partner && (i + 1 == before.size() || likeness(i + 1, best) <= likeness(i, best))) {
        add_unlike(before.subspan(done.before, i - done.before),
                   after.subspan(done.after, best - done.after));
        add_pair(before[i], after[best]);
        done = {i + 1, best + 1};
      }
    }
    add_unlike(before.subspan(done.before), after.subspan(done.after));
  }

  /// One block in the place of one of its kind is that block, rewritten.
  void add_unlike(Blocks before, Blocks after) {
    if (before.size() == 1 && after.size() == 1 && before[0].kind == after[0].kind) {
      add_pair(before[0], after[0]);
      return;
    }
    for (const Block& block : before) {
      add_lone(Side::old_, block);
    }
    for (const Block& block : after) {
      add_lone(Side::new_, block);
    }
  }

  bool has_other_content(const Block& before, const Block& after) const {
    const auto digest = [&](Side side, const Block& block) {
      const auto* pictures = m_terms.sites[side].pictures;
      return pictures == nullptr ? nullptr : lookup(*pictures, block.source);
    };
    const std::string* old_digest = digest(Side::old_, before);
    const std::string* new_digest = digest(Side::new_, after);
    return after.kind == BlockKind::image && old_digest != nullptr && new_digest != nullptr &&
           *old_digest != *new_digest;
  }

  void add_pair(const Block& before, const Block& after) {
    const std::size_t edits = m_result.edits.size();
    const bool is_copy = before.text == after.text && before.source == after.source;
    if (!is_copy && !say_the_same({&before, &after}, m_terms)) {
      after.kind == BlockKind::code ? add_lines(before.text, after.text)
                                    : add_edit(after.kind, shown_text(before), shown_text(after));
    } else if (has_other_content(before, after)) {
      add_edit(BlockKind::image, shown_text(before), shown_text(after));
    } else {
      for (auto& [old_target, new_target] : changed_links({&before, &after}, m_terms)) {
        add_edit(BlockKind::link, address_of(old_target), address_of(new_target));
      }
    }
    m_result.view.rows.push_back({{before, after}, m_result.edits.size() > edits});
  }

  static std::string address_of(const std::string& target) {
    return target.substr(target.starts_with('@') ? 1 : 0);
  }

  /// An edit for each run of lines that differ, and one for all that are only spaced otherwise.
  void add_lines(const std::string& before, const std::string& after) {
    const Both<std::vector<std::string>> lines{split_lines(before), split_lines(after)};
    const auto key = [&](const std::string& line) {
      return m_terms.is_lenient ? without_spaces(line) : clean_text(line);
    };
    Both<std::vector<std::string>> respaced;
    walk_by_keys(
        {transformed(lines.old_, key), transformed(lines.new_, key)},
        [&](Kept start, Kept size) {
          const Block old_run{BlockKind::code,
                              join(std::span(lines.old_).subspan(start.before, size.before), "\n")};
          const Block new_run{BlockKind::code,
                              join(std::span(lines.new_).subspan(start.after, size.after), "\n")};
          const bool is_blank = trim(old_run.text).empty() && trim(new_run.text).empty();
          if (!is_blank && !say_the_same({&old_run, &new_run}, m_terms)) {
            add_edit(BlockKind::code, old_run.text, new_run.text);
          }
        },
        [&](Kept kept) {
          if (!m_terms.is_lenient && lines.old_[kept.before] != lines.new_[kept.after]) {
            respaced.old_.push_back(lines.old_[kept.before]);
            respaced.new_.push_back(lines.new_[kept.after]);
          }
        });
    if (!respaced.old_.empty()) {
      add_edit(BlockKind::code, join(respaced.old_, "\n"), join(respaced.new_, "\n"));
    }
  }

  const std::string& m_section;
  const ReadingTerms& m_terms;
  DocumentDiff m_result;
};

} // namespace

DocumentDiff diff_blocks(const Both<std::span<const Block>>& blocks, const std::string& section,
                         const ReadingTerms& terms) {
  return BlockDiffer(section, terms).diff(blocks);
}

} // namespace doxdiff
