#include "report/notes/guide_entries.hpp"

#include "model/grounds.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::vector<NoteEntry> guide_entries(const ChangeSet& changes, const Phraser& phraser,
                                     bool lists_all) {
  constexpr std::size_t most_retitled = 3;
  constexpr std::size_t most_sections = 6;
  // A group is told by its declarations.
  const auto guides = filtered(pointers_to(changes.changes), [](const Change* change) {
    return change->kind == "page" && change->confirmed && !change->overruled &&
           !(change->grounds && change->grounds->is_of_group);
  });
  const auto is_retitled = [](const Change* page) { return page->change == ChangeType::renamed; };
  const bool folds_titles = !lists_all && count_if(guides, is_retitled) > most_retitled;
  std::vector<NoteEntry> entries;
  for (const Change* page : guides) {
    if (page->change != ChangeType::changed && !(folds_titles && is_retitled(page))) {
      entries.push_back({phraser.sentence(*page), {page}});
    }
    std::vector<std::string> sections;
    for (const DocEdit& edit : page->edits) {
      if (edit.block == BlockKind::section && edit.change == EditType::added && edit.words > 0) {
        sections.push_back("“" + phraser.text(edit.section) + "”");
      }
    }
    if (!sections.empty()) {
      entries.push_back(
          {"New in " + phraser.subject(*page) + ": " + listed(sections, most_sections) + ".",
           {page}});
    }
  }
  if (folds_titles) {
    const auto retitled = filtered(guides, is_retitled);
    entries.push_back({count_of(retitled.size(), "page") + " have new titles.", retitled});
  }
  return entries;
}

} // namespace doxdiff
