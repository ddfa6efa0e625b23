#include "diff/evidence/prose_judge.hpp"

#include "diff/comparable/coverage.hpp"
#include "diff/comparable/prose.hpp"

namespace doxdiff {

Evidence judge_prose(const Sets& sets, std::string_view old_text, std::string_view new_text) {
  if (!parsers_differ(sets)) {
    return {};
  }
  return letters_of(old_text) == letters_of(new_text)
             ? Evidence::not_compared()
             : Evidence::unknown(Doubt::about(Doubt::Topic::comments));
}

Evidence judge_missing_page(const Sets& sets) {
  if (!share_notation(sets)) {
    return Evidence::not_compared();
  }
  return parsers_differ(sets) ? Evidence::unknown(Doubt::about(Doubt::Topic::markdown_pages))
                              : Evidence();
}

} // namespace doxdiff
