#include "report/html/change_data.hpp"

#include "cxx/tokens.hpp"
#include "model/change.hpp"
#include "model/sides.hpp"
#include "model/word_diff.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/links.hpp"
#include "report/wording/row_wording.hpp"
#include "support/text.hpp"

#include <unordered_set>

namespace doxdiff {
namespace {

constexpr std::size_t most_edit_lines = 5;

/// The tokens, with literals cut at their spaces as the word diff would cut them.
Tokens words_of(std::string_view text) {
  Tokens words;
  for (const std::string_view token : tokenize(text)) {
    const Tokens parts = split(token, ' ');
    words.insert(words.end(), parts.begin(), parts.end());
  }
  return words;
}

Json change_json(const Change& change, const ShortNames& short_names,
                 const RenderOptions& options) {
  Json json = to_json(change);
  // The view of a page shows its edits in place.
  json.erase("edits");
  if (change.kind == "page" && change.view) {
    json.erase("words");
  }
  if (!change.edits.empty() && (change.kind == "page" || change.words.size() < 2)) {
    json["edit_lines"] = edit_lines(change, Markup::plain, most_edit_lines);
  }
  json["title"] = row_title({{&change}}, short_names);
  if (change.grounds && change.grounds->calls.is_overloaded) {
    json["overloads"] =
        change.grounds->calls.forms[change.change == ChangeType::added ? Side::new_ : Side::old_];
  }
  const auto set_link = [&](const char* key, const std::string& link) {
    json.erase(key);
    if (!link.empty()) {
      json[key] = link;
    }
  };
  set_link("old_url", safe_link(options.old_url, change.old_url));
  set_link("new_url", safe_link(options.new_url, change.new_url));
  if (!change.old_signature.empty() && !change.new_signature.empty() &&
      change.old_signature != change.new_signature) {
    json["old_marks"] = mark_tokens(change.old_signature, change.new_signature);
    json["new_marks"] = mark_tokens(change.new_signature, change.old_signature);
  }
  return json;
}

class RowList {
public:
  explicit RowList(const ShortNames& short_names) : m_short_names(short_names) {}

  /// All that breaks goes in the first section, so that its rows add up to the verdict's count.
  void add(Section section, const Row& row, bool minor) {
    Row breaking;
    Row rest;
    for (const Change* change : row.changes) {
      if (m_listed.insert(change).second) {
        (is_break(*change) ? breaking : rest).changes.push_back(change);
      }
    }
    append(Section::breaking, breaking, minor);
    append(section, rest, minor);
  }

  Json sections() const {
    Json json = Json::array();
    for (const auto& [section, rows] : m_sections) {
      json.push_back({{"title", title_of(section)}, {"rows", rows}});
    }
    return json;
  }

private:
  void append(Section section, const Row& row, bool minor) {
    if (row.changes.empty()) {
      return;
    }
    Json json{{"ids", Json::array()}, {"minor", minor}};
    for (const Change* change : row.changes) {
      json["ids"].push_back(change->id);
    }
    if (row.changes.size() > 1) {
      json["title"] = row_title(row, m_short_names);
    }
    m_sections[section].push_back(std::move(json));
  }

  const ShortNames& m_short_names;
  std::unordered_set<const Change*> m_listed;
  std::map<Section, Json> m_sections;
};

} // namespace

std::vector<std::string> mark_tokens(std::string_view text, std::string_view other) {
  const Tokens words = words_of(text);
  std::vector<std::string> pieces;
  std::size_t word = 0;
  std::size_t done = 0;
  for (const WordRun& run : diff_words(join(words, " "), join(words_of(other), " "))) {
    const std::size_t count = run.type == WordRun::Type::added ? 0 : split(run.text, ' ').size();
    if (run.type == WordRun::Type::removed) {
      const std::string_view last = words.at(word + count - 1);
      const auto begin = static_cast<std::size_t>(words.at(word).data() - text.data());
      const auto end = static_cast<std::size_t>(last.data() - text.data()) + last.size();
      pieces.emplace_back(text.substr(done, begin - done));
      pieces.emplace_back(text.substr(begin, end - begin));
      done = end;
    }
    word += count;
  }
  pieces.emplace_back(text.substr(done));
  return pieces;
}

void add_changes(Json& report, const ChangeSet& changes, const RenderOptions& options) {
  const ShortNames short_names(changes);
  Json list = Json::array();
  Json rules = Json::object();
  for (const Change& change : changes.changes) {
    if (change.accepted) {
      continue;
    }
    list.push_back(change_json(change, short_names, options));
    if (is_consequence(changes, change)) {
      list.back()["explained"] = true;
    }
    if (const Rule* rule = find_rule(change.rule)) {
      rules[change.rule] = rule->why;
    }
  }
  RowList rows(short_names);
  for (const Detail detail : {Detail::folded, Detail::everything}) {
    for (const auto& [section, members] : group_changes(changes, detail).sections) {
      for (const Row& row : members) {
        rows.add(section, row, detail == Detail::everything);
      }
    }
  }
  report["accepted"] = changes.changes.size() - list.size();
  report["changes"] = std::move(list);
  report["sections"] = rows.sections();
  report["rules"] = std::move(rules);
  for (const auto& [option, site] :
       {std::pair("--old-url", options.old_url), std::pair("--new-url", options.new_url)}) {
    if (!site.empty() && safe_link(site, "index.html").empty()) {
      report["notices"].push_back(
          {{"view", "changes"},
           {"text", std::string(option) + " is not an http, https or relative address, so that "
                                          "nothing links to that side."}});
    }
  }
}

} // namespace doxdiff
