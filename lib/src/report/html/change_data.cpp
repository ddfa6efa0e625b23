#include "report/html/report_data.hpp"

#include "diff/word_diff.hpp"
#include "model/tokens.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The tokens, with literals cut at their spaces as the word diff would cut them.
Tokens words_of(std::string_view text) {
  Tokens words;
  for (const std::string_view token : tokenize(text)) {
    const Tokens parts = split(token, ' ');
    words.insert(words.end(), parts.begin(), parts.end());
  }
  return words;
}

/// Browsers drop control characters and leading spaces, and read a backslash as a slash.
bool is_plain_address(std::string_view address) {
  return !address.empty() && !address.starts_with(' ') && !address.starts_with("//") &&
         !any_of(address, [](char c) { return (is_ascii(c) && c < ' ') || c == '\\'; });
}

bool has_scheme(std::string_view address) {
  const std::size_t end = address.find_first_of(":/?#");
  return end != std::string_view::npos && address[end] == ':';
}

Json change_json(const Change& change, const ShortNames& short_names,
                 const RenderOptions& options) {
  Json json = to_json(change);
  json["title"] = row_title({{&change}}, short_names);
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
        const bool breaks = change->confirmed && change->severity == Severity::breaking;
        (breaks ? breaking : rest).changes.push_back(change);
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

std::string row_title(const Row& row, const ShortNames& short_names) {
  constexpr std::size_t most_names = 8;
  const Change& first = row.first();
  Row shown = row;
  shown.changes.resize(std::min(row.changes.size(), most_names));
  if (row.changes.size() > most_names && !first.relation) {
    // Part of a grid of classes and members would name pairs that the count then repeats.
    shown.changes.resize(1);
  }
  const std::size_t rest = row.changes.size() - shown.changes.size();
  const std::string more = rest == 0 ? "" : " and " + std::to_string(rest) + " more";
  if (!first.relation) {
    return braced_names(shown) + more;
  }
  if (first.confirmed) {
    return edge_sentence(shown, short_names) + more;
  }
  std::vector<std::string_view> targets;
  for (const Change* change : shown.changes) {
    targets.push_back(short_names(change->to));
  }
  return std::string(short_names(first.from)) + " → " + join(targets, ", ") + more;
}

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

std::string safe_link(std::string_view site, std::string_view page) {
  const std::string lower_site = lower_case(site);
  const bool on_the_web = lower_site.starts_with("http://") || lower_site.starts_with("https://");
  if (!is_plain_address(site) || (has_scheme(site) && !on_the_web) || !is_plain_address(page) ||
      has_scheme(page) || page.starts_with('/')) {
    return {};
  }
  return std::string(site) + (site.ends_with('/') ? "" : "/") + std::string(page);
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
