#include "compat/compiler/batches.hpp"

#include "compat/compiler/messages.hpp"
#include "compat/uses/witness.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <spdlog/spdlog.h>

#include <mutex>

namespace doxdiff {
namespace {

using State = UseReply::State;

using Places = std::vector<std::size_t>;

/// The uses that are compiled together. A template fails only for the first use that needs it, so
/// that one run does not always tell of the others.
class Batch {
public:
  /// `head` is the lines before the uses; empty for the prelude.
  Batch(const Compiler& compiler, const Prelude& prelude, const std::vector<Question>& questions,
        std::string head, Places places, std::vector<Both<UseReply>>& replies)
      : m_compiler(compiler), m_prelude(prelude), m_questions(questions), m_head(std::move(head)),
        m_places(std::move(places)), m_replies(replies) {}

  void run_once(Side side) { m_hiding[side] = run(side, m_places); }

  /// Follows `run_once` of both sides.
  void settle() {
    // What fails on both sides stays in, and hides the same uses on both.
    const auto is_lost = [&](std::size_t place) {
      return is(Side::old_, place, State::passes) && is(Side::new_, place, State::fails);
    };
    Places hiding = filtered(m_hiding.new_, is_lost);
    Places rest = m_places;
    for (int round = 0; !hiding.empty(); ++round) {
      std::erase_if(rest, is_lost);
      // One witness is enough for a change.
      doubt_passes(Side::new_, round == most_rounds ? rest : kin_of(hiding, rest));
      std::erase_if(rest,
                    [&](std::size_t place) { return is(Side::new_, place, State::unchecked); });
      hiding = rest.empty() ? Places() : filtered(run(Side::new_, rest), is_lost);
    }
    // A witness must compile against the old side on its own account.
    hiding = m_hiding.old_;
    for (int round = 0; !hiding.empty() && any_of(m_places, is_lost); ++round) {
      const Places lost = filtered(m_places, is_lost);
      if (round == most_rounds) {
        // A name that only the new side lacks is no matter of what a template's body accepts.
        doubt_passes(Side::old_, filtered(lost, [&](std::size_t place) {
                       return m_replies[place].new_.is_in_template;
                     }));
        break;
      }
      doubt_passes(Side::old_, round == 0 ? Places() : kin_of(hiding, lost));
      hiding = run(Side::old_, filtered(m_places, is_lost));
    }
  }

private:
  static constexpr int most_rounds = 4;

  static std::size_t count_lines(const std::string& text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
  }

  /// A parser may also skip lines to recover.
  static bool may_hide_others(const CompilerError& error) {
    return error.is_elsewhere || contains(error.text, "expected '}'") ||
           contains(error.text, "at end of input");
  }

  bool is(Side side, std::size_t place, State state) const {
    return m_replies[place][side].state == state;
  }

  Compilation compile(Side side, const std::string& head, const std::string& uses) const {
    // A header for another platform says so with `#error`, after which a compiler goes on for long.
    if (Compilation early = m_head.empty() ? Compilation{Compilation::State::passes}
                                           : m_compiler.preprocess(side, m_prelude.dialect, head);
        early.state != Compilation::State::passes) {
      return early;
    }
    return m_compiler.check(side, m_prelude.dialect, head + uses,
                            m_head.empty() ? m_prelude.files[side] : "");
  }

