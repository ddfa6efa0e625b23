#include "report/wording/phraser.hpp"

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "publish/detail.hpp"
#include "report/wording/links.hpp"
#include "report/wording/summaries.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

std::string verb_of(const Change& change) {
  const bool moved = change.change == ChangeType::renamed && is_file(change);
  const std::string verb = moved ? "moved" : std::string(to_string(change.change));
  if (is_led_by(change, RuleId::docs_changed) && change.kind != "page") {
    return verb + " the documentation of";
  }
  const bool is_of_group = change.grounds && change.grounds->is_of_group;
  return change.kind == "page" ? verb + (is_of_group ? " the group" : " the page") : verb;
}

/// A specialisation's name without the last argument where that only says when it applies.
std::string without_enable_if(std::string name) {
  const std::size_t word = name.find("enable_if");
  const std::size_t comma = word == std::string::npos ? word : name.rfind(", ", word);
  if (comma == std::string::npos) {
    return name;
  }
  const std::string_view owner = name.ends_with('>') ? name : split_scope(name).first;
  return owner.size() > word ? name.erase(comma, owner.size() - 1 - comma) : name;
}

} // namespace

Phraser::Phraser(const ChangeSet& changes, const RenderOptions& options, Markup markup)
    : m_changes(changes), m_options(options), m_markup(markup), m_short_names(changes) {}

std::string Phraser::file(std::string_view path) const {
  return code(m_short_names(path));
}

std::string Phraser::url(const Change& change) const {
  const bool gone =
      change.new_url.empty() || (change.change == ChangeType::removed && !change.relation);
  const std::string& site = gone ? m_options.old_url : m_options.new_url;
  const std::string& page = gone ? change.old_url : change.new_url;
  return percent_encoded(page_address(site, page), ":#?=&%+@");
}

std::string Phraser::linked(const std::string& words, const Change& change) const {
  const std::string address = m_markup.is_markdown() ? url(change) : "";
  return address.empty() ? words : "[" + words + "](" + address + ")";
}

std::string Phraser::subject(const Change& change) const {
  if (change.relation) {
    return linked(change.relation == Relation::includes ? file(change.from) : code(change.from),
                  change);
  }
  if (change.grounds && change.grounds->is_named_bare) {
    return linked(code(split_scope(change.name).second), change);
  }
  return linked(change.kind == "page" ? "“" + text(change.name) + "”"
                                      : code(without_enable_if(change.name)),
                change);
}

std::string Phraser::target(const Change& edge) const {
  if (edge.relation != Relation::includes) {
    return code(edge.to);
  }
  if (is_unnamed_include(edge)) {
    return text(edge.detail);
  }
  return edge.external ? code("<" + edge.to + ">") : file(edge.to);
}

std::string Phraser::place(const Row& row) const {
  const Change& first = row.first();
  if (first.relation || is_file(first) || first.file.empty() ||
      any_of(row.changes, [&](const Change* change) { return change->file != first.file; })) {
    return {};
  }
  const int line = new_line_of(first);
  return code(first.file + (line > 0 ? ":" + std::to_string(line) : ""));
}

std::string Phraser::former_name(const Change& change) const {
  return change.kind == "page" ? "“" + text(change.old_name) + "”" : code(change.old_name);
}

std::string Phraser::subjects(const Row& row, std::size_t most_names) const {
  std::vector<std::string> names;
  std::vector<std::string> members;
  std::vector<std::string> owners;
  const std::string_view first_owner = split_scope(row.first().name).first;

  for (const Change* change : row.changes) {
    names.push_back((change->old_name.empty() ? "" : former_name(*change) + " to ") +
                    subject(*change));
    const auto [owner, member] = split_scope(change->name);
    owners.push_back(code(owner));
    if (owner == first_owner) {
      members.push_back(linked(code(member), *change));
    }
  }
  return is_grid(row) && row.first().old_name.empty()
             ? listed(members, most_names) + " of " + listed(owners, most_names)
             : listed(names, most_names);
}

