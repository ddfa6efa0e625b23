#include "support/harness.hpp"

#include "load/docs_loader.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace doxdiff::test {
namespace {

namespace fs = std::filesystem;

Lines summaries(const ChangeSet& changes, bool want_confirmed) {
  Lines lines;
  for (const Change& change : changes.changes) {
    if (change.confirmed == want_confirmed) {
      lines.insert(summary_of(change));
    }
  }
  return lines;
}

} // namespace

std::string project_path(const std::string& path) {
  return PROJECT_FOLDER "/" + path;
}

std::string fixture(const std::string& path) {
  return UNPACKED_FIXTURES "/" + path;
}

std::string sketch(const std::string& side, const std::string& part) {
  return fixture("sketch/1.9.4-plain/" + side + "/" + part);
}

std::string Scratch::write(const std::string& name, const std::string& content) const {
  fs::create_directories((m_folder.path() / name).parent_path());
  std::ofstream(m_folder.path() / name, std::ios::binary) << content;
  return path(name);
}

std::string Scratch::copy(const std::string& source, const std::string& name) const {
  fs::create_directories((m_folder.path() / name).parent_path());
  fs::copy(source, m_folder.path() / name,
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  return path(name);
}

std::string slurp(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

bool holds(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

Outcome run_program(const std::vector<std::string>& command) {
  const Scratch scratch;
  std::string line;
  for (const std::string& word : command) {
    line += "'" + replaced(word, "'", "'\\''") + "' ";
  }
  const int status = std::system(
      (line + "</dev/null >" + scratch.path("out") + " 2>" + scratch.path("err")).c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, slurp(scratch.path("out")),
          slurp(scratch.path("err"))};
}

Outcome run_doxdiff(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), DOXDIFF_PROGRAM);
  return run_program(arguments);
}

ChangeSet compare_paths(const std::string& old_set, const std::string& new_set,
                        const CompareOptions& options) {
  return compare(load(old_set), load(new_set), options);
}

DocSet load_files(const std::map<std::string, std::string>& files) {
  LoadContext options;
  options.jobs = 1;
  return DocSet(
      std::make_shared<Snapshot>(load_docs({open_memory(files)}, "memory", "memory", options)));
}

std::string summary_of(const Change& change) {
  const std::string verb(to_string(change.change));
  return change.relation ? verb + " " + std::string(to_string(*change.relation)) + " " +
                               change.from + " -> " + change.to
                         : verb + " " + change.kind + " " + change.name;
}

Lines confirmed(const ChangeSet& changes) {
  return summaries(changes, true);
}

Lines unconfirmed(const ChangeSet& changes) {
  return summaries(changes, false);
}

const Change& change_named(const ChangeSet& changes, const std::string& summary) {
  for (const Change& change : changes.changes) {
    if (summary_of(change) == summary) {
      return change;
    }
  }
  throw std::runtime_error("no such change: " + summary);
}

} // namespace doxdiff::test