  /// Returns the uses whose errors may hide others'.
  Places run(Side side, const Places& places) {
    std::string uses;
    // For each of their lines, the question that it is of.
    Places owners;
    for (const std::size_t place : places) {
      const std::string use = set_apart(place);
      uses += use;
      owners.resize(owners.size() + count_lines(use), place);
    }
    const std::string head = m_head + standard_includes_for(uses);
    owners.insert(owners.begin(), 1 + count_lines(head), SIZE_MAX);
    const Compilation result = compile(side, head, uses);
    const std::vector<CompilerError> errors = errors_in(result.messages, "<stdin>");
    const auto owner_of = [&](const CompilerError& error) {
      return error.line < owners.size() ? owners[error.line] : SIZE_MAX;
    };
    UseReply usual{result.state == Compilation::State::cut_off ? State::cut_off : State::passes};
    if (result.state == Compilation::State::fails &&
        (errors.empty() || owner_of(errors.front()) == SIZE_MAX)) {
      usual = {State::header_fails, errors.empty() ? "" : errors.front().text};
    }
    for (const std::size_t place : places) {
      m_replies[place][side] = usual;
    }
    Places hiding;
    for (const CompilerError& error : errors) {
      const std::size_t place = usual.state == State::passes ? owner_of(error) : SIZE_MAX;
      if (place != SIZE_MAX && is(side, place, State::passes)) {
        m_replies[place][side] = {State::fails, error.text, error.is_elsewhere};
      }
      if (place != SIZE_MAX && may_hide_others(error)) {
        hiding.push_back(place);
      }
    }
    return hiding;
  }

  Places kin_of(const Places& some, const Places& among) const {
    return filtered(among, [&](std::size_t place) {
      return any_of(
          some, [&](std::size_t one) { return m_questions[one].kin == m_questions[place].kin; });
    });
  }

  void doubt_passes(Side side, const Places& places) {
    for (const std::size_t place : places) {
      if (is(side, place, State::passes)) {
        m_replies[place][side] = {};
      }
    }
  }

  /// So that its names meet no other use's.
  std::string set_apart(std::size_t place) const {
    const std::string& code = m_questions[place].code;
    const std::string name = "doxdiff_use" + std::to_string(place);
    if (!m_prelude.dialect.is_c) {
      return "namespace " + name + " {\n" + code + "\n}\n";
    }
    std::string text = boost::replace_first_copy(code, "void use(", "void " + name + "(");
    boost::replace_first(text, "* use;", "* " + name + ";");
    return text + "\n";
  }

  const Compiler& m_compiler;
  const Prelude& m_prelude;
  const std::vector<Question>& m_questions;
  std::string m_head;
  Places m_places;
  std::vector<Both<UseReply>>& m_replies;
  Both<Places> m_hiding;
};

/// Logs how far the work is, every few seconds.
class BatchProgress {
public:
  explicit BatchProgress(std::size_t total) : m_total(total) {}

  void count_one() {
    const std::lock_guard lock(m_mutex);
    ++m_done;
    if (const auto now = std::chrono::steady_clock::now(); now >= m_next && m_done < m_total) {
      spdlog::info("--verify: compiled {} of {} batches", m_done, m_total);
      m_next = now + pause;
    }
  }

private:
  static constexpr std::chrono::seconds pause{5};

  std::mutex m_mutex;
  std::size_t m_total;
  std::size_t m_done = 0;
  std::chrono::steady_clock::time_point m_next = std::chrono::steady_clock::now() + pause;
};

} // namespace

bool is_joint(const Question& question, const Prelude& prelude) {
  return !question.is_alone && question.switches.empty() &&
         prelude.headers.contains(question.header);
}

std::vector<Both<UseReply>> ask_compiler(const Compiler& compiler, const Prelude& prelude,
                                         const std::vector<Question>& questions, unsigned jobs) {
  std::map<std::string, std::vector<std::size_t>> by_head;
  for (std::size_t place = 0; place < questions.size(); ++place) {
    const Question& question = questions[place];
    by_head[is_joint(question, prelude)
                ? ""
                : question.switches + "#include <" + question.header + ">\n"]
        .push_back(place);
  }
  std::vector<Both<UseReply>> replies(questions.size());
  std::vector<Batch> batches;
  batches.reserve(by_head.size());
  for (auto& [head, places] : by_head) {
    batches.emplace_back(compiler, prelude, questions, head, std::move(places), replies);
  }
  BatchProgress progress(2 * batches.size());
  parallel_for(2 * batches.size(), jobs, [&](std::size_t i) {
    batches[i / 2].run_once(both_sides.at(i % 2));
    progress.count_one();
  });
  parallel_for(batches.size(), jobs, [&](std::size_t i) { batches[i].settle(); });
  return replies;
}

} // namespace doxdiff
