#include "diff/evidence/include_judge.hpp"

#include "cxx/scan/lexer.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <set>

namespace doxdiff {
namespace {

/// Each such `#include` with the conditions around it.
std::set<std::string> includes_named(const Snapshot& set, NodeId file, std::string_view name) {
  const auto listing = std::ranges::find_if(
      set.listings, [&](const SourceListing& entry) { return entry.file == file; });
  const LexedCode code =
      lex(listing == set.listings.end() ? std::string_view() : listing->code, Lexing::directives);
  std::set<std::string> found;
  for (const Directive& directive : code.directives) {
    std::string text = directive.kind == Directive::Kind::include ? included_path(directive) : "";
    if (!text.empty() && base_name(text) == name &&
        code.regions[directive.region].taken != Region::Taken::never) {
      for (std::uint32_t region = directive.region; region != 0;
           region = code.regions[region].parent) {
        text += join(code.regions[region].terms, "&&");
      }
      found.insert(without_spaces(text));
    }
  }
  return found;
}

} // namespace

bool lists_same_include(const Sets& sets, const Both<NodeId>& files, std::string_view name) {
  const std::set<std::string> before = includes_named(*sets.old_, files.old_, name);
  return !before.empty() && before == includes_named(*sets.new_, files.new_, name);
}

bool UnseenIncludes::has(NodeId file, std::string_view target) const {
  if (!m_includes && !includes_named(m_set, file, base_name(target)).empty()) {
    m_includes = conditional_includes(m_set);
  }
  if (!m_includes) {
    return false;
  }
  const auto [first, last] = m_includes->equal_range(file);
  return std::any_of(first, last, [&](const auto& entry) {
    return entry.second.path == target || any_of(entry.second.files, [&](NodeId own) {
             return path_ends_with(m_set.files()[own].name, target) ||
                    path_ends_with(target, m_set.files()[own].name);
           });
  });
}

} // namespace doxdiff
