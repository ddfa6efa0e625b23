#include <doxdiff/load.hpp>

#include "link/path_forms.hpp"
#include "link/written/written_includes.hpp"
#include "load/docs_loader.hpp"
#include "load/outline_loader.hpp"
#include "load/shared_parsing.hpp"
#include "load/site_files.hpp"
#include "load/source_loader.hpp"
#include "source/git_repository.hpp"
#include "source/url.hpp"
#include "support/encoding.hpp"
#include "support/parallel.hpp"

#include <doxdiff/error.hpp>
#include <filesystem>
#include <utility>

namespace doxdiff {
namespace {

struct LoadedSet {
  Input input;
  Snapshot snapshot;

  bool is_source() const { return input.content == Input::Content::source; }
};

template <typename Work>
auto naming(const std::string& location, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(clean_text(without_secrets(location) + ": " + error.what()));
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error(clean_text(without_secrets(location) + ": " + error.what()));
  }
}

Snapshot snapshot_of(const Input& input, const LoadContext& context) {
  Snapshot set = input.content == Input::Content::source
                     ? load_source(input, context)
                     : load_docs(input.opened, input.location, input.label, context);
  if (input.content == Input::Content::docs_beside_source) {
    std::vector<PassedOver> source = survey_source(input);
    std::size_t& others = set.account.counted[Omission::no_interest];
    others -= std::min(others, source.size());
    append(set.account.passed_over, std::move(source));
    std::ranges::sort(set.account.passed_over, {}, &PassedOver::path);
  }
  set.summary.url = input.pages_url;
  append(set.diagnostics, input.notes);
  return set;
}

/// Source with no headers is a mistake, unless it is where a history starts or guides are all that
/// there is.
void require_headers(const LoadedSet& set, const std::vector<LoadedSet>& sets) {
  const auto has_code = [](const LoadedSet& one) {
    const auto& read = one.snapshot.provenance.files_read;
    return !one.is_source() || read.contains("header") || read.contains("source");
  };
  const auto has_guides = [](const LoadedSet& one) {
    return one.snapshot.provenance.files_read.contains("guide");
  };
  const bool is_start = &set == &sets.front() && set.input.form == Input::Form::revision &&
                        sets.back().input.form != Input::Form::files &&
                        (has_code(sets.back()) || has_guides(sets.back()));
  if (has_code(set) || is_start || (has_guides(set) && !any_of(sets, has_code))) {
    return;
  }
  const std::vector<PassedOver>& unread = set.snapshot.account.passed_over;
  const auto link = std::ranges::find(unread, Omission::outward_link, &PassedOver::reason);
  throw Error("holds no Doxygen output, and no headers" +
              (link == unread.end() ? ""
                                    : "; " + link->path +
                                          " is a link that leads out of it, so "
                                          "name the folder that holds both"));
}

DocSet finished_set(LoadedSet loaded, const LoadOptions& options) {
  Snapshot& set = loaded.snapshot;
  if (!options.strip_prefixes.empty()) {
    set = without_prefixes(std::move(set), options.strip_prefixes);
  }
  for (const Diagnostic& diagnostic : set.diagnostics) {
    // One file that was named is all that was meant.
    const bool lacks_files = diagnostic.code == "partial" && !loaded.input.opened.single_file;
    if (options.strict && (tells_of_damage(diagnostic) || lacks_files)) {
      throw Error(diagnostic.file + (diagnostic.file.empty() ? "" : ": ") + diagnostic.message +
                  " (--strict)");
    }
  }
  return DocSet(std::make_shared<Snapshot>(std::move(set)));
}

/// Adds up the progress of several loads.
class ProgressSum {
public:
  ProgressSum(const LoadOptions& options, std::size_t count)
      : m_options(options), m_counts(count) {}

  void update(std::size_t load, std::size_t done, std::size_t total) {
    const std::lock_guard lock(m_mutex);
    m_done += done - std::exchange(m_counts[load].first, done);
    m_total += total - std::exchange(m_counts[load].second, total);
    m_options.progress(m_done, m_total);
  }

private:
  const LoadOptions& m_options;
  std::mutex m_mutex;
  std::vector<std::pair<std::size_t, std::size_t>> m_counts;
  std::size_t m_done = 0;
  std::size_t m_total = 0;
};

StringSet listed_headers(const std::vector<LoadedSet>& sets) {
  StringSet headers;
  for (const LoadedSet& set : sets) {
    for (const SourceListing& listing : set.snapshot.listings) {
      headers.insert(set.snapshot.files()[listing.file].name);
    }
  }
  return headers;
}

} // namespace

