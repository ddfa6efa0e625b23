#pragma once

#include "compat/compiler/trials.hpp"

namespace doxdiff {

/// One use in one language, and what the compiler made of it.
struct Heard {
  const Use* use = nullptr;
  Question question;
  Dialect dialect;
  Both<UseReply> replies;
  /// It was compiled after the prelude, and not after its header alone.
  bool is_joint = false;
};

struct Hearing {
  /// For each trial.
  std::vector<std::vector<Heard>> heard;
  /// That of C++, which tells of a raised standard.
  Prelude prelude;
};

/// Compiles the uses of a C header as C, and as C++ too where it has a guard for that; all others
/// as C++.
Hearing hear_trials(const Compiler& compiler, const std::vector<Trial>& trials,
                    const ApiIndexes& indexes, const CompilerSettings& settings, unsigned jobs);

} // namespace doxdiff
