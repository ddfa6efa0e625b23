#include "docs/replacements.hpp"

#include "support/sequence_diff.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

using Swap = std::pair<std::string, std::string>;

/// Words, and each other sign but spaces by itself.
std::vector<std::string_view> pieces_of(std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!(text = trim(text)).empty()) {
    const auto length =
        is_word(text.front()) ? std::ranges::find_if_not(text, is_word) - text.begin() : 1;
    pieces.push_back(text.substr(0, static_cast<std::size_t>(length)));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

/// Each stretch that differs; one side of it may be empty.
std::vector<Swap> swaps_in(const DocEdit& edit) {
  const Both<std::vector<std::string_view>> pieces{pieces_of(edit.old_text),
                                                   pieces_of(edit.new_text)};
  const auto text = [&](Side side, std::size_t first, std::size_t end) {
    return first == end ? ""
                        : std::string(pieces[side][first].begin(), pieces[side][end - 1].end());
  };
  std::vector<Swap> swaps;
  Kept first;
  Kept end;
  walk_alignment(
      pieces.old_, pieces.new_,
      [&](Kept start, Kept size) {
        if (size.before + size.after > 0) {
          first = swaps.empty() ? start : first;
          end = {start.before + size.before, start.after + size.after};
          swaps.emplace_back(text(Side::old_, start.before, start.before + size.before),
                             text(Side::new_, start.after, start.after + size.after));
        }
      },
      [](Kept /*kept*/) {});
  // A link to another site differs in many pieces, which tell nothing one by one.
  if (edit.block == BlockKind::link && std::set(swaps.begin(), swaps.end()).size() > 1) {
    return {{text(Side::old_, first.before, end.before), text(Side::new_, first.after, end.after)}};
  }
  return swaps;
}

constexpr std::size_t least_count = 5;

} // namespace

Comparison with_word_replacements(Comparison comparison) {
  struct Use {
    std::size_t count = 0;
    std::set<const Difference*> places;
  };
  std::map<Swap, Use> uses;
  std::vector<std::pair<DocEdit*, std::vector<Swap>>> edits;
  for (Difference& difference : comparison.differences) {
    for (DocEdit& edit :
         difference.is_confirmed() ? std::span(difference.edits) : std::span<DocEdit>()) {
      if (edit.change != EditType::changed && edit.change != EditType::renamed) {
        continue;
      }
      for (const Swap& swap : edits.emplace_back(&edit, swaps_in(edit)).second) {
        ++uses[swap].count;
        uses[swap].places.insert(&difference);
      }
    }
  }
  std::erase_if(uses, [](const auto& use) {
    return use.second.count < least_count || !any_of(use.first.first, is_word) ||
           !any_of(use.first.second, is_word);
  });
  for (auto& [edit, swaps] : edits) {
    edit->is_replacement =
        !swaps.empty() && all_of(swaps, [&](const Swap& swap) { return uses.contains(swap); });
  }
  for (const auto& [swap, use] : uses) {
    comparison.replacements.push_back({swap.first, swap.second, use.count, use.places.size()});
  }
  std::ranges::stable_sort(comparison.replacements, std::greater(), &Replacement::count);
  return comparison;
}

} // namespace doxdiff
