#include "source/source.hpp"

#include "source/archive_source.hpp"
#include "source/folder_source.hpp"
#include "source/git_source.hpp"
#include "support/containers.hpp"
#include "support/file_io.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <filesystem>

namespace doxdiff {
namespace {

class MemorySource : public Source {
public:
  explicit MemorySource(std::map<std::string, std::string> files) : m_files(std::move(files)) {
    for (const auto& file : m_files) {
      add_name(file.first);
    }
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    parallel_for(batch.size(), jobs, [&](std::size_t i) {
      sink(i, {m_files.at(names()[batch[i]]), {}});
    });
  }

private:
  std::map<std::string, std::string> m_files;
};

class SubfolderSource : public Source {
public:
  SubfolderSource(std::unique_ptr<Source> whole, const std::string& folder)
      : m_whole(std::move(whole)) {
    const auto inner = [&](std::string_view name) {
      return std::string(consume_prefix(name, folder) ? name : "");
    };
    for (const std::string& name : m_whole->names()) {
      add_name(inner(name));
    }
    for (const auto& [name, target] : m_whole->mounts().aliases) {
      m_mounts.aliases.emplace(inner(name), inner(target));
    }
    for (const auto& [name, target] : m_whole->mounts().outward_links) {
      m_mounts.outward_links.emplace(inner(name), target);
    }
    m_mounts.aliases.erase("");
    m_mounts.outward_links.erase("");
  }

  void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) override {
    m_whole->read(batch, jobs, sink);
  }

private:
  std::unique_ptr<Source> m_whole;
};

} // namespace

void Source::add_name(std::string name) {
  // So large a tree is counted first, for a refusal to be quick and small.
  constexpr std::size_t many = 100'000;
  if (m_names.size() >= max_file_count ||
      (m_names.size() == many && count_files() > max_file_count)) {
    throw Error("holds more than the limit of " + std::to_string(max_file_count) + " files");
  }
  m_names.push_back(std::move(name));
}

bool Source::admit_folder(const std::string& name, std::size_t depth) {
  if (depth > max_folder_depth) {
    add_unlisted(name, "nested deeper than the limit of " + std::to_string(max_folder_depth));
  }
  return depth <= max_folder_depth;
}

void Source::sort_names() {
  sort_unique(m_names);
}

std::unique_ptr<Source> open_memory(std::map<std::string, std::string> files) {
  return std::make_unique<MemorySource>(std::move(files));
}

std::unique_ptr<Source> open_subfolder(std::unique_ptr<Source> whole, const std::string& folder) {
  return std::make_unique<SubfolderSource>(std::move(whole), folder);
}

OpenedSource open_source(const std::string& location, const std::string& repository,
                         const KeepPredicate& keep) {
  namespace fs = std::filesystem;
  std::error_code problem;
  const fs::file_status status = fs::status(location, problem);
  if (fs::is_directory(status)) {
    return {open_folder(location)};
  }
  if (fs::is_regular_file(status) && is_archive(location)) {
    return {open_archive(location, "", keep)};
  }
  if (fs::exists(status)) {
    std::map<std::string, std::string> files;
    read_regular_file(location, files[std::string(base_name(location))]);
    return {open_memory(std::move(files)), true};
  }
  for (std::size_t colon = location.find(':'); colon != std::string::npos;
       colon = location.find(':', colon + 1)) {
    std::error_code ignored;
    if (fs::is_regular_file(location.substr(0, colon), ignored)) {
      return {open_archive(location.substr(0, colon), location.substr(colon + 1), keep)};
    }
  }
  if (location.find(':') != std::string::npos) {
    std::unique_ptr<Source> source = open_revision(repository, location);
    const bool is_blob = source->names().size() == 1 && location.ends_with(source->names().front());
    return {std::move(source), is_blob};
  }
  throw Error(problem && problem != std::errc::no_such_file_or_directory
                  ? problem.message()
                  : "no such file or folder");
}

} // namespace doxdiff
