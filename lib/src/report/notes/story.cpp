#include "report/notes/story.hpp"

#include "model/change.hpp"
#include "report/notes/news.hpp"
#include "report/wording/summaries.hpp"

namespace doxdiff {
namespace {

Section section_of(const Change& change) {
  if (change.severity == Severity::breaking) {
    return Section::breaking;
  }
  return change.change == ChangeType::deprecated                  ? Section::deprecated
         : change.change == ChangeType::added && !change.relation ? Section::added
                                                                  : Section::changed;
}

auto reading_order(const Change& change) {
  return std::pair(!is_file(change), std::string_view(change.name));
}

bool is_described(const Change& change) {
  return section_of(change) == Section::added && !first_sentence(change).empty();
}

} // namespace

ReleaseStory::ReleaseStory(const ChangeSet& changes, const RenderOptions& options)
    : m_phraser(changes, options, Markup::markdown), m_writer(m_phraser), m_news(news_of(changes)),
      m_swept(find_sweeps(m_news)), m_upgrades(upgrades_of(m_news)) {
  Changes rest;
  for (const Change& change : m_swept.rest.changes) {
    rest.push_back(&change);
  }
  rest = add_features(std::move(rest));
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
  add_dropped_includes(dropped);
  for (const Change& change : changes.changes) {
    if (change.confirmed && (change.is_public || change.severity != Severity::info) &&
        is_hand_made(change)) {
      m_sections[section_of(change)].push_back({m_phraser.sentence(change), {&change}});
    }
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
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return reading_order(a.first()) < reading_order(b.first());
  });
  std::vector<NoteEntry> entries;
  entries.reserve(rows.size());
  for (const Row& row : rows) {
    entries.push_back({m_writer.sentence(row, section), row.changes});
  }
  return entries;
}

/// A header that came or went is a feature with what it declares, whether or not it has a name of
/// its own.
ReleaseStory::Changes ReleaseStory::add_features(Changes changes) {
  std::map<std::pair<std::string_view, ChangeType>, const Change*> headers;
  for (const Change* change : changes) {
    if (change->kind == "header" && change->change != ChangeType::renamed) {
      headers[{change->name, change->change}] = change;
    }
  }
  const auto key_of = [&](const Change* change) {
    const Change* const* header =
        lookup(headers, std::pair(std::string_view(change->file), change->change));
    const Change& lead = header != nullptr ? **header : *change;
    const bool stands_apart =
        change->relation || (is_only_seen(*change) && change->change == ChangeType::removed) ||
        (change->change == ChangeType::added && change->severity == Severity::breaking);
    return std::pair(stands_apart                                ? ""
                     : lead.feature.empty() && header != nullptr ? lead.name
                                                                 : lead.feature,
                     change->change);
  };
  std::map<std::pair<std::string, ChangeType>, Changes> features;
  for (const Change* change : changes) {
    features[key_of(change)].push_back(change);
  }
  std::erase_if(features, [](const auto& feature) {
    return feature.first.first.empty() || feature.second.size() < 2;
  });
  for (auto& [key, parts] : features) {
    std::stable_sort(parts.begin(), parts.end(), [](const Change* a, const Change* b) {
      return reading_order(*a) < reading_order(*b);
    });
    add_feature(key.first, parts);
  }
  std::erase_if(changes, [&](const Change* change) { return features.contains(key_of(change)); });
  return changes;
}

void ReleaseStory::add_feature(const std::string& name, const Changes& parts) {
  const Change& first = *parts.front();
  const bool is_one_header =
      is_file(first) && all_of(parts, [&](const Change* part) { return part->file == first.name; });
  const std::string title =
      is_one_header ? m_phraser.subject(first) : "**" + markdown_text(name) + "**";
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
    entry.markdown = title + (brief.empty() ? "" : ": " + as_sentence(markdown_text(brief))) +
                     (names.empty() ? ""
                                    : (!brief.empty()  ? " With "
                                       : is_one_header ? ", with "
                                                       : ": ") +
                                          names + ".");
  }
  m_sections[breaks ? Section::breaking : section_of(first)].push_back(std::move(entry));
}

void ReleaseStory::add_dropped_includes(const Changes& changes) {
  NoteEntry entry{"Headers include less. Code that leaned on them must include what it uses.",
                  changes};
  std::map<std::string_view, Changes> by_header;
  for (const Change* change : changes) {
    by_header[change->from].push_back(change);
  }
  for (const auto& [header, edges] : by_header) {
    std::vector<std::string> targets;
    for (const Change* edge : edges) {
      targets.push_back(m_phraser.target(*edge));
    }
    entry.children.push_back(
        {m_phraser.subject(*edges.front()) + " no longer brings in " + listed(targets) + ".",
         edges});
  }
  if (!changes.empty()) {
    m_sections[Section::breaking].push_back(std::move(entry));
  }
}

} // namespace doxdiff
