#include "report/inspect/explain_change.hpp"

#include "model/signature.hpp"
#include "publish/markdown.hpp"
#include "report/wording/phraser.hpp"
#include "support/text.hpp"

namespace doxdiff {

std::string change_text(const ChangeSet& changes, const Change& change, Format format) {
  const RenderOptions options;
  const Phraser phraser(changes, options,
                        format == Format::text ? Markup::plain : Markup::markdown);
  std::string text = phraser.sentence(change) +
                     "\n\n- severity: " + std::string(to_string(change.severity)) + "\n";
  const auto add = [&](const std::string& label, const std::string& value) {
    text += value.empty() ? "" : "- " + label + ": " + value + "\n";
  };
  add("declared in", phraser.place({{&change}}));
  for (const std::string_view signature : split(change.old_signature, '\n')) {
    add("old", phraser.code(signature));
  }
  for (const std::string_view signature : split(change.new_signature, '\n')) {
    add("new", phraser.code(signature));
  }
  std::vector<std::string> rules{change.rule};
  append(rules, std::vector(change.other_rules));
  for (const std::string& rule : rules) {
    add(rule, find_rule(rule) == nullptr ? "" : std::string(find_rule(rule)->why));
  }
  if (!change.witness.empty()) {
    text += change.verified
                ? "\nA compiler took this with the old headers, and refused it with the new:\n\n"
                : "\nThis use shows the break; --verify puts it to a compiler:\n\n";
    text += indented_code(change.witness);
  }
  return text;
}

} // namespace doxdiff
