#include "diff/evidence/prose_judge.hpp"

#include "diff/evidence/coverage.hpp"
#include "diff/prose/prose.hpp"

namespace doxdiff {

Verdict judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text) {
  if (!parsers_differ(sets)) {
    return {};
  }
  return letters_of(old_text) == letters_of(new_text)
             ? Verdict::not_compared()
             : Verdict::unknown(Doubt::about(Doubt::Topic::comments));
}

Verdict judge_missing_page(const Sets& sets) {
  if (!share_notation(sets)) {
    return Verdict::not_compared();
  }
  return parsers_differ(sets) ? Verdict::unknown(Doubt::about(Doubt::Topic::markdown_pages))
                              : Verdict();
}

} // namespace doxdiff
