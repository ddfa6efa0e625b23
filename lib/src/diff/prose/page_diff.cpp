#include "diff/prose/page_diff.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"
#include "diff/evidence/prose_judge.hpp"
#include "docs/document_diff.hpp"
#include "model/word_diff.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

Difference with_edits(Difference difference, DocumentDiff diff, const DocumentPair& documents) {
  difference.edits = std::move(diff.edits);
  difference.view = std::make_shared<const DocumentView>(std::move(diff.view));
  if (documents.old_ != nullptr && documents.new_ != nullptr) {
    difference.words = diff_words(flat_text(*documents.old_), flat_text(*documents.new_));
  }
  return difference;
}

/// Empty where they say the same.
std::optional<Difference> edits_between(const Document& before, const Document& after,
                                        const ReadingTerms& terms) {
  const bool has_picture = std::ranges::count(after.blocks, BlockKind::image, &Block::kind) > 0;
  if (before.blocks == after.blocks && !has_picture) {
    return std::nullopt;
  }
  const DocumentPair pair{&before, &after};
  DocumentDiff diff =
      std::move(diff_documents({&pair, 1}, std::array{std::string()}, terms).front());
  return diff.edits.empty() ? std::nullopt : std::optional(with_edits({}, std::move(diff), pair));
}

DocumentView with_picture_bytes(DocumentView view, const Sets& sets) {
  for (BlockPair& row : view.rows) {
    for (const Side side : both_sides) {
      const std::optional<Block>& block = row.blocks[side];
      const bool is_edited_picture = row.is_edited && block && block->kind == BlockKind::image;
      if (const std::string* bytes =
              is_edited_picture ? lookup(sets[side]->picture_bytes, block->source) : nullptr) {
        row.picture_bytes[side] = *bytes;
      }
    }
  }
  return view;
}

/// Of a side that has only the words, and so only one block.
Document as_one_paragraph(const std::string& text) {
  return {text.empty() ? std::vector<Block>() : std::vector{Block{BlockKind::paragraph, text}}};
}

bool is_retitled(const PagePair& pages, const ReadingTerms& terms) {
  const Block before{BlockKind::section, title_of(*pages.old_)};
  const Block after{BlockKind::section, title_of(*pages.new_)};
  return !say_the_same({&before, &after}, terms);
}

/// With its name, addresses and id.
Difference of_page(Difference difference, const PagePair& pages, const Roster& files) {
  const Side latest = pages.new_ != nullptr ? Side::new_ : Side::old_;
  const ProsePage& page = *pages[latest];
  difference.kind = SubjectKind::page;
  difference.name = title_of(page);
  difference.grounds.is_of_group = page.kind == ProsePage::Kind::group;
  std::string_view file = page.file;
  consume_prefix(file, files.root[latest]);
  difference.file = file;
  for (const Side side : both_sides) {
    difference.urls[side] = pages[side] == nullptr ? "" : pages[side]->url;
  }
  return identified(std::move(difference), page.name);
}

} // namespace

std::string title_of(const ProsePage& page) {
  return page.name == "index" ? std::string(front_page)
                              : std::string(page.title.empty() ? page.name : page.title);
}

ProseDiffer::ProseDiffer(const Sets& sets)
    : m_sets(sets), m_pages(pair_pages(sets)), m_terms(reading_terms(sets, m_pages)) {}

std::size_t ProseDiffer::count_compared() const {
  if (!both_have_documents(m_sets) && !share_notation(m_sets)) {
    return 0;
  }
  return count_if(m_pages, [&](const PagePair& pages) {
    const bool is_settled =
        (pages.old_ != nullptr && pages.new_ != nullptr) || both_list_pages(m_sets);
    return is_settled && any_of(both_sides, [&](Side side) {
             const ProsePage* page = pages[side];
             return page != nullptr && page->kind != ProsePage::Kind::group && !is_blank(*page);
           });
  });
}

std::vector<DocumentPair> ProseDiffer::documents() const {
  return transformed(m_pages, [&](const PagePair& pages) {
    DocumentPair pair{};
    for (const Side side : both_sides) {
      pair[side] = pages[side] == nullptr ? nullptr : pages[side]->document.get();
    }
    const bool is_unread = any_of(
        both_sides, [&](Side side) { return pages[side] != nullptr && pair[side] == nullptr; });
    return both_have_documents(m_sets) && !is_unread ? pair : DocumentPair{};
  });
}

Both<std::vector<DocSection>> ProseDiffer::paired_sections() const {
  return pair_sections(documents(), m_terms);
}

