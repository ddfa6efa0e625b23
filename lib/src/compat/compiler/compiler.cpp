#include "compat/compiler/compiler.hpp"

#include "compat/compiler/header_tree.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>
#include <doxdiff/system.hpp>

#include <boost/algorithm/string/erase.hpp>

namespace doxdiff {
namespace {

Compilation compilation_of(ProcessResult result) {
  using enum Compilation::State;
  const bool has_ended = result.status <= 1 && !result.is_out_of_time;
  return {!has_ended ? cut_off : result.status == 0 ? passes : fails, std::move(result.err)};
}

std::string name_of(Side side) {
  return side == Side::old_ ? "old" : "new";
}

} // namespace

Compiler::Compiler(const Sets& sets, const Both<std::string>& roots,
                   const CompilerSettings& settings) {
  const std::string given = environment_variable("CXX");
  const std::vector<std::string_view> words = split(given, ' ');
  m_command = words.empty() ? std::vector<std::string>{"c++"}
                            : std::vector<std::string>(words.begin(), words.end());
  ProcessResult trial{.status = -1};
  try {
    std::vector<std::string> command = m_command;
    append(command, {"-dM", "-E", "-x", "c++", "-"});
    trial = run_process(command);
  } catch (const Error& error) {
    trial.err = error.what();
  }
  if (trial.status != 0) {
    throw Error(clean_text("--verify needs a C++ compiler, and " + join(m_command, " ") +
                           " does not run; CXX names another. " +
                           trial.err.substr(0, trial.err.find('\n'))));
  }
  m_is_clang = contains(trial.out, "__clang__");
  for (const Side side : both_sides) {
    const std::filesystem::path folder = m_folder.path() / name_of(side);
    std::vector<std::string> paths = write_headers(*sets[side], roots[side], folder);
    // No copy of a header that is installed on this machine may stand in for one that the side
    // lacks.
    paths.push_back(folder.string() + "-lacks");
    write_failing_headers(*sets[other(side)], roots[other(side)], paths.back());
    append(paths, settings.include_paths);
    m_flags[side] = transformed(paths, [](const std::string& path) { return "-I" + path; });
    append(m_flags[side],
           transformed(settings.defines, [](const std::string& macro) { return "-D" + macro; }));
  }
}

ProcessResult Compiler::run(Side side, const Dialect& dialect, std::vector<std::string> words,
                            const std::string& code) const {
  constexpr std::size_t most_memory = std::size_t{4} << 30;
  std::vector<std::string> command = m_command;
  append(command, m_flags[side]);
  append(command, m_is_clang
                      ? std::vector<std::string>{"-ferror-limit=0", "-fno-caret-diagnostics",
                                                 "-fno-spell-checking"}
                      : std::vector<std::string>{"-fmax-errors=0", "-fno-diagnostics-show-caret"});
  command.emplace_back("-ftemplate-backtrace-limit=0");
  if (dialect.is_c) {
    // Constraints that C has long had, and that older compilers only warn of.
    command.back() = "-Werror=implicit-function-declaration";
    append(command, {"-Werror=incompatible-pointer-types", "-Werror=int-conversion",
                     "-Wno-deprecated-declarations"});
    append(command, m_is_clang ? std::vector<std::string>()
                               : std::vector<std::string>{"-Werror=discarded-qualifiers"});
  } else {
    command.emplace_back("-w");
  }
  if (!dialect.standard.empty()) {
    command.push_back("-std=" + dialect.standard);
  }
  append(command, std::move(words));
  return run_process(command,
                     {code,
                      m_folder.path(),
                      {{{"LC_ALL", "C"}}},
                      ProcessLimits{std::chrono::seconds(max_compile_seconds), most_memory}});
}

Compilation Compiler::check(Side side, const Dialect& dialect, const std::string& code,
                            const std::string& prelude) const {
  std::vector<std::string> words{"-fsyntax-only", "-x", dialect.is_c ? "c" : "c++", "-"};
  if (!prelude.empty()) {
    words.insert(words.begin(), {"-include", prelude});
  }
  return compilation_of(run(side, dialect, std::move(words), code));
}

Compilation Compiler::preprocess(Side side, const Dialect& dialect, const std::string& code) const {
  return compilation_of(run(side, dialect, {"-M", "-x", dialect.is_c ? "c" : "c++", "-"}, code));
}

std::string Compiler::prelude_path(Side side, const Dialect& dialect) const {
  return m_folder.path() / (name_of(side) + (dialect.is_c ? "-c" : "-cxx") + "-prelude.h");
}

Compilation Compiler::precompile(Side side, const Dialect& dialect, const std::string& code,
                                 const std::string& prelude) const {
  write_file(prelude, code);
  std::filesystem::remove(prelude + ".gch");
  return compilation_of(
      run(side, dialect,
          {"-x", dialect.is_c ? "c-header" : "c++-header", prelude, "-o", prelude + ".gch"}, {}));
}

std::string Compiler::prelude_of(Side side, const Dialect& dialect) const {
  const std::string file = prelude_path(side, dialect);
  return std::filesystem::exists(file) ? read_file(file) : "";
}

bool Compiler::reads_only_own_files(Side side, const Dialect& dialect,
                                    const std::string& code) const {
  const char* language = dialect.is_c ? "c" : "c++";
  // With none of our paths, the compiler lists the system's own.
  std::vector<std::string> command = m_command;
  append(command, {"-E", "-v", "-x", language, "-"});
  const std::string searched = run_process(command).err;
  std::vector<std::string> safe{std::filesystem::canonical(m_folder.path())};
  for (const std::string_view line : split(searched, '\n')) {
    if (std::error_code ignored;
        line.starts_with(" /") && std::filesystem::is_directory(trim(line), ignored)) {
      safe.push_back(std::filesystem::canonical(trim(line), ignored));
    }
  }
  const std::string read =
      run(side, dialect, {"-M", "-MG", "-MT", "all", "-x", language, "-"}, code).out;
  const auto is_safe = [&](std::string_view file) {
    std::error_code ignored;
    const std::string path =
        std::filesystem::weakly_canonical(m_folder.path() / trim(file), ignored);
    return any_of(safe, [&](const std::string& folder) { return lies_in(path, folder); });
  };
  return read.starts_with("all:") && all_of(split(read, ' '), is_safe);
}

std::string Compiler::shown(const std::string& error) const {
  constexpr std::size_t longest = 300;
  return clean_text(
      boost::erase_all_copy(error, m_folder.path().string() + "/").substr(0, longest));
}

} // namespace doxdiff
