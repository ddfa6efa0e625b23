#pragma once

#include "model/snapshot.hpp"
#include "support/process.hpp"
#include "support/temporary_folder.hpp"

#include <doxdiff/options.hpp>

namespace doxdiff {

/// One run of the compiler is stopped after this long.
inline constexpr int max_compile_seconds = 60;

struct Dialect {
  bool is_c = false;
  /// As `-std=` takes it; empty for the compiler's own.
  std::string standard;
};

struct Compilation {
  enum class State : std::uint8_t { passes, fails, cut_off };

  State state = State::passes;
  std::string messages;
};

/// Runs `CXX`, or else `c++`, on code with either side's headers. Safe across threads.
class Compiler {
public:
  /// Throws Error when it cannot be run.
  Compiler(const Sets& sets, const Both<std::string>& roots, const CompilerSettings& settings);

  /// `prelude` is what `precompile` made, or empty.
  Compilation check(Side side, const Dialect& dialect, const std::string& code,
                    const std::string& prelude = {}) const;
  Compilation preprocess(Side side, const Dialect& dialect, const std::string& code) const;
  /// Writes the code to a file of that name, which later runs can start from without reading it
  /// again.
  Compilation precompile(Side side, const Dialect& dialect, const std::string& code,
                         const std::string& prelude) const;
  std::string prelude_path(Side side, const Dialect& dialect) const;

  /// The code that `precompile` last wrote; empty where it wrote nothing.
  std::string prelude_of(Side side, const Dialect& dialect) const;

  /// Whether the code reads only the side's headers and the system's. Else an error may quote any
  /// file.
  bool reads_only_own_files(Side side, const Dialect& dialect, const std::string& code) const;
  /// Cut short, and without our temporary folder.
  std::string shown(const std::string& error) const;

private:
  ProcessResult run(Side side, const Dialect& dialect, std::vector<std::string> words,
                    const std::string& code) const;

  TemporaryFolder m_folder;
  std::vector<std::string> m_command;
  bool m_is_clang = false;
  Both<std::vector<std::string>> m_flags;
};

} // namespace doxdiff
