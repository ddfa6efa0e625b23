#include "compat/compiler/verification.hpp"

#include "compat/compiler/hearing.hpp"
#include "compat/meaning/classes.hpp"
#include "compat/rules/exemptions.hpp"
#include "compat/uses/witness.hpp"
#include "support/text.hpp"

#include <spdlog/spdlog.h>

namespace doxdiff {
namespace {

using State = UseReply::State;

bool is_witness(const Heard& heard) {
  const std::vector<std::string>& signs = heard.use->signs;
  return heard.replies.old_.state == State::passes && heard.replies.new_.state == State::fails &&
         (signs.empty() || any_of(signs, [&](const std::string& sign) {
            return contains(heard.replies.new_.error, sign);
          }));
}

bool passes_on_both(const Heard& heard) {
  return heard.replies.old_.state == State::passes && heard.replies.new_.state == State::passes;
}

std::string whole_unit(const Question& question) {
  return question.switches + translation_unit(question.header, question.code);
}

Verdict verified_by(const Heard& heard, Verdict verdict = {}) {
  verdict.compatibility = Compatibility::breaks;
  verdict.basis = Basis::compiler;
  verdict.reason = Reason::as_ruled;
  verdict.open_question.reset();
  verdict.witness = (heard.dialect.is_c ? "// As C\n" : "") + whole_unit(heard.question);
  return verdict;
}

/// The numbers in the brackets of an error that `measuring` brought about; empty for another error.
std::vector<std::string_view> measures_in(const UseReply& reply) {
  std::vector<std::string_view> numbers;
  for (const std::string_view part : contains(reply.error, "double")
                                         ? split(reply.error, '[')
                                         : std::vector<std::string_view>()) {
    if (parse_int(part.substr(0, part.find(']')))) {
      numbers.push_back(part.substr(0, part.find(']')));
    }
  }
  return numbers;
}

class Verifier {
public:
  Verifier(Comparison comparison, const Compiler& compiler, const ApiIndexes& indexes)
      : m_comparison(std::move(comparison)), m_compiler(compiler), m_indexes(indexes) {}

  Comparison settle(const std::vector<Trial>& trials, const Hearing& hearing) {
    std::size_t tried = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (const std::optional<std::size_t> place = trials[i].place) {
        Difference& difference = m_comparison.differences[*place];
        tried += difference.grounds.verdict.compatibility == Compatibility::holds ? 0 : 1;
        settle_difference(difference, trials[i], hearing.heard[i]);
      } else {
        settle_class(trials[i], hearing.heard[i]);
        settle_layout(trials[i], hearing.heard[i]);
      }
    }
    add_raised_standard(hearing.prelude);
    if (!m_causes.empty()) {
      m_comparison.caveats.push_back(
          {Caveat::Kind::witnesses_unchecked,
           {std::to_string(m_causes.size()), std::to_string(tried), m_causes.front()}});
    }
    return std::move(m_comparison);
  }

private:
  void settle_difference(Difference& difference, const Trial& trial,
                         const std::vector<Heard>& heard) {
    Verdict& verdict = difference.grounds.verdict;
    if (const auto witness = std::ranges::find_if(heard, is_witness); witness != heard.end()) {
      if (witness->use->finding && !verdict.breaks()) {
        difference.grounds.findings.push_back(*witness->use->finding);
      }
      verdict = verified_by(*witness, verdict);
      return;
    }
    const auto is_settled = [&](const Use& use) {
      return !use.is_needed || any_of(heard, [&](const Heard& one) {
        return one.use == &use && passes_on_both(one);
      });
    };
    const bool is_any_open = any_of(heard, [](const Heard& one) {
      return one.replies.old_.state == State::passes && one.replies.new_.state > State::fails;
    });
    if (any_of(heard, passes_on_both) && all_of(trial.uses, is_settled) && !is_any_open) {
      if (trial.can_clear) {
        const bool was_plain =
            verdict.compatibility == Compatibility::holds && verdict.reason == Reason::as_ruled;
        verdict = {.basis = Basis::compiler,
                   .reason = was_plain ? Reason::as_ruled : Reason::compiles,
                   .condition = verdict.condition,
                   .successor = verdict.successor,
                   .keeps_binaries = verdict.keeps_binaries};
      }
    } else if (verdict.compatibility != Compatibility::holds) {
      note_unchecked(verdict, heard);
    }
  }

