#include "report/notes/story.hpp"

#include "cxx/name_words.hpp"
#include "cxx/names.hpp"
#include "digest/news.hpp"
#include "model/change.hpp"
#include "report/notes/addition_entries.hpp"
#include "report/notes/guide_entries.hpp"
#include "report/notes/include_entry.hpp"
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

/// Where the words that its names share are no name themselves, the shortest type or name stands
/// for them.
std::string title_of(const Feature& feature) {
  const auto leaf_of = [](const Change* part) { return split_scope(part->name).second; };
  const auto rank_of = [&](const Change* part) {
    return std::pair(!is_one_of(part->kind, {"class", "struct", "union", "enum", "alias"}),
                     leaf_of(part).size());
  };
  const std::string words = letters_of_name(feature.name);
  const auto named = filtered(feature.parts, [&](const Change* part) {
    return !is_file(*part) && contains(letters_of_name(leaf_of(part)), words);
  });
  const bool is_a_name =
      any_of(named, [&](const Change* part) { return leaf_of(part) == feature.name; });
  return named.empty() || is_a_name
             ? feature.name
             : std::string(leaf_of(*std::ranges::min_element(named, {}, rank_of)));
}

bool breaks_most(const ChangeSet& news, const std::optional<CoverageChange>& coverage) {
  constexpr std::size_t fewest = 50;
  std::size_t broken = 0;
  for (const Change& change : news.changes) {
    const bool is_declaration = !change.relation && !is_file(change) && change.kind != "enumerator";
    if (is_declaration && change.severity == Severity::breaking) {
      broken +=
          1 + (change.change == ChangeType::removed && change.kind != "enum" ? change.folded.size()
                                                                             : 0);
    }
  }
  return coverage && coverage->counts_all && broken >= fewest &&
         3 * broken > 2 * coverage->old_side.declarations;
}

void rank(std::vector<NoteEntry>& entries) {
  std::ranges::stable_sort(entries, std::greater(),
                           [](const NoteEntry& entry) { return importance_of(entry.changes); });
}

} // namespace

ReleaseStory::ReleaseStory(const ChangeSet& changes, const RenderOptions& options,
                           bool shows_upgrades)
    : m_phraser(changes, options, Markup::markdown), m_writer(m_phraser), m_news(news_of(changes)),
      m_doubts(doubts_of(changes)), m_upgrades(upgrades_of(m_news)), m_lists_all(options.all),
      m_is_rewrite(breaks_most(m_news, changes.site.coverage)),
      m_documentation(guide_entries(changes, m_phraser, options.all)) {
  Changes in_table;
  for (const Upgrade& upgrade : m_upgrades) {
    append(in_table, shows_upgrades ? upgrade.told : Changes());
  }
  const Changes open_questions = open_questions_in(changes);
  m_swept = find_sweeps(untold_news(in_table, open_questions), m_news);
  const auto [features, rest] = group_features(m_swept.rest);
  add_features(features);
  for (const Sweep& sweep : m_swept.sweeps) {
    m_sections[section_of(sweep.changes.front())].push_back(
        {m_writer.sentence(sweep), pointers_to(sweep.changes)});
  }
  add_others(rest, changes.reach);
  if (!in_table.empty() && !m_sections.contains(Section::breaking)) {
    m_sections[Section::breaking].push_back({"See the table under Upgrading.", in_table});
  }
  if (!open_questions.empty()) {
    constexpr std::size_t most_named = 24;
    const auto names =
        transformed(open_questions, [&](const Change* one) { return m_phraser.subject(*one); });
    m_sections[Section::changed].push_back({"Declared otherwise, which may break some uses: " +
                                                listed(names, m_lists_all ? SIZE_MAX : most_named) +
                                                ".",
                                            open_questions});
  }
  add_doubts();
}

/// What takes the place of something else is no addition.
ChangeSet ReleaseStory::untold_news(const Changes& in_table, const Changes& open_questions) const {
  const std::unordered_set<const Change*> told(in_table.begin(), in_table.end());
  StringSet successors;
  for (const Change* change : in_table) {
    successors.insert(change->replaced_by);
  }
  StringSet redeclared;
  for (const Change* change : open_questions) {
    redeclared.insert(change->change == ChangeType::removed ? change->name : "");
  }
  StringSet scopes;
  for (const Change& change : m_news.changes) {
    scopes.emplace(split_scope(change.name).first);
  }
  ChangeSet untold{.compared_api = m_news.compared_api};
  for (const Change& change : m_news.changes) {
    const bool is_successor =
        section_of(change) == Section::added &&
        (has_rule(change, RuleId::overload_added) ? redeclared : successors).contains(change.name);
    const bool is_told_by_members = change.kind == "namespace" &&
                                    change.change == ChangeType::added &&
                                    scopes.contains(change.name);
    if (!told.contains(&change) && !is_successor && !is_told_by_members) {
      untold.changes.push_back(change);
    }
  }
  return untold;
}

