#include "report/wording/phraser.hpp"

#include "cxx/names.hpp"
#include "model/change.hpp"
#include "model/symbol.hpp"
#include "report/links.hpp"
#include "report/wording/markdown.hpp"
#include "report/wording/summaries.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

bool is_unnamed(const Change& edge) {
  return edge.external && edge.to.starts_with('(');
}

std::string verb_of(const Change& change) {
  const bool moved = change.change == ChangeType::renamed && is_file(change);
  const std::string verb = moved ? "moved" : std::string(to_string(change.change));
  if (change.rule == "docs-changed") {
    return verb + " the documentation of";
  }
  return change.kind == "page" ? verb + " the page" : verb;
}

} // namespace

Phraser::Phraser(const ChangeSet& changes, const RenderOptions& options, Markup markup)
    : m_changes(changes), m_options(options), m_markup(markup), m_short_names(changes) {}

std::string Phraser::text(std::string_view words) const {
  return m_markup == Markup::markdown ? markdown_text(words) : std::string(words);
}

std::string Phraser::code(std::string_view words) const {
  return m_markup == Markup::markdown ? markdown_code(words) : std::string(words);
}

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
  const std::string address = m_markup == Markup::markdown ? url(change) : "";
  return address.empty() ? words : "[" + words + "](" + address + ")";
}

std::string Phraser::subject(const Change& change) const {
  if (change.relation) {
    return linked(change.relation == Relation::includes ? file(change.from) : code(change.from),
                  change);
  }
  return linked(change.kind == "page" ? "“" + text(change.name) + "”" : code(change.name), change);
}

std::string Phraser::target(const Change& edge) const {
  if (edge.relation != Relation::includes) {
    return code(edge.to);
  }
  if (is_unnamed(edge)) {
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

std::string Phraser::subjects(const Row& row, std::size_t most_names) const {
  std::vector<std::string> names;
  std::vector<std::string> members;
  std::vector<std::string> owners;
  const std::string_view first_owner = split_scope(row.first().name).first;
  // A row spans several classes only where each changed in the same members.
  bool is_grid = false;
  for (const Change* change : row.changes) {
    names.push_back((change->old_name.empty() ? "" : code(change->old_name) + " to ") +
                    subject(*change));
    const auto [owner, member] = split_scope(change->name);
    owners.push_back(code(owner));
    if (owner == first_owner) {
      members.push_back(linked(code(member), *change));
    }
    is_grid = is_grid || (owner != first_owner && is_one_of(change->kind, {"method", "field"}));
  }
  return is_grid && row.first().old_name.empty()
             ? listed(members, most_names) + " of " + listed(owners, most_names)
             : listed(names, most_names);
}

std::string Phraser::edge_clause(const Row& row, std::size_t most_names) const {
  // The shared wording is given ends that are marked up already.
  std::vector<Change> marked(std::min(row.changes.size(), most_names));
  Row shown;
  for (std::size_t i = 0; i < marked.size(); ++i) {
    const Change& edge = *row.changes[i];
    marked[i].change = edge.change;
    marked[i].relation = edge.relation;
    marked[i].from = subject(edge);
    marked[i].to = edge.to == edge.from ? marked[i].from : target(edge);
    shown.changes.push_back(&marked[i]);
  }
  const std::size_t more = row.changes.size() - marked.size();
  return edge_sentence(shown, ShortNames(ChangeSet())) +
         (more == 0 ? "" : ", and " + std::to_string(more) + " more");
}

/// The two halves of "returns A, was B" and "A -> B" are source code.
std::string Phraser::detail(std::string_view part) const {
  if (m_markup == Markup::plain) {
    return std::string(part);
  }
  if (part == "public -> private") {
    return "public → private";
  }
  for (const std::string_view lead : {"returns ", "now in ", "now "}) {
    const std::string_view was = lead == "now in " ? ", was in " : ", was ";
    if (const std::size_t at = part.find(was);
        part.starts_with(lead) && at != std::string_view::npos && at > lead.size()) {
      return std::string(lead) + code(part.substr(lead.size(), at - lead.size())) +
             std::string(was) + code(part.substr(at + was.size()));
    }
  }
  if (std::string_view base = part; consume_prefix(base, "new base ")) {
    return "new base " + code(base);
  }
  const std::vector<std::string_view> words = split(part, ' ');
  if (part.starts_with("included by ")) {
    std::vector<std::string> marked;
    for (std::string_view word : words) {
      const char* comma = consume_suffix(word, ",") ? "," : "";
      marked.push_back((contains(word, ".") ? code(word) : text(word)) + comma);
    }
    return join(marked, " ");
  }
  return words.size() == 3 && words[1] == "->" ? code(words[0]) + " → " + code(words[2])
                                               : text(part);
}

std::vector<std::string> Phraser::details(const Row& row) const {
  const Change& first = row.first();
  std::vector<std::string> parts;
  // What is said of one file or edge does not hold for the others in its row.
  const bool says_nothing =
      first.relation
          ? is_unnamed(first) ||
                any_of(row.changes,
                       [&](const Change* change) { return change->detail != first.detail; })
          : is_file(first) &&
                (row.changes.size() > 1 || !first.confirmed || first.change == ChangeType::renamed);
  const std::string all = says_nothing ? "" : details_of(row);
  for (std::size_t from = 0; from < all.size();) {
    const std::size_t end = std::min(all.find("; ", from), all.size());
    const std::string_view part = std::string_view(all).substr(from, end - from);
    if (first.old_name.empty() || !part.starts_with("was ")) {
      parts.push_back(detail(part) +
                      (row.changes.size() > 1 && part.ends_with(" overloads") ? " each" : ""));
    }
    from = end + 2;
  }
  if (first.rule.starts_with("overload-") && row.changes.size() == 1) {
    std::vector<std::string> overloads;
    for (const std::string_view overload :
         split(first.new_signature.empty() ? first.old_signature : first.new_signature, '\n')) {
      overloads.push_back(code(overload));
    }
    parts.insert(parts.begin(), listed(overloads));
  }
  std::erase(parts, "");
  if (parts.empty() && first.change == ChangeType::changed && first.rule != "docs-changed") {
    std::replace_copy(first.rule.begin(), first.rule.end(),
                      std::back_inserter(parts.emplace_back()), '-', ' ');
  }
  return parts;
}

std::string Phraser::sentence(const Row& row, std::size_t most_names) const {
  const Change& first = row.first();
  std::string words = first.relation ? edge_clause(row, most_names)
                                     : verb_of(first) + " " + subjects(row, most_names);
  if (const std::vector<std::string> parts = details(row); !parts.empty()) {
    words += ": " + join(parts, "; ");
  }
  if (!first.confirmed) {
    return "Possibly " + words + " (unconfirmed: " + text(first.reason) + ").";
  }
  // An edge's sentence starts with a name, which must keep its case.
  words = first.relation ? words + (words.ends_with('.') ? "" : ".") : as_sentence(words);
  // That a removal or a change breaks code goes without saying; that an addition does, does not.
  const Rule* rule = find_rule(first.rule);
  const bool surprises = first.change == ChangeType::added && !first.relation && rule != nullptr &&
                         rule->severity == Severity::breaking;
  return surprises ? words + " " + std::string(rule->why) : words;
}

std::string Phraser::title() const {
  constexpr std::size_t longest = 500;
  std::string line = headline(m_changes).substr(0, longest);
  if (const std::size_t arrow = line.find(" -> "); arrow != std::string::npos) {
    line.replace(arrow, 4, " → ");
  }
  return text(line);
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