  void note_unchecked(Verdict& verdict, const std::vector<Heard>& heard) {
    const auto failed =
        std::ranges::find_if(heard, [](const Heard& one) { return !passes_on_both(one); });
    verdict.compiler_error =
        failed == heard.end() ? "its header has no source listing" : cause_of(*failed);
    m_causes.push_back(verdict.compiler_error);
    // A witness that the old headers refuse shows nothing.
    const auto is_refused = [&](const Heard& one) {
      return one.replies.old_.state == State::fails && !one.dialect.is_c &&
             whole_unit(one.question) == verdict.witness;
    };
    if (any_of(heard, is_refused)) {
      verdict.witness.clear();
    }
  }

  std::string cause_of(const Heard& heard) {
    const Side side = heard.replies.old_.state == State::passes ? Side::new_ : Side::old_;
    const UseReply& reply = heard.replies[side];
    if (reply.state == State::cut_off) {
      return fmt::format("the compiler was killed, or ran out of its {} s or its memory",
                         max_compile_seconds);
    }
    if (reply.state == State::unchecked) {
      return "other uses' errors kept hiding this one's";
    }
    const std::string cure =
        reply.state == State::header_fails
            ? "; [verify] in doxdiff.toml gives the standard, include paths and defines"
            : "";
    const bool is_safe = reads_only_own_files(
        side, heard.dialect,
        heard.is_joint ? m_compiler.prelude_of(side, heard.dialect)
                       : whole_unit({heard.question.header, heard.question.switches}));
    return (is_safe ? m_compiler.shown(reply.error)
                    : "an error that is not shown, as the headers include files from outside the "
                      "project") +
           cure;
  }

  bool reads_only_own_files(Side side, const Dialect& dialect, const std::string& code) {
    const auto [entry, is_new] = m_is_safe.try_emplace({side, dialect.is_c, code});
    entry->second = is_new ? m_compiler.reads_only_own_files(side, dialect, code) : entry->second;
    return entry->second;
  }

  void settle_class(const Trial& trial, const std::vector<Heard>& heard) {
    const std::string name = trial.types.old_->qualified_name();
    const auto breaks = [&](std::size_t place) {
      return m_comparison.differences[place].grounds.verdict.breaks();
    };
    const auto is_of_class = [&](const Difference& other) {
      return other.name == name && other.is_confirmed() && other.grounds.verdict.breaks();
    };
    const auto is_news = [&](const Heard& one) {
      return is_witness(one) && !is_said(one, trial, breaks);
    };
    const auto witness = std::ranges::find_if(heard, is_news);
    if (witness == heard.end() || any_of(m_comparison.differences, is_of_class)) {
      return;
    }
    Finding finding = *witness->use->finding;
    if (finding.rule == RuleId::special_member_lost) {
      LostAbilities lost;
      for (const Heard& one : heard) {
        if (is_news(one) && one.use->finding->rule == finding.rule) {
          lost.abilities.push_back(one.use->finding->get<LostAbilities>().abilities.front());
        }
      }
      sort_unique(lost.abilities);
      finding.operands = std::move(lost);
    }
    add(trial.types, std::move(finding)).grounds.verdict = verified_by(*witness);
  }

  /// Whether a break among what shapes the class explains the use's failure.
  template <typename Test>
  bool is_said(const Heard& heard, const Trial& trial, const Test& breaks) const {
    const bool is_of_ability = heard.use->finding->rule == RuleId::special_member_lost;
    const bool is_of_copying =
        is_of_ability &&
        !has(heard.use->finding->get<LostAbilities>().abilities, Ability::default_construct);
    return any_of(trial.shaping, [&](std::size_t place) {
      return breaks(place) && !(is_of_ability && has(trial.of_fields, place)) &&
             !(is_of_copying && has(trial.of_constructors, place));
    });
  }

