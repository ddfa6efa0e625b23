#include "report/notes/addition_entries.hpp"

#include "cxx/names.hpp"
#include "digest/features.hpp"
#include "digest/news.hpp"
#include "model/change.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Additions = std::vector<const Change*>;

/// Fewer are named in full, with their parameters where those matter.
constexpr std::size_t fewest_folded = 5;

bool is_operator(const Change* change) {
  return split_scope(change->name).second.starts_with("operator");
}

bool is_overload(const Change* change) {
  return has_rule(*change, RuleId::overload_added) && !is_operator(change);
}

bool is_member(const Change& change) {
  return is_one_of(change.kind, {"method", "field", "constructor", "enumerator"}) &&
         !change.grounds->is_named_bare && !contains(change.name, "enable_if");
}

/// The class of a member, else the header.
std::string_view home_of(const Change& change) {
  return is_member(change) ? split_scope(change.name).first
         : is_file(change) ? std::string_view()
                           : change.file;
}

/// What the values of one enum share, or the macros that start with the same two words. Else empty.
std::string_view family_of(const Change& change) {
  if (change.kind == "enumerator") {
    return split_scope(change.name).first;
  }
  const std::size_t end = change.name.find('_', change.name.find('_') + 1);
  return change.kind == "macro" && end != std::string::npos
             ? std::string_view(change.name).substr(0, end)
             : std::string_view();
}

std::size_t count_of_forms(const Additions& changes) {
  std::size_t count = 0;
  for (const Change* change : changes) {
    count += std::max<std::size_t>(change->grounds->calls.forms.new_.size(), 1);
  }
  return count;
}

/// "In `Canvas`: `clear` and `fill`; new overloads of `draw`; operators `+` and `-`."
std::string folded_sentence(const Additions& changes, std::string_view home,
                            const Phraser& phraser) {
  std::array<std::vector<std::string>, 3> names;
  for (const Change* change : changes) {
    std::string_view leaf = split_scope(change->name).second;
    const bool is_sign =
        is_operator(change) && !contains(leaf, " ") && consume_prefix(leaf, "operator");
    const std::size_t kind = is_sign ? 2 : static_cast<std::size_t>(is_overload(change));
    names.at(kind).push_back(is_sign || is_member(*change)
                                 ? phraser.linked(phraser.code(leaf), *change)
                                 : phraser.subject(*change));
  }
  std::vector<std::string> parts;
  const std::array leads{"", "new overloads of ", "operators "};
  for (std::size_t kind = 0; kind < names.size(); ++kind) {
    if (!names.at(kind).empty()) {
      parts.push_back(leads.at(kind) + listed(names.at(kind)));
    }
  }
  return "In " + phraser.code(home) + ": " + join(parts, "; ") + ".";
}

} // namespace

bool is_described(const Change& change) {
  return change.change == ChangeType::added && !change.relation &&
         change.severity != Severity::breaking && !first_sentence(change).empty();
}

std::vector<NoteEntry> addition_entries(Additions added, const BulletWriter& writer,
                                        bool lists_all) {
  constexpr std::size_t most_described = 30;
  std::ranges::stable_sort(added, [](const Change* a, const Change* b) {
    const auto rank_of = [](const Change* one) {
      return std::pair(one->grounds->references, one->kind != "macro");
    };
    return rank_of(a) != rank_of(b) ? rank_of(a) > rank_of(b) : is_told_before(*a, *b);
  });
  std::map<std::string_view, Additions> families;
  for (const Change* change : lists_all ? Additions() : added) {
    families[family_of(*change)].push_back(change);
  }
  std::erase_if(families, [](const auto& family) {
    return family.first.empty() || family.second.size() < fewest_folded;
  });
  std::erase_if(added, [&](const Change* change) { return families.contains(family_of(*change)); });
  // An overload's description is mostly that of its namesakes.
  const auto deserves_line = [&](const Change* change) {
    return is_described(*change) && (lists_all || added.size() < fewest_folded ||
                                     !(is_overload(change) || is_operator(change)));
  };
  // A short tail is not worth folding.
  const bool has_tail = !lists_all && 2 * count_if(added, deserves_line) > 3 * most_described;
  std::vector<NoteEntry> entries;
  std::map<std::string_view, Additions> by_home;
  for (const Change* change : added) {
    if (deserves_line(change) && !(has_tail && entries.size() >= most_described)) {
      entries.push_back({writer.sentence(Row{{change}}, Section::added), {change}});
    } else {
      by_home[home_of(*change)].push_back(change);
    }
  }
  std::vector<NoteEntry> tail;
  tail.reserve(families.size());
  for (const auto& [family, own] : families) {
    tail.push_back({is_member(*own.front()) ? folded_sentence(own, family, writer.phraser())
                                            : listed(writer.names(own)) + ".",
                    own});
  }
  Additions strays;
  for (auto& [home, own] : by_home) {
    std::ranges::stable_sort(own, {}, &Change::name);
    if (!home.empty() && !lists_all && count_of_forms(own) >= fewest_folded) {
      tail.push_back({folded_sentence(own, home, writer.phraser()), own});
    } else {
      append(strays, own);
    }
  }
  std::ranges::stable_sort(tail, std::greater(),
                           [](const NoteEntry& entry) { return importance_of(entry.changes); });
  if (!strays.empty()) {
    std::ranges::stable_sort(
        strays, [](const Change* a, const Change* b) { return is_told_before(*a, *b); });
    const char* lead = entries.empty() && tail.empty() ? "" : "Also ";
    tail.push_back({lead + listed(writer.names(strays)) + ".", strays});
  }
  append(entries, std::move(tail));
  return entries;
}

} // namespace doxdiff
