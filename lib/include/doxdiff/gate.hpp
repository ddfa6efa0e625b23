#pragma once

#include <doxdiff/change_set.hpp>

#include <string>
#include <vector>

namespace doxdiff {

/// Throws Error unless each condition is "any", "breaking" or a rule's id.
void check_conditions(const std::vector<std::string>& conditions);

/// Throws Error where the sets hold nothing in common that could meet the conditions, so that to
/// pass would prove nothing.
void require_something_compared(const ChangeSet& changes,
                                const std::vector<std::string>& conditions);

/// The confirmed changes, not accepted, that meet one of the conditions.
std::vector<const Change*> failing_changes(const ChangeSet& changes,
                                           const std::vector<std::string>& conditions);

/// How many lost addresses and broken links, not accepted, the conditions name. Only "address-lost"
/// and "link-broken" do.
std::size_t count_failing_addresses(const ChangeSet& changes,
                                    const std::vector<std::string>& conditions);

/// Throws Error, naming the set and the first few, unless each of its public declarations could be
/// read from the docs or from a source listing. With no public paths, every header is public.
void require_readable_api(const DocSet& set, const std::vector<std::string>& public_paths = {});

} // namespace doxdiff
