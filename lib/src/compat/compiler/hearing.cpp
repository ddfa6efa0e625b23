#include "compat/compiler/hearing.hpp"

#include "compat/uses/c_dialect.hpp"

namespace doxdiff {
namespace {

struct PublicHeaders {
  /// The shortest first, as an umbrella tends to be.
  std::vector<HeaderNames> names;
  /// By their old names, and of the other listed headers too.
  StringMap<HeaderLanguage> languages;
  StringSet gone;
};

PublicHeaders public_headers_of(const ApiIndexes& indexes) {
  const Roster& files = indexes.old_.files();
  PublicHeaders headers;
  for (const SourceListing& listing : indexes.old_.set().listings) {
    const NodeId place = files.match_of.old_[listing.file];
    const Match& match = files.matches[place];
    const HeaderNames names{std::string(as_included(match.name_on(Side::old_))),
                            match.on(Side::new_) ? std::string(as_included(match.name)) : ""};
    headers.languages.emplace(names.old_, language_of(names.old_, listing.code));
    if (names.old_ != names.new_) {
      headers.gone.insert(names.old_);
    }
    const bool is_fragment =
        is_one_of(extension_of(names.old_), {"inl", "ipp", "inc", "def", "tcc", "in"});
    if (files.privacy[place] == Privacy::none && !is_fragment) {
      headers.names.push_back(names);
    }
  }
  std::ranges::stable_sort(headers.names, {}, [](const HeaderNames& names) {
    return std::pair(std::ranges::count(names.old_, '/'), names.old_.size());
  });
  return headers;
}

class Hearer {
public:
  Hearer(const Compiler& compiler, const std::vector<Trial>& trials, const ApiIndexes& indexes,
         unsigned jobs)
      : m_compiler(compiler), m_trials(trials), m_indexes(indexes), m_jobs(jobs),
        m_headers(public_headers_of(indexes)), m_hearing{.heard = decltype(Hearing::heard)(
                                                             trials.size())} {}

  Hearing hear(const CompilerSettings& settings) {
    // In a project that has C++, a header that does not say it is C is C++.
    const bool has_cxx = any_of(m_headers.names, [&](const HeaderNames& names) {
      return language_named(names.old_) == HeaderLanguage::cxx;
    });
    const auto may_be_c = [&](const std::string& header) {
      const HeaderLanguage language = language_named(header);
      return language == HeaderLanguage::both || (language == HeaderLanguage::plain && !has_cxx);
    };
    const Prelude as_c = prelude_of({true, settings.c_standard}, may_be_c);
    if (!as_c.headers.empty()) {
      const CSpeller speller(m_indexes.old_);
      ask(as_c, [&](const Question& question) {
        const std::string code =
            as_c.headers.contains(question.header) ? speller.in_c(question.code) : "";
        const bool is_of_header = question.code.empty() && as_c.headers.contains(question.header);
        return code.empty() && !is_of_header ? std::nullopt : std::optional(code);
      });
    }
    const bool has_guard = any_of(m_headers.names, [&](const HeaderNames& names) {
      return language_named(names.old_) == HeaderLanguage::both;
    });
    // Such a project's other headers are reached through the guarded ones.
    const auto is_cxx = [&](const std::string& header) {
      return has_guard || !as_c.headers.contains(header);
    };
    m_hearing.prelude = prelude_of({false, settings.standard}, is_cxx);
    ask(m_hearing.prelude, [&](const Question& question) {
      return is_cxx(question.header) ? std::optional(question.code) : std::nullopt;
    });
    return std::move(m_hearing);
  }

private:
  HeaderLanguage language_named(const std::string& header) const {
    const HeaderLanguage* language = lookup(m_headers.languages, header);
    return language == nullptr ? HeaderLanguage::cxx : *language;
  }

  template <typename Test>
  Prelude prelude_of(Dialect dialect, const Test& is_wanted) const {
    const auto names =
        filtered(m_headers.names, [&](const HeaderNames& one) { return is_wanted(one.old_); });
    return names.empty() ? Prelude{std::move(dialect)}
                         : make_prelude(m_compiler, std::move(dialect), names,
                                        oldest_standard_for(m_indexes.old_.set()));
  }

  /// `spelled` gives a question's code in the prelude's language, or nothing.
  template <typename Spell>
  void ask(const Prelude& prelude, const Spell& spelled) {
    std::vector<Question> questions;
    std::map<std::tuple<std::string, std::string, std::string, bool>, std::size_t> places;
    std::vector<std::tuple<std::size_t, const Use*, std::size_t>> asked;
    for (std::size_t i = 0; i < m_trials.size(); ++i) {
      for (const Use& use : m_trials[i].uses) {
        Question question = use.question;
        // Without its listing, a copy that is installed here would be taken for the header.
        if (std::optional<std::string> code =
                m_headers.languages.contains(question.header) ? spelled(question) : std::nullopt) {
          question.code = std::move(*code);
          question.kin = i;
          const auto [entry, is_new] = places.try_emplace(
              {question.header, question.switches, question.code, question.is_alone},
              questions.size());
          asked.emplace_back(i, &use, entry->second);
          if (is_new) {
            questions.push_back(std::move(question));
          }
        }
      }
    }
    const std::vector<Both<UseReply>> replies =
        ask_compiler(m_compiler, prelude, questions, m_jobs);
    for (const auto& [trial, use, place] : asked) {
      Heard& heard = m_hearing.heard[trial].emplace_back(
          Heard{use, questions[place], prelude.dialect, replies[place],
                is_joint(questions[place], prelude)});
      const bool is_the_break =
          m_trials[trial].may_fail_whole ||
          (heard.question.is_alone && m_headers.gone.contains(heard.question.header));
      if (is_the_break && heard.replies.new_.state == UseReply::State::header_fails) {
        heard.replies.new_.state = UseReply::State::fails;
      }
    }
  }

  const Compiler& m_compiler;
  const std::vector<Trial>& m_trials;
  const ApiIndexes& m_indexes;
  unsigned m_jobs;
  PublicHeaders m_headers;
  Hearing m_hearing;
};

} // namespace

Hearing hear_trials(const Compiler& compiler, const std::vector<Trial>& trials,
                    const ApiIndexes& indexes, const CompilerSettings& settings, unsigned jobs) {
  return Hearer(compiler, trials, indexes, jobs).hear(settings);
}

} // namespace doxdiff
