#include "load/input.hpp"

#include "load/remote_site.hpp"
#include "load/site_files.hpp"
#include "source/git_repository.hpp"
#include "source/git_source.hpp"
#include "source/url.hpp"
#include "source/work_tree_source.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/paths.hpp"

#include <doxdiff/error.hpp>

#include <span>

namespace doxdiff {
namespace {

namespace fs = std::filesystem;

bool is_on_disk(const std::string& location) {
  std::error_code ignored;
  return fs::exists(location, ignored);
}

/// The last part of a location that says more than "html".
std::string label_for(std::string_view location, Input::Content content) {
  const std::string path = normal_path(location);
  std::string_view label = path;
  const auto says_nothing = [&](std::string_view name) {
    return is_one_of(name, {"html", "xml", "maps", "doc", "docs", "doxygen"}) ||
           (content == Input::Content::source && name == "include");
  };
  while (contains(label, "/") && says_nothing(base_name(label))) {
    label = label.substr(0, label.rfind('/'));
  }
  return clean_text(base_name(label).empty() ? location : base_name(label));
}

/// Two maps of one file differ only in their folders.
std::string label_for_file(std::string_view location) {
  const std::string folder(base_name(normal_path(directory_of(location))));
  return clean_text(folder + (folder.empty() ? "" : "/") + std::string(base_name(location)));
}

/// Whether it is, or lies just below, a folder named `include`.
bool names_include_folder(const std::string& location) {
  std::string path = lower_case(location);
  std::ranges::replace(path, ':', '/');
  const std::vector<std::string_view> parts = split(path, '/');
  return has(std::span(parts).last(std::min<std::size_t>(parts.size(), 2)), "include");
}

/// Before the first commit there is nothing, and all that is staged is new.
bool is_unborn_head(const std::string& location, const GitRepository& git) {
  return location == "HEAD" && git.tree_of(location).empty() &&
         !git.ask({"symbolic-ref", "--quiet", "HEAD"}).empty();
}

[[noreturn]] void refuse_unknown_name(const std::string& location, const LoadOptions& options) {
  const GitRepository git(options.repository);
  if (options.trusts_doxyfile) {
    throw Error("with --doxyfile a set must be a git revision or a folder: " +
                git.absence_of(location));
  }
  std::string more;
  try {
    more = git.is_shallow() ? git.absence_of(location) : git.refusal();
  } catch (const Error&) {
    // Without git it can only be a path.
    more.clear();
  }
  throw Error("no such file or folder" + (more.empty() ? "" : ", and as a revision: " + more));
}

/// A release's archive has all in one folder, which is named for the project or its version.
std::string wrapping_folder(const std::vector<std::string>& names) {
  std::string top = names.empty() ? "" : names.front().substr(0, names.front().find('/') + 1);
  const bool is_project_folder =
      any_of(top, is_digit) || any_of(names, [&](std::string_view name) {
        return consume_prefix(name, top) &&
               (name.starts_with("include/") ||
                is_one_of(name, {"CMakeLists.txt", "meson.build", "configure.ac", "Makefile"}));
      });
  const bool holds_all =
      all_of(names, [&](const std::string& name) { return name.starts_with(top); });
  return is_project_folder && holds_all ? top : "";
}

bool is_top_of_work_tree(const LoadOptions& options) {
  std::error_code ignored;
  return is_on_disk(".git") && fs::equivalent(options.repository, ".", ignored) &&
         !GitRepository(".").tree_of("HEAD").empty();
}

class Classifier {
public:
  Classifier(const std::string& location, const LoadOptions& options)
      : m_location(location), m_options(options), m_git(options.repository) {
    m_result.location = without_secrets(location);
    m_result.hints = {names_include_folder(location), options.public_paths};
  }

  Input classify(bool is_beside_revision) {
    const bool is_dot = m_location == "." || m_location == "./";
    if (is_dot && (is_beside_revision || is_top_of_work_tree(m_options))) {
      open_as_work_tree();
    }
    // A checkout of published pages is a folder like any other.
    if (m_result.form != Input::Form::work_tree || (!is_beside_revision && !is_source())) {
      open();
    }
    if (!is_source()) {
      return taken_for_docs();
    }
    return taken_for_source();
  }

private:
  const std::vector<std::string>& names() const { return m_result.opened.source->names(); }

  void open_as_work_tree() {
    m_result.form = Input::Form::work_tree;
    m_result.opened = {open_work_tree(m_options.repository)};
  }

  void open() {
    m_result.form = Input::Form::files;
    if (is_url(m_location)) {
      RemoteSet remote = open_remote(m_location, m_options);
      m_result.download = std::move(remote.download);
      m_result.opened = std::move(remote.opened);
      m_result.pages_url = std::move(remote.pages);
    } else if (names_revision(m_location, m_options)) {
      m_result.form = Input::Form::revision;
      m_result.identity = m_git.tree_of(m_location);
      m_result.opened = {m_result.identity.empty()
                             ? open_memory({})
                             : open_revision(m_options.repository, m_location + ":")};
    } else if (!is_on_disk(m_location) && !contains(m_location, ":")) {
      refuse_unknown_name(m_location, m_options);
    } else {
      m_result.opened = open_source(m_location, m_options.repository, is_worth_keeping);
    }
  }

