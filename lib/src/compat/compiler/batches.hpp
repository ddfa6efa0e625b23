#pragma once

#include "compat/compiler/prelude.hpp"

namespace doxdiff {

/// A use, to be compiled against both sides.
struct Question {
  /// As users include it on the old side.
  std::string header;
  /// The `#define` lines before it.
  std::string switches;
  std::string code;
  /// It is about what that header alone brings in.
  bool is_alone = false;
  /// The same for the uses of one change, which tend to need the same templates.
  std::size_t kin = 0;
};

struct UseReply {
  enum class State : std::uint8_t { passes, fails, header_fails, cut_off, unchecked };

  State state = State::unchecked;
  /// The first error, which may quote any file.
  std::string error;
  /// It lies in the headers, and not in the use.
  bool is_in_template = false;
};

/// Whether it is compiled after the prelude, and not after its header alone.
bool is_joint(const Question& question, const Prelude& prelude);

/// Compiles the questions in few runs: one batch with the prelude, and one for each other header.
std::vector<Both<UseReply>> ask_compiler(const Compiler& compiler, const Prelude& prelude,
                                         const std::vector<Question>& questions, unsigned jobs);

} // namespace doxdiff
