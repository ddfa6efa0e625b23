#include "diff/evidence/unread_changes.hpp"

namespace doxdiff {
namespace {

/// Docs alone say nothing of the files that they leave out.
bool knows_its_source(const Account& account) {
  return account.is_source || any_of(account.passed_over, [](const PassedOver& file) {
           return file.reason == Omission::docs_taken;
         });
}

} // namespace

std::vector<PassedOver> find_unread_changes(const Sets& sets) {
  std::map<std::string_view, const PassedOver*> found;
  for (const Side side : both_sides) {
    const Account& theirs = sets[other(side)]->account;
    for (const PassedOver& file : sets[side]->account.passed_over) {
      const PassedOver* counterpart = theirs.covering(file.path);
      const bool is_same = counterpart != nullptr && counterpart->digest == file.digest;
      if (!file.digest.empty() && !is_same && knows_its_source(theirs)) {
        found[file.path] = &file;
      }
    }
  }
  return transformed(found, [&](const auto& entry) { return *entry.second; });
}

} // namespace doxdiff