  std::string wrapper() const {
    std::error_code ignored;
    const bool is_archive = m_result.download || fs::is_regular_file(m_location, ignored);
    return is_archive ? wrapping_folder(names()) : "";
  }

  /// Whether it has headers of its own, outside its sites.
  bool has_library(const std::vector<std::string>& sites) const {
    const std::string top = wrapper();
    std::vector<std::string> paths;
    for (const std::string& name : names()) {
      const auto holds_it = [&](const std::string& site) {
        return site != top && name.starts_with(site);
      };
      if (!any_of(sites, holds_it)) {
        paths.push_back(name.substr(top.size()));
      }
    }
    return ProjectLayout(paths, m_result.opened.source->mounts(), m_result.hints).has_own_headers();
  }

  bool is_source() {
    const bool is_site = is_url(m_location) && !m_result.download;
    if (m_result.opened.single_file || is_site) {
      return !is_site && source_role(names().front()) == SourceRole::header;
    }
    const bool is_from_git = m_result.form != Input::Form::files;
    const auto is_code = [&](const std::string& name) {
      const SourceRole role = source_role(name);
      return role == SourceRole::header || role == SourceRole::guide ||
             extension_of(name).empty() ||
             (role == SourceRole::compiled && !m_options.doxyfile.empty());
    };
    if (m_options.prefers_source || (is_from_git && !any_of(names(), is_doxygen_file))) {
      return true;
    }
    if (!any_of(names(), is_code)) {
      return false;
    }
    m_sites = indexed_folders(names());
    m_has_library = has_library(m_sites);
    if (!m_has_library) {
      return !any_of(names(), is_doxygen_file) ||
             (is_from_git && !m_options.doxyfile.empty() && !has(m_sites, ""));
    }
    const std::string top = wrapper();
    const bool has_site_at_top =
        has(m_sites, top) || has(m_sites, top + "html/") || has(m_sites, top + "xml/");
    return is_from_git || !has_site_at_top;
  }

  Input taken_for_docs() {
    const std::string& shown = m_result.location;
    const bool names_front_page =
        is_url(shown) && !m_result.download && without_extension(base_name(shown)) == "index";
    m_result.location = names_front_page ? std::string(directory_of(shown)) : shown;
    m_result.label = m_result.opened.single_file ? label_for_file(shown)
                                                 : label_for(shown, Input::Content::docs);
    if (m_has_library) {
      m_result.content = Input::Content::docs_beside_source;
      m_result.notes.push_back(make_note("input", m_result.label,
                                         "it was taken for Doxygen's output, and its headers were "
                                         "passed over; --source takes those instead"));
    }
    return std::move(m_result);
  }

  Input taken_for_source() {
    m_result.content = Input::Content::source;
    std::error_code ignored;
    const bool is_plain = m_result.form == Input::Form::files;
    m_result.origin =
        is_plain ? fs::weakly_canonical(fs::absolute(m_location), ignored) : m_git.top();
    m_result.hints.is_include_folder = m_result.hints.is_include_folder && is_plain;
    m_result.label = label();
    if (!m_sites.empty()) {
      const std::string site = normal_path(m_sites.front());
      const bool has_path = contains(m_location, ":") || fs::is_directory(m_location, ignored);
      m_result.notes.push_back(make_note(
          "input", m_result.label,
          "it was taken for source, and the Doxygen output in it was passed over; " +
              normal_path(m_result.location + (has_path ? "/" : ":") + site) + " names that"));
    }
    if (const std::string top = wrapper(); !top.empty()) {
      m_result.opened.source = open_subfolder(std::move(m_result.opened.source), top);
    }
    return std::move(m_result);
  }

  std::string label() const {
    if (m_result.form != Input::Form::files) {
      return m_result.form == Input::Form::work_tree ? "work tree" : clean_text(m_location);
    }
    return m_result.opened.single_file ? label_for_file(m_result.location)
                                       : label_for(m_result.location, Input::Content::source);
  }

  const std::string& m_location;
  const LoadOptions& m_options;
  GitRepository m_git;
  Input m_result;
  /// The folders that have an index or graphs of Doxygen's.
  std::vector<std::string> m_sites;
  bool m_has_library = false;
};

} // namespace

bool names_revision(const std::string& location, const LoadOptions& options) {
  // With --doxyfile the sets are revisions first.
  if (contains(location, ":") || (is_on_disk(location) && !options.trusts_doxyfile)) {
    return false;
  }
  try {
    const GitRepository git(options.repository);
    return !git.tree_of(location).empty() || is_unborn_head(location, git);
  } catch (const Error&) {
    return false;
  }
}

Input classify(const std::string& location, bool is_beside_revision, const LoadOptions& options) {
  return Classifier(location, options).classify(is_beside_revision);
}

} // namespace doxdiff
