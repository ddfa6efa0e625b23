#pragma once

#include <functional>
#include <string>
#include <vector>

namespace doxdiff {

struct LoadOptions {
  /// Threads to read with; 0 means one for each core.
  unsigned jobs = 0;
  /// The git repository in which `REV:PATH` is looked up.
  std::string repository = ".";
  /// Build roots to take off source paths, in place of the guess.
  std::vector<std::string> strip_prefixes;
  /// Makes a damaged or missing file an Error.
  bool strict = false;
  /// Hears of files read and files planned so far, from any thread.
  std::function<void(std::size_t done, std::size_t total)> progress;
  /// Hears what Doxygen is doing, a few times a second and from any thread.
  std::function<void(std::string_view)> activity;
  /// Where downloads and documented revisions are kept for the next run; empty for nowhere.
  std::string cache_folder;
  /// Sent as a bearer token to `token_origin`, such as "https://example.org", and to no other.
  std::string token;
  std::string token_origin;

  /// Takes a folder or an archive for source, even where it holds Doxygen's output.
  bool prefers_source = false;
  /// What documents source, relative to `repository`; empty for the built-in one. A revision that
  /// lacks it gets the one on disk.
  std::string doxyfile;
  /// Whether the Doxyfile may run commands, and read the environment and files outside the source.
  bool trusts_doxyfile = false;
  /// With these, the built-in Doxyfile takes the headers outside `include/` folders too.
  std::vector<std::string> public_paths;
  /// In source, the includes of tests, examples and other projects are read under these globs.
  std::vector<std::string> ruled_paths;
};

struct CompareOptions {
  /// Paths or globs of the public headers. Empty means that every path is public.
  std::vector<std::string> public_paths;
  /// Pixels that a box may move without counting as shifted.
  int tolerance = 2;
  /// Raises binary-only breaks to breaking.
  bool abi = false;
  /// Threads to work with; 0 means one for each core.
  unsigned jobs = 0;
  /// Puts the ordinary uses of what changed to a compiler, which reads the text of both sides'
  /// headers.
  bool verify = false;
  /// Makes it an Error when a header or a guide that was passed over differs between the sides.
  bool strict = false;
  /// Where `compile_commands.json` or `CMakeLists.txt` may say how the headers are compiled.
  std::vector<std::string> project_folders;
};

/// How the compiler is run that checks uses.
struct CompilerSettings {
  /// As `-std=` takes it; empty for the oldest that the old headers compile with.
  std::string standard;
  /// For what the headers include from outside the project.
  std::vector<std::string> include_paths;
  /// As `-D` takes them.
  std::vector<std::string> defines;
  /// For C headers; empty for the compiler's own.
  std::string c_standard;
};

} // namespace doxdiff
