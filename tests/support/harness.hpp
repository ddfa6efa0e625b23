#pragma once

#include "support/temporary_folder.hpp"

#include <doxdiff/compare.hpp>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace doxdiff::test {

/// A path in the checkout.
std::string project_path(const std::string& path);

/// Generated output, such as "sketch/1.9.4-plain/old/html" or "rules/before/xml".
std::string fixture(const std::string& path);

/// The sketch project under Doxygen 1.9.4 with plain options. `side` is "old" or "new", and `part`
/// is "html", "xml", "maps" or "project.tag".
std::string sketch(const std::string& side, const std::string& part);

/// A temporary folder to write files in.
class Scratch {
public:
  std::string path(const std::string& name = "") const { return (m_folder.path() / name).string(); }
  /// These make the folders on the way, and return the path.
  std::string write(const std::string& name, const std::string& content) const;
  std::string copy(const std::string& source, const std::string& name) const;

private:
  TemporaryFolder m_folder;
};

std::string slurp(const std::string& path);
std::string replaced(std::string text, const std::string& from, const std::string& to);
bool holds(const std::string& text, const std::string& part);

struct Outcome {
  int status = -1;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

Outcome run_program(const std::vector<std::string>& command);
Outcome run_doxdiff(std::vector<std::string> arguments);

ChangeSet compare_paths(const std::string& old_set, const std::string& new_set,
                        const CompareOptions& options = {});

/// A set read from files that are held in memory.
DocSet load_files(const std::map<std::string, std::string>& files);

/// "added header a.h", or "removed includes a.h -> b.h".
std::string summary_of(const Change& change);

using Lines = std::set<std::string>;

Lines confirmed(const ChangeSet& changes);
Lines unconfirmed(const ChangeSet& changes);

/// The change with that summary. Throws when there is none.
const Change& change_named(const ChangeSet& changes, const std::string& summary);

} // namespace doxdiff::test

template <>
struct doctest::StringMaker<doxdiff::test::Lines> {
  static String convert(const doxdiff::test::Lines& lines) {
    std::string text;
    for (const std::string& line : lines) {
      text += "\n    " + line;
    }
    return (text + "\n").c_str();
  }
};