std::vector<Difference> ProseDiffer::diff_pages(const Roster& files) const {
  const bool has_documents = both_have_documents(m_sets);
  const std::vector<DocumentPair> documents = this->documents();
  const auto titles = transformed(m_pages, [](const PagePair& pages) {
    return title_of(pages.new_ != nullptr ? *pages.new_ : *pages.old_);
  });
  std::vector<DocumentDiff> diffs = diff_documents(documents, titles, m_terms);
  std::vector<Difference> differences;
  for (std::size_t place = 0; place < m_pages.size(); ++place) {
    const PagePair& pages = m_pages[place];
    diffs[place].view = with_picture_bytes(std::move(diffs[place].view), m_sets);
    Difference difference;
    Evidence evidence;
    if (pages.old_ == nullptr || pages.new_ == nullptr) {
      const Side side = pages.new_ != nullptr ? Side::new_ : Side::old_;
      evidence = judge_missing_page(m_sets, *pages[side], other(side));
      difference = with_edits({.change = only_on(side)}, std::move(diffs[place]), documents[place]);
      difference.grounds.findings.add_either<RuleId::page_added, RuleId::page_removed>(side ==
                                                                                       Side::new_);
    } else if (documents[place].new_ != nullptr) {
      const bool is_renamed = is_retitled(pages, m_terms);
      if (diffs[place].edits.empty() && !is_renamed) {
        continue;
      }
      evidence = is_renamed ? Evidence() : judge_edits(m_sets, diffs[place].edits);
      difference = with_edits({.change = is_renamed ? ChangeType::renamed : ChangeType::changed,
                               .old_name = is_renamed ? title_of(*pages.old_) : ""},
                              std::move(diffs[place]), documents[place]);
      difference.grounds.findings.add<RuleId::docs_changed>();
    } else if (!has_documents && prose_differs(m_sets, pages.old_->text, pages.new_->text)) {
      evidence = judge_prose(m_sets, *pages.old_->text, *pages.new_->text);
      difference.words = diff_words(*pages.old_->text, *pages.new_->text);
      difference.grounds.findings.add<RuleId::docs_changed>();
    } else {
      continue;
    }
    difference.doubt = evidence.doubt;
    if (evidence.is_compared) {
      differences.push_back(of_page(std::move(difference), pages, files));
    }
  }
  append(differences, diff_files(files));
  return differences;
}

std::vector<Difference> ProseDiffer::diff_files(const Roster& files) const {
  if (!both_have_documents(m_sets) || !share_notation(m_sets)) {
    return {};
  }
  Both<StringMap<const Document*>> by_url;
  for (const Side side : both_sides) {
    for (const ProsePage& page : m_sets[side]->pages) {
      by_url[side][page.url] = page.kind == ProsePage::Kind::file ? page.document.get() : nullptr;
    }
  }
  const Document blank;
  std::vector<Difference> differences;
  for (NodeId id = 0; id < files.matches.size(); ++id) {
    const Match& match = files.matches[id];
    Both<std::string> urls;
    DocumentPair pair{};
    for (const Side side : match.on_both() && !match.external ? std::span<const Side>(both_sides)
                                                              : std::span<const Side>()) {
      const Node& file = m_sets[side]->files()[match.node[side]];
      urls[side] = file.url;
      const Document* const* own = lookup(by_url[side], file.url);
      pair[side] = own != nullptr && *own != nullptr ? *own : &blank;
      // Without the index, a file may be known from links alone.
      const bool is_read = own != nullptr || m_sets[side]->listing(Domain::file) == Listing::index;
      pair[side] = is_read && !file.unread && !file.url.empty() ? pair[side] : nullptr;
    }
    std::optional<Difference> difference = pair.old_ != nullptr && pair.new_ != nullptr
                                               ? edits_between(*pair.old_, *pair.new_, m_terms)
                                               : std::nullopt;
    const Evidence evidence =
        difference ? judge_prose(m_sets, flat_text(*pair.old_), flat_text(*pair.new_))
                   : Evidence::not_compared();
    if (difference && evidence.is_compared) {
      difference->kind = kind_of_file(match.name);
      difference->name = difference->file = match.name;
      difference->is_public = files.is_public[id];
      difference->urls = urls;
      difference->doubt = evidence.doubt;
      difference->grounds.findings.add<RuleId::docs_changed>();
      differences.push_back(identified(std::move(*difference)));
    }
  }
  return differences;
}

std::optional<Difference> ProseDiffer::diff_descriptions(const Symbol& before,
                                                         const Symbol& after) const {
  if (!before.documentation || !after.documentation || !share_notation(m_sets)) {
    return std::nullopt;
  }
  if (!both_have_documents(m_sets) || (!before.document && !after.document)) {
    return prose_differs(m_sets, before.documentation, after.documentation)
               ? edits_between(as_one_paragraph(*before.documentation),
                               as_one_paragraph(*after.documentation), m_terms)
               : std::nullopt;
  }
  const Both<std::shared_ptr<const Document>> documents{document_of(before), document_of(after)};
  // Each file may add to a namespace's text, in an order that the parser picks.
  if (after.kind == SymbolKind::namespace_ &&
      std::ranges::is_permutation(documents.old_->blocks, documents.new_->blocks)) {
    return std::nullopt;
  }
  return edits_between(*documents.old_, *documents.new_, m_terms);
}

} // namespace doxdiff
