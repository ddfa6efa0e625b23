#include "commands.hpp"

#include "console.hpp"

#include <doxdiff/change_graph.hpp>
#include <doxdiff/error.hpp>
#include <doxdiff/gate.hpp>

#include <spdlog/spdlog.h>

#include <filesystem>
#include <future>

namespace doxdiff::app {
namespace {

void refuse_to_overwrite_input(const Arguments& arguments) {
  for (const std::string& set : arguments.sets) {
    if (std::error_code ignored; std::filesystem::equivalent(set, arguments.output, ignored)) {
      throw Error("-o " + arguments.output + " is an input, and inputs are never written to");
    }
  }
}

DocSet load_one(const Arguments& arguments) {
  Progress progress(arguments.verbosity);
  return load(arguments.sets.at(0), progress.watching(arguments.load));
}

std::pair<DocSet, DocSet> load_two(const Arguments& arguments) {
  Progress progress(arguments.verbosity);
  auto later = std::async(arguments.load.jobs == 1 ? std::launch::deferred : std::launch::async,
                          [&, options = progress.watching(arguments.load)] {
                            return load(arguments.sets.at(1), options);
                          });
  DocSet earlier = load(arguments.sets.at(0), progress.watching(arguments.load));
  return {std::move(earlier), later.get()};
}

ExitCode run_comparison(const Arguments& arguments) {
  check_conditions(arguments.fail_on);
  const auto [old_set, new_set] = load_two(arguments);
  const ChangeSet changes = compare(old_set, new_set, arguments.compare);
  deliver(arguments, arguments.command == Command::graph
                         ? render_change_graph(changes, arguments.change, arguments.format)
                         : render(changes, arguments.format, arguments.render));
  if (arguments.format != Format::text || !arguments.output.empty()) {
    log_warnings(changes.diagnostics);
  }
  const std::vector<const Change*> failing = failing_changes(changes, arguments.fail_on);
  if (!failing.empty()) {
    spdlog::info("--fail-on tripped by {} of the changes", failing.size());
  }
  return failing.empty() ? exit_compared : exit_gate_tripped;
}

} // namespace

ExitCode run(const Arguments& arguments) {
  refuse_to_overwrite_input(arguments);
  switch (arguments.command) {
  case Command::explain: deliver(arguments, explain(arguments.rule, arguments.format)); break;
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
