#include "source/git_repository.hpp"

#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/file_io.hpp"
#include "support/parallel.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

/// A line of `git cat-file --batch-check`.
GitRepository::Object take_object(std::string_view& output) {
  const std::vector<std::string_view> words = split(trim(take_line(output)), ' ');
  if (words.size() == 3 && is_one_of(words[1], {"blob", "tree", "commit", "tag"})) {
    return {std::string(words[0]), std::string(words[1]), std::stoull(std::string(words[2]))};
  }
  if (words.size() == 2 && is_one_of(words[0], {"symlink", "dangling", "loop", "notdir"})) {
    output.remove_prefix(
        std::min(output.size(), static_cast<std::size_t>(parse_int(words[1]).value_or(0)) + 1));
  }
  return {};
}

} // namespace

bool is_lfs_pointer(std::string_view bytes) {
  return bytes.starts_with("version https://git-lfs.github.com/spec/");
}

ProcessResult GitRepository::try_run(std::vector<std::string> arguments,
                                     const std::string& input) const {
  arguments.insert(arguments.begin(), {"git", "-C", m_folder});
  return run_process(arguments, {.input = input, .environment = m_environment});
}

std::string GitRepository::run(std::vector<std::string> arguments, const std::string& input) const {
  ProcessResult result = try_run(std::move(arguments), input);
  if (result.status != 0) {
    throw Error("git: " + clean_text(result.err));
  }
  return std::move(result.out);
}

std::string GitRepository::ask(std::vector<std::string> arguments) const {
  const ProcessResult result = try_run(std::move(arguments), {});
  return result.status == 0 ? result.out.substr(0, result.out.find('\n')) : "";
}

std::vector<GitRepository::Object>
GitRepository::find(const std::vector<std::string>& names) const {
  std::string input;
  for (const std::string& name : names) {
    input += (contains(name, "\n") ? "?" : name) + "\n";
  }
  const std::string output =
      names.empty() ? ""
                    : run({"cat-file", "--batch-check", "--buffer", "--follow-symlinks"}, input);
  std::vector<Object> objects(names.size());
  std::generate(objects.begin(), objects.end(),
                [rest = std::string_view(output)]() mutable { return take_object(rest); });
  return objects;
}

std::vector<GitRepository::Entry> GitRepository::list(const std::string& tree) const {
  const std::string output = run({"ls-tree", "-r", "-z", "--full-tree", tree});
  std::vector<Entry> entries;
  for (const std::string_view line : split(output, '\0')) {
    const std::size_t tab = line.find('\t');
    const std::vector<std::string_view> words = split(line.substr(0, tab), ' ');
    entries.push_back({.path = std::string(line.substr(tab + 1)),
                       .id = std::string(words.at(2)),
                       .is_link = words[0] == "120000",
                       .is_submodule = words[1] == "commit"});
  }
  return entries;
}

/// Left to itself, git would fetch them one by one.
void GitRepository::fetch_missing(const std::vector<const Entry*>& files) const {
  const std::string setting = ask({"config", "--get-regexp", R"(^remote\..*\.promisor$)", "true"});
  if (setting.empty()) {
    return;
  }
  const std::string present =
      run({"cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"});
  const std::vector<std::string_view> lines = split(present, '\n');
  const std::unordered_set<std::string_view> known(lines.begin(), lines.end());
  std::string missing;
  for (const Entry* file : files) {
    missing += known.contains(file->id) ? "" : file->id + "\n";
  }
  const std::size_t start = std::string_view("remote.").size();
  if (!missing.empty()) {
    try_run({"-c", "fetch.negotiationAlgorithm=noop", "fetch", "--no-tags", "--no-write-fetch-head",
             "--no-auto-gc", "--recurse-submodules=no", "--filter=blob:none", "--stdin", "--",
             setting.substr(start, setting.rfind(".promisor") - start)},
            missing);
  }
}

/// Empty where Git LFS is not installed, or cannot get the file.
std::string GitRepository::without_lfs(const Entry& file) const {
  const ProcessResult result = try_run({"lfs", "smudge"}, run({"cat-file", "blob", file.id}));
  return result.status != 0 || is_lfs_pointer(result.out) ? "" : result.out;
}