std::vector<DocSet> load_all(const std::vector<std::string>& locations,
                             const LoadOptions& options) {
  const bool has_revision = (has(locations, ".") || has(locations, "./")) &&
                            any_of(locations, [&](const std::string& location) {
                              return names_revision(location, options);
                            });
  const bool runs_at_once = locations.size() == 2 && options.jobs != 1;
  ProgressSum progress(options, locations.size());
  // The sources that are still open point into these.
  std::vector<LoadContext> contexts(
      locations.size(), {options, runs_at_once ? std::make_shared<SharedParsing>() : nullptr});
  std::vector<LoadedSet> sets(locations.size());
  parallel_for(locations.size(), runs_at_once ? 2 : 1, [&](std::size_t i) {
    contexts[i].reads_staggered = runs_at_once && i == 1;
    if (options.progress) {
      contexts[i].progress = [&progress, i](std::size_t done, std::size_t total) {
        progress.update(i, done, total);
      };
    }
    naming(locations[i], [&] {
      Input& input = sets[i].input = classify(locations[i], has_revision, contexts[i]);
      // The last revision is the one being worked on, and so is not worth keeping.
      if (i + 1 == locations.size()) {
        input.identity.clear();
      }
      sets[i].snapshot = snapshot_of(input, contexts[i]);
      if (!sets[i].is_source()) {
        input.opened.source.reset();
      }
    });
  });
  const bool has_source = any_of(sets, std::mem_fn(&LoadedSet::is_source));
  const StringSet headers = has_source ? listed_headers(sets) : StringSet();
  parallel_for(sets.size(), runs_at_once ? 2 : 1, [&](std::size_t i) {
    Snapshot& set = sets[i].snapshot;
    naming(locations[i], [&] {
      if (sets[i].is_source()) {
        set = with_headers_read(std::move(set), headers, sets[i].input);
        set = with_outlines(std::move(set), sets[i].input, options.ruled_paths);
      }
      set = with_written_includes(std::move(set), runs_at_once ? 1 : options.jobs);
    });
  });
  for (const LoadedSet& set : sets) {
    naming(set.input.location, [&] { require_headers(set, sets); });
  }
  std::vector<DocSet> finished;
  finished.reserve(sets.size());
  for (std::size_t i = 0; i < sets.size(); ++i) {
    finished.push_back(
        naming(locations[i], [&] { return finished_set(std::move(sets[i]), options); }));
  }
  return finished;
}

DocSet load(const std::string& location, const LoadOptions& options) {
  return load_all({location}, options).front();
}

std::vector<std::string> ends_of_range(const std::string& range, const std::string& repository) {
  const std::size_t dots = range.find("..");
  std::error_code ignored;
  if (dots == std::string::npos || std::filesystem::exists(range, ignored) ||
      range.find("../") == dots) {
    return {};
  }
  const auto or_head = [](const std::string& name) { return name.empty() ? "HEAD" : name; };
  const bool is_from_base = range.substr(dots).starts_with("...");
  const std::string before = or_head(range.substr(0, dots));
  const std::string after = or_head(range.substr(dots + (is_from_base ? 3 : 2)));
  return {is_from_base ? GitRepository(repository).merge_base(before, after) : before, after};
}

std::string default_cache_folder() {
  if (const std::string folder = environment_variable("XDG_CACHE_HOME"); !folder.empty()) {
    return folder + "/doxdiff";
  }
  const std::string home = environment_variable("HOME");
  return home.empty() ? "" : home + "/.cache/doxdiff";
}

std::vector<std::string> find_versions(const std::string& location, const LoadOptions& options) {
  std::vector<std::string> folders;
  try {
    const auto keep_nothing = [](std::string_view) { return false; };
    folders = site_folders(open_source(location, options.repository, keep_nothing).source->names());
  } catch (const Error& error) {
    throw Error(clean_text(location + ": " + error.what()));
  }
  // What lies at the top is a landing page, or a copy of one of the versions.
  std::erase(folders, "");
  if (folders.size() < 2) {
    throw Error(clean_text(location) + ": a history needs two or more doc sets, or one folder or " +
                "git tree with a folder for each; this has " +
                count_of(folders.size(), "such folder"));
  }
  std::error_code ignored;
  const char* separator = std::filesystem::is_regular_file(location, ignored)  ? ":"
                          : location.ends_with(':') || location.ends_with('/') ? ""
                                                                               : "/";
  for (std::string& folder : folders) {
    folder = location + separator + folder;
  }
  return folders;
}

} // namespace doxdiff
