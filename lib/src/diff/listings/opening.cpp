#include "diff/listings/opening.hpp"

#include "cxx/names.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

/// What of a macro can shape a declaration; empty where nothing can.
std::string shape_of(const Macro* macro) {
  if (macro == nullptr || (macro->role == MacroRole::plain &&
                           !(macro->body.size() == 1 && is_identifier(macro->body[0])))) {
    return {};
  }
  return "(" + join(macro->parameters.value_or(Tokens()), ",") + ")" + join(macro->body, " ");
}

/// The macros that give other tokens on one side than on the other, and the namespaces that only
/// one makes inline.
StringSet reshaped_names(const Both<HeaderSet>& headers) {
  StringSet names;
  std::unordered_map<std::string_view, std::vector<std::string_view>> users;
  std::vector<std::string_view> pending;
  const auto add = [&](std::string_view name) {
    if (names.emplace(name).second) {
      pending.push_back(name);
    }
  };
  for (const Side side : both_sides) {
    const MacroTable& own = headers[side].macros();
    const MacroTable& theirs = headers[other(side)].macros();
    for (const auto& entry : own.definitions()) {
      const Macro* macro = own.find(entry.first);
      if (shape_of(macro) != shape_of(theirs.find(entry.first))) {
        add(entry.first);
      }
      for (const std::string_view word :
           macro == nullptr || macro->role == MacroRole::plain ? TokenSpan() : macro->body) {
        if (own.definitions().contains(word) || theirs.definitions().contains(word) ||
            own.is_inline_namespace(word)) {
          users[word].push_back(entry.first);
        }
      }
    }
    for (const std::string_view name : own.inline_namespaces()) {
      if (!theirs.is_inline_namespace(name)) {
        add(name);
      }
    }
  }
  while (!pending.empty()) {
    const std::string_view name = pending.back();
    pending.pop_back();
    std::for_each(users[name].begin(), users[name].end(), add);
  }
  return names;
}

/// The macros that open scopes or declare on one side, and whose definitions the other lacks.
StringSet one_sided_macros(const Both<HeaderSet>& headers, Side lacking) {
  StringSet names;
  const MacroTable& known = headers[other(lacking)].macros();
  for (const auto& entry : known.definitions()) {
    const Macro* macro = known.find(entry.first);
    if (macro != nullptr && macro->role == MacroRole::code && has(macro->body, "namespace") &&
        !headers[lacking].macros().definitions().contains(entry.first)) {
      names.emplace(entry.first);
    }
  }
  return names;
}

class Opener {
public:
  Opener(Both<HeaderSet>& headers, const Sets& sets, const Roster& files, unsigned jobs)
      : m_headers(headers), m_sets(sets), m_files(files), m_jobs(jobs),
        m_coverage(files.matches.size()), m_is_same(files.matches.size()) {}

  std::vector<Coverage> open() {
    const StringSet reshaped = reshaped_names(m_headers);
    const Both<StringSet> undefined{one_sided_macros(m_headers, Side::old_),
                                    one_sided_macros(m_headers, Side::new_)};
    parallel_for(m_coverage.size(), m_jobs, [&](std::size_t match) {
      const auto is_unusable = [&](Side side) {
        return m_files.matches[match].on(side) &&
               (header(side, match) == HeaderSet::none ||
                mentions_any(code(side, match), undefined[side]));
      };
      if (m_files.privacy[match] == Privacy::second_copy) {
        m_coverage[match] = Coverage::copy;
      } else if (!any_of(both_sides, is_unusable)) {
        m_is_same[match] = static_cast<char>(m_files.matches[match].on_both() &&
                                             code(Side::old_, match) == code(Side::new_, match) &&
                                             !mentions_any(code(Side::old_, match), reshaped));
        m_coverage[match] = m_is_same[match] != 0 ? Coverage::unchanged : Coverage::open;
      }
    });
    const std::vector<std::size_t> differing =
        matches_where([&](std::size_t match) { return m_coverage[match] == Coverage::open; });
    scan(differing);
    const StringSet names = names_that_came_or_went(differing);
    std::vector<char> is_wanted(m_coverage.size());
    parallel_for(m_coverage.size(), m_jobs, [&](std::size_t match) {
      is_wanted[match] = static_cast<char>(
          m_coverage[match] == Coverage::open ||
          (m_is_same[match] != 0 && mentions_any(code(Side::old_, match), names)));
    });
    add_included(is_wanted);
    scan(matches_where([&](std::size_t match) {
      return is_wanted[match] != 0 && m_coverage[match] == Coverage::unchanged;
    }));
    return std::move(m_coverage);
  }

private:
  std::size_t header(Side side, std::size_t match) const {
    return m_headers[side].header_of(m_files.matches[match].node[side]);
  }

