#include "compat/rules/refused_headers.hpp"

#include "compat/uses/witness.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// The message of an `#error` that stands under no condition but the include guard.
std::optional<std::string> certain_error_in(std::string_view code) {
  int depth = 0;
  bool is_first = true;
  std::string_view guard;
  for (code = contains(code, "error") ? code : ""; !code.empty();) {
    std::string_view line = trim(take_line(code));
    if (!consume_prefix(line, "#")) {
      continue;
    }
    line = trim(line);
    if (consume_prefix(line, "error") && depth == 0) {
      line = trim(line);
      consume_prefix(line, "\"");
      consume_suffix(line, "\"");
      return std::string(line);
    }
    const bool defines_guard = !guard.empty() && line == "define " + std::string(guard);
    // The guard's own `#else` or `#endif` ends what is certain.
    if (depth == 0 && (line.starts_with("el") || line.starts_with("endif"))) {
      return std::nullopt;
    }
    depth +=
        (line.starts_with("if") ? 1 : 0) - (line.starts_with("endif") || defines_guard ? 1 : 0);
    guard = is_first && consume_prefix(line, "ifndef ") ? line : "";
    is_first = false;
  }
  return std::nullopt;
}

} // namespace

std::vector<Difference> refused_headers(const ApiIndexes& indexes) {
  const Roster& files = indexes.new_.files();
  std::vector<Difference> differences;
  for (const SourceListing& listing : indexes.new_.set().listings) {
    const NodeId file = files.match_of.new_[listing.file];
    const Match& header = files.matches[file];
    const std::optional<std::string> message =
        header.on_both() && files.is_public[file] ? certain_error_in(listing.code) : std::nullopt;
    if (!message) {
      continue;
    }
    const std::vector<SourceListing>& earlier = indexes.old_.set().listings;
    const auto before = std::ranges::find(earlier, header.node.old_, &SourceListing::file);
    if (before != earlier.end() && !certain_error_in(before->code)) {
      Difference difference{.kind = SubjectKind::header, .name = header.name, .file = header.name};
      difference.grounds.findings.add<RuleId::header_made_error>({*message});
      difference.grounds.verdict = {.compatibility = Compatibility::breaks,
                                    .witness = translation_unit(header.name_on(Side::old_), {})};
      differences.push_back(identified(std::move(difference), "error"));
    }
  }
  return differences;
}

} // namespace doxdiff
