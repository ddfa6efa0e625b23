#include "compat/compiler/compiler.hpp"

#include "compat/compiler/header_tree.hpp"
#include "support/encoding.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <atomic>

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

enum class Compilation : std::uint8_t { passes, fails, cannot_tell };

const ProcessLimits compiler_limits{std::chrono::seconds(max_compile_seconds),
                                    std::size_t{4} << 30};

class Compiler {
public:
  Compiler(const Sets& sets, const Both<std::string>& roots, const CompilerSettings& settings) {
    const char* given = std::getenv("CXX");
    const std::vector<std::string_view> words = split(given == nullptr ? "" : given, ' ');
    m_command = words.empty() ? std::vector<std::string>{"c++"}
                              : std::vector<std::string>(words.begin(), words.end());
    const std::string name = join(m_command, " ");
    append(m_command, {"-fsyntax-only", "-w", "-std=" + settings.standard, "-x", "c++", "-"});
    for (const std::string& define : settings.defines) {
      m_command.push_back("-D" + define);
    }
    if (const std::string problem = trouble_starting(); !problem.empty()) {
      throw Error(clean_text("--verify needs a C++ compiler, and " + name +
                             " does not run; CXX names another. " + problem));
    }
    for (const Side side : both_sides) {
      for (const auto& folders :
           {write_headers(*sets[side], roots[side],
                          m_folder.path() / (side == Side::old_ ? "old" : "new")),
            settings.include_paths}) {
        for (const std::string& folder : folders) {
          m_include_paths[side].push_back("-I" + folder);
        }
      }
    }
    m_include_paths.new_.push_back("-I" + (m_folder.path() / "gone").string());
  }

  /// `include` is the line that names a header which the new side no longer has.
  void remove(const std::string& include) const {
    const std::size_t start = include.find('<') + 1;
    write_failing_header(std::string_view(include).substr(start, include.rfind('>') - start),
                         m_folder.path() / "gone");
  }

  Compilation compile(Side side, const std::string& code) const {
    std::vector<std::string> command = m_command;
    append(command, m_include_paths[side]);
    const ProcessOptions options{code, m_folder.path(), Environment(), compiler_limits};
    const int status = run_process(command, options).status;
    return status == 0   ? Compilation::passes
           : status == 1 ? Compilation::fails
                         : Compilation::cannot_tell;
  }

private:
  std::string trouble_starting() const {
    try {
      const ProcessResult trial = run_process(m_command);
      return trial.status == 0 ? "" : trial.err.substr(0, trial.err.find('\n')) + " ";
    } catch (const Error& error) {
      return error.what();
    }
  }

  TemporaryFolder m_folder;
  std::vector<std::string> m_command;
  Both<std::vector<std::string>> m_include_paths;
};

/// The witness's first lines, which include the header.
std::string include_of(const std::string& witness) {
  return witness.substr(0, witness.find('\n', witness.find("#include")) + 1);
}

} // namespace

Comparison with_witnesses_verified(Comparison comparison, const Sets& sets,
                                   const CompilerSettings& settings, unsigned jobs) {
  const Compiler compiler(sets, comparison.build_roots, settings);
  std::vector<Difference*> breaks;
  std::map<std::string, Compilation> headers;
  for (Difference& difference : comparison.differences) {
    if (!difference.grounds.verdict.witness.empty() && difference.is_confirmed() &&
        difference.grounds.is_break()) {
      breaks.push_back(&difference);
      headers.emplace(include_of(difference.grounds.verdict.witness), Compilation::cannot_tell);
    }
  }
  // A new header that fails by itself would make any witness fail.
  parallel_for(headers.size(), jobs, [&](std::size_t i) {
    auto& [include, result] = *std::next(headers.begin(), static_cast<std::ptrdiff_t>(i));
    result = compiler.compile(Side::new_, include);
  });
  StringSet gone;
  for (const Difference* difference : breaks) {
    if (difference->kind == SubjectKind::header && !sets.new_->listings.empty()) {
      gone.insert(include_of(difference->grounds.verdict.witness));
      compiler.remove(difference->grounds.verdict.witness);
    }
  }
  std::atomic<std::size_t> unchecked = 0;
  parallel_for(breaks.size(), jobs, [&](std::size_t i) {
    Verdict& verdict = breaks[i]->grounds.verdict;
    const bool is_usable = headers.at(include_of(verdict.witness)) == Compilation::passes ||
                           gone.contains(include_of(verdict.witness));
    const Compilation after =
        is_usable && compiler.compile(Side::old_, verdict.witness) == Compilation::passes
            ? compiler.compile(Side::new_, verdict.witness)
            : Compilation::cannot_tell;
    unchecked += after == Compilation::cannot_tell ? 1 : 0;
    if (after == Compilation::fails) {
      verdict.basis = Basis::compiler;
    } else if (after == Compilation::passes && !verdict.is_silent &&
               breaks[i]->grounds.overloads == 1) {
      verdict = {.basis = Basis::compiler,
                 .reason = Reason::compiles,
                 .condition = verdict.condition,
                 .successor = verdict.successor};
    }
  });
  if (unchecked > 0) {
    comparison.caveats.push_back({Caveat::Kind::witnesses_unchecked,
                                  {std::to_string(unchecked), std::to_string(breaks.size())}});
  }
  return comparison;
}

} // namespace doxdiff
