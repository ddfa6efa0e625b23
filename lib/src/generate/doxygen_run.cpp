#include "generate/doxygen_run.hpp"

#include "generate/source_export.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <boost/algorithm/string/erase.hpp>
#include <fmt/format.h>

#include <span>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

ProcessLimits limits_for(std::size_t source_size) {
  constexpr std::size_t least_memory = std::size_t{2} << 30;
  constexpr std::size_t memory_for_each_byte = 200;
  constexpr std::size_t least_minutes = 10;
  return {std::chrono::minutes(least_minutes + (source_size >> 20)),
          least_memory + memory_for_each_byte * source_size};
}

/// A Doxygen that loads its libraries from an unusual place cannot start when it is confined.
bool starts_confined() {
  static const bool starts = [] {
    const TemporaryFolder scratch;
    write_exported(scratch.path() / "Doxyfile", "\n");
    ProcessLimits limits = limits_for(0);
    limits.readable = {scratch.path()};
    return run_process({"doxygen", "-x", "Doxyfile"}, {.folder = scratch.path(), .limits = limits})
               .status == 0;
  }();
  return starts;
}

ProcessResult doxygen(const std::string& option, const DoxygenSetup& setup, ProcessOptions options,
                      const fs::path& scratch) {
  write_exported(scratch / "Doxyfile", setup.doxyfile);
  options.folder = setup.folder;
  options.environment = {{{"PWD", setup.folder},
                          {"PATH", environment_variable("PATH")},
                          {"LD_LIBRARY_PATH", environment_variable("LD_LIBRARY_PATH")}},
                         setup.is_trusted};
  try {
    if (!setup.is_trusted && starts_confined()) {
      options.limits->readable = {setup.tree, scratch};
    }
    return run_process({"doxygen", option, scratch / "Doxyfile"}, options);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; documenting source needs it on the PATH");
  }
}

std::string last_lines(std::string_view text, std::size_t count, const fs::path& tree) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return clean_text(
      without_tree(join(std::span(lines).last(std::min(lines.size(), count)), " / "), tree / ""));
}

[[noreturn]] void throw_failure(const ProcessResult& run, const DoxygenSetup& setup) {
  constexpr std::size_t most_lines = 5;
  const std::string said = last_lines(run.err.empty() ? run.out : run.err, most_lines, setup.tree);
  throw Error(
      fmt::format("doxygen failed with status {}{}{}", run.status, said.empty() ? "" : ": ", said));
}

/// Doxygen ends in several ways when it gets no more memory, and most are like any other crash.
[[noreturn]] void throw_runaway(const ProcessResult& run, const DoxygenSetup& setup,
                                const ProcessLimits& limits) {
  std::string_view fingerprint = setup.fingerprint;
  const std::vector<std::string_view> heading = split(trim(take_line(fingerprint)), ' ');
  const auto version = std::ranges::find_if(heading, [](auto word) { return is_digit(word[0]); });
  const std::string ending =
      run.is_out_of_time ? fmt::format("ran past its limit of {} minutes", limits.time.count() / 60)
                         : fmt::format("crashed, or ran out of memory (its limit is {} MiB),",
                                       limits.memory >> 20);
  throw Error(fmt::format(
      "Doxygen {} {} at \"{}\". Some versions never end on certain templates: put a newer Doxygen "
      "first on the PATH, or leave out those headers with EXCLUDE in a --doxyfile",
      version == heading.end() ? "" : *version, ending, last_lines(run.out, 1, setup.tree)));
}

/// `doxygen -x` prints a list as "INPUT = a \", then a line for each further value.
DoxygenSettings parse_settings(std::string_view printed) {
  DoxygenSettings settings;
  std::vector<std::string>* values = nullptr;
  while (!printed.empty()) {
    std::string_view line = take_line(printed);
    if (is_upper(line.front()) && contains(line, "=")) {
      values = &settings[std::string(trim(line.substr(0, line.find('='))))];
      line.remove_prefix(line.find('=') + 1);
    }
    line = trim(line);
    consume_suffix(line, " \\");
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) {
      line = line.substr(1, line.size() - 2);
    }
    if (values != nullptr && !line.empty()) {
      values->emplace_back(line);
    }
  }
  return settings;
}

} // namespace

std::string setting_line(std::string_view name, const std::vector<std::string>& values) {
  std::string line = std::string(name) + " =";
  for (const std::string& value : values) {
    if (value.find_first_of("\"\r\n") != std::string::npos || contains(value, "$(") ||
        value.ends_with('\\')) {
      throw Error(fmt::format("{} cannot be given to Doxygen as {}", value, name));
    }
    line += " \"" + value + "\"";
  }
  return line + "\n";
}

std::string without_tree(std::string text, const fs::path& tree) {
  boost::erase_all(text, tree.string());
  return text;
}

DoxygenSetup with_settings_read(DoxygenSetup setup) {
  const TemporaryFolder scratch;
  const ProcessResult run = doxygen("-x", setup, {.limits = limits_for(0)}, scratch.path());
  if (run.status != 0) {
    throw_failure(run, setup);
  }
  setup.settings = parse_settings(run.out);
  setup.fingerprint = without_tree(run.out + setup.folder.string(), setup.tree) +
                      (setup.is_trusted ? "" : "\nuntrusted");
  return setup;
}

std::string run_doxygen(const DoxygenSetup& setup, std::size_t source_size, const fs::path& output,
                        const std::function<void(std::string_view)>& tell_activity) {
  DoxygenSetup whole = setup;
  // The source has been made UTF-8 by now.
  whole.doxyfile += "INPUT_ENCODING = UTF-8\nINPUT_FILE_ENCODING =\nQUIET = NO\n" +
                    setting_line("OUTPUT_DIRECTORY", {output}) +
                    setting_line("STRIP_FROM_PATH", {setup.tree});
  const auto watch = [&](std::string_view said) {
    tell_activity(last_lines(said.substr(0, said.rfind('\n') + 1), 1, setup.tree));
  };
  const ProcessLimits limits = limits_for(source_size);
  // "-b" has each line written at once, so that the last one says where it is.
  const ProcessResult run = doxygen("-b", whole, {.limits = limits, .watch = watch}, output);
  constexpr int killed_by_signal = 128;
  if (run.status > killed_by_signal || (run.status != 0 && contains(run.err, "memory"))) {
    throw_runaway(run, setup, limits);
  }
  if (run.status != 0) {
    throw_failure(run, setup);
  }
  // Doxygen does not notice a full disk.
  constexpr std::size_t tail_size = 32;
  for (const std::string& file : files_under(output)) {
    if (extension_of(file) == "xml" && base_name(file) != "Doxyfile.xml" &&
        !contains(read_tail(output / file, tail_size), "</doxygen")) {
      throw Error("doxygen's output is cut short at " + std::string(base_name(file)) +
                  "; is the temporary folder's disk full?");
    }
  }
  return last_lines(run.err, 1, setup.tree);
}

} // namespace doxdiff
