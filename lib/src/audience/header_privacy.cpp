#include "audience/header_privacy.hpp"

#include "support/paths.hpp"
#include "support/text.hpp"

#include <unordered_map>

namespace doxdiff {
namespace {

bool is_own_header(const Node& file) {
  return !file.external && file_role(file.name) == FileRole::header;
}

/// The folder that all headers lie in, which says nothing of any one of them.
std::string_view common_folder(const NodeTable& files) {
  std::optional<std::string_view> common;
  for (const Node& file : files) {
    common = is_own_header(file) ? common.value_or(directory_of(file.name)) : common;
    while (is_own_header(file) && !file.name.starts_with(*common)) {
      common = directory_of(common->substr(0, common->size() - 1));
    }
  }
  return common.value_or("");
}

Privacy privacy_of_folder(std::string_view folder) {
  for (const std::string_view part : split(folder, '/')) {
    const std::string name = lower_case(part);
    if (is_one_of(name, {"bundled", "vendor", "vendored", "third_party", "third-party",
                         "thirdparty", "3rdparty", "3rd_party", "deps"})) {
      return Privacy::vendored;
    }
    if (is_one_of(name, {"detail", "details", "internal", "impl", "private"})) {
      return Privacy::internal_folder;
    }
  }
  return Privacy::none;
}

bool is_named_as_copy(std::string_view path) {
  const std::string name = "/" + lower_case(path);
  return any_of(std::array{"amalgam", "single_include", "single-include", "single_header",
                           "single-header", "/dist/", "_old.", ".orig.", "_copy.", " copy."},
                [&](const char* part) { return contains(name, part); });
}

/// Those that are long enough to be a declaration.
std::vector<std::string_view> telling_lines(const SourceListing& listing) {
  constexpr std::size_t shortest = 16;
  std::vector<std::string_view> lines =
      filtered(split(listing.code, '\n'), [](std::string_view line) {
        return line.size() >= shortest && !line.starts_with('#') && contains(line, "(");
      });
  sort_unique(lines);
  return lines;
}

} // namespace

std::vector<Privacy> stated_privacy(const Snapshot& set) {
  const NodeTable& files = set.files();
  const std::size_t common = common_folder(files).size();
  std::vector<Privacy> privacy(files.size());
  for (NodeId file = 0; file < files.size(); ++file) {
    if (is_own_header(files[file])) {
      privacy[file] =
          privacy_of_folder(directory_of(std::string_view(files[file].name).substr(common)));
    }
  }
  for (const SourceListing& listing : set.listings) {
    if (listing.marks.is_private && privacy[listing.file] == Privacy::none) {
      privacy[listing.file] = Privacy::marked_private;
    }
  }
  const bool leaves_some =
      !indices_where(files.size(), [&](std::size_t file) {
         return privacy[file] == Privacy::none && is_own_header(files[static_cast<NodeId>(file)]);
       }).empty();
  return leaves_some ? privacy : std::vector<Privacy>(files.size());
}

std::vector<NodeId> second_copies(const Snapshot& set, const std::vector<bool>& is_public) {
  const NodeTable& files = set.files();
  const RelationGraph& includes = set.graph(Relation::includes);
  const auto is_header = [&](NodeId file) { return is_own_header(files[file]); };
  // The lower, the more surely it is the original. Two of one rank are both the project's API.
  const auto rank_of = [&](NodeId file) {
    const std::string& name = files[file].name;
    const bool is_installed = as_included(name) != name;
    return std::tuple(!is_public[file], is_named_as_copy(name), !is_installed,
                      is_installed ? 0 : std::ranges::count(name, '/'));
  };
  std::vector<decltype(rank_of(0))> ranks;
  ranks.reserve(set.listings.size());
  for (const SourceListing& listing : set.listings) {
    ranks.push_back(rank_of(listing.file));
  }
  const auto first = std::min_element(ranks.begin(), ranks.end());
  const auto suspects = indices_where(ranks.size(), [&](std::size_t place) {
    const NodeId file = set.listings[place].file;
    return *first < ranks[place] && !any_of(includes.predecessors(file), is_header) &&
           !any_of(includes.successors(file), is_header);
  });
  // For each of their lines, the header of the lowest rank that has it.
  std::unordered_map<std::string_view, std::size_t> origins;
  for (const std::size_t place : suspects) {
    for (const std::string_view line : telling_lines(set.listings[place])) {
      origins.try_emplace(line, place);
    }
  }
  for (std::size_t place = 0; !origins.empty() && place < ranks.size(); ++place) {
    for (const std::string_view line : split(set.listings[place].code, '\n')) {
      if (std::size_t* origin = lookup(origins, line);
          origin != nullptr && ranks[place] < ranks[*origin]) {
        *origin = place;
      }
    }
  }
  std::vector<NodeId> copies;
  for (const std::size_t place : suspects) {
    const std::vector<std::string_view> lines = telling_lines(set.listings[place]);
    const std::size_t repeated = count_if(
        lines, [&](std::string_view line) { return ranks[origins.at(line)] < ranks[place]; });
    // Where only its depth speaks against it, a few like lines may be chance.
    const bool is_suspect_anyway = std::get<0>(ranks[place]) || std::get<1>(ranks[place]);
    if (repeated >= (is_suspect_anyway ? 1 : 8) && 4 * repeated >= 3 * lines.size()) {
      copies.push_back(set.listings[place].file);
    }
  }
  return copies;
}

} // namespace doxdiff
