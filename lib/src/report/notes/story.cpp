#include "report/notes/story.hpp"

#include "cxx/names.hpp"
#include "digest/news.hpp"
#include "model/change.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

Section section_of(const Change& change) {
  if (change.severity == Severity::breaking) {
    return Section::breaking;
  }
  if (change.change == ChangeType::deprecated) {
    return Section::deprecated;
  }
  return change.change == ChangeType::added && !change.relation ? Section::added : Section::changed;
}

bool is_described(const Change& change) {
  return section_of(change) == Section::added && !first_sentence(change).empty();
}

/// Where the words that its names share are no name themselves, the shortest type or name stands
/// for them.
std::string title_of(const Feature& feature) {
  const auto leaf_of = [](const Change* part) { return split_scope(part->name).second; };
  const auto rank_of = [&](const Change* part) {
    return std::pair(!is_one_of(part->kind, {"class", "struct", "union", "enum", "alias"}),
                     leaf_of(part).size());
  };
  const auto named = filtered(feature.parts, [&](const Change* part) {
    return !is_file(*part) && contains(lower_case(leaf_of(part)), lower_case(feature.name));
  });
  const bool is_a_name =
      any_of(named, [&](const Change* part) { return leaf_of(part) == feature.name; });
  return named.empty() || is_a_name
             ? feature.name
             : std::string(leaf_of(*std::ranges::min_element(named, {}, rank_of)));
}

} // namespace

ReleaseStory::ReleaseStory(const ChangeSet& changes, const RenderOptions& options)
    : m_phraser(changes, options, Markup::markdown), m_writer(m_phraser), m_news(news_of(changes)),
      m_doubts(doubts_of(changes)), m_swept(find_sweeps(m_news)), m_upgrades(upgrades_of(m_news)),
      m_lists_all(options.all) {
  const auto [features, rest] = group_features(m_swept.rest);
  for (const Feature& feature : features) {
    add_feature(feature);
  }
  for (const Sweep& sweep : m_swept.sweeps) {
    NoteEntry& entry = m_sections[section_of(sweep.changes.front())].emplace_back(
        NoteEntry{m_writer.sentence(sweep)});
    for (const Change& change : sweep.changes) {
      entry.changes.push_back(&change);
    }
  }
  std::map<Section, Changes> by_section;
  Changes dropped;
  for (const Change* change : rest) {
    (has_rule(*change, RuleId::public_include_dropped) ? dropped : by_section[section_of(*change)])
        .push_back(change);
  }
  for (const auto& [section, own] : by_section) {
    append(m_sections[section], entries_of(own, section));
  }
  add_dropped_includes(dropped, changes.reach);
  Changes retitled;
  for (const Change& change : changes.changes) {
    if (change.kind == "page" && change.confirmed && !change.overruled) {
      add_documentation(change);
      append(retitled, change.change == ChangeType::renamed ? Changes{&change} : Changes());
    }
  }
  if (constexpr std::size_t most_listed = 3; retitled.size() > most_listed && !options.all) {
    std::erase_if(m_documentation, [&](const NoteEntry& entry) {
      return entry.changes.front()->change == ChangeType::renamed &&
             entry.markdown == m_phraser.sentence(*entry.changes.front());
    });
    m_documentation.push_back({count_of(retitled.size(), "page") + " have new titles.", retitled});
  }
  Grouping doubts = group_changes(m_doubts, Detail::folded);
  for (const Row& row : doubts.sections[Section::unconfirmed]) {
    m_unconfirmed += row.changes.size();
    if (options.all) {
      m_sections[Section::unconfirmed].push_back({m_phraser.sentence(row), row.changes});
    }
  }
}

void ReleaseStory::add_documentation(const Change& page) {
  constexpr std::size_t most_named = 6;
  std::vector<std::string> sections;
  for (const DocEdit& edit : page.edits) {
    if (edit.block == BlockKind::section && edit.change == EditType::added && edit.words > 0) {
      sections.push_back("“" + markdown_text(edit.section) + "”");
    }
  }
  if (page.change != ChangeType::changed) {
    m_documentation.push_back({m_phraser.sentence(page), {&page}});
  }
  if (!sections.empty()) {
    m_documentation.push_back(
        {"New in " + m_phraser.subject(page) + ": " + listed(sections, most_named) + ".", {&page}});
  }
}

