#include "compat/compiler/prelude.hpp"

#include "compat/compiler/messages.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace doxdiff {
namespace {

using Names = std::vector<std::string>;

constexpr std::array standards{11, 14, 17, 20};

Dialect cxx(int year) {
  return {false, "c++" + std::to_string(year)};
}

std::string includes_of(const Names& headers) {
  return join(
      transformed(headers, [](const std::string& name) { return "#include <" + name + ">\n"; }),
      "");
}

/// Without those that the errors come from; with none left where no header is to blame.
Names without_failing(Names headers, const Compilation& result, std::string_view main) {
  bool is_blamed = false;
  for (const CompilerError& error : errors_in(result.messages, main)) {
    if (error.line > 0 && error.line <= headers.size()) {
      headers[error.line - 1].clear();
      is_blamed = true;
    }
  }
  std::erase(headers, "");
  return is_blamed ? headers : Names();
}

class PreludeMaker {
public:
  PreludeMaker(const Compiler& compiler, const std::vector<HeaderNames>& headers)
      : m_compiler(compiler), m_headers(headers) {}

  Names names_on(Side side) const {
    Names names = transformed(m_headers, [&](const HeaderNames& header) { return header[side]; });
    std::erase(names, "");
    return names;
  }

  /// Those for other platforms and libraries fail early, and one at a time.
  Names preprocessed(Side side, const Dialect& dialect) const {
    constexpr int most_rounds = 64;
    Names names = names_on(side);
    for (int round = 0; round < most_rounds && !names.empty(); ++round) {
      const Compilation result = m_compiler.preprocess(side, dialect, includes_of(names));
      if (result.state == Compilation::State::passes) {
        return names;
      }
      names = without_failing(std::move(names), result, "<stdin>");
    }
    return {};
  }

  /// Returns the headers that the prelude has.
  Names build(Side side, const Dialect& dialect, int most_rounds) const {
    const std::string file = m_compiler.prelude_path(side, dialect);
    Names names = preprocessed(side, dialect);
    for (int round = 0; round < most_rounds && !names.empty(); ++round) {
      const Compilation result = m_compiler.precompile(side, dialect, includes_of(names), file);
      if (result.state == Compilation::State::passes) {
        return names;
      }
      names = without_failing(std::move(names), result, file);
    }
    return {};
  }

  Both<Names> build_both(const Dialect& dialect, int most_rounds) const {
    Both<Names> built;
    parallel_for(both_sides.size(), 2, [&](std::size_t i) {
      built[both_sides.at(i)] = build(both_sides.at(i), dialect, most_rounds);
    });
    return built;
  }

  /// The oldest standard from that one on under which as many headers compile as under any.
  int best_standard(Side side, int oldest) const {
    const auto years = filtered(std::vector(standards.begin(), standards.end()),
                                [&](int year) { return year >= oldest; });
    std::vector<std::size_t> counts(years.size());
    parallel_for(years.size(), 0, [&](std::size_t i) {
      const Names names = preprocessed(side, cxx(years[i]));
      const Compilation result = m_compiler.check(side, cxx(years[i]), includes_of(names));
      counts[i] = result.state == Compilation::State::passes
                      ? names.size()
                      : without_failing(names, result, "<stdin>").size();
    });
    return years.at(
        static_cast<std::size_t>(std::max_element(counts.begin(), counts.end()) - counts.begin()));
  }

  /// By their old names, those that compile on the old side, and do or do not on the new.
  Names by_fate(const Both<Names>& built, bool compiles) const {
    Names names;
    for (const HeaderNames& header : m_headers) {
      const bool is_fine = header.new_.empty() || has(built.new_, header.new_);
      if (has(built.old_, header.old_) && is_fine == compiles) {
        names.push_back(header.old_);
      }
    }
    return names;
  }

private:
  const Compiler& m_compiler;
  const std::vector<HeaderNames>& m_headers;
};

} // namespace

Prelude make_prelude(const Compiler& compiler, Dialect dialect,
                     const std::vector<HeaderNames>& headers, int oldest) {
  constexpr int most_rounds = 6;
  const PreludeMaker maker(compiler, headers);
  const bool is_free = !dialect.is_c && dialect.standard.empty();
  int year = is_free
                 ? oldest
                 : parse_int(dialect.standard.substr(dialect.standard.rfind('+') + 1)).value_or(0);
  Prelude prelude{is_free ? cxx(year) : std::move(dialect)};
  Both<Names> built = maker.build_both(prelude.dialect, is_free ? 1 : most_rounds);
  if (is_free && (built.old_.empty() || built.new_.empty())) {
    year = built.old_.empty() ? maker.best_standard(Side::old_, oldest) : year;
    prelude.dialect = cxx(year);
    built = maker.build_both(prelude.dialect, most_rounds);
  }
  const Names lost = maker.by_fate(built, false);
  if (const int needed = !prelude.dialect.is_c && !lost.empty() && has(standards, year)
                             ? maker.best_standard(Side::new_, year)
                             : year;
      needed > year) {
    prelude.former_standard = std::exchange(prelude.dialect, cxx(needed)).standard;
    built = maker.build_both(prelude.dialect, most_rounds);
    const Names fine = maker.by_fate(built, true);
    prelude.raised = filtered(lost, [&](const std::string& name) { return has(fine, name); });
  }
  if (!built.old_.empty() && !built.new_.empty()) {
    const Names fine = maker.by_fate(built, true);
    prelude.headers.insert(fine.begin(), fine.end());
    prelude.files = {compiler.prelude_path(Side::old_, prelude.dialect),
                     compiler.prelude_path(Side::new_, prelude.dialect)};
  }
  return prelude;
}

int oldest_standard_for(const Snapshot& set) {
  int year = standards.front();
  for (const auto& [include, written] : set.written_includes) {
    const Node& header = set.files()[include.to];
    if (header.external && written.condition.empty() &&
        file_role(set.files()[include.from].name) == FileRole::header) {
      const bool is_of_17 = is_one_of(header.name, {"optional", "variant", "any", "string_view",
                                                    "filesystem", "charconv", "memory_resource"});
      const bool is_of_20 =
          is_one_of(header.name, {"span", "ranges", "concepts", "compare", "coroutine", "format",
                                  "bit", "latch", "source_location"});
      year = std::max(year, is_of_20 ? 20 : is_of_17 ? 17 : 0);
    }
  }
  return year;
}

} // namespace doxdiff