void ReleaseStory::add_features(const std::vector<Feature>& features) {
  Changes lost_headers;
  for (const Feature& feature : features) {
    const Changes& parts = feature.parts;
    const Change& first = *parts.front();
    if (m_is_rewrite && !m_lists_all && first.change == ChangeType::removed && is_file(first)) {
      append(lost_headers, parts);
      continue;
    }
    const bool breaks =
        any_of(parts, [](const Change* part) { return part->severity == Severity::breaking; });
    m_sections[breaks ? Section::breaking : section_of(first)].push_back(entry_of(feature));
  }
  for (auto& section : m_sections) {
    rank(section.second);
  }
  if (!lost_headers.empty()) {
    const auto is_in_lost_header = [&](const Change* part) {
      return !is_file(*part) &&
             any_of(lost_headers, [&](const Change* one) { return one->name == part->file; });
    };
    std::vector<NoteEntry>& breaks = m_sections[Section::breaking];
    breaks.insert(
        breaks.begin(),
        {"Removed, with all that they declared: " +
             listed(m_writer.names(filtered(lost_headers, std::not_fn(is_in_lost_header)))) + ".",
         lost_headers});
  }
}

NoteEntry ReleaseStory::entry_of(const Feature& feature) const {
  constexpr std::size_t most_described = 6;
  constexpr std::size_t most_named = 20;
  const Changes& parts = feature.parts;
  const Change& first = *parts.front();
  const bool is_one_header =
      is_file(first) && all_of(parts, [&](const Change* part) { return part->file == first.name; });
  const std::string name = title_of(feature);
  const std::string title =
      is_one_header ? m_phraser.subject(first) : "**" + markdown_text(name) + "**";
  Changes others(parts.begin() + (is_one_header ? 1 : 0), parts.end());
  const char* lead = is_one_header ? ", with " : ": ";
  if (first.change == ChangeType::removed) {
    return {"Removed " + title + lead + listed(m_writer.names(others)) + "." +
                m_writer.aftermath(parts),
            parts};
  }
  // The part that the title names gives it its description, in place of a line of its own.
  const auto namesake = std::ranges::find_if(others, [&](const Change* part) {
    return !is_one_header && split_scope(part->name).second == name && is_described(*part) &&
           !is_one_of(part->kind, {"method", "field", "enumerator"});
  });
  const bool has_namesake = namesake != others.end();
  const std::string brief = is_one_header  ? first_sentence(first)
                            : has_namesake ? first_sentence(**namesake)
                                           : "";
  NoteEntry entry{has_namesake
                      ? m_phraser.linked("**" + markdown_text((*namesake)->name) + "**", **namesake)
                      : title,
                  parts};
  if (has_namesake) {
    others.erase(namesake);
  }
  std::ranges::stable_sort(others, std::greater(), [](const Change* part) {
    return is_file(*part) ? SIZE_MAX : is_described(*part) ? part->grounds->references : 0;
  });
  Changes bare;
  for (const Change* part : others) {
    if (is_described(*part) && (m_lists_all || entry.children.size() < most_described)) {
      entry.children.push_back({m_writer.sentence(Row{{part}}, Section::added), {part}});
    } else {
      bare.push_back(part);
    }
  }
  const bool title_adds_nothing =
      !is_one_header && entry.children.empty() && !has_namesake &&
      any_of(parts, [&](const Change* part) { return part->name == name; });
  if (title_adds_nothing) {
    return {listed(m_writer.names(bare)) + ".", parts};
  }
  entry.markdown += brief.empty() ? "" : ": " + as_sentence(markdown_prose(brief));
  // A new header is itself the list of what it declares.
  const std::size_t most = is_one_header && !m_lists_all ? most_named : SIZE_MAX;
  entry.markdown +=
      bare.empty() ? ""
                   : (brief.empty() ? lead : " With ") + listed(m_writer.names(bare), most) + ".";
  return entry;
}

void ReleaseStory::add_others(const Changes& changes, const std::vector<ReachChange>& reach) {
  std::map<Section, Changes> by_section;
  Changes dropped;
  for (const Change* change : changes) {
    (has_rule(*change, RuleId::public_include_dropped) ? dropped : by_section[section_of(*change)])
        .push_back(change);
  }
  for (const auto& [section, own] : by_section) {
    const auto is_plain = [](const Change* change) {
      return section_of(*change) == Section::added && !is_only_seen(*change);
    };
    append(m_sections[section], addition_entries(filtered(own, is_plain), m_writer, m_lists_all));
    append(m_sections[section], entries_of(filtered(own, std::not_fn(is_plain)), section));
  }
  if (!dropped.empty()) {
    m_sections[Section::breaking].push_back(
        dropped_includes_entry(dropped, reach, m_phraser, m_lists_all));
  }
}

std::vector<NoteEntry> ReleaseStory::entries_of(const Changes& changes, Section section) const {
  std::vector<Row> rows;
  std::vector<Row> alone;
  for (const Change* change : changes) {
    (is_told_by_signatures(*change) ? alone : rows).push_back({{change}});
  }
  rows = fold_rows(rows);
  append(rows, std::move(alone));
  std::ranges::stable_sort(
      rows, [](const Row& a, const Row& b) { return is_told_before(a.first(), b.first()); });
  auto entries = transformed(rows, [&](const Row& row) -> NoteEntry {
    return {m_writer.sentence(row, section), row.changes};
  });
  rank(entries);
  std::stable_partition(entries.begin(), entries.end(),
                        [](const NoteEntry& entry) { return is_file(*entry.changes.front()); });
  return entries;
}

void ReleaseStory::add_doubts() {
  Grouping doubts = group_changes(m_doubts, Detail::folded);
  for (const Row& row : doubts.sections[Section::unconfirmed]) {
    m_unconfirmed += row.changes.size();
    if (m_lists_all) {
      m_sections[Section::unconfirmed].push_back({m_phraser.sentence(row), row.changes});
    }
  }
}

} // namespace doxdiff
