#include "model/comparison.hpp"

namespace doxdiff {

Bump needed_bump(const std::vector<Difference>& differences, const Strictness& strictness) {
  Bump needed = Bump::none;
  for (const Difference& difference : differences) {
    const Severity severity = rate(difference.grounds, difference.is_public, strictness).for_users;
    const bool is_api = difference.is_public && !difference.relation &&
                        difference.kind != SubjectKind::source &&
                        difference.kind != SubjectKind::page;
    const bool grows =
        is_api && (difference.change == ChangeType::added ||
                   difference.change == ChangeType::deprecated || severity == Severity::notable);
    if (difference.is_confirmed() && !difference.grounds.is_denied) {
      needed = std::max(needed, severity == Severity::breaking ? Bump::major
                                : grows                        ? Bump::minor
                                                               : Bump::patch);
    }
  }
  return needed;
}

} // namespace doxdiff