std::string Phraser::edges(const Row& row, std::size_t most_names) const {
  std::vector<std::string> targets;
  for (const Change* edge :
       std::span(row.changes).first(std::min(row.changes.size(), most_names))) {
    targets.push_back(edge->to == edge->from ? "itself" : target(*edge));
  }
  const std::size_t more = row.changes.size() - targets.size();
  return edge_clause(row.first(), subject(row.first()), std::move(targets)) +
         (more == 0 ? "" : ", and " + std::to_string(more) + " more");
}

std::vector<std::string> Phraser::details(const Row& row) const {
  const Change& first = row.first();
  std::vector<std::string> parts;
  // What is said of one file or edge does not hold for the others in its row.
  const bool says_nothing =
      first.relation
          ? is_unnamed_include(first) ||
                any_of(row.changes,
                       [&](const Change* change) { return change->detail != first.detail; })
          : is_file(first) &&
                (row.changes.size() > 1 || !first.confirmed || first.change == ChangeType::renamed);
  for (const Change* change :
       says_nothing ? std::vector<const Change*>() : distinct_by_detail(row)) {
    append(parts,
           clauses_of(*change, m_markup, {!first.old_name.empty(), row.changes.size() > 1, true}));
  }
  if ((is_led_by(first, RuleId::overload_added) || is_led_by(first, RuleId::overload_removed)) &&
      row.changes.size() == 1) {
    std::vector<std::string> overloads;
    for (const std::string_view overload :
         split(first.new_signature.empty() ? first.old_signature : first.new_signature, '\n')) {
      overloads.push_back(code(overload));
    }
    parts.insert(parts.begin(), listed(overloads));
  }
  std::erase(parts, "");
  if (parts.empty() && first.change == ChangeType::changed &&
      !is_led_by(first, RuleId::docs_changed)) {
    std::replace_copy(first.rule.begin(), first.rule.end(),
                      std::back_inserter(parts.emplace_back()), '-', ' ');
  }
  return parts;
}

std::string Phraser::sentence(const Row& row, std::size_t most_names) const {
  const Change& first = row.first();
  std::string words =
      first.relation ? edges(row, most_names) : verb_of(first) + " " + subjects(row, most_names);
  if (is_only_seen(first)) {
    words = subjects(row, most_names) + (row.changes.size() > 1 ? " are " : " is ") +
            words_for_extent(*first.grounds);
  }
  if (const std::vector<std::string> parts = details(row); !parts.empty()) {
    words += ": " + join(parts, "; ");
  }
  if (!first.confirmed) {
    return "Possibly " + words + " (unconfirmed: " + text(first.reason) + ").";
  }
  // An edge's sentence starts with a name, which must keep its case.
  words = first.relation || is_only_seen(first) ? words + (words.ends_with('.') ? "" : ".")
                                                : as_sentence(words);
  // That a removal or a change breaks code goes without saying; that an addition does, does not.
  const Rule* rule = find_rule(first.rule);
  const bool surprises = first.change == ChangeType::added && !first.relation && rule != nullptr &&
                         rule->severity == Severity::breaking;
  return surprises ? words + " " + std::string(rule->why) : words;
}

std::string Phraser::title() const {
  constexpr std::size_t longest = 500;
  return text(headline(m_changes, " → ").substr(0, longest));
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
  std::vector<std::string> shown;
  StringSet seen;
  for (const std::string& item : items) {
    if (seen.insert(item).second && shown.size() < most) {
      shown.push_back(item);
    }
  }
  if (seen.size() > shown.size()) {
    shown.push_back(std::to_string(seen.size() - shown.size()) + " more");
  }
  if (shown.size() < 2) {
    return join(shown, "");
  }
  const std::string last = shown.back();
  shown.pop_back();
  return join(shown, ", ") + " and " + last;
}

} // namespace doxdiff
