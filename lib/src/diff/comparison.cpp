#include "diff/comparison.hpp"

#include "model/lineage.hpp"
#include "support/text.hpp"

namespace doxdiff {

Change& Comparison::add(Change change, std::string_view distinction) {
  constexpr std::size_t id_length = 12;
  const std::string relation(change.relation ? to_string(*change.relation) : "");
  change.id = md5_hex(join(std::array<std::string_view, 7>{to_string(change.change), change.kind,
                                                           change.name, relation, change.from,
                                                           change.to, distinction},
                           "\n"))
                  .substr(0, id_length);
  return result.changes.emplace_back(std::move(change));
}

bool Comparison::is_public(Domain domain, NodeId match) const {
  return domain == Domain::file ? public_files[match]
                                : !is_internal_name(aligned(domain).matches[match].name);
}

void Comparison::note(std::string code, std::string message) {
  Diagnostic diagnostic{Diagnostic::Level::note, std::move(code), {}, std::move(message)};
  if (!has(result.diagnostics, diagnostic)) {
    result.diagnostics.push_back(std::move(diagnostic));
  }
}

std::string Comparison::version_doubt(std::string_view subject) const {
  return "the two sides come from different Doxygen versions (" + doxygen_of(*sets.old_) + " and " +
         doxygen_of(*sets.new_) + "), which disagree on " + std::string(subject);
}

void apply_verdict(Change& change, const Verdict& verdict) {
  change.confirmed = verdict.is_absent();
  change.reason = verdict.reason;
}

bool is_internal_name(std::string_view name) {
  return any_of(split(name.substr(0, name.find('<')), ':'), [](std::string_view part) {
    return is_one_of(part, {"detail", "details", "internal", "__detail", "__internal"});
  });
}

} // namespace doxdiff
