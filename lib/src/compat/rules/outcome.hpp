#pragma once

#include "compat/rules/programs.hpp"
#include "model/operands.hpp"

namespace doxdiff {

/// What became of the ordinary uses of an old declaration.
struct Outcome {
  Answer holds = Answer::yes;
  /// User code that no longer compiles, without its `#include`.
  std::string witness;
  /// Some use compiles, and means something else.
  bool is_silent = false;
  std::optional<TypeChange> question;

  static Outcome broken(std::string witness) { return {Answer::no, std::move(witness)}; }
  /// It may mean something else now, which no compiler would show.
  static Outcome unsettled() { return {.holds = Answer::unknown, .is_silent = true}; }
  static Outcome silent() { return {Answer::no, {}, true}; }

  /// What a use gives that needs the conversion to be safe, which `question` asks.
  static Outcome of_use(Answer holds, std::string witness, std::optional<TypeChange> question) {
    if (holds == Answer::yes) {
      return {};
    }
    return {.holds = holds,
            .witness = std::move(witness),
            .question = holds == Answer::unknown ? std::move(question) : std::nullopt};
  }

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