void GitRepository::read(const std::vector<const Entry*>& files, Lfs lfs, unsigned jobs,
                         const Source::Sink& sink) const {
  constexpr std::size_t batch_size = std::size_t{48} << 20;
  fetch_missing(files);
  const std::vector<std::string> ids = transformed(files, &Entry::id);
  const std::vector<Object> objects = find(ids);
  std::vector<std::vector<std::size_t>> batches;
  std::size_t filled = batch_size;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (objects[i].type.empty() || objects[i].size + 256 > max_file_size) {
      sink(i, {{},
               objects[i].type.empty() ? "the repository lacks it, and could not fetch it"
                                       : file_too_large()});
      continue;
    }
    if (filled += objects[i].size; filled >= batch_size) {
      batches.emplace_back();
      filled = objects[i].size;
    }
    batches.back().push_back(i);
  }
  parallel_for(batches.size(), jobs, [&](std::size_t batch) {
    std::string input;
    for (const std::size_t i : batches[batch]) {
      input += ids[i] + "\n";
    }
    const std::string output = run({"cat-file", "--batch", "--buffer"}, input);
    std::string_view rest = output;
    for (const std::size_t i : batches[batch]) {
      const std::size_t size = take_object(rest).size;
      const std::string_view bytes = rest.substr(0, size);
      rest.remove_prefix(std::min(rest.size(), size + 1));
      if (lfs == Lfs::pointer || !is_lfs_pointer(bytes)) {
        sink(i, {bytes, {}});
      } else if (const std::string held = without_lfs(*files[i]); !held.empty()) {
        sink(i, {held, {}});
      } else {
        sink(i, {{}, "a Git LFS pointer, whose file git lfs could not give"});
      }
    }
  });
}

std::optional<GitRepository> GitRepository::submodule(const std::string& path) const {
  namespace fs = std::filesystem;
  // One that is no longer checked out may still be stored.
  const fs::path stored = fs::path(m_folder) / ask({"rev-parse", "--git-common-dir"}) / "modules";
  const fs::path folder = top() / path;
  for (const fs::path& store : {folder / ".git", stored / path}) {
    std::error_code ignored;
    if (is_hidden(path) || !fs::exists(store, ignored)) {
      continue;
    }
    GitRepository inner(store.parent_path());
    // In a hook these name the outer repository.
    for (const char* name : {"GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}) {
      inner.m_environment.variables[name] = "";
    }
    inner.m_environment.variables["GIT_DIR"] = fs::absolute(store);
    if (!inner.ask({"rev-parse", "--git-dir"}).empty()) {
      return inner;
    }
  }
  return std::nullopt;
}

std::string GitRepository::tree_of(const std::string& revision) const {
  return ask({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{tree}"});
}

std::string GitRepository::merge_base(const std::string& a, const std::string& b) const {
  for (const std::string& name : {a, b}) {
    if (tree_of(name).empty()) {
      throw Error(clean_text(name + ": " + absence_of(name)));
    }
  }
  const std::string base = ask({"merge-base", "--end-of-options", a, b});
  if (base.empty()) {
    throw Error(clean_text(
        a + " and " + b + " have no commit in common" +
        (is_shallow() ? " in this shallow clone, which `git fetch --unshallow` cures" : "")));
  }
  const bool is_first = base == ask({"rev-parse", "--verify", "--end-of-options", a + "^{commit}"});
  return is_first ? a : ask({"rev-parse", "--short=12", base});
}

std::string GitRepository::refusal() const {
  const ProcessResult result = try_run({"rev-parse", "--git-dir"}, {});
  const bool is_refused = result.status != 0 && !contains(result.err, "not a git repository");
  return is_refused ? clean_text(result.err) : "";
}

std::filesystem::path GitRepository::top() const {
  const std::string work_tree = ask({"rev-parse", "--show-toplevel"});
  return std::filesystem::weakly_canonical(
      std::filesystem::absolute(work_tree.empty() ? m_folder : work_tree));
}

bool GitRepository::is_shallow() const {
  return ask({"rev-parse", "--is-shallow-repository"}) == "true";
}

std::string GitRepository::absence_of(const std::string& revision) const {
  if (const ProcessResult result = try_run({"rev-parse", "--git-dir"}, {}); result.status != 0) {
    return clean_text(result.err);
  }
  if (!tree_of(revision).empty()) {
    return "the revision has nothing there";
  }
  const char* cure = "; this clone is shallow, which `git fetch --unshallow origin "
                     "'+refs/heads/*:refs/remotes/origin/*' --tags` cures";
  return "git knows no revision " + revision + (is_shallow() ? cure : "");
}

} // namespace doxdiff
