#pragma once

#include "diff/align/roster.hpp"
#include "diff/prose/page_pairing.hpp"
#include "docs/section_pairing.hpp"
#include "model/difference.hpp"

namespace doxdiff {

std::string title_of(const ProsePage& page);

/// Compares the descriptions of two sets, which must outlive it.
class ProseDiffer {
public:
  explicit ProseDiffer(const Sets& sets);

  /// Those of guides, examples, groups and files.
  std::vector<Difference> diff_pages(const Roster& files) const;
  /// How many guides and examples that covers.
  std::size_t count_compared() const;

  const std::vector<PagePair>& pages() const { return m_pages; }
  /// The sections of `pages`.
  Both<std::vector<DocSection>> paired_sections() const;

  /// A difference with only its edits and words; empty where the two say the same, or cannot tell.
  std::optional<Difference> diff_descriptions(const Symbol& before, const Symbol& after) const;

private:
  /// For each of `pages`; null on both sides where one cannot be read.
  std::vector<DocumentPair> documents() const;
  std::vector<Difference> diff_files(const Roster& files) const;

  Sets m_sets;
  std::vector<PagePair> m_pages;
  ReadingTerms m_terms;
};

} // namespace doxdiff
