#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace doxdiff {

inline constexpr std::size_t max_file_count = 2'000'000;
inline constexpr std::size_t max_folder_depth = 32;
inline constexpr std::size_t max_unpacked_size = std::size_t{16} << 30;

/// One file's bytes, valid during the call that gets them, or why it could not be read.
struct Content {
  std::string_view bytes;
  std::string error;
};

/// Another repository, mounted in a folder.
struct Submodule {
  std::string commit;
  /// Its files are among the names.
  bool is_present = false;
};

/// The parts of a tree that are not simply files. No path here ends in a slash.
struct Mounts {
  /// Links to folders that are listed under their own names, and those names.
  std::map<std::string, std::string> aliases;
  /// Links that lead out of the tree or nowhere, and their targets. Only a folder lists what they
  /// lead to.
  std::map<std::string, std::string> outward_links;
  std::map<std::string, Submodule> submodules;
};

/// A tree of files, wherever it is kept.
class Source {
public:
  /// Gets a file's place in the batch. May be called from several threads at once.
  using Sink = std::function<void(std::size_t position, const Content& content)>;

  virtual ~Source() = default;

  /// Relative paths, sorted.
  const std::vector<std::string>& names() const { return m_names; }
  /// The parts that could not be listed, with the cause.
  const std::map<std::string, std::string>& unlisted() const { return m_unlisted; }

  /// Hands each file of the batch (indices into `names`) to the sink once, in any order.
  virtual void read(const std::vector<std::size_t>& batch, unsigned jobs, const Sink& sink) = 0;
  /// The same, but that it gives Git LFS pointers as they are, and so downloads none of those
  /// files.
  virtual void read_at_hand(const std::vector<std::size_t>& batch, unsigned jobs,
                            const Sink& sink) {
    read(batch, jobs, sink);
  }
  /// Whether a file that is not among the names is known to be absent.
  virtual bool lists_all_files() const { return m_unlisted.empty(); }
  const Mounts& mounts() const { return m_mounts; }

protected:
  /// How many files there are, or any number past `max_file_count`, found without keeping their
  /// names.
  virtual std::size_t count_files() const { return 0; }

  /// Throws Error past `max_file_count`.
  void add_name(std::string name);
  void add_unlisted(const std::string& name, const std::string& cause) { m_unlisted[name] = cause; }
  /// False for a folder that is nested too deep, which is then noted as unlisted.
  bool admit_folder(const std::string& name, std::size_t depth);
  void sort_names();

  Mounts m_mounts;

private:
  std::vector<std::string> m_names;
  std::map<std::string, std::string> m_unlisted;
};

/// Tells an archive, which cannot seek, which files to keep in memory while it is listed.
using KeepPredicate = std::function<bool(std::string_view name)>;

/// Files that are held in memory, by name.
std::unique_ptr<Source> open_memory(std::map<std::string, std::string> files);

/// The files of a source that has all in one folder, from there. The folder ends in a slash.
std::unique_ptr<Source> open_subfolder(std::unique_ptr<Source> whole, const std::string& folder);

struct OpenedSource {
  std::unique_ptr<Source> source;
  /// The user named one file, so its content and not its extension says what it is.
  bool single_file = false;
};

/// Opens a folder, a file, `ARCHIVE[:FOLDER]` or `REV:PATH`, in that order of preference.
OpenedSource open_source(const std::string& location, const std::string& repository,
                         const KeepPredicate& keep);

} // namespace doxdiff
