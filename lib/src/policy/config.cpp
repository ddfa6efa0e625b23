#include <doxdiff/config.hpp>

#include "policy/config_reader.hpp"
#include "source/git_repository.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <fmt/ranges.h>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

std::string without_returns(std::string text) {
  std::erase(text, '\r');
  return text;
}

/// Empty where the revision lacks the file.
std::string text_in(const GitRepository& git, const std::string& revision,
                    const std::string& path) {
  const GitRepository::Object file = git.find({revision + ":" + path}).front();
  return file.type == "blob" ? without_returns(decoded(git.run({"cat-file", "blob", file.id})))
                             : "";
}

std::string phrase_for(const ForbiddenInclude& ban) {
  return fmt::format("{} -> {}{}{}{}", fmt::join(ban.from, " "), fmt::join(ban.to, " "),
                     ban.indirect ? " by any chain" : "", ban.except.empty() ? "" : " except ",
                     fmt::join(ban.except, " "));
}

std::string phrase_for(const IncludeBudget& budget) {
  return join(budget.header, " ") +
         (budget.headers ? " " + count_of(*budget.headers, "header") : "") +
         (budget.lines ? " " + count_of(*budget.lines, "line") : "");
}

template <typename Entry>
std::vector<std::string> phrases_for(const std::vector<Entry>& entries) {
  return transformed(entries, [](const Entry& entry) { return phrase_for(entry); });
}

/// The base's entries, and the proposed ones that say something else.
template <typename Entry>
std::vector<Entry> with_more(std::vector<Entry> base, const std::vector<Entry>& proposed) {
  const std::vector<std::string> known = phrases_for(base);
  append(base,
         filtered(proposed, [&](const Entry& entry) { return !has(known, phrase_for(entry)); }));
  return base;
}

/// The settings that can loosen a gate, by their keys, each as a set of phrases.
std::map<std::string, std::vector<std::string>> loosenable_settings(const Config& config) {
  std::map<std::string, std::vector<std::string>> settings{
      {"public", config.public_paths},
      {"include", config.include},
      {"exclude", config.exclude},
      {"fail_on", config.fail_on},
      {"abi", {config.abi ? "true" : ""}},
      {"doxyfile", {fs::path(config.doxyfile).lexically_relative(fs::current_path())}},
      {"[severity]", {}},
      {"layers",
       {join(transformed(config.layers, [](const auto& tier) { return join(tier, " | "); }),
             " > ")}},
      {"[[forbid]]", phrases_for(config.forbidden)},
      {"[[budget]]", phrases_for(config.budgets)},
      {"[[overrule]]", {}},
      {"[verify]", config.verify.defines}};
  for (const auto& [rule, severity] : config.severities) {
    settings["[severity]"].push_back(fmt::format("{} = {}", rule, to_string(severity)));
  }
  for (const auto& [match, severity] : config.overruled) {
    std::vector<std::string> words{match.id,   match.rule, match.name,
                                   match.file, match.from, match.to};
    std::erase(words, "");
    settings["[[overrule]]"].push_back(
        fmt::format("{} as {}", fmt::join(words, " "), severity ? to_string(*severity) : "wrong"));
  }
  append(settings["[verify]"], config.verify.include_paths);
  settings["[verify]"].push_back(config.verify.standard);
  return settings;
}

/// "exclude (adds a, b; drops c)" for each setting that is not the same.
std::vector<std::string> edits_between(const Config& before, const Config& after) {
  const auto lacking = [](std::vector<std::string> values, const std::vector<std::string>& others) {
    std::erase_if(values, [&](const auto& value) { return value.empty() || has(others, value); });
    return values;
  };
  std::vector<std::string> edits;
  auto later = loosenable_settings(after);
  for (const auto& [key, values] : loosenable_settings(before)) {
    std::vector<std::string> parts;
    for (const auto& [verb, some] : {std::pair("adds", lacking(later[key], values)),
                                     std::pair("drops", lacking(values, later[key]))}) {
      if (!some.empty()) {
        parts.push_back(fmt::format("{} {}", verb, fmt::join(some, ", ")));
      }
    }
    if (!parts.empty()) {
      edits.push_back(fmt::format("{} ({})", key, fmt::join(parts, "; ")));
    }
  }
  return edits;
}

