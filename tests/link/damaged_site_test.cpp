// Damage to a whole set never becomes a finding.

#include "support/harness.hpp"

#include "doxygen/page_names.hpp"
#include "model/diagnostics.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>
#include <random>

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

Files files_in(const std::string& folder) {
  Files files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder)] = slurp(entry.path());
    }
  }
  return files;
}

/// Harms a set in one of the ways that real ones are harmed.
class Mishap {
public:
  Mishap(unsigned seed, Files whole, const Files& older)
      : m_random(seed), m_files(std::move(whole)) {
    switch (seed % 7) {
    case 0: lose(0.03, [](std::string&) { return true; }); break;
    case 1:
      lose(std::uniform_real_distribution(0.1, 0.9)(m_random), [](std::string&) { return true; });
      break;
    case 2: stop_upload({}); break;
    case 3:
      lose(0.1, [&](std::string& text) {
        text.resize(m_random() % (text.size() + 1));
        return false;
      });
      break;
    case 4: serve_front_page(); break;
    case 5: mirror(); break;
    default: m_random() % 2 == 0 ? stop_upload(older) : m_files.insert(older.begin(), older.end());
    }
  }

  const Files& files() const { return m_files; }

private:
  /// `harm` says whether the file goes altogether.
  template <typename Harm>
  void lose(double share, const Harm& harm) {
    for (auto file = m_files.begin(); file != m_files.end();) {
      const bool is_index = is_navigation_page(without_extension(file->first));
      const bool goes =
          std::bernoulli_distribution(std::max(share, is_index ? 0.15 : 0))(m_random) &&
          harm(file->second);
      file = goes ? m_files.erase(file) : std::next(file);
    }
  }

  void stop_upload(const Files& older) {
    const auto cut =
        std::next(m_files.begin(), static_cast<std::ptrdiff_t>(m_random() % m_files.size()));
    // Only pages say which run they are of.
    const bool is_over_older = !older.empty() && m_files.contains("files.html") && cut->first > "Z";
    m_random() % 2 == 0 || is_over_older ? m_files.erase(cut, m_files.end())
                                         : m_files.erase(m_files.begin(), cut);
    if (is_over_older) {
      m_files.insert(older.begin(), older.end());
    }
  }

  void serve_front_page() {
    const std::string front = m_files.lower_bound("index.")->second;
    lose(0.05, [&](std::string& text) {
      text = m_random() % 2 == 0 ? front : "<html><body>Not found</body></html>";
      return false;
    });
  }

  /// wget gives the whole address of each page that it could not get.
  void mirror() {
    const Files whole = m_files;
    lose(0.03, [](std::string&) { return true; });
    for (const auto& page : whole) {
      for (auto& file : m_files) {
        if (!m_files.contains(page.first) && file.first.ends_with("html")) {
          file.second = replaced(file.second, "href=\"" + page.first,
                                 "href=\"https://example.org/docs/" + page.first);
        }
      }
    }
  }

  std::mt19937 m_random;
  Files m_files;
};

Lines beyond(Lines found, const Lines& allowed) {
  std::erase_if(found, [&](const std::string& line) { return allowed.contains(line); });
  return found;
}

/// Nothing tells that a directory had a graph.
Lines without_directories(Lines lines) {
  std::erase_if(lines, [](const std::string& line) { return holds(line, " directory "); });
  return lines;
}

Lines breaks_in(const ChangeSet& changes) {
  Lines lines;
  for (const Change& change : changes.changes) {
    if (change.confirmed && change.severity == Severity::breaking) {
      lines.insert(summary_of(change));
    }
  }
  return lines;
}

/// Empty for a set that is refused.
std::optional<DocSet> try_load(const Files& files) {
  try {
    return load_files(files);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool passes_strict(const Files& files) {
  const Scratch scratch;
  for (const auto& [name, content] : files) {
    scratch.write("site/" + name, content);
  }
  try {
    load(scratch.path("site"), {.jobs = 1, .strict = true});
    return true;
  } catch (const Error&) {
    return false;
  }
}

} // namespace

TEST_CASE("no loss, cut or older run gives a change, and --strict refuses what could hide one") {
  constexpr unsigned rounds = 14;
  CompareOptions options;
  options.jobs = 1;
  std::set<fs::path> sites(fs::directory_iterator(fixture("sketch")), fs::directory_iterator());
  unsigned seed = 0;
  unsigned compared = 0;
  unsigned refused_by_strict = 0;
  for (const fs::path& site : sites) {
    for (const std::string part : {"html", "xml"}) {
      const Files older = files_in(site / "old" / part);
      const Files whole = files_in(site / "new" / part);
      const DocSet before = load_files(older);
      const DocSet after = load_files(whole);
      const ChangeSet truth = compare(before, after, options);
      CHECK_FALSE(any_of(after.diagnostics(), [](const Diagnostic& diagnostic) {
        return tells_of_damage(diagnostic) && diagnostic.code != "repaired";
      }));
      for (unsigned round = 0; round < rounds; ++round, ++seed) {
        INFO(site.filename().string(), "/", part, ", seed ", seed);
        const Mishap mishap(seed, whole, older);

        const std::optional<DocSet> damaged = try_load(mishap.files());
        if (!damaged) {
          continue;
        }
        ++compared;
        CHECK(confirmed(compare(after, *damaged, options)) == Lines());
        CHECK(confirmed(compare(*damaged, after, options)) == Lines());
        const ChangeSet seen = compare(before, *damaged, options);
        CHECK(beyond(breaks_in(seen), breaks_in(truth)) == Lines());
        // Graphs alone are a set of another kind.
        if (seen.compared_api &&
            without_directories(confirmed(seen)) != without_directories(confirmed(truth))) {
          CHECK_FALSE(passes_strict(mishap.files()));
          ++refused_by_strict;
        }
      }
      // Doxygen 1.9.1 itself writes XML that needs repair.
      CHECK(passes_strict(whole) == !any_of(after.diagnostics(), tells_of_damage));
    }
  }
  CHECK(compared > seed * 9 / 10);
  CHECK(refused_by_strict > seed / 10);
}

} // namespace doxdiff::test
