#pragma once

#include "compat/rules/programs.hpp"
#include "model/verdict.hpp"

namespace doxdiff {

/// What became of the ordinary uses of an old declaration.
struct Outcome {
  Answer holds = Answer::yes;
  /// User code that no longer compiles, without its `#include`.
  std::string witness;
  /// Some use compiles, and means something else.
  bool is_silent = false;
  std::optional<TypeChange> question;
  /// Why it is unknown.
  Reason doubt = Reason::unsettled;

  static Outcome broken(std::string witness) { return {Answer::no, std::move(witness)}; }
  /// It may mean something else now, which no compiler would show.
  static Outcome unsettled(Reason doubt = Reason::value_unknown) {
    return {.holds = Answer::unknown, .is_silent = true, .doubt = doubt};
  }
  /// A compiler could tell.
  static Outcome open(Reason doubt) { return {.holds = Answer::unknown, .doubt = doubt}; }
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
    const bool asks_more = other.holds == holds && other.question && !question;
    if (other.holds < holds || asks_more || (other.holds == holds && witness.empty())) {
      witness = other.witness.empty() && holds == Answer::no ? witness : std::move(other.witness);
      question = std::move(other.question);
      doubt = other.doubt;
    }
    holds = both(holds, other.holds);
    is_silent = is_silent || other.is_silent;
  }
};

} // namespace doxdiff