Config tightened(Config base, const Config& proposed) {
  base.accepted = proposed.accepted;
  base.abi = base.abi || proposed.abi;
  append(base.fail_on, proposed.fail_on);
  sort_unique(base.fail_on);
  base.forbidden = with_more(std::move(base.forbidden), proposed.forbidden);
  base.budgets = with_more(std::move(base.budgets), proposed.budgets);
  if (base.layers.empty()) {
    base.layers = proposed.layers;
    base.layers_line = proposed.layers_line;
  }
  for (const auto& [rule, severity] : proposed.severities) {
    const Severity* given = lookup(base.severities, rule);
    if (severity > (given != nullptr ? *given : find_rule(rule)->severity)) {
      base.severities[rule] = severity;
    }
  }
  base.held_back = edits_between(base, proposed);
  return base;
}

/// Between a release and today, an edit that the main branch has was reviewed when it was merged.
bool is_merged_since_release(const GitRepository& git, const std::string& old_revision,
                             const std::string& path, const std::string& text) {
  return !git.tree_of("refs/tags/" + old_revision).empty() &&
         any_of(std::array{"refs/remotes/origin/main", "refs/remotes/origin/master"},
                [&](const char* branch) {
                  return !git.tree_of(branch).empty() && text_in(git, branch, path) == text;
                });
}

} // namespace

Config read_config(const std::string& path) {
  return parse_config(read_text_file(path), path);
}

std::vector<std::string> ruled_paths(const Config& config) {
  std::vector<std::string> globs;
  for (const std::vector<std::string>& tier : config.layers) {
    append(globs, tier);
  }
  for (const ForbiddenInclude& ban : config.forbidden) {
    append(globs, ban.from);
  }
  return globs;
}

Config config_for_gate(const std::string& path, const std::string& old_revision,
                       const std::string& new_revision, const std::string& repository) {
  std::error_code ignored;
  const std::string on_disk =
      fs::exists(path, ignored) ? without_returns(read_text_file(path)) : "";
  const GitRepository git(repository);
  const fs::path whole = fs::absolute(path);
  const std::string in_tree =
      (fs::weakly_canonical(whole.parent_path()) / whole.filename()).lexically_relative(git.top());
  const bool is_work_tree = new_revision == "." || new_revision == "./";
  // "v1:include" is a part of the revision v1.
  const std::string old_name = old_revision.substr(0, old_revision.find(':'));
  const std::string new_name = new_revision.substr(0, new_revision.find(':'));
  if (in_tree.starts_with("../") || git.tree_of(old_name).empty() ||
      (!is_work_tree && git.tree_of(new_name).empty())) {
    return parse_config(on_disk, path);
  }
  const std::string before = text_in(git, old_name, in_tree);
  const bool is_tracked =
      !before.empty() || !git.ask({"ls-files", ":(top,literal)" + in_tree}).empty();
  const std::string in_work_tree = is_tracked ? on_disk : before;
  const std::string after = is_work_tree ? in_work_tree : text_in(git, new_name, in_tree);
  // A file that neither side has is the user's own.
  const bool is_of_neither = on_disk != before && on_disk != after;
  Config base{.file = path};
  try {
    base = parse_config(before, path);
  } catch (const Error&) {
    // The edit may be the one that mends the file.
    base = {.file = path};
  }
  const bool counts_as_it_is =
      before == after || is_of_neither || is_merged_since_release(git, old_name, in_tree, after);
  Config config =
      counts_as_it_is ? parse_config(on_disk, path) : tightened(base, parse_config(after, path));
  const auto match_of = [](const Acceptance& entry) {
    return std::tie(entry.id, entry.rule, entry.name, entry.file, entry.from, entry.to);
  };
  for (Acceptance& entry : config.accepted) {
    entry.is_merged = any_of(
        base.accepted, [&](const Acceptance& old) { return match_of(old) == match_of(entry); });
  }
  return config;
}

} // namespace doxdiff
