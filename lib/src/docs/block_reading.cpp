#include "docs/block_reading.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace doxdiff {
namespace {

std::string shape_of_digits(std::string_view word) {
  std::string shape(word);
  std::ranges::replace_if(shape, is_digit, '0');
  return shape;
}

bool is_name_of_day(std::string_view word) {
  return is_one_of(word.substr(0, word.find(',')),
                   {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"});
}

bool is_name_of_month(std::string_view word) {
  return is_one_of(word.substr(0, 3), {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug",
                                       "Sep", "Oct", "Nov", "Dec"});
}

bool is_part_of_date(std::string_view word) {
  const std::string shape = shape_of_digits(word);
  const bool is_number = contains(shape, "0") && std::ranges::count_if(shape, is_letter) <= 2;
  return is_number || is_name_of_day(word) || is_name_of_month(word);
}

/// A date is a build's stamp where it has a time of day, is in Doxygen's own form, or follows a
/// word such as "generated". Any other is the author's.
bool is_stamp(std::span<const std::string_view> date, std::span<const std::string_view> before) {
  const auto has_shape = [&](std::string_view shape) {
    return any_of(date,
                  [&](std::string_view word) { return contains(shape_of_digits(word), shape); });
  };
  const auto tells_of_build = [](std::string_view word) {
    return any_of(std::array{"generated", "built", "updated", "modified", "compiled"},
                  [&](const char* verb) { return lower_case(word).starts_with(verb); });
  };
  const bool is_date =
      has_shape("0000-00-00") || (has_shape("0000") && any_of(date, is_name_of_month));
  return is_date && (has_shape("00:00") || is_name_of_day(date.front()) ||
                     any_of(before.last(std::min<std::size_t>(before.size(), 3)), tells_of_build));
}

/// Without spaces, too.
std::string without_stamps(std::string_view text) {
  const std::vector<std::string_view> all = split(text, ' ');
  const std::span<const std::string_view> words(all);
  std::string result;
  for (std::size_t start = 0; start < words.size();) {
    std::size_t end = start;
    while (end < words.size() && is_part_of_date(words[end])) {
      ++end;
    }
    const auto run = words.subspan(start, std::max<std::size_t>(end - start, 1));
    result += end > start && is_stamp(run, words.first(start)) ? "" : join(run, "");
    start += run.size();
  }
  return result;
}

std::string without_version(const std::string& text, std::string_view version) {
  return version.size() < 3 ? text : boost::replace_all_copy(text, version, "");
}

/// Letters and digits of any script.
std::string letters_in(std::string_view text) {
  std::string letters;
  while (!text.empty()) {
    // Signs of Latin-1, and dashes, quotes and arrows, start with these bytes.
    const std::size_t sign =
        (text.starts_with('\xC2') ? 2 : 0) + (text.starts_with('\xE2') ? 3 : 0);
    letters += sign == 0 && is_word(text.front()) && text.front() != '_' ? text.substr(0, 1) : "";
    text.remove_prefix(std::clamp<std::size_t>(sign, 1, text.size()));
  }
  return letters;
}

/// Newer versions make notes of GitHub's alerts, and older ones show the mark.
std::string with_alerts_named(std::string text) {
  for (const auto& [mark, label] :
       {std::pair("[!NOTE]", "Note"), std::pair("[!TIP]", "Remark"),
        std::pair("[!IMPORTANT]", "Important"), std::pair("[!WARNING]", "Warning"),
        std::pair("[!CAUTION]", "Attention")}) {
    if (text.starts_with(mark)) {
      boost::replace_first(text, mark, label);
    }
  }
  return text;
}

} // namespace

bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version) {
  if (old_text == new_text) {
    return true;
  }
  // A stored text may hold a reference, such as "&alpha;", that the other side has resolved.
  const std::string before = without_stamps(clean_text(unescaped(old_text)));
  const std::string after = without_stamps(clean_text(unescaped(new_text)));
  return may_be_same_text(before, after) || may_be_same_text(without_version(before, old_version),
                                                             without_version(after, new_version));
}

std::string key_of(const Block& block, const ReadingTerms& terms) {
  if (block.kind == BlockKind::code && !terms.is_lenient) {
    return "code " + composed(block.text);
  }
  if (block.kind == BlockKind::image) {
    return "image " + block.source + (terms.is_lenient ? "" : " " + block.text);
  }
  std::string text =
      without_stamps(composed(block.kind == BlockKind::code ? clean_text(block.text) : block.text));
  if (terms.is_lenient) {
    return block.kind == BlockKind::code ? text : letters_in(unescaped(with_alerts_named(text)));
  }
  // MathJax and pictures have other signs around a formula.
  for (const char* sign : {"\\(", "\\)"}) {
    boost::replace_all(text, sign, "$");
  }
  return text;
}

bool say_the_same(const Both<const Block*>& blocks, const ReadingTerms& terms) {
  const auto unversioned = [&](Side side) {
    Block block = *blocks[side];
    block.text = without_version(block.text, terms.sites[side].version);
    return key_of(block, terms);
  };
  return may_be_same_text(key_of(*blocks.old_, terms), key_of(*blocks.new_, terms)) ||
         may_be_same_text(unversioned(Side::old_), unversioned(Side::new_));
}

std::vector<Both<std::string>> changed_links(const Both<const Block*>& blocks,
                                             const ReadingTerms& terms) {
  if (blocks.old_->links == blocks.new_->links) {
    return {};
  }
  const auto subject_of = [&](Side side, const std::string& target) {
    const SiteContext& site = terms.sites[side];
    if (!target.starts_with('@')) {
      return without_version(target, site.version);
    }
    return site.subject_of && !terms.is_lenient ? site.subject_of(target) : "";
  };
  // By their words, and by how many links before them have those words too.
  std::map<std::pair<std::string, std::size_t>, Both<std::string>> pairs;
  for (const Side side : both_sides) {
    StringMap<std::size_t> seen;
    for (const BlockLink& link : blocks[side]->links) {
      const std::string words = without_version(link.text, terms.sites[side].version);
      pairs[{words, seen[words]++}][side] = link.target;
    }
  }
  std::vector<Both<std::string>> changed;
  for (const auto& entry : pairs) {
    const auto& [before, after] = entry.second;
    const bool is_unsure =
        terms.is_lenient && any_of(std::array{before, after}, [](const std::string& target) {
          return !contains(target, "//");
        });
    if (before != after && !is_unsure &&
        subject_of(Side::old_, before) != subject_of(Side::new_, after)) {
      changed.push_back(entry.second);
    }
  }
  return changed;
}

WordSet words_in(std::span<const Block> blocks) {
  WordSet words;
  for (const Block& block : blocks) {
    const std::string text =
        block.kind == BlockKind::image ? block.source + " " + block.text : block.text;
    for (auto start = text.begin(); start != text.end();) {
      // A script with no spaces is told apart by its characters.
      const bool is_wide = !is_ascii(*start);
      const auto end = std::find_if(start + 1, text.end(), [&](char c) {
        return is_wide ? !is_continuation(c) : !is_ascii(c) || is_word(c) != is_word(*start);
      });
      if (is_word(*start)) {
        words.push_back(StringHash()({start, end}));
      }
      start = end;
    }
  }
  sort_unique(words);
  return words;
}

double likeness_of(const WordSet& a, const WordSet& b) {
  WordSet shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  return a.empty() && b.empty()
             ? 0
             : 2.0 * static_cast<double>(shared.size()) / static_cast<double>(a.size() + b.size());
}

} // namespace doxdiff