  Difference& add(const SymbolPair& types, Finding finding) {
    const std::string distinction(rule_of(finding.rule).id);
    Difference difference = identified(
        symbol_difference(ChangeType::changed, {types}, {std::move(finding)}, m_indexes).difference,
        distinction);
    // The rules may have had it as unconfirmed. Those of the classes come last, so that no place
    // shifts.
    const auto known = std::ranges::find(m_comparison.differences, difference.id, &Difference::id);
    return known == m_comparison.differences.end()
               ? m_comparison.differences.emplace_back(std::move(difference))
               : *known = std::move(difference);
  }

  void settle_layout(const Trial& trial, const std::vector<Heard>& heard) {
    const auto measured = std::ranges::find_if(heard, [](const Heard& one) {
      return one.use->measures && !measures_in(one.replies.old_).empty() &&
             !measures_in(one.replies.new_).empty();
    });
    if (measured == heard.end()) {
      return;
    }
    std::vector<Difference>& differences = m_comparison.differences;
    if (measures_in(measured->replies.old_) == measures_in(measured->replies.new_)) {
      // Other fields may lie in what was padding, or read the same bytes otherwise.
      const bool had_room =
          trial.types.old_->kind == SymbolKind::union_ ||
          any_of(m_indexes.old_.members_of(trial.types.old_->qualified_name()), is_spare_field);
      for (const std::size_t place : had_room ? trial.of_fields : std::vector<std::size_t>()) {
        differences[place].grounds.verdict.keeps_binaries =
            differences[place].change != ChangeType::changed;
      }
      return;
    }
    const bool is_told = any_of(trial.shaping, [&](std::size_t place) {
      return any_of(differences[place].grounds.ranked_rules(),
                    [](RuleId rule) { return rule_of(rule).breaks_abi; });
    });
    if (!is_told) {
      add(trial.types, finding_of<RuleId::layout_changed>()).grounds.verdict.basis =
          Basis::compiler;
    }
  }

  void add_raised_standard(const Prelude& prelude) {
    if (prelude.raised.empty()) {
      return;
    }
    const std::vector<Match>& files = m_indexes.old_.files().matches;
    const auto path_of = [&](const std::string& name) {
      return std::ranges::find_if(files,
                                  [&](const Match& file) {
                                    return !file.external &&
                                           as_included(file.name_on(Side::old_)) == name;
                                  })
          ->name;
    };
    const std::vector<std::string> paths = transformed(prelude.raised, path_of);
    Difference difference{.kind = SubjectKind::header,
                          .name = paths.front(),
                          .folded = {paths.begin() + 1, paths.end()},
                          .file = paths.front()};
    difference.grounds.findings.add<RuleId::standard_raised>(
        {{prelude.former_standard, prelude.dialect.standard}});
    difference.grounds.verdict = {.compatibility = Compatibility::breaks,
                                  .basis = Basis::compiler,
                                  .witness = "// With -std=" + prelude.former_standard + "\n" +
                                             translation_unit(prelude.raised.front(), {})};
    m_comparison.differences.push_back(
        identified(std::move(difference), rule_of(RuleId::standard_raised).id));
  }

  Comparison m_comparison;
  const Compiler& m_compiler;
  const ApiIndexes& m_indexes;
  /// Why each unchecked change is so.
  std::vector<std::string> m_causes;
  std::map<std::tuple<Side, bool, std::string>, bool> m_is_safe;
};

} // namespace

Comparison with_compiler_verdicts(Comparison comparison, const std::vector<Trial>& trials,
                                  const Sets& sets, const ApiIndexes* indexes,
                                  const Verification& verification) {
  const Compiler compiler(sets, comparison.build_roots, verification.settings);
  comparison.is_verified = true;
  if (indexes == nullptr || comparison.differences.empty()) {
    return comparison;
  }
  std::size_t uses = 0;
  for (const Trial& trial : trials) {
    uses += trial.uses.size();
  }
  spdlog::info("--verify: compiling both sides' headers, and {}", count_of(uses, "use"));
  const Hearing hearing =
      hear_trials(compiler, trials, *indexes, verification.settings, verification.jobs);
  return Verifier(std::move(comparison), compiler, *indexes).settle(trials, hearing);
}

} // namespace doxdiff