  const std::string& code(Side side, std::size_t match) const {
    return m_headers[side].listing(header(side, match)).code;
  }

  template <typename Test>
  std::vector<std::size_t> matches_where(const Test& test) const {
    return indices_where(m_coverage.size(), [&](std::size_t match) { return test(match); });
  }

  void scan(const std::vector<std::size_t>& matches) {
    parallel_for(matches.size(), m_jobs, [&](std::size_t i) {
      const std::size_t match = matches[i];
      bool is_lost = false;
      for (const Side side : both_sides) {
        if (side == Side::new_ && m_is_same[match] != 0) {
          m_headers.new_.adopt(header(side, match),
                               *m_headers.old_.scanned(header(Side::old_, match)));
        } else if (m_files.matches[match].on(side)) {
          m_headers[side].scan(header(side, match));
          is_lost = is_lost || m_headers[side].scanned(header(side, match))->is_lost;
        }
      }
      m_coverage[match] = !is_lost                ? Coverage::open
                          : m_is_same[match] != 0 ? Coverage::unchanged
                                                  : Coverage::none;
    });
  }

  /// Of what a header that has not changed may declare too.
  StringSet names_that_came_or_went(const std::vector<std::size_t>& matches) const {
    std::vector<std::vector<std::string_view>> found(matches.size());
    parallel_for(matches.size(), m_jobs, [&](std::size_t i) {
      std::map<std::pair<std::string_view, std::string_view>, int> balance;
      for (const Side side : both_sides) {
        const std::size_t own = header(side, matches[i]);
        for (const Symbol& symbol : own == HeaderSet::none
                                        ? std::span<const Symbol>()
                                        : m_headers[side].scanned(own)->symbols) {
          const bool is_known_namespace =
              symbol.kind == SymbolKind::namespace_ &&
              !m_sets[other(side)]->named(symbol.scope, symbol.name).empty();
          if ((!symbol.is(Trait::member) || symbol.is(Trait::friend_) || symbol.is_class()) &&
              !is_known_namespace) {
            balance[{symbol.scope, symbol.name}] +=
                (side == Side::old_ ? 1 : -1) * (symbol.is(Trait::forward) ? 1000 : 1);
          }
        }
      }
      for (const auto& [name, count] : balance) {
        if (count != 0) {
          found[i].push_back(word_of(name.second));
        }
      }
    });
    StringSet names;
    for (const std::vector<std::string_view>& words : found) {
      for (const std::string_view word : words) {
        names.emplace(word);
      }
    }
    return names;
  }

  void add_included(std::vector<char>& is_wanted) const {
    std::vector<std::size_t> pending =
        matches_where([&](std::size_t match) { return is_wanted[match] != 0; });
    while (!pending.empty()) {
      const std::size_t match = pending.back();
      pending.pop_back();
      for (const Side side : both_sides) {
        const std::size_t own = header(side, match);
        for (const HeaderSet::Include& include : own == HeaderSet::none
                                                     ? std::vector<HeaderSet::Include>()
                                                     : m_headers[side].includes_of(own)) {
          for (const NodeId file : include.files) {
            if (const NodeId next = m_files.match_of[side][file];
                std::exchange(is_wanted[next], 1) == 0) {
              pending.push_back(next);
            }
          }
        }
      }
    }
  }

  Both<HeaderSet>& m_headers;
  const Sets& m_sets;
  const Roster& m_files;
  unsigned m_jobs;
  std::vector<Coverage> m_coverage;
  /// Not of bool, as threads write to it.
  std::vector<char> m_is_same;
};

} // namespace

std::vector<Coverage> open_headers(Both<HeaderSet>& headers, const Sets& sets, const Roster& files,
                                   unsigned jobs) {
  const bool both_list = headers.old_.size() > 0 && headers.new_.size() > 0;
  return both_list ? Opener(headers, sets, files, jobs).open()
                   : std::vector<Coverage>(files.matches.size());
}

std::vector<std::size_t> consult_headers(HeaderSet& headers,
                                         const std::vector<std::size_t>& candidates,
                                         const StringSet& names, unsigned jobs) {
  parallel_for(candidates.size(), jobs, [&](std::size_t i) {
    if (headers.scanned(candidates[i]) == nullptr &&
        mentions_any(headers.listing(candidates[i]).code, names)) {
      headers.scan(candidates[i]);
    }
  });
  return filtered(candidates,
                  [&](std::size_t header) { return headers.scanned(header) != nullptr; });
}

} // namespace doxdiff
