#include "commands.hpp"

#include "console.hpp"
#include "sets.hpp"

#include <doxdiff/change_graph.hpp>
#include <doxdiff/check.hpp>
#include <doxdiff/error.hpp>
#include <doxdiff/gate.hpp>
#include <doxdiff/history.hpp>
#include <doxdiff/review.hpp>

#include <spdlog/spdlog.h>

#include <doxdiff/notes.hpp>
#include <doxdiff/snapshot_file.hpp>
#include <doxdiff/starter_config.hpp>
#include <doxdiff/url.hpp>
#include <filesystem>

namespace doxdiff::app {
namespace {

void refuse_to_overwrite_input(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.sets;
  inputs.insert(inputs.end(),
                {arguments.config_file, arguments.doxyfile, arguments.notes.template_file});
  const auto refuse = [&](const std::string& option, const std::string& output) {
    for (const std::string& input : inputs) {
      if (std::error_code ignored; std::filesystem::equivalent(input, output, ignored)) {
        throw Error(option + " " + output + " is an input, and inputs are never written to");
      }
    }
  };
  refuse("--update", arguments.changelog);
  inputs.push_back(arguments.changelog);
  // Pages that lead on are written beside the new site's, and replace none of them.
  if (arguments.command == Command::redirects && !arguments.redirect_format &&
      arguments.sets.size() > 1) {
    inputs.erase(inputs.begin() + 1);
  }
  refuse("-o", arguments.output);
}

DocSet load_one(const Arguments& arguments) {
  // The configuration bears only on source, and on what is public.
  std::error_code ignored;
  const bool is_one_file = std::filesystem::is_regular_file(arguments.sets.at(0), ignored);
  const bool needs_config = !is_one_file || arguments.strict_api || !arguments.config_file.empty();
  return load_sets(arguments.sets, arguments, needs_config ? config_of(arguments) : Config())
      .front();
}

void run_init() {
  const std::string config = starter_config(".");
  // The "x" refuses a file that exists.
  std::FILE* file = std::fopen(usual_config_file, "wx");
  const bool is_written = file != nullptr && std::fputs(config.c_str(), file) >= 0;
  if (file == nullptr || std::fclose(file) != 0 || !is_written) {
    throw Error(std::string(usual_config_file) +
                (errno == EEXIST ? " exists, and is left as it is"
                                 : ": " + std::generic_category().message(errno)));
  }
  spdlog::info("wrote {}", usual_config_file);
}

void deliver_notes(const Arguments& arguments, const ChangeSet& changes) {
  const std::string notes = render_notes(changes, arguments.notes, arguments.render);
  if (!arguments.changelog.empty()) {
    const std::string release = release_name(changes, arguments.notes);
    const bool changed = update_changelog(arguments.changelog, release, notes);
    spdlog::info("{}: the notes for {} {}", arguments.changelog, release,
                 changed ? "were written" : "are up to date");
  }
  if (arguments.changelog.empty() || !arguments.output.empty()) {
    deliver(arguments, notes);
  }
}

/// Whether the report itself puts the warnings where the log would.
bool reader_sees_warnings(const Arguments& arguments) {
  const bool has_them = (arguments.command == Command::diff && arguments.format != Format::html) ||
                        arguments.command == Command::review || arguments.command == Command::docs;
  const bool is_for_people =
      arguments.format == Format::text || arguments.format == Format::markdown;
  return has_them && (arguments.output.empty() || arguments.output == "-") &&
         (is_for_people || logs_beside_results());
}

void log_how_to_accept(const std::vector<const Change*>& tripping, const Config& config) {
  constexpr std::size_t most = 5;
  std::string entries;
  for (std::size_t i = 0; i < std::min(tripping.size(), most); ++i) {
    entries += "\n\n[[accept]]\nid = \"" + tripping[i]->id + "\"  # " + tripping[i]->rule +
               "\nreason = \"why it is meant\"";
  }
  if (!entries.empty()) {
    spdlog::info("to accept {}, add this to {}:{}",
                 tripping.size() > most ? "the first " + std::to_string(most)
                 : tripping.size() > 1  ? "them"
                                        : "it",
                 config.file.empty() ? usual_config_file : config.file, entries);
  }
}

ExitCode run_comparison(Arguments arguments) {
  check_conditions(arguments.fail_on);
  const std::vector<std::string> locations = both_locations(arguments);
  const Config config = config_of(arguments, locations);
  // Static, so that nothing is spent on freeing them just before the program ends.
  static const std::vector<DocSet> sets = load_sets(locations, arguments, config);
  const DocSet& old_set = sets.at(0);
  const DocSet& new_set = sets.at(1);
  RenderOptions& links = arguments.render;
  links.old_url = links.old_url.empty() ? old_set.summary().url : links.old_url;
  links.new_url = links.new_url.empty() ? new_set.summary().url : links.new_url;
  // The build here tells of the sets only where they are the project's own: a revision, or a folder
  // within it.
  const std::filesystem::path later = locations.at(1);
  const bool is_own = later.is_relative() && !later.string().starts_with("..");
  arguments.compare.project_folders = {later};
  if (is_own && origin_of(later).empty()) {
    arguments.compare.project_folders.push_back(arguments.load.repository);
  }
  static const ChangeSet all = compare(old_set, new_set, arguments.compare, config);
  static const ChangeSet of_docs =
      arguments.command == Command::docs ? documentation_changes(all) : ChangeSet();
  const ChangeSet& changes = arguments.command == Command::docs ? of_docs : all;
  // The configuration's gate is for checks; the notes of a breaking release are no failure.
  const bool own_gate = !arguments.fail_on.empty() || arguments.command == Command::notes ||
                        arguments.command == Command::explain ||
                        arguments.command == Command::graph;
  const std::vector<std::string>& conditions = own_gate ? arguments.fail_on : config.fail_on;
  require_something_compared(all, conditions);
  if (arguments.command == Command::notes) {
    deliver_notes(arguments, changes);
  } else if (arguments.command == Command::docs) {
    deliver(arguments, render_docs(changes, arguments.format, arguments.render));
  } else if (arguments.command == Command::review) {
    deliver(arguments, render_review(changes, arguments.render));
  } else if (arguments.command == Command::explain) {
    deliver(arguments, explain_change(changes, arguments.rule, arguments.format));
  } else if (arguments.command == Command::graph && arguments.render.layout) {
    if (arguments.format != Format::svg) {
      throw Error("--format: a layout can be drawn as svg only");
    }
    deliver(arguments, render_layout_overlay(changes, arguments.change));
  } else if (arguments.command == Command::graph) {
    deliver(arguments, render_change_graph(changes, arguments.change, arguments.format));
  } else {
    deliver(arguments, render(changes, arguments.format, arguments.render));
  }
  if (!reader_sees_warnings(arguments)) {
    log_warnings(changes.diagnostics);
  }
  const std::vector<const Change*> tripping = failing_changes(changes, conditions);
  const std::size_t failing = tripping.size() + count_failing_addresses(changes, conditions);
  if (failing > 0) {
    spdlog::info("{} tripped by {} of the changes",
                 own_gate ? "--fail-on" : "fail_on in " + config.file, failing);
    log_how_to_accept(tripping, config);
  }
  return failing == 0 ? exit_compared : exit_gate_tripped;
}

/// What is about to be replaced is carried on too, so that no earlier redirect is lost by default.
std::vector<Redirects> earlier_redirects(const Arguments& arguments) {
  std::vector<std::string> files = arguments.earlier_redirects;
  const std::string replaced =
      arguments.redirect_format ? arguments.output : redirect_script_in(arguments.output);
  if (std::error_code ignored; std::filesystem::is_regular_file(replaced, ignored)) {
    files.push_back(replaced);
  }
  std::vector<Redirects> earlier;
  earlier.reserve(files.size());
  for (const std::string& file : files) {
    earlier.push_back(read_redirects(file, arguments.base));
  }
  return earlier;
}

void run_redirects(const Arguments& arguments) {
  const std::optional<RedirectFormat>& format = arguments.redirect_format;
  if (!format && (arguments.output.empty() || arguments.output == "-")) {
    throw Error("--format static writes a folder; name it with -o");
  }
  const std::vector<Redirects> earlier = earlier_redirects(arguments);
  const std::vector<DocSet> sets = load_sets(both_locations(arguments), arguments, Config());
  const Redirects plan = plan_redirects(sets.at(0), sets.at(1), earlier, arguments.load.jobs);
  if (format) {
    deliver(arguments, render_redirects(plan, *format, arguments.base));
  } else {
    log_warnings(write_redirect_pages(plan, arguments.output));
  }
  log_warnings(plan.diagnostics);
  for (const Diagnostic& note : plan.diagnostics) {
    if (note.code == "redirects" && note.level != Diagnostic::Level::warning) {
      spdlog::info("{}", note.message);
    }
  }
  const auto anchors = std::ranges::count_if(
      plan.targets, [](const auto& entry) { return entry.first.find('#') != std::string::npos; });
  if (anchors > 0) {
    const bool has_script = format.value_or(RedirectFormat::script) == RedirectFormat::script;
    spdlog::info("{} of the redirects are of anchors, and need {}<script "
                 "src=\"$relpath^doxdiff-redirects.js\"></script> in Doxygen's HTML_HEADER",
                 anchors, has_script ? "" : "--format script, and ");
  }
}

void run_history(const Arguments& arguments) {
  const Config config = config_of(arguments);
  const bool is_site = arguments.sets.size() == 1 && arguments.doxyfile.empty();
  const std::vector<std::string> locations =
      is_site ? find_versions(arguments.sets.front(), arguments.load) : arguments.sets;
  std::vector<DocSet> sets = load_sets(locations, arguments, config);
  const History history = trace_history(std::move(sets), arguments.compare, config);
  deliver(arguments, render_history(history, arguments.name, arguments.format, arguments.render));
  const bool steps_show_theirs =
      arguments.format == Format::text && arguments.name.empty() && arguments.output.empty();
  log_warnings(steps_show_theirs ? history.diagnostics : all_diagnostics(history));
}

ExitCode run_check(const Arguments& arguments) {
  const Config config = config_of(arguments);
  const CheckResult result = check(load_sets(arguments.sets, arguments, config).front(), config);
  deliver(arguments, render_check(result, arguments.format, arguments.render));
  if (arguments.format == Format::json || !arguments.output.empty()) {
    log_warnings(result.diagnostics);
  }
  const bool is_clean = std::ranges::all_of(
      result.violations, [](const Violation& violation) { return violation.accepted.has_value(); });
  return is_clean ? exit_compared : exit_gate_tripped;
}

void run_cost(const Arguments& arguments) {
  constexpr std::size_t rows_on_screen = 20;
  const Config config = config_of(arguments);
  const DocSet set = load_sets(arguments.sets, arguments, config).front();
  const bool is_whole = arguments.render.all || arguments.format == Format::json;
  const std::vector<std::string>& given = arguments.compare.public_paths;
  const std::size_t most = is_whole ? SIZE_MAX : rows_on_screen;
  const CostOptions options{.subject = arguments.from,
                            .public_paths = given.empty() ? config.public_paths : given,
                            .most_headers = most,
                            .most_cuts = most,
                            .jobs = arguments.load.jobs};
  deliver(arguments, render_costs(include_costs(set, options), arguments.format));
  log_warnings(set.diagnostics());
}

} // namespace

ExitCode run(const Arguments& arguments) {
  refuse_to_overwrite_input(arguments);
  switch (arguments.command) {
  case Command::explain:
    if (!arguments.sets.empty()) {
      return run_comparison(arguments);
    }
    deliver(arguments, explain(arguments.rule, arguments.format));
    break;
  case Command::redirects: run_redirects(arguments); break;
  case Command::check: return run_check(arguments);
  case Command::cost: run_cost(arguments); break;
  case Command::init: run_init(); break;
  case Command::history: run_history(arguments); break;
  case Command::show: deliver(arguments, describe(load_one(arguments), arguments.format)); break;
  case Command::why: {
    const DocSet set = load_one(arguments);
    deliver(arguments,
            render_path(include_path(set, arguments.from, arguments.to), arguments.format));
    log_warnings(set.diagnostics());
    break;
  }
  case Command::snapshot: {
    const DocSet set = load_one(arguments);
    deliver(arguments, to_snapshot_file(set));
    log_warnings(set.diagnostics());
    break;
  }
  default: return run_comparison(arguments);
  }
  return exit_compared;
}

} // namespace doxdiff::app
