#include "compat/compiler/header_tree.hpp"

#include "cxx/scan/lexer.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <fstream>
#include <set>

namespace doxdiff {
namespace {

/// Only the parts that lead downward.
std::string confined(std::string_view path) {
  std::vector<std::string_view> parts = split(path, '/');
  std::erase_if(parts, [](std::string_view part) {
    return part == ".." || part == "." || contains(part, ":");
  });
  return join(parts, "/");
}

/// One that cannot be written is missing, and its uses count as unchecked.
void write_header(const std::filesystem::path& path, std::string_view code) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::ofstream(path) << code << "\n";
}

/// The includes that name a folder, and that the includer's own folder does not answer.
StringSet includes_needing_a_root(const Snapshot& set) {
  StringSet names;
  for (const SourceListing& listing : set.listings) {
    names.insert(set.files()[listing.file].name);
  }
  StringSet paths;
  for (const SourceListing& listing : set.listings) {
    const std::filesystem::path folder =
        std::filesystem::path(set.files()[listing.file].name).parent_path();
    for (const Directive& directive : lex(listing.code, Lexing::directives).directives) {
      const std::string path =
          directive.kind == Directive::Kind::include ? included_path(directive) : "";
      if (contains(path, "/") && (directive.operands.front() == "<" ||
                                  !names.contains((folder / path).lexically_normal().string()))) {
        paths.insert(path);
      }
    }
  }
  return paths;
}

} // namespace

std::vector<std::string> write_headers(const Snapshot& set, std::string_view root,
                                       const std::filesystem::path& folder) {
  const StringSet included = includes_needing_a_root(set);
  std::set<std::string> roots{""};
  for (const SourceListing& listing : set.listings) {
    std::string_view name = set.files()[listing.file].name;
    consume_prefix(name, root);
    const std::string path = confined(name);
    write_header(folder / path, listing.code);
    for (std::size_t cut = path.find('/'); cut != std::string::npos;
         cut = path.find('/', cut + 1)) {
      const std::string_view rest = std::string_view(path).substr(cut + 1);
      if (base_name(path.substr(0, cut)) == "include" || included.contains(rest)) {
        roots.insert(path.substr(0, cut));
      }
    }
  }
  return transformed(roots, [&](const std::string& own) -> std::string { return folder / own; });
}

void write_failing_headers(const Snapshot& set, std::string_view root,
                           const std::filesystem::path& folder) {
  for (const SourceListing& listing : set.listings) {
    std::string_view name = set.files()[listing.file].name;
    consume_prefix(name, root);
    write_header(folder / confined(as_included(name)), "#error this side lacks the header");
  }
}

} // namespace doxdiff
