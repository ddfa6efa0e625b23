#include "diff/changes.hpp"

#include "model/change.hpp"
#include "support/containers.hpp"

#include <stdexcept>
#include <tuple>

namespace doxdiff {

void add_rule(Change& change, std::string_view rule) {
  const Rule* found = find_rule(rule);
  if (found == nullptr) {
    throw std::logic_error("the table of rules lacks " + std::string(rule));
  }
  if (has_rule(change, rule)) {
    return;
  }
  std::string id(rule);
  if (change.rule.empty() || found->severity > find_rule(change.rule)->severity) {
    std::swap(change.rule, id);
    change.severity = found->severity;
  }
  if (!id.empty()) {
    change.other_rules.push_back(std::move(id));
  }
}

Bump needed_bump(const std::vector<Change>& changes) {
  Bump needed = Bump::none;
  for (const Change& change : changes) {
    const bool grows =
        change.is_public && !change.relation && !is_one_of(change.kind, {"source", "page"}) &&
        (change.change == ChangeType::added || change.change == ChangeType::deprecated ||
         change.severity == Severity::notable);
    if (change.confirmed) {
      needed = std::max(needed, change.severity == Severity::breaking ? Bump::major
                                : grows                               ? Bump::minor
                                                                      : Bump::patch);
    }
  }
  return needed;
}

void sort_changes(std::vector<Change>& changes) {
  const auto key = [](const Change& change) {
    return std::tuple(!change.confirmed, -static_cast<int>(change.severity), change.relation,
                      std::string_view(change.name), std::string_view(change.from),
                      std::string_view(change.to), std::string_view(change.id));
  };
  std::stable_sort(changes.begin(), changes.end(),
                   [&](const Change& a, const Change& b) { return key(a) < key(b); });
}

} // namespace doxdiff