std::vector<NoteEntry> ReleaseStory::entries_of(const Changes& changes, Section section) const {
  std::vector<Row> rows;
  std::vector<Row> alone;
  for (const Change* change : changes) {
    (is_described(*change) || takes_other_arguments(*change) ? alone : rows).push_back({{change}});
  }
  rows = fold_rows(rows);
  append(rows, std::move(alone));
  std::ranges::stable_sort(
      rows, [](const Row& a, const Row& b) { return is_told_before(a.first(), b.first()); });
  return transformed(rows, [&](const Row& row) -> NoteEntry {
    return {m_writer.sentence(row, section), row.changes};
  });
}

void ReleaseStory::add_feature(const Feature& feature) {
  const Changes& parts = feature.parts;
  const Change& first = *parts.front();
  const bool is_one_header =
      is_file(first) && all_of(parts, [&](const Change* part) { return part->file == first.name; });
  const std::string title =
      is_one_header ? m_phraser.subject(first) : "**" + markdown_text(title_of(feature)) + "**";
  Changes bare;
  Changes described;
  for (const Change* part : std::span(parts).subspan(is_one_header ? 1 : 0)) {
    (is_described(*part) ? described : bare).push_back(part);
  }
  const bool breaks =
      any_of(parts, [](const Change* part) { return part->severity == Severity::breaking; });
  const std::string names = listed(m_writer.names(bare));
  NoteEntry entry{{}, parts, entries_of(described, Section::added)};
  if (first.change == ChangeType::removed) {
    entry.markdown = "Removed " + title + (is_one_header ? ", with " : ": ") + names + "." +
                     m_writer.aftermath(parts);
  } else {
    const std::string brief = is_one_header ? first_sentence(first) : "";
    entry.markdown = title;
    if (!brief.empty()) {
      entry.markdown += ": " + as_sentence(markdown_text(brief));
    }
    if (!names.empty()) {
      const char* lead = is_one_header ? ", with " : ": ";
      entry.markdown += (brief.empty() ? lead : " With ") + names + ".";
    }
  }
  m_sections[breaks ? Section::breaking : section_of(first)].push_back(std::move(entry));
}

/// What goes with the includes, and which other public headers lose that through theirs.
std::string ReleaseStory::losses_by(const Changes& edges,
                                    const std::vector<std::string>& other_headers) const {
  const std::size_t most_named = m_lists_all ? SIZE_MAX : 6;
  std::vector<std::string> headers;
  std::vector<std::string> types;
  for (const Change* edge : edges) {
    append(headers, transformed(edge->folded,
                                [&](const std::string& file) { return m_phraser.file(file); }));
    append(types, transformed(edge->grounds->verdict.lost_types, markdown_code));
  }
  for (const Change* edge : edges) {
    std::erase(headers, m_phraser.target(*edge));
  }
  return (headers.empty() ? "" : " With that go " + listed(headers, most_named) + ".") +
         (types.empty() ? "" : " That takes away " + listed(types, most_named) + ".") +
         (other_headers.empty()
              ? ""
              : " Through it, " + listed(other_headers, most_named) +
                    (other_headers.size() > 1 ? " lose" : " loses") + " some or all of that too.");
}

void ReleaseStory::add_dropped_includes(const Changes& changes,
                                        const std::vector<ReachChange>& reach) {
  // Only where all the text is known is it sure that no other path is left.
  std::unordered_map<std::string_view, std::vector<const ReachChange*>> losers;
  for (const ReachChange& header : reach) {
    for (const std::string& id : header.is_public&& header.new_lines
                                     ? std::span(header.causes)
                                     : std::span<const std::string>()) {
      losers[id].push_back(&header);
    }
  }
  NoteEntry entry{"Headers include less. Code that leaned on them must include what it uses.",
                  changes};
  std::map<std::string_view, Changes> by_header;
  for (const Change* change : changes) {
    by_header[change->from].push_back(change);
  }
  for (const auto& [header, edges] : by_header) {
    auto targets = transformed(edges, [&](const Change* edge) { return m_phraser.target(*edge); });
    std::vector<std::string> others;
    for (const Change* edge : edges) {
      for (const ReachChange* loser : losers[edge->id]) {
        if (!edge->external && loser->header != edge->from) {
          others.push_back(m_phraser.file(loser->header));
        }
      }
    }
    sort_unique(others);
    entry.children.push_back({m_phraser.subject(*edges.front()) + " no longer brings in " +
                                  listed(targets) + "." + losses_by(edges, others),
                              edges});
  }
  if (!changes.empty()) {
    m_sections[Section::breaking].push_back(std::move(entry));
  }
}

} // namespace doxdiff
