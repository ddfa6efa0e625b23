#pragma once

#include "model/document.hpp"

#include <functional>
#include <map>
#include <span>

namespace doxdiff {

/// What one side's descriptions must be read with.
struct SiteContext {
  /// The project's own, which a build may stamp anywhere.
  std::string version;
  /// By their files; null for none.
  const std::map<std::string, std::string>* pictures = nullptr;
  /// The same text for each address of one guide or section, on either side. It is empty for a
  /// declaration, to which Doxygen links by itself.
  std::function<std::string(std::string_view target)> subject_of;
};

struct ReadingTerms {
  Both<SiteContext> sites;
  /// Two parsers or notations made the sides, which agree on letters but not on signs, blocks or
  /// links.
  bool is_lenient = false;
};

/// Whether two texts say the same, leaving aside spacing, time stamps and each side's own version.
bool same_prose(std::string_view old_text, std::string_view old_version, std::string_view new_text,
                std::string_view new_version);

/// Equal for blocks that a reader would take for the same, links aside.
std::string key_of(const Block& block, const ReadingTerms& terms);
/// The same, allowing for each side's own version and for characters that were lost.
bool say_the_same(const Both<const Block*>& blocks, const ReadingTerms& terms);

/// The links that lead elsewhere, or that only one side has; an empty target stands for none.
std::vector<Both<std::string>> changed_links(const Both<const Block*>& blocks,
                                             const ReadingTerms& terms);

/// A text's distinct words as hashes, sorted.
using WordSet = std::vector<std::size_t>;
WordSet words_in(std::span<const Block> blocks);
/// From 0 for nothing in common to 1.
double likeness_of(const WordSet& a, const WordSet& b);

} // namespace doxdiff
