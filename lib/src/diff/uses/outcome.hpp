#pragma once

#include "diff/uses/programs.hpp"
#include "model/operands.hpp"

namespace doxdiff {

/// What became of the ordinary uses of an old declaration.
struct Outcome {
  Answer holds = Answer::yes;
  /// User code that no longer compiles, without its `#include`.
  std::string witness = {};
  /// Some use compiles, and means something else.
  bool is_silent = false;
  std::optional<TypeChange> question = {};

  static Outcome broken(std::string witness) { return {Answer::no, std::move(witness)}; }
  static Outcome silent() { return {Answer::no, {}, true}; }

  /// Keeps the worse of the two, and the first witness.
  void add(Outcome other) {
    if (other.holds < holds || (other.holds == holds && witness.empty())) {
      witness = other.witness.empty() && holds == Answer::no ? witness : std::move(other.witness);
      question = std::move(other.question);
    }
    holds = both(holds, other.holds);
    is_silent = is_silent || other.is_silent;
  }
};

} // namespace doxdiff
